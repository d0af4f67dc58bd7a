import type { Jobs } from '../../../protocol/jobs';
import type { VerticalRange } from '../../../engine/world/column';
import type { StoredStacks } from '../../../engine/world/far-stack';
import type { Tile } from '../../../engine/world/far-tiles';
import { type PoolOwner, WorkerPool } from '../../../sim/worker-pool';
import type { FarSource } from '../../../sim/sources/world-source';

/** A tile of this level is as wide as a region, and is the coarsest that needs all of its chunks. */
const REGION_LEVEL = 4;

function areInOneRegion(a: Tile, b: Tile): boolean {
  const [up, otherUp] = [REGION_LEVEL - a.level, REGION_LEVEL - b.level];
  return up >= 0 && otherUp >= 0 && a.x >> up === b.x >> otherUp && a.z >> up === b.z >> otherUp;
}

/**
 * Far terrain from a Minecraft dimension. Reading chunks is most of the work, so the first tile in a region is read
 * with all that wait there, of every level. A region takes so long that it has readers of its own.
 */
export function farFromRegions(
  source: Jobs['openDimension']['input'] & { range: VerticalRange },
  owner: PoolOwner,
  workerCount: number,
  usesCache?: boolean,
): FarSource {
  const jobLimit = Math.ceil(workerCount / 2);
  const minY = source.range.minSection * 16;
  /** Weak, so that a tile that is dropped before its turn takes its stacks with it. */
  const readAhead = new WeakMap<Tile, Promise<StoredStacks | null>>();
  let pool: WorkerPool | undefined;

  function readers(): WorkerPool {
    if (!pool) (pool = new WorkerPool(owner, jobLimit)).setUpAll({ type: 'openDimension', input: source });
    return pool;
  }

  function read(tiles: Tile[]): void {
    const all = new Promise<Jobs['readRegionTiles']['output']>((done) =>
      readers().runUntilAnswered('readRegionTiles', { tiles, usesCache }, { done }),
    );
    for (const [place, tile] of tiles.entries())
      readAhead.set(
        tile,
        all.then((stored) => stored[place]),
      );
  }

  return {
    jobLimit,
    columnsPerTile: 400,
    meshTile(tile, patches, handlers, waiting) {
      if (!readAhead.has(tile))
        read([
          tile,
          ...waiting().filter((other) => other !== tile && areInOneRegion(tile, other) && !readAhead.has(other)),
        ]);
      void readAhead
        .get(tile)
        ?.then((stored) => readers().run('meshRegionTile', { tile, stored, patches, minY }, [], handlers));
      readAhead.delete(tile);
    },
  };
}
