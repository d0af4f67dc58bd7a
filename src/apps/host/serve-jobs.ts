import type { Cache } from '../../core/cache';
import { createInbox } from '../../core/inbox';
import { InputError } from '../../core/input-error';
import { whenLoaded } from '../../core/not-loaded';
import { part } from '../../content/terrain/common/part';
import { loadGenerator } from '../../content/terrain/load-generator';
import type { Input } from '../../io/files';
import { meshBatch } from '../../engine/meshing/padded-batch';
import { meshBuffers } from '../../engine/meshing/quad-record';
import type { ChosenFiles } from '../../io/chosen-files';
import type { FromWorker, Job } from '../../protocol/jobs';
import type { ColumnMaker } from '../../engine/world/generator';
import type { GroundPlan } from '../../engine/world/ground';
import { retried } from './retried';
import { useModels } from './use-models';
import type { FileJobs } from '../../compat/java/streaming/file-jobs';
import type { runTerrainJob, TerrainJob } from '../../stream/jobs/terrain-jobs';

const farJob = part(() => import('../../stream/jobs/far-job'));

/** All that a worker needs from where it runs. */
export interface WorkerPlatform {
  send(message: FromWorker, transfer?: ArrayBuffer[]): void;
  loadInputs(): Promise<{ toInput: (files: ChosenFiles) => Input }>;
  openCache?(): Promise<Cache>;
  /** Must end the worker. */
  crash(error: unknown): void;
}

/** What a worker does. Returns the function to give its jobs to. */
export function serveJobs({ send, loadInputs, openCache, crash }: WorkerPlatform): (job: Job) => void {
  let current: { key: string; generator: ColumnMaker; run: typeof runTerrainJob } | undefined;
  let fileJobs: FileJobs | undefined;
  let groundPlan: GroundPlan;

  async function makerOf(world: TerrainJob['input']['world']): Promise<ColumnMaker> {
    if (world !== 'ground') return loadGenerator(world);
    return (await import('../../content/terrain/grounds/ground-generator')).createGroundGenerator(groundPlan);
  }

  function serveTerrainJob(job: TerrainJob | Extract<Job, { type: 'meshTile' }>): Promise<void> | undefined {
    const key = JSON.stringify(job.input.world);
    if (current?.key !== key)
      return Promise.all([makerOf(job.input.world), import('../../stream/jobs/terrain-jobs')]).then(
        ([generator, jobs]) => {
          current = { key, generator, run: jobs.runTerrainJob };
          return serveTerrainJob(job);
        },
      );
    const { run, generator } = current;
    const serve = (): undefined => {
      const [output, transfer] =
        job.type === 'meshTile' ? farJob().runFarJob(generator, job.input) : run(generator, job);
      send({ output }, transfer);
    };
    return retried(() => whenLoaded(serve));
  }

  async function serveFileJob(job: Parameters<FileJobs['run']>[0]): Promise<void> {
    fileJobs ??= new (await import('../../compat/java/streaming/file-jobs')).FileJobs(
      (await loadInputs()).toInput,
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
      case 'generate':
      case 'draft':
      case 'meshTile':
      case 'findSpawn':
      case 'map':
        return serveTerrainJob(job);
      case 'useGround':
        groundPlan = job.input;
        send({ output: null });
        return undefined;
      case 'useModels':
        return useModels(job.input).then(() => send({ output: null }));
      default:
        return serveFileJob(job);
    }
  }, crash);
}
