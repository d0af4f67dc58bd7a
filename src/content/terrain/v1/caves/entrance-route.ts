import { columnKey, type Vec3 } from '../../../../core/coordinates';
import type { Random } from '../../../../core/random';
import { CAVE_CEILING } from '../../common/levels';
import type { Terrain } from '../../common/terrain';
import { type CaveField, LATTICE_BLOCKS } from '../../common/caves/cave-field';

/** Blocks climbed for each block walked. Below 1, so that no step is higher than a jump. */
const GRADE = 0.55;
const MAX_LENGTH_BLOCKS = 100;
/** The most that the heading turns in a step, in radians. Gentle enough that a tunnel never crosses itself. */
const MAX_TURN = 0.055;
/** On steeper ground a mouth would open in a cliff. */
const MAX_MOUTH_SLOPE = 0.7;
const LOWEST_START_Y = 104;
/** A start lies this far inside the carve threshold, so that there is room to stand. */
const ROOMY_DENSITY = -0.06;
/** A cave that reaches down to this y is part of the network, and not a sealed pocket. */
const NETWORK_Y = 64;
const MAX_SEARCHED_POINTS = 3000;
/** Downward comes last, so that a depth-first search tries it first. */
const LATTICE_STEPS: Vec3[] = [
  [0, 1, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
  [0, -1, 0],
];

/** Searches the lattice alone: between two neighbouring points that are carved, every block is. */
function reachesNetwork(field: CaveField, start: Vec3): boolean {
  const open = [start];
  const seen = new Set<number>();
  for (let point = open.pop(); point && seen.size < MAX_SEARCHED_POINTS; point = open.pop()) {
    if (point[1] <= NETWORK_Y) return true;
    for (const step of LATTICE_STEPS) {
      const x = point[0] + step[0] * LATTICE_BLOCKS;
      const y = point[1] + step[1] * LATTICE_BLOCKS;
      const z = point[2] + step[2] * LATTICE_BLOCKS;
      const key = columnKey(x - start[0], z - start[2]) * CAVE_CEILING + y;
      if (y >= CAVE_CEILING || seen.has(key)) continue;
      seen.add(key);
      if (field.atPoint(x, y, z) < 0) open.push([x, y, z]);
    }
  }
  return false;
}

function findCaveFloor(field: CaveField, x: number, z: number): number | undefined {
  let y = CAVE_CEILING - LATTICE_BLOCKS;
  while (y > LOWEST_START_Y && field.atPoint(x, y, z) > ROOMY_DENSITY) y -= LATTICE_BLOCKS;
  if (y <= LOWEST_START_Y) return undefined;
  while (y > LOWEST_START_Y && field.atBlock(x, y - 1, z) < 0) y--;
  return y > LOWEST_START_Y ? y : undefined;
}

/**
 * Walks from the floor of a cave under a lattice point up to daylight, and gives the place of the walker's feet at each step.
 * Gives null if there is no cave there that leads deep, or the way meets a drop, a cliff or water, or strays out of bounds.
 */
export function routeEntrance(
  terrain: Terrain,
  field: CaveField,
  [x, z]: [number, number],
  isInBounds: (x: number, z: number) => boolean,
  random: Random,
): Vec3[] | null {
  let y = findCaveFloor(field, x, z);
  if (y === undefined) return null;
  const isCave = (blockX: number, blockY: number, blockZ: number): boolean =>
    blockY < CAVE_CEILING && field.atBlock(blockX, blockY, blockZ) < 0;

  const route: Vec3[] = [[x, y, z]];
  let [headingX, headingZ] = random.direction();
  let turn = 0;
  for (let step = 0; step < MAX_LENGTH_BLOCKS; step++) {
    if (step % 12 === 0) turn = random.between(-MAX_TURN, MAX_TURN);
    const length = Math.sqrt(1 + turn * turn);
    [headingX, headingZ] = [(headingX - headingZ * turn) / length, (headingZ + headingX * turn) / length];
    x += headingX;
    z += headingZ;
    const [blockX, blockZ] = [Math.round(x), Math.round(z)];
    const [lastX, lastY, lastZ] = route[route.length - 1];
    if (blockX === lastX && blockZ === lastZ) continue;
    const height = terrain.heightAt(blockX, blockZ);
    if (height < terrain.waterAt(blockX, blockZ) || !isInBounds(blockX, blockZ)) return null;

    // Inside a cave the way follows its floor, as nothing else would hold the walker up.
    y += GRADE;
    while (isCave(blockX, Math.floor(y) - 1, blockZ)) {
      y = Math.floor(y) - 1;
      if (y < lastY - 1) return null;
    }
    route.push([blockX, Math.floor(y), blockZ]);
    if (y < height + 1) continue;
    if (terrain.siteAt(blockX, blockZ).slope > MAX_MOUTH_SLOPE) return null;
    const [footX, footY, footZ] = route[0];
    const latticeY = Math.ceil(footY / LATTICE_BLOCKS) * LATTICE_BLOCKS;
    return y < height + 2 && reachesNetwork(field, [footX, latticeY, footZ]) ? route : null;
  }
  return null;
}
