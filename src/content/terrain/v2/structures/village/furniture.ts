import type { Random } from '../../../../../core/random';
import { AIR, STATES } from '../../../../../engine/blocks/states';
import { corbel, HANGING_LANTERN, oneOf, stairs } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import type { Materials } from './styles';

/** A row of things along a wall, each as its blocks from the floor up. The wall is to the south. */
type Piece = string[][];

function piecesOf({ joinery, dye }: Materials): { bed: Piece; table: Piece; others: Piece[] } {
  const planks = `${joinery}_planks`;
  return {
    bed: [[`${dye}_bed[facing=west,part=head]`], [`${dye}_bed[facing=west]`]],
    table: [[stairs(planks, 'west')], [`${joinery}_fence`, 'white_carpet'], [stairs(planks, 'east')]],
    others: [
      [['chest[facing=north]']],
      [['crafting_table', 'lantern']],
      [['bookshelf', 'bookshelf']],
      [[corbel(planks, 'south'), 'lantern'], [corbel(planks, 'south')]],
      [['bookshelf']],
    ],
  };
}

/**
 * Furnishes a room whose walls are `length` and `span` from the origin, and whose floor is under y = 0. Things stand only
 * against blank wall and away from ladders and stairs, so every way through stays open.
 */
export function furnish(
  room: Frame,
  length: number,
  span: number,
  materials: Materials,
  hasBed: boolean,
  random: Random,
): void {
  const { bed, table, others } = piecesOf(materials);
  const wanted = hasBed ? [bed, others[0], others[3]] : [table, others[1]];
  const walls = room.facades(1 - length, 1 - span, length - 1, span - 1);
  for (const { frame, last } of [walls[2], walls[0]]) {
    const isWay = (x: number, y: number): boolean => {
      const { block } = STATES[Math.max(frame.get(x, y, 0), AIR)];
      return block.form === 'ladder' || (y < 0 && block.form === 'stairs');
    };
    const isFree = (x: number): boolean =>
      x <= last &&
      frame.get(x, 0, 0) === AIR &&
      frame.has(x, -1, 0) &&
      frame.has(x, 0, 1) &&
      ![
        [x, 1],
        [x - 1, 0],
        [x + 1, 0],
      ].some(([at, z]) => STATES[frame.get(at, 0, z)]?.block.form === 'door') &&
      ![-1, 0, 1].some((step) => isWay(x + step, 0) || isWay(x + step, -1));
    for (let x = 0; x <= last; x++) {
      const piece = wanted.at(0) ?? oneOf(random, ...others);
      if (!piece.every((_, along) => isFree(x + along))) continue;
      wanted.shift();
      for (const blocks of piece) {
        blocks.forEach((block, y) => frame.set(x, y, 0, block));
        x++;
      }
    }
  }
  for (let z = 2 - span; z <= span - 2; z++)
    for (let x = -1; x <= 1; x++) if (room.has(x, -1, z)) room.add(x, 0, z, `${materials.dye}_carpet`);
  for (const x of length > 3 ? [-2, 2] : [0]) {
    for (let z = 1 - span; z < span; z++)
      if (z === 0 || !room.has(x, 3, 0) || z > 0) room.add(x, 3, z, `${materials.timber}_log[axis=z]`);
    room.add(x, 2, 0, HANGING_LANTERN);
    // This one lights the gables' windows.
    if (!room.has(x + 1, 3, 0)) room.add(x, 4, 0, 'lantern');
  }
}
