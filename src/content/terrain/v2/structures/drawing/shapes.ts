// Pieces that several designs are made of.
import { board, corbel, HANGING_LANTERN, slab, stairs, wall } from './blocks';
import { type Block, type Frame, type Side } from './frame';

export function isInDisc(x: number, z: number, radius: number): boolean {
  return x * x + z * z <= radius * radius;
}

/** The cells of a disc round the origin. Those on its rim have a side that is outside it. */
export function disc(radius: number): { x: number; z: number; isRim: boolean }[] {
  const reach = Math.floor(radius);
  const cells = [];
  for (let z = 0 - reach; z <= reach; z++) {
    for (let x = 0 - reach; x <= reach; x++) {
      if (!isInDisc(x, z, radius)) continue;
      cells.push({ x, z, isRim: !isInDisc(Math.abs(x) + 1, z, radius) || !isInDisc(x, Math.abs(z) + 1, radius) });
    }
  }
  return cells;
}

/** The side of a cell that faces the origin. */
export function inward(x: number, z: number): Side {
  if (Math.abs(x) > Math.abs(z)) return x > 0 ? 'west' : 'east';
  return z > 0 ? 'north' : 'south';
}

/** One course of a round wall, and the room inside it. */
export function course(frame: Frame, y: number, radius: number, block: Block, inside: Block = 'air'): void {
  for (const { x, z, isRim } of disc(radius)) frame.set(x, y, z, isRim ? block : inside);
}

/** A ring of stairs or corbels round a wall of this radius. */
export function collar(frame: Frame, y: number, radius: number, material: string, cut = stairs): void {
  for (const { x, z } of disc(radius + 1)) {
    if (!isInDisc(x, z, radius)) frame.add(x, y, z, cut(material, inward(x, z)));
  }
}

/** A pointed roof that flares at its foot, which is at y = 0. Its last block is at `height - 1`. */
export function cone(frame: Frame, radius: number, height: number, material: string): void {
  const radiusAt = (y: number): number => {
    const left = 1 - y / height;
    return radius * left * (0.6 + 0.4 * left);
  };
  for (let y = 0; y < height; y++) {
    for (const { x, z, isRim } of disc(radiusAt(y))) {
      const isStep = isRim && !isInDisc(x, z, radiusAt(y + 1));
      frame.set(x, y, z, isStep ? stairs(material, inward(x, z)) : material);
    }
  }
}

/** A square roof that rises `pitch` blocks for each one inward. Gives the y of its last block. */
export function pyramid(frame: Frame, half: number, pitch: number, material: string): number {
  let y = 0;
  for (let reach = half; reach > 0; reach--) {
    const rise = reach === half ? 1 : pitch;
    frame.fill(-reach, y, -reach, reach, y + rise - 1, reach, material);
    y += rise;
    for (const side of frame.around())
      side.fill(-reach, y - 1, reach, reach - 1, y - 1, reach, stairs(material, 'north'));
  }
  frame.post(0, 0, y, y + pitch - 1, material);
  return y + pitch - 1;
}

const SPIRAL = [
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];

/**
 * Half steps round a newel, from a floor at y = 0 to one at `top`. It cuts its own way through floors, so draw it after them.
 * Gives a frame on the upper floor, over the newel, whose +z points at the last step.
 */
export function spiralStairs(frame: Frame, top: number, material: string, newel: Block): Frame {
  for (let step = 0; step < top * 2; step++) {
    const [x, z] = SPIRAL[step & 7];
    const y = step >> 1;
    frame.set(x, y, z, slab(material, step & 1 ? 'top' : 'bottom'));
    frame.post(x, z, y + 1, Math.min(y + 3, top - 1), 'air');
  }
  frame.post(0, 0, 0, top - 1, newel);
  for (let y = 2; y < top - 1; y += 5) frame.set(0, y, 0, 'glowstone');
  return frame.at(0, top, 0, -top & 3);
}

/** A door in a wall at z = 0, which opens inward. */
export function door(frame: Frame, x: number, y: number, wood: string): void {
  frame.set(x, y, 0, `${wood}_door[facing=north]`);
  frame.set(x, y + 1, 0, `${wood}_door[facing=north,half=upper]`);
}

/** A fire in a basket, on whatever is under it. */
export function brazier(frame: Frame, x: number, y: number, z: number): void {
  frame.set(x, y, z, 'shroomlight');
  for (const side of frame.around(x, y, z)) side.add(0, 0, 1, board('dark_oak', 'south'));
}

/** A flag on a pole that stands at y = 0. */
export function flag(frame: Frame, colour: string): void {
  frame.post(0, 0, 0, 3, 'spruce_fence');
  frame.fill(1, 2, 0, 2, 3, 0, `${colour}_wool`);
  frame.set(3, 2, 0, `${colour}_wool`);
}

/** Cuts a pointed arch in a wall at z = 0, and fills it with `filling`. It is `top` blocks high in the middle. */
export function archway(frame: Frame, half: number, top: number, trim: string, filling: Block = ''): void {
  for (let x = -half; x <= half; x++) {
    const out = Math.abs(x) / (half + 0.5);
    const height = top - Math.round(half * out * (0.5 + 1.1 * out) - 0.5 * out);
    frame.post(x, 0, 0, height - 1, filling);
    if (x !== 0) frame.set(x, height - 1, 0, corbel(trim, x > 0 ? 'east' : 'west'));
  }
}

/** A dome whose foot is at y = 0. Gives the y over its crown. */
export function dome(frame: Frame, radius: number, block: Block): number {
  let y = 0;
  for (; y < radius; y++) for (const { x, z } of disc(Math.sqrt(radius * radius - y * y))) frame.set(x, y, z, block);
  return y;
}

/** A lantern that hangs from a post's arm, which points to +z. */
export function lampPost(frame: Frame, stone: string, wood: string): void {
  frame.found(0, 0, -1, stone);
  frame.set(0, 0, 0, wall(stone));
  frame.post(0, 0, 1, 3, `${wood}_fence`);
  frame.fill(0, 4, 0, 0, 4, 1, slab(`${wood}_planks`));
  frame.set(0, 3, 1, HANGING_LANTERN);
}

/** A trodden way from a door, straight ahead. */
export function footpath(frame: Frame, from: number, to: number): void {
  for (let z = from; z <= to; z++)
    if (!frame.pillar(0, z).isWet) frame.set(0, frame.floorAt(0, z) - 1, z, ['dirt_path', 'dirt_path', 'coarse_dirt']);
}
