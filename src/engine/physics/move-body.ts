import type { Vec3 } from '../../core/coordinates';
import type { BlockSource } from '../world/world';
import { type Bounds, isObstructed, shifted, sweep } from './collision';

export const STEP_HEIGHT = 0.6;
const EDGE_BACK_OFF = 0.05;

/** Vertically first, then along the longer horizontal axis, as Minecraft does. Returns the distances moved. */
export function slide(world: BlockSource, start: Bounds, wanted: Vec3): Vec3 {
  const bounds: Bounds = [...start];
  const moved: Vec3 = [0, 0, 0];
  for (const axis of Math.abs(wanted[0]) < Math.abs(wanted[2]) ? [1, 2, 0] : [1, 0, 2]) {
    moved[axis] = sweep(world, bounds, axis, wanted[axis]);
  }
  return moved;
}

/** How far a box gets, sliding along what it meets and, from the ground, stepping up onto low things. */
export function moveBody(world: BlockSource, bounds: Bounds, wanted: Vec3): Vec3 {
  const moved = slide(world, bounds, wanted);
  const grounded = wanted[1] < 0 && moved[1] !== wanted[1];
  if (!grounded || (moved[0] === wanted[0] && moved[2] === wanted[2])) return moved;

  const landed = shifted(bounds, 0, moved[1], 0);
  const stepped = slide(world, landed, [wanted[0], STEP_HEIGHT, wanted[2]]);
  if (Math.hypot(stepped[0], stepped[2]) <= Math.hypot(moved[0], moved[2])) return moved;
  const settled = sweep(world, shifted(landed, ...stepped), 1, -stepped[1]);
  return [stepped[0], moved[1] + stepped[1] + settled, stepped[2]];
}

/** Shortens a move until it no longer leads off an edge that is more than a step high. */
export function holdAtEdges(world: BlockSource, bounds: Bounds, [wantedX, wantedY, wantedZ]: Vec3): Vec3 {
  const underFeet: Bounds = [bounds[0], bounds[1] - STEP_HEIGHT, bounds[2], bounds[3], bounds[1], bounds[5]];
  const drops = (x: number, z: number): boolean => !isObstructed(world, shifted(underFeet, x, 0, z));
  const shorten = (length: number): number =>
    Math.abs(length) <= EDGE_BACK_OFF ? 0 : length - Math.sign(length) * EDGE_BACK_OFF;
  let [x, z] = [wantedX, wantedZ];
  while (x !== 0 && drops(x, 0)) x = shorten(x);
  while (z !== 0 && drops(0, z)) z = shorten(z);
  while (x !== 0 && z !== 0 && drops(x, z)) [x, z] = [shorten(x), shorten(z)];
  return [x, wantedY, z];
}
