import { lightColumn } from '../../engine/light/light-column';
import { columnBuffers } from '../../engine/world/column';
import type { ColumnMaker, Generator } from '../../engine/world/generator';
import type { Job, JobOutput } from '../../protocol/jobs';

export type TerrainJob = Extract<Job, { type: 'generate' | 'draft' | 'findSpawn' | 'map' }>;

/** Gives the job's output, and the buffers to transfer with it. */
export function runTerrainJob(
  generator: ColumnMaker & Partial<Generator>,
  { type, input }: TerrainJob,
): [JobOutput, ArrayBuffer[]] {
  switch (type) {
    case 'generate': {
      const column = generator.generate(input.x, input.z);
      lightColumn(column);
      return [column, columnBuffers(column)];
    }
    case 'draft': {
      const { x, z, heights } = input;
      const column = { ...generator.generate(x, z, heights), heights };
      return [column, columnBuffers(column)];
    }
    case 'findSpawn':
      return [generator.findView?.('spawn') ?? null, []];
    case 'map':
      return [generator.drawMap?.(input.area) ?? null, []];
  }
}
