// Chooses the first view of a dimension.
import { lookAt, lookDirection, type Pose } from '../../../core/camera';
import type { Vec3 } from '../../../core/coordinates';
import { clamp } from '../../../core/math';
import { EYE_HEIGHT } from '../../../engine/physics/player-motion';
import type { Dimension } from '../contents';
import { unlessDamaged } from '../../../io/faults';
import { Chunk } from './chunk';
import { NETHER } from './dimension-ids';
import type { Level, Whereabouts } from './level';
import { distanceBetween, nearestFirst, type Place, type RegionFolder } from './region-folder';
import { spreadOut } from './stored-world';
import { Matter, Survey } from './survey';
import { loadBlockSets } from '../../../engine/blocks/block-sets';

const NETHER_ROOF = 120;
const MAX_SEARCHED_CHUNKS = 4096;
const MAX_SEARCHED_REGIONS = 16;
const COMPARED_CHUNKS = 9;
const SAMPLES_FOR_MIDDLE = 160;
const FULL_HEADROOM = 12;
const SIGHT_BLOCKS = 16;
/** What standing on each `Matter` costs, in blocks of distance from the wanted place. */
const FOOTING_COSTS = [0, 0, 4, 20, 30, 200];
const COST_PER_MISSING_HEADROOM = 6;

interface Spot {
  feet: Vec3;
  cost: number;
}

function eyeAbove([x, y, z]: Vec3): Vec3 {
  return [x + 0.5, y + EYE_HEIGHT, z + 0.5];
}

/** The highest place to stand in each block column, or under a roof every one. */
function* spotsIn(
  survey: Survey,
  [chunkX, chunkZ]: Place,
  [wantedX, wantedZ]: Place,
  hasRoof: boolean,
): Generator<Spot> {
  for (let cell = 0; cell < 256; cell++) {
    const [x, z] = [chunkX * 16 + (cell & 15), chunkZ * 16 + (cell >> 4)];
    let headroom = hasRoof ? 0 : FULL_HEADROOM;
    for (let y = hasRoof ? NETHER_ROOF : survey.top; y >= survey.bottom; y--) {
      const matter = survey.at(x, y, z);
      if (matter !== Matter.open && headroom >= 2) {
        const cramp = Math.max(0, FULL_HEADROOM - headroom) * COST_PER_MISSING_HEADROOM;
        yield { feet: [x, y + 1, z], cost: Math.hypot(x - wantedX, z - wantedZ) + FOOTING_COSTS[matter] + cramp };
        if (!hasRoof) break;
      }
      headroom = matter === Matter.open ? headroom + 1 : 0;
    }
  }
}

/** The finished chunk with the most others near it, in the first region that has any. */
async function middleOfChunks(folder: RegionFolder, regions: Place[]): Promise<Place | null> {
  for (const region of regions) {
    const finished: Place[] = [];
    for (const place of spreadOut((await unlessDamaged(folder.chunksIn(region))) ?? [], SAMPLES_FOR_MIDDLE))
      if (await unlessDamaged(folder.read(...place, (tags) => new Chunk(tags).isFinished))) finished.push(place);
    const company = finished.map((place) =>
      finished.reduce((sum, other) => sum + 1 / (8 + distanceBetween(place, other) ** 2), 0),
    );
    if (finished.length > 0) return finished[company.indexOf(Math.max(...company))];
  }
  return null;
}

/** The best spot in the nearest chunks that have any. */
async function search(survey: Survey, folder: RegionFolder, wanted: Place, hasRoof: boolean): Promise<Spot | null> {
  const chunks: Place[] = [];
  const inRegions = wanted.map((at) => at / 512 - 0.5) as Place;
  for (const region of nearestFirst(folder.regions, inRegions).slice(0, MAX_SEARCHED_REGIONS)) {
    chunks.push(...((await unlessDamaged(folder.chunksIn(region))) ?? []));
    if (chunks.length >= MAX_SEARCHED_CHUNKS || (chunks.length > 0 && hasRoof)) break;
  }
  let best: Spot | null = null;
  let compared = 0;
  for (const place of nearestFirst(chunks, wanted.map((at) => at / 16 - 0.5) as Place)) {
    if ((await survey.load(...place)) !== 'filled') continue;
    for (const spot of spotsIn(survey, place, wanted, hasRoof)) if (!best || spot.cost < best.cost) best = spot;
    if (++compared >= COMPARED_CHUNKS * (best ? 1 : 8) || best?.cost === 0) break;
  }
  return best;
}

/** Toward the longest view that has something in it. On a speck in the void, that is down at the speck. */
async function poseAt(survey: Survey, feet: Vec3, preferredYaw: number): Promise<Pose> {
  await survey.loadAround(feet);
  const [x, y, z] = feet;
  const views = Array.from({ length: 8 }, (_, turn) => {
    const yaw = (Math.round(preferredYaw / 45 + turn) * 45) % 360;
    const [stepX, , stepZ] = lookDirection(yaw, 0).map(Math.round);
    const reach = survey.clearance([x, y + 1, z], [stepX, 0, stepZ], SIGHT_BLOCKS);
    const depth = y - survey.bottom + 1;
    let ground = 0;
    for (let step = 1; step < reach; step++)
      if (survey.clearance([x + stepX * step, y, z + stepZ * step], [0, -1, 0], depth) < depth) ground++;
    return { yaw, ground, ahead: [x + stepX * (ground + 1), y - EYE_HEIGHT, z + stepZ * (ground + 1)] as Vec3 };
  });
  const { yaw, ground, ahead } = views.reduce((best, view) => (view.ground > best.ground ? view : best));
  const position = eyeAbove(feet);
  const pitch = ground < SIGHT_BLOCKS / 2 ? clamp(lookAt(position, eyeAbove(ahead)).pitch, 0, 60) : 5;
  return { position, yaw, pitch };
}

/** Where they were, unless that has since been trimmed away, or they were a spectator inside the ground. */
async function playerPose(survey: Survey, { position: [x, y, z], yaw, pitch }: Whereabouts): Promise<Pose | null> {
  const eye: Vec3 = [x, y + EYE_HEIGHT, z];
  const cell = eye.map(Math.floor) as Vec3;
  if (y < survey.bottom - 1 || (await survey.load(cell[0] >> 4, cell[2] >> 4)) === 'missing') return null;
  return survey.at(...cell) === Matter.cube ? null : { position: eye, yaw, pitch };
}

export async function findStart(dimension: Dimension, folder: RegionFolder, level: Level): Promise<Pose> {
  await loadBlockSets();
  const survey = new Survey(dimension);
  const [player, spawn] = [level.player, level.spawn].map((place) =>
    place?.dimension === dimension.id ? place : null,
  );
  const pose = player && (await playerPose(survey, player));
  if (pose) return pose;

  let wanted: Place | undefined;
  for (const place of [player, spawn]) {
    const feet = place?.position.map(Math.floor) as Vec3 | undefined;
    if (wanted || !place || !feet || (await survey.load(feet[0] >> 4, feet[2] >> 4)) === 'missing') continue;
    // A map's maker may have put the spawn indoors.
    const floor = survey.at(feet[0], feet[1] - 1, feet[2]);
    if ((floor === Matter.cube || floor === Matter.shaped) && survey.clearance(feet, [0, 1, 0], 2) === 2)
      return poseAt(survey, feet, place.yaw);
    wanted = [feet[0], feet[2]];
  }
  if (!wanted) {
    const regions = nearestFirst(folder.regions, [-0.5, -0.5]).slice(0, MAX_SEARCHED_REGIONS);
    const [x, z] = (await middleOfChunks(folder, regions)) ?? regions[0].map((at) => at * 32 + 16);
    wanted = [x * 16 + 8, z * 16 + 8];
  }
  const spot =
    (dimension.id === NETHER ? await search(survey, folder, wanted, true) : null) ??
    (await search(survey, folder, wanted, false));
  return poseAt(survey, spot?.feet ?? [wanted[0], 64, wanted[1]], spawn?.yaw ?? 0);
}
