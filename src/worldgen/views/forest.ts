import type { Pose } from '../../core/camera';
import { BIOME_NAMES } from '../biomes/names';
import { WATER_LEVEL } from '../levels';
import { BIRCH, CHERRY, DARK_OAK, LEAVES, OAK } from '../palette';
import { ahead, best, crowding, enough, firstPlaces, headings, outlineShare, outward } from './composition';
import { type Point, poseAt, share, sideLight, skyShare, sunlitShare } from './composition';
import { EYE_HEIGHT, type Scout } from './scout';

const FOREST = BIOME_NAMES.indexOf('forest');
const WOODS = [OAK, BIRCH, DARK_OAK, CHERRY];
const TRUNKS = new Set(WOODS.map(({ log }) => log.y));
const DEPTH_BLOCKS = 42;

function treeCoverAt(scout: Scout, { x, z }: Point): number {
  const site = scout.siteAt(x, z);
  return site.biome === FOREST && site.height > WATER_LEVEL ? scout.terrain.biomes[FOREST].treeCover(site) : 0;
}

/** A gap among the trees, which lets the sun in and gives the eye room to see whole trees. */
function isGlade(scout: Scout, point: Point): boolean {
  const { biome, height } = scout.siteAt(point.x, point.z);
  if (biome !== FOREST || height <= WATER_LEVEL || treeCoverAt(scout, point) > 0.35) return false;
  return share(headings(8), (yaw) => treeCoverAt(scout, ahead(point, yaw, 22)) > 0.45) >= 0.6;
}

function rate(scout: Scout, pose: Pose): number {
  const frame = scout.frame(pose, DEPTH_BLOCKS);
  const leaves = share(frame, ({ state }) => LEAVES.has(state));
  const trunks = share(frame, ({ state }) => TRUNKS.has(state));
  const nearTrees = share(frame, ({ state, distance }) => distance < 11 && (LEAVES.has(state) || TRUNKS.has(state)));
  const species = WOODS.filter((wood) => share(frame, ({ state }) => state === wood.leaves) > 0.04).length;
  return (
    1.5 * enough(leaves, 0.38) +
    enough(trunks, 0.08) +
    0.3 * species +
    1.5 * enough(sunlitShare(scout, frame, 16), 0.5) +
    enough(outlineShare(frame), 0.3) +
    0.6 * sideLight(pose.yaw) -
    3 * Math.abs(skyShare(frame) - 0.14) -
    7 * nearTrees -
    6 * crowding(frame, 10)
  );
}

/** From a glade, into the trees. */
export function findForest(scout: Scout): Pose | undefined {
  const glades = firstPlaces(outward(20, 8000), 7, 40, (point) => isGlade(scout, point));
  const poses = glades.flatMap((glade) =>
    headings(9).flatMap((yaw) =>
      [-5, 3].map((distance) => {
        const point = ahead(glade, yaw, distance);
        return poseAt(point, scout.terrain.heightAt(point.x, point.z) + 2 + EYE_HEIGHT, yaw, -5);
      }),
    ),
  );
  return best(poses, 1, (pose) => (scout.hasRoom(pose.position) ? rate(scout, pose) : -Infinity))[0];
}
