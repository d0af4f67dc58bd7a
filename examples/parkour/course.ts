// The course, as data. Change a number here, and the terrain and the rules both follow.
import type { Vec3 } from 'sunhewn';

export interface Platform {
  block: string;
  /** Its least and greatest cells. */
  from: Vec3;
  to: Vec3;
  /** Where a player's feet are at its middle. */
  middle: Vec3;
  /** A checkpoint's advice on what comes next. */
  hint?: string;
}

function platform(name: string, [x, y, z]: Vec3, width: number, depth: number, hint?: string): Platform {
  const to: Vec3 = [x + width - 1, y, z + depth - 1];
  return { block: `parkour:${name}`, from: [x, y, z], to, middle: [x + width / 2, y + 1, z + depth / 2], hint };
}

/** In the order that they are run. No jump needs a sprint, which is hard to hold on a phone. */
export const course = [
  platform('reached', [-2, 30, -2], 5, 5, 'The clock starts when you leave this platform.'),
  platform('marble', [-1, 30, 4], 3, 3),
  platform('marble', [0, 30, 9], 2, 2),
  platform('marble', [1, 31, 12], 2, 3),
  platform('marble', [-1, 32, 16], 2, 3),
  platform('checkpoint', [-3, 32, 21], 5, 5, 'Pink pads throw you high. Steer in the air.'),
  platform('bounce', [-8, 31, 22], 3, 3),
  platform('marble', [-13, 35, 22], 3, 3),
  platform('bounce', [-18, 33, 23], 3, 3),
  platform('bounce', [-24, 35, 22], 3, 3),
  platform('checkpoint', [-31, 38, 20], 5, 5, 'Ice is slow to turn on. Line up first.'),
  platform('ice', [-30, 38, 12], 3, 6),
  platform('ice', [-31, 38, 5], 3, 5),
  platform('ice', [-30, 38, -2], 2, 5),
  platform('checkpoint', [-31, 38, -9], 5, 5, 'Cracked stone crumbles. Keep moving!'),
  platform('crumble', [-24, 38, -8], 2, 2),
  platform('crumble', [-21, 39, -10], 3, 2),
  platform('crumble', [-16, 39, -9], 2, 2),
  platform('crumble', [-13, 40, -11], 2, 2),
  platform('checkpoint', [-9, 40, -12], 5, 5, 'Keep off the lava. Nearly there!'),
  platform('marble', [-8, 40, -5], 2, 2),
  platform('marble', [-10, 40, -1], 2, 2),
  platform('marble', [-9, 40, 3], 2, 2),
  platform('bounce', [-11, 40, 7], 3, 3),
  platform('finish', [-18, 43, 6], 5, 5),
];

export const lava = platform('lava', [-11, 39, -7], 6, 13);
export const checkpoints = course.filter(({ hint }) => hint);
/** A player who is lower than this has fallen. */
export const FALLEN_Y = 27;

export function platformAt(cell: Vec3): Platform | undefined {
  return course.find(({ from, to }) => cell.every((value, axis) => value >= from[axis] && value <= to[axis]));
}

/** The corners of the part of a checkpoint that glows: all but its border. */
export function runesOf({ from, to }: Platform): [Vec3, Vec3] {
  return [
    [from[0] + 1, from[1], from[2] + 1],
    [to[0] - 1, to[1], to[2] - 1],
  ];
}
