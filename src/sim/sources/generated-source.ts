import { createGenerator } from '../../content/terrain/create-generator';
import type { WorldOptions } from '../../engine/world/generator';
import { LOWEST_GROUND, WATER_LEVEL } from '../../content/terrain/v1/levels';
import type { WorkerPool } from '../../protocol/worker-pool';
import type { WorldSource } from './world-source';

export function generatedSource(world: WorldOptions, pool: WorkerPool): WorldSource {
  const { range, generate, findView, locate } = createGenerator(world);
  return {
    shape: { range, seaLevel: WATER_LEVEL + 1, sky: 'overworld', subject: null, dimensions: [] },
    load: (x, z, handlers) => pool.run('generate', { world, x, z }, [], handlers),
    drafts: {
      load: (x, z, heights, handlers) => pool.run('draft', { world, x, z, heights }, [], handlers),
      lowestSurfaceSection: LOWEST_GROUND >> 4,
      generate,
    },
    // No more than a worker's next job, so that a column that is wanted later does not wait long.
    far: {
      jobLimit: pool.size + 1,
      columnsPerTile: 12,
      meshTile: (tile, patches, handlers) => pool.run('meshTile', { world, tile, patches }, [], handlers),
    },
    findView,
    locate,
    drawMap: (area, handlers) => pool.runUntilAnswered('map', { world, area }, handlers),
  };
}
