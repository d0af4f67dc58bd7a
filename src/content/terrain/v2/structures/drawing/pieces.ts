import type { Area, Blueprint, Pillar } from './blueprint';
import { finish } from './finish';

function overlap(one: Area, other: Area): boolean {
  return one.west <= other.east && other.west <= one.east && one.north <= other.south && other.north <= one.south;
}

/**
 * Draws the pieces that overlap an area, of the first `count`. Each waits for the earlier ones that overlap it in turn, so the
 * blocks are the same whichever areas are asked for first.
 */
export function drawPieces(plan: Blueprint, area?: Area, count = plan.pieces.length): void {
  for (let index = 0; index < count; index++) {
    const piece = plan.pieces[index];
    if (!piece || (area && !overlap(piece, area))) continue;
    drawPieces(plan, piece, index);
    plan.pieces[index] = null;
    piece.draw();
    // Finishing a block reads those beside it.
    const inside: Pillar[] = [];
    for (let z = piece.north + 1; z < piece.south; z++) {
      for (let x = piece.west + 1; x < piece.east; x++) {
        const pillar = plan.find(x, z);
        if (pillar) inside.push(pillar);
      }
    }
    finish(plan, inside);
  }
}
