// Apart from the other jobs, since no tile is made before the first frame.
import { applyPatches } from '../../engine/meshing/far/column-stacks';
import { meshTile } from '../../engine/meshing/far/mesh-tile';
import { meshBuffers } from '../../engine/meshing/quad-record';
import type { ColumnMaker } from '../../engine/world/generator';
import type { JobOutput, Jobs } from '../../protocol/jobs';

/** Gives the tile's mesh, and the buffers to transfer with it. */
export function runFarJob(
  generator: ColumnMaker,
  { tile, patches }: Jobs['meshTile']['input'],
): [JobOutput, ArrayBuffer[]] {
  const stacks = generator.survey(tile);
  applyPatches(stacks, patches, tile.level);
  const mesh = meshTile(stacks, tile.level, generator.range.minSection * 16, generator.drapesTurf);
  return [mesh, meshBuffers([mesh])];
}
