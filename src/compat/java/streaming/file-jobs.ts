// Loaded only when a Minecraft file is opened or written.
import type { Cache } from '../../../core/cache';
import { InputError } from '../../../core/input-error';
import type { Input, OnProgress } from '../../../io/files';
import type { Dimension } from '../contents';
import { openInput } from '../open';
import type { ChosenFiles } from '../../../io/chosen-files';
import type { Job, JobOutput, Jobs } from '../../../protocol/jobs';
import { surveyRegions } from './region-map';
import { meshRegionTile, readRegionTiles } from './region-tile';

type FileJob = Extract<
  Job,
  {
    type:
      | 'readSchematic'
      | 'writeSchematic'
      | 'openDimension'
      | 'readChunk'
      | 'readRegionTiles'
      | 'meshRegionTile'
      | 'surveyRegions';
  }
>;

export class FileJobs {
  private dimension: Dimension | undefined;

  constructor(
    private readonly toInput: (files: ChosenFiles) => Input,
    private readonly onProgress: OnProgress,
    private readonly cache?: Cache,
  ) {}

  async run(job: FileJob): Promise<JobOutput> {
    switch (job.type) {
      case 'readSchematic': {
        const contents = await openInput(this.toInput(job.input), this.onProgress, job.input.defersEntities);
        if (contents.kind !== 'schematic') throw new InputError(`${job.input.name} is not a schematic`);
        return contents.schematic;
      }
      case 'writeSchematic': {
        const { exportBuild, fullerRelease } = await import('../export/export-build');
        const { build, version, placement, skipsAdvice } = job.input;
        const exported = exportBuild(build, version, placement);
        return { ...exported, fullerVersion: skipsAdvice ? undefined : fullerRelease(build, exported.losses) };
      }
      case 'openDimension':
        return this.openDimension(job.input);
      case 'readChunk':
        return this.opened().readColumn(job.input.x, job.input.z);
      case 'surveyRegions':
        return surveyRegions(this.opened(), job.input);
      case 'readRegionTiles':
        return readRegionTiles(this.dimension, job.input.tiles, job.input.usesCache ? this.cache : undefined);
      case 'meshRegionTile':
        return meshRegionTile(job.input);
    }
  }

  private opened(): Dimension {
    if (!this.dimension) throw new InputError('The Minecraft world can no longer be read.');
    return this.dimension;
  }

  private async openDimension({ files, dimension, ...hints }: Jobs['openDimension']['input']): Promise<JobOutput> {
    const contents = await openInput(this.toInput(files), this.onProgress);
    if (contents.kind !== 'world') throw new InputError(`${files.name} is not a Minecraft world`);
    const { range, regions, notes } = (this.dimension = await contents.world.openDimension(dimension, hints));
    return { range, regions, notes, start: await this.dimension.findStart(), dimensions: contents.world.dimensions };
  }
}
