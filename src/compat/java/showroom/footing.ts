// How a build is meant to sit: on the ground, sunk to the top of its own, or afloat.
import type { Grid, GroundPlan } from '../../../engine/world/ground';
import type { Foot, Footprint } from './footprint';

/** What starts this close to a build's base rests on the ground. What starts higher hangs over it. */
const RESTING_BLOCKS = 3;
/** A floor or a kerb is no thicker than this. More is a wall. */
const MAX_PLATE_BLOCKS = 5;
/** A floor is at least this many times as wide as it is thick. */
const PLATE_SLENDERNESS = 8;
/** The shares of its edge that must be so, for a build to count as having soil, water or a floor of its own. */
const SOIL_SHARE = 0.25;
const WATER_SHARE = 0.15;
const PLATE_SHARE = 0.7;
/** A hull is at least this many times as long as its beam. */
const HULL_SLENDERNESS = 2;
/** A boat sinks by this share of the way to its deck. */
const DRAUGHT = 0.45;

export interface Footing {
  /** The height that the ground must have, at some places of the grid round the build's edge. */
  edge: Map<number, number>;
  /** The places at which it rests on the ground. */
  resting: Foot[];
  level: number;
  /** Of the water that it lies in, if it does. */
  waterLevel: number | null;
  /** Of its own ground, if it brings any. */
  cover: GroundPlan['cover'] | null;
  /** Its own water reaches its edge, with no wall to hold it. */
  hasOpenWater: boolean;
}

export function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)];
}

/** The commonest of at least one value, and how often it comes. */
function commonest<Value>(values: Value[]): [Value, number] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
}

/** Those that are within `reach` places of somewhere that has none of them. */
function edgeOf(feet: Foot[], { width }: Grid, reach = 1): Foot[] {
  const places = new Set(feet.map(({ at }) => at));
  return feet.filter(({ at }) => [-width, -1, 1, width].some((step) => !places.has(at + step * reach)));
}

/** The y of its underside. That is its lowest block, unless it has a flat lawn with a cellar or roots under that. */
function baseOf(feet: Foot[], grid: Grid): number {
  const outline = edgeOf(feet, grid);
  const [lawn, count] = commonest(outline.map(({ bottom, cover }) => (cover ? bottom : null)));
  if (lawn !== null && count > outline.length / 2) return lawn;
  return feet.reduce((lowest, { bottom }) => Math.min(lowest, bottom), Infinity);
}

function sidesOf(feet: Foot[], { width, step }: Grid): [shorter: number, longer: number] {
  const sides = [feet.map(({ at }) => at % width), feet.map(({ at }) => Math.floor(at / width))].map(
    (places) => (quantile(places, 1) - quantile(places, 0) + 1) * step,
  );
  return [Math.min(...sides), Math.max(...sides)];
}

/** Where a long build that widens upward from its keel would float, or null if it has no such hull. */
function waterlineOf(feet: Foot[], grid: Grid, base: number): number | null {
  const deck = quantile(
    feet.map(({ top }) => top),
    0.3,
  );
  const hull = feet.filter(({ bottom }) => bottom < deck);
  const [beam, length] = sidesOf(hull, grid);
  const bottoms = hull.map(({ bottom }) => bottom);
  const widest = quantile(bottoms, 0.8);
  // Walls under a roof widen too, but in one step, and they stand at the edge.
  const layers = new Set(bottoms.filter((bottom) => bottom <= widest)).size;
  const standsOnEdge = edgeOf(hull, grid).filter(({ bottom }) => bottom === base).length > length / grid.step / 2;
  if (length < beam * HULL_SLENDERNESS || layers < Math.max((widest - base) / 2, 2) || standsOnEdge) return null;
  return base + Math.max(Math.floor((deck - base) * DRAUGHT), 1);
}

/** Of a footprint with at least one foot. */
export function findFooting({ grid, feet: byPlace }: Footprint, isAtSea: boolean): Footing {
  const feet = [...byPlace.values()];
  const base = baseOf(feet, grid);
  const resting = feet.filter(({ bottom }) => bottom <= base + RESTING_BLOCKS);
  const rim = edgeOf(resting, grid);
  const soils = rim.flatMap(({ cover }) => cover ?? []);
  // A wall may hold its water in.
  const shore = edgeOf(resting, grid, 3);
  const waters = shore.flatMap(({ waterTop }) => waterTop ?? []);
  // An island in the sky has soil too, and should stay there.
  const isGrounded = resting.length > feet.length / 5;
  const hasSoil = isGrounded && soils.length >= rim.length * SOIL_SHARE;
  const [pool, poolCount] = waters.length > 0 ? commonest(waters) : [0, 0];
  const hasWater = isGrounded && poolCount >= shore.length * WATER_SHARE;
  const waterLevel = hasWater ? pool : hasSoil ? null : waterlineOf(feet, grid, base);

  const thickest = Math.min(Math.max(sidesOf(resting, grid)[0] / PLATE_SLENDERNESS, 1), MAX_PLATE_BLOCKS);
  const isPlate = ({ bottom, solidTop }: Foot): boolean =>
    bottom <= base && solidTop > base && solidTop <= base + thickest;
  const hasPlate =
    sidesOf(resting, grid)[0] > 4 &&
    quantile(
      feet.map(({ top }) => top),
      1,
    ) >
      base + thickest + 1 &&
    rim.filter(isPlate).length >= rim.length * PLATE_SHARE;
  const heightAt = (foot: Foot): number | null => {
    const { cover, groundTop, solidTop, waterTop, bottom } = foot;
    if (hasWater && waterTop !== null) return Math.max(groundTop, Math.min(solidTop, waterTop));
    // A road or a floor lies in the ground, and a wall stands on it.
    if (hasSoil && (cover || groundTop > bottom)) return !cover && solidTop === groundTop + 1 ? solidTop : groundTop;
    // Land comes up to the top of a wall that holds water in. The sea needs no help.
    if (hasWater) return isAtSea ? bottom : Math.min(solidTop, pool);
    if (waterLevel !== null) return base - 2;
    if (hasSoil) return isPlate(foot) ? solidTop : null;
    return hasPlate ? (isPlate(foot) ? solidTop : null) : base;
  };
  const edge = new Map<number, number>();
  for (const foot of rim) {
    const height = heightAt(foot);
    if (height !== null) edge.set(foot.at, height);
  }
  const level = quantile([...edge.values()], 0.5);
  // A floor is level, whatever kerbs and ornaments stand on its edge.
  if (hasPlate && !hasSoil && waterLevel === null) for (const at of edge.keys()) edge.set(at, level);
  const hasOpenWater = hasWater && rim.filter(({ waterTop }) => waterTop !== null).length > rim.length / 2;
  return { edge, resting, hasOpenWater, level, waterLevel, cover: hasSoil ? commonest(soils)[0] : null };
}
