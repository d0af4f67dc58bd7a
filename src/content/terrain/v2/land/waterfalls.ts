import type { Landmark } from '../../../../api/world';
import type { Vec3 } from '../../../../core/coordinates';
import type { LandmarkFinder } from '../../common/landmarks';
import type { NaturalTerrain } from '../terrain';
import type { Reach } from './valleys';

/** More than the plan of reaches is ever bent by. */
const BEND_BLOCKS = 140;
const LEAST_HEIGHT = 8;

/** The block of open water that lies some blocks down a reach from its fall, if the sea or a glacier has not taken it. */
function waterPast(terrain: NaturalTerrain, reach: Reach, blocks: number): Vec3 | null {
  const { valleys } = terrain.landscape.erosion;
  const along = reach.fallAt + blocks / reach.length;
  const [planX, planZ] = [reach.x + along * reach.runX, reach.z + along * reach.runZ];
  let [x, z] = [planX, planZ];
  for (let step = 0; step < 14; step++) {
    terrain.climate.sample(x, z);
    valleys.warp(x, z, terrain.climate.uplift);
    x += 0.6 * (planX - valleys.planX);
    z += 0.6 * (planZ - valleys.planZ);
  }
  const site = terrain.siteAt(Math.round(x), Math.round(z));
  return site.height < site.waterY ? [site.x, site.waterY, site.z] : null;
}

function describe(terrain: NaturalTerrain, reach: Reach): Landmark | null {
  const [lip, pool] = [waterPast(terrain, reach, -4), waterPast(terrain, reach, 20)];
  if (!lip || !pool || lip[1] - pool[1] < LEAST_HEIGHT) return null;
  return {
    kind: 'waterfall',
    position: [pool[0], pool[1] + 1, pool[2]],
    radius: 24,
    top: [lip[0], lip[1] + 2, lip[2]],
  };
}

export function findWaterfalls(terrain: NaturalTerrain): LandmarkFinder {
  const known = new WeakMap<Reach, Landmark | null>();
  return (x, z, radius) =>
    terrain.landscape.erosion.valleys.reachesNear(x, z, radius + BEND_BLOCKS).flatMap((reach) => {
      if (reach.fall === 0) return [];
      if (!known.has(reach)) known.set(reach, describe(terrain, reach));
      return known.get(reach) ?? [];
    });
}
