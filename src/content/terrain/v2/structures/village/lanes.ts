import { lengthAcross } from '../../../../../core/coordinates';
import { clamp, smoothstep } from '../../../../../core/math';
import type { Random } from '../../../../../core/random';
import { SIDES } from '../../../common/waters';
import { slab } from '../drawing/blocks';
import type { Pillar } from '../drawing/blueprint';
import { Frame } from '../drawing/frame';
import { rotated } from '../drawing/geometry';
import { disc } from '../drawing/shapes';
import type { Lots, Station } from './lots';
import type { Style } from './styles';
import { crossWater } from './waterside';

const STEEPEST = 0.4;
/** A lane ends where it would have to lie this far above or below the land. */
const DEEPEST_CUTTING = 4;
/** The cells round a station whose ground is graded to it. */
const VERGE = disc(4.5);

/** The turn that best keeps to the bend, to the level, to free ground and to the way out of the village. */
function bestTurn(lots: Lots, { x, z, heading, elevation }: Station, bend: number): number {
  const { village } = lots;
  let best = 0;
  let least = Infinity;
  for (const turn of [bend, -0.1, 0, 0.1]) {
    const [east, south] = rotated(heading, turn * 5);
    const outward = (east * x + south * z) / lengthAcross(x, z);
    const isBlocked = !lots.isFree(village, Math.round(x + east * 8), Math.round(z + south * 8));
    const cost =
      0.5 * Math.abs(village.pillar(Math.round(x + east * 4), Math.round(z + south * 4)).elevation - elevation) +
      6 * Math.abs(turn - bend) +
      5 * Math.max(0.6 - outward, 0) +
      2 * Number(isBlocked);
    if (cost < least) [best, least] = [turn, cost];
  }
  return best;
}

/** Walks away from a start, bending toward level ground. It crosses narrow water, and ends at the clearing's edge. */
export function traceLane(lots: Lots, start: Station, style: Style, random: Random): Station[] {
  const { village } = lots;
  const stations: Station[] = [];
  const groundAt = (x: number, z: number): Pillar => village.pillar(Math.round(x), Math.round(z));
  let { x, z, heading, elevation } = start;
  let bend = 0;
  while (stations.length < 70 && lengthAcross(x, z) < village.plan.place.clearing - 6) {
    if (stations.length % 9 === 0) bend = random.between(-0.07, 0.07);
    heading = rotated(heading, bestTurn(lots, { x, z, heading, elevation }, bend));
    [x, z] = [x + heading[0], z + heading[1]];
    if (groundAt(x + 2 * heading[0], z + 2 * heading[1]).isWet) {
      const farBank = crossWater(lots, { x, z, heading, elevation }, style);
      stations.push({ x, z, heading, elevation });
      if (!farBank) break;
      ({ x, z, heading, elevation } = farBank);
    }
    const ground = groundAt(x, z);
    elevation = clamp(ground.elevation, elevation - STEEPEST, elevation + STEEPEST);
    const isBlocked =
      stations.length > 5 && !lots.isFree(village, Math.round(x + 2 * heading[0]), Math.round(z + 2 * heading[1]));
    if (Math.abs(ground.elevation - elevation) > DEEPEST_CUTTING || isBlocked) break;
    stations.push({ x, z, heading, elevation });
  }
  return stations;
}

/** Grades the ground to a lane and marks it as paved. It narrows toward its end. */
export function layLane(lots: Lots, stations: Station[]): void {
  const { village } = lots;
  for (const [index, station] of stations.entries()) {
    const half = 1 + 0.6 * smoothstep(0, 25, stations.length - index);
    for (const cell of VERGE) {
      const x = Math.round(station.x) + cell.x;
      const z = Math.round(station.z) + cell.z;
      if (!lots.isFree(village, x, z) || !village.plan.isCleared(village.worldX(x, z), village.worldZ(x, z))) continue;
      const distance = lengthAcross(x - station.x, z - station.z);
      village.pillar(x, z).ease(station.elevation, distance <= half ? 1 : 0.3 * smoothstep(5, 1, distance));
      if (distance <= half) lots.pave(village, x, z);
    }
  }
}

/** Lays every path's surface, with a half step wherever it climbs. */
export function surfacePaths(lots: Lots, { paving, steps }: Style): void {
  const world = new Frame(lots.village.plan, [0, 0, 0], 0);
  for (const [x, z] of lots.paths.values()) {
    const y = world.floorAt(x, z);
    if (world.has(x, y, z) || world.has(x, y - 1, z)) continue;
    const isStep = SIDES.some(
      (side) => lots.isPath(world, x + side[0], z + side[1]) && world.floorAt(x + side[0], z + side[1]) === y + 1,
    );
    world.set(x, y - 1, z, isStep ? 'coarse_dirt' : paving);
    if (isStep) world.set(x, y, z, slab(steps));
  }
}
