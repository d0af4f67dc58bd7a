import { lightColumn } from '../light/light-column';
import { meshSection } from '../meshing/mesh-section';
import { meshBuffer } from '../meshing/quad-record';
import type { Job, JobOutput } from '../protocol/jobs';
import { columnBuffers } from '../world/column';
import { createGenerator } from '../worldgen/create-generator';
import type { Generator } from '../worldgen/generator';

let current: { key: string; generator: Generator } | undefined;

/** What a pool worker does. */
export function runJob(job: Job): { output: JobOutput; transfer: ArrayBuffer[] } {
  if (job.type === 'mesh') {
    const meshes = job.input.sections.map((section) => meshSection(section, job.input.options));
    return { output: meshes, transfer: meshes.map(meshBuffer) };
  }
  const { world } = job.input;
  const key = JSON.stringify(world);
  if (current?.key !== key) current = { key, generator: createGenerator(world) };
  if (job.type === 'map') return { output: current.generator.drawMap(job.input.area), transfer: [] };
  const column = current.generator.generate(job.input.x, job.input.z);
  lightColumn(column);
  return { output: column, transfer: columnBuffers(column) };
}
