import type { Landmark, LandmarkKind } from '../../../api/world';

export const LANDMARK_KINDS: readonly LandmarkKind[] = [
  ...(['village', 'ruin', 'tower', 'shipwreck', 'mine', 'waterfall', 'arch'] as const),
  ...(['lush_cave', 'dripstone_cave', 'crystal_cave'] as const),
];

/** Gives at least every landmark of its kind within `radius` of x, z, in any order. It generates no blocks. */
export type LandmarkFinder = (x: number, z: number, radius: number) => Iterable<Landmark>;
export type LandmarkFinders = Partial<Record<LandmarkKind, LandmarkFinder>>;

/** Nearest first. */
export function findLandmarks(
  finders: LandmarkFinders,
  x: number,
  z: number,
  radius: number,
  kinds = LANDMARK_KINDS,
): Landmark[] {
  const distance = ({ position }: Landmark): number => Math.hypot(position[0] - x, position[2] - z);
  return kinds
    .flatMap((kind) => [...(finders[kind]?.(x, z, radius) ?? [])])
    .filter((landmark) => distance(landmark) <= radius)
    .sort((a, b) => distance(a) - distance(b));
}
