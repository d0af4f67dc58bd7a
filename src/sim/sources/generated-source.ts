import type { Pose } from '../../core/camera';
import { InputError } from '../../core/input-error';
import type { Generator, WorldOptions } from '../../engine/world/generator';
import type { WorkerPool } from '../worker-pool';
import type { WorldSource } from './world-source';

/** The pool's workers each make the same generator from `world`. */
export function generatedSource(generator: Generator, world: WorldOptions, pool: WorkerPool): WorldSource {
  const { range, seaLevel, lowestGround, drapesTurf, generate, findView, locate, findLandmarks, loadParts } = generator;
  // It takes a search to find, so whoever asks after the first is given the same.
  let spawn: Pose | undefined;
  let search: Promise<Pose> | undefined;
  return {
    shape: { range, seaLevel, sky: 'overworld', subject: null, dimensions: [], drapesTurf },
    load: (x, z, handlers) => pool.run('generate', { world, x, z }, [], handlers),
    drafts: {
      load: (x, z, heights, handlers) => pool.run('draft', { world, x, z, heights }, [], handlers),
      lowestSurfaceSection: lowestGround >> 4,
      generate,
      loadParts,
    },
    // No more than a worker's next job, so that a column that is wanted later does not wait long.
    far: {
      jobLimit: pool.size + 1,
      columnsPerTile: 12,
      meshTile: (tile, patches, handlers) => pool.run('meshTile', { world, tile, patches }, [], handlers),
    },
    findView: (name) => (name === 'spawn' ? (spawn ??= findView(name)) : findView(name)),
    findSpawn: () =>
      spawn ??
      (search ??= new Promise<Pose>((done, reject) =>
        pool.runUntilAnswered('findSpawn', { world }, { done, refused: (cause) => reject(new InputError(cause)) }),
      )
        .then((found) => (spawn = found))
        .finally(() => (search = undefined))),
    locate,
    findLandmarks,
    drawMap: (area, handlers) => pool.runUntilAnswered('map', { world, area }, handlers),
  };
}
