import { Fluid } from '../blocks/definition';
import { FLUID, IS_FLUID_BLOCK } from '../blocks/state-tables';
import { lowestBit } from '../core/math';
import type { World } from '../world/world';
import { findConnectivity } from './connectivity';
import { gatherSection } from './gather-section';
import { meshCubes } from './mesh-cubes';
import { isSubmerged, meshFluid } from './mesh-fluid';
import { meshModel } from './mesh-model';
import { Note, notes, paddedRow, rows, rowStart, states, WHOLE_ROW } from './padded-section';
import type { SectionMesh } from './quad-record';
import { writer } from './quad-writer';
import type { Slice } from './slice';

export interface MeshOptions {
  smoothLighting: boolean;
  /** Applied as sections are gathered. */
  slice?: Slice;
}

const openCells = new Int32Array(256);

export function meshSection(world: World, x: number, y: number, z: number, options: MeshOptions): SectionMesh {
  gatherSection(world, x, y, z, options.slice);
  return meshPaddedSection(options);
}

/** One quad for each visible face in this thread's padded section. */
export function meshPaddedSection({ smoothLighting }: MeshOptions): SectionMesh {
  const smooth = smoothLighting && notes[Note.unevenLight] !== 0;
  meshCubes(smooth);
  for (let line = 0; line < 256; line++) {
    const row = paddedRow(line >> 4, line & 15);
    openCells[line] = ~rows[row] & WHOLE_ROW;
    for (let others = rows[row] >>> 16; others !== 0; others &= others - 1) {
      const x = lowestBit(others);
      const index = rowStart(row) + x;
      const cell = (line << 4) | x;
      const state = states[index];
      if (!IS_FLUID_BLOCK[state]) meshModel(index, cell, smooth);
      if (FLUID[state] !== Fluid.none && !isSubmerged(index)) meshFluid(index, cell, smooth);
    }
  }
  return writer.finish(findConnectivity(openCells));
}
