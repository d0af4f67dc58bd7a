import type { Vec3 } from '../../../../core/coordinates';
import { HEADROOM_BLOCKS, MOUTH_CLEARING_BLOCKS } from '../../common/caves/tunnel';
import type { Terrain } from '../../common/terrain';
import { isInClearing, type Place } from '../structures/siting/place';
import type { Places } from '../structures/siting/places';
import { type Hall, REGION_BLOCKS, regionOf } from './halls';

/** Blocks climbed for each block walked. Below 1, so that no step is higher than a jump. */
const GRADE = 0.6;
/** The way runs level across the landing, and straight until it is through the hall's wall. */
const LEVEL_STEPS = 4;
const STRAIGHT_STEPS = 12;
const MAX_STEPS = 190;
/** Radians for each step, in the order that they are tried. */
const TURNS = [0.035, -0.035, 0.06, -0.06, 0.02, -0.02];
/** On steeper ground a mouth would open in a cliff. */
const MAX_MOUTH_SLOPE = 0.8;
/** Nearer to the surface than this, the way looks out for water. */
const SHALLOW_BLOCKS = HEADROOM_BLOCKS + 7;

/** The ways from a hall to daylight. */
export interface Entrance {
  /** Where a walker's feet go, from the landing to the open air. It is empty if no way was found. */
  route: Vec3[];
  /** Whether a shaft opens the top of the dome to the sky. */
  hasSkylight: boolean;
  /** The places on the surface that are open, or nearly. */
  mouth: Vec3[];
}

export interface PlannedHall extends Hall, Entrance {}

/** Whether the corners of a square are all dry land, or at least above `overY`. */
function isDryAround(terrain: Terrain, x: number, z: number, reach: number, overY = Infinity): boolean {
  for (let corner = 0; corner < 4; corner++) {
    // The land is cheapest at even x and z, and this rounds away from the middle.
    const cornerX = (corner & 1 ? x + reach + 1 : x - reach) & ~1;
    const cornerZ = (corner & 2 ? z + reach + 1 : z - reach) & ~1;
    const height = terrain.heightAt(cornerX, cornerZ);
    if (height <= overY && height < terrain.waterAt(cornerX, cornerZ)) return false;
  }
  return true;
}

function isNearShaft(place: Place, x: number, z: number): boolean {
  return place.kind === 'mine' && isInClearing(place, x, z);
}

/** Winds up round the hall. The tunnel brings its own floor, so the caves that it crosses need no looking at. */
function climb(terrain: Terrain, places: Places, hall: Hall, turn: number): Omit<Entrance, 'hasSkylight'> | null {
  let [x, y, z] = hall.landing;
  let [headingX, headingZ] = [x - hall.x, z - hall.z];
  const [centreX, centreZ] = [x, z].map((position) => (regionOf(position) + 0.5) * REGION_BLOCKS);
  const route = [hall.landing];
  const mouth: Vec3[] = [];
  let height = Infinity;
  for (let step = 0; step < MAX_STEPS; step++) {
    // Once it runs round the hall it turns only as the wall does, so that it never comes back in.
    const isOutward = headingX * (x - hall.x) + headingZ * (z - hall.z) > 0;
    const bend = step < STRAIGHT_STEPS || !isOutward ? 0 : turn;
    const turnedX = headingX - headingZ * bend;
    headingZ += headingX * bend;
    headingX = turnedX;
    const length = Math.sqrt(headingX * headingX + headingZ * headingZ);
    x += headingX /= length;
    z += headingZ /= length;
    const last = route[route.length - 1];
    const blockX = Math.round(x) | 0;
    const blockZ = Math.round(z) | 0;
    if (blockX === last[0] && blockZ === last[2]) continue;
    if (Math.max(Math.abs(x - centreX), Math.abs(z - centreZ)) > REGION_BLOCKS / 2 - MOUTH_CLEARING_BLOCKS - 1) break;
    if (step >= LEVEL_STEPS) y += GRADE;
    const feet: Vec3 = [blockX, Math.floor(y), blockZ];
    route.push(feet);

    const isChecked = route.length % 4 === 0;
    // Far under the ground, the height of a block nearby will do, and one at even x and z is the cheapest.
    if (isChecked) height = terrain.heightAt(blockX & ~1, blockZ & ~1);
    if (y + SHALLOW_BLOCKS > height) height = terrain.heightAt(blockX, blockZ);
    if (isChecked && places.near(blockX, blockZ, 0).some((place) => isNearShaft(place, blockX, blockZ))) break;
    if (y + SHALLOW_BLOCKS <= height) continue;
    if (places.isCleared(blockX, blockZ, MOUTH_CLEARING_BLOCKS)) break;
    if (isChecked && !isDryAround(terrain, blockX, blockZ, 4, y + SHALLOW_BLOCKS - 2)) break;
    if (y + HEADROOM_BLOCKS + 2 >= height) mouth.push(feet);
    if (y < height + 1) continue;
    const { slope, waterY, ice } = terrain.siteAt(blockX, blockZ);
    return y < height + 2 && slope <= MAX_MOUTH_SLOPE && height >= waterY && ice === 0 ? { route, mouth } : null;
  }
  return null;
}

export function planEntrance(terrain: Terrain, places: Places, hall: Hall): Entrance {
  let way = null;
  for (const turn of TURNS) way ??= climb(terrain, places, hall, hall.seed & 1 ? turn : -turn);
  const { route, mouth } = way ?? { route: [], mouth: [] };

  const { x, z } = hall;
  const site = hall.kind === 'lush_cave' && terrain.siteAt(x, z);
  const isShallow = site && site.height < hall.level + hall.height + 24 && site.slope < 0.5 && site.ice === 0;
  const isDry = isShallow && site.bank === 0 && site.height > site.waterY && isDryAround(terrain, x, z, 9);
  const hasSkylight = isDry && !places.isCleared(x, z, 12);
  if (hasSkylight) mouth.push(...[-3, 3].flatMap((east) => [-3, 3].map((south): Vec3 => [x + east, 0, z + south])));
  return { route, mouth, hasSkylight };
}
