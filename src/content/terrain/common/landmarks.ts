import type { Landmark, LandmarkKind } from '../../../api/world';
import { distanceAcross, type Vec3 } from '../../../core/coordinates';
import { lerp } from '../../../core/math';
import type { LandmarkQuery } from '../../../engine/world/generator';
import type { Terrain } from './terrain';

/** Whether each kind lies deep in the rock, where it is neither seen nor reached from the surface. */
export const IS_BURIED: Record<LandmarkKind, boolean> = {
  village: false,
  ruin: false,
  tower: false,
  shipwreck: false,
  // Its headframe stands in the open.
  mine: false,
  waterfall: false,
  arch: false,
  lush_cave: true,
  dripstone_cave: true,
  crystal_cave: true,
};

export const LANDMARK_KINDS = Object.keys(IS_BURIED) as readonly LandmarkKind[];

/** Gives at least every landmark of its kind within `radius` of x, z, in any order. It generates no blocks. */
export type LandmarkFinder = (x: number, z: number, radius: number) => Iterable<Landmark>;
export type LandmarkFinders = Partial<Record<LandmarkKind, LandmarkFinder>>;

const SIGHT_STEP_BLOCKS = 8;
/** An eye that is this far above or below a landmark is not in it. So a cave is not found by walking over it. */
const HEADROOM_BLOCKS = 12;

/** Whether a line between two points stays above the ground. Trees and buildings do not count. */
export function clearsLand(terrain: Pick<Terrain, 'heightAt'>, from: Vec3, to: Vec3): boolean {
  const steps = Math.ceil(distanceAcross(from, to) / SIGHT_STEP_BLOCKS) + 1;
  for (let step = 0; step < steps; step++) {
    const along = step / steps;
    if (lerp(from[1], to[1], along) < terrain.heightAt(lerp(from[0], to[0], along), lerp(from[2], to[2], along)))
      return false;
  }
  return true;
}

function isInside({ position, radius, top }: Landmark, [x, y, z]: Vec3): boolean {
  return (
    distanceAcross(position, [x, 0, z]) <= radius &&
    y > position[1] - HEADROOM_BLOCKS &&
    y < Math.max(top[1], position[1] + HEADROOM_BLOCKS)
  );
}

/** Nearest first. */
export function findLandmarks(
  terrain: Pick<Terrain, 'heightAt'>,
  finders: LandmarkFinders,
  { x, z, radius, kinds = LANDMARK_KINDS, eyeY }: LandmarkQuery,
): Landmark[] {
  const distance = ({ position }: Landmark): number => distanceAcross(position, [x, 0, z]);
  const isSeen = (landmark: Landmark, eye: Vec3): boolean =>
    isInside(landmark, eye) || (!IS_BURIED[landmark.kind] && clearsLand(terrain, eye, landmark.top));
  return kinds
    .flatMap((kind) => [...(finders[kind]?.(x, z, radius) ?? [])])
    .filter((landmark) => distance(landmark) <= radius && (eyeY === undefined || isSeen(landmark, [x, eyeY, z])))
    .sort((a, b) => distance(a) - distance(b));
}
