import type { Cache } from '../../core/cache';
import { createInbox } from '../../core/inbox';
import { InputError } from '../../core/input-error';
import type { Input } from '../../io/files';
import { lightColumn } from '../../engine/light/light-column';
import { applyPatches } from '../../engine/meshing/far/column-stacks';
import { meshTile } from '../../engine/meshing/far/mesh-tile';
import { meshBatch } from '../../engine/meshing/padded-batch';
import { meshBuffers } from '../../engine/meshing/quad-record';
import type { ChosenFiles } from '../../protocol/chosen-files';
import type { FromWorker, Job } from '../../protocol/jobs';
import { columnBuffers } from '../../engine/world/column';
import { createGenerator } from '../../content/terrain/create-generator';
import type { Generator, WorldOptions } from '../../engine/world/generator';
import { useModels } from '../use-models';
import type { FileJobs } from '../../compat/java/streaming/file-jobs';

/** All that a worker needs from where it runs. */
export interface WorkerPlatform {
  send(message: FromWorker, transfer?: ArrayBuffer[]): void;
  toInput(files: ChosenFiles): Input;
  openCache?(): Promise<Cache>;
  /** Must end the worker. */
  crash(error: unknown): void;
}

/** What a worker does. Returns the function to give its jobs to. */
export function serveJobs({ send, toInput, openCache, crash }: WorkerPlatform): (job: Job) => void {
  let current: { key: string; generator: Generator } | undefined;
  let fileJobs: FileJobs | undefined;

  function generatorFor(world: WorldOptions): Generator {
    const key = JSON.stringify(world);
    if (current?.key !== key) current = { key, generator: createGenerator(world) };
    return current.generator;
  }

  async function serveFileJob(job: Parameters<FileJobs['run']>[0]): Promise<void> {
    fileJobs ??= new (await import('../../compat/java/streaming/file-jobs')).FileJobs(
      toInput,
      (progress) => send({ progress }),
      await openCache?.(),
    );
    try {
      send({ output: await fileJobs.run(job) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      send({ refusal: error.message });
    }
  }

  return createInbox((job) => {
    switch (job.type) {
      case 'mesh': {
        const [meshes, spare] = [meshBatch(job.input), job.input.buffer];
        send({ output: { meshes, spare } }, [spare, ...meshBuffers(meshes)]);
        return undefined;
      }
      case 'generate': {
        const column = generatorFor(job.input.world).generate(job.input.x, job.input.z);
        lightColumn(column);
        send({ output: column }, columnBuffers(column));
        return undefined;
      }
      case 'draft': {
        const { world, x, z, heights } = job.input;
        const column = { ...generatorFor(world).generate(x, z, heights), heights };
        send({ output: column }, columnBuffers(column));
        return undefined;
      }
      case 'meshTile': {
        const { world, tile, patches } = job.input;
        const stacks = generatorFor(world).survey(tile);
        applyPatches(stacks, patches, tile.level);
        const mesh = meshTile(stacks, tile.level, generatorFor(world).range.minSection * 16);
        send({ output: mesh }, meshBuffers([mesh]));
        return undefined;
      }
      case 'map':
        send({ output: generatorFor(job.input.world).drawMap(job.input.area) });
        return undefined;
      case 'useModels':
        return useModels(job.input).then(() => send({ output: null }));
      default:
        return serveFileJob(job);
    }
  }, crash);
}
