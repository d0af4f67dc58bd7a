import { Fluid } from '../blocks/definition';
import { FLUID, IS_FLUID_BLOCK } from '../blocks/state-tables';
import { FACE_COUNT } from '../../core/faces';
import { lowestBit } from '../../core/math';
import type { World } from '../world/world';
import { findConnectivity } from './find-connectivity';
import { gatherSection, surroundingsOf } from './gather-section';
import { kernel } from './kernel';
import { meshCubes } from './mesh-cubes';
import { fluidFaces, meshFluid } from './mesh-fluid';
import { meshModel } from './mesh-model';
import { Note, notes, PADDED_INDICES, paddedRow, rows, states } from './padded-section';
import { QUAD_GROUP_COUNT, type SectionMesh } from './quad-record';
import { writer } from './quad-writer';
import type { Slice } from './slice';

export interface MeshOptions {
  smoothLighting: boolean;
  /** See `Generator.drapesTurf`. */
  drapesTurf?: boolean;
  /** Applied as sections are gathered. */
  slice?: Slice;
}

export function meshSection(world: World, x: number, y: number, z: number, options: MeshOptions): SectionMesh {
  gatherSection(surroundingsOf(world, x, z), y, options.slice);
  meshPaddedSection(options);
  return writer.finish()[0];
}

/** Gives the writer a quad for each visible face in this thread's padded section. */
export function meshPaddedSection({ smoothLighting, drapesTurf = false }: MeshOptions): void {
  const smooth = smoothLighting && notes[Note.unevenLight] !== 0;
  for (let line = 0; line < 256; line++) {
    const row = paddedRow(line >> 4, line & 15);
    let others = rows[row] >>> 16;
    if (others === 0) continue;
    const first = states[PADDED_INDICES[(line << 4) | lowestBit(others)]];
    if (IS_FLUID_BLOCK[first]) others &= ~kernel.submergedCells(row, first);
    meshOthers(others, line << 4, smooth, drapesTurf);
  }
  for (let group = 0; group < QUAD_GROUP_COUNT; group++) {
    if (group < FACE_COUNT) writer.layOut(meshCubes(group, smooth, drapesTurf));
    writer.endGroup(group);
  }
  writer.endSection(findConnectivity());
}

/** `others` has a bit for each block of a row that is not a plain cube. */
function meshOthers(others: number, firstCell: number, smooth: boolean, drapesTurf: boolean): void {
  for (let left = others; left !== 0; left &= left - 1) {
    const cell = firstCell | lowestBit(left);
    const index = PADDED_INDICES[cell];
    const state = states[index];
    if (!IS_FLUID_BLOCK[state]) meshModel(index, cell, smooth, drapesTurf);
    const faces = FLUID[state] === Fluid.none ? 0 : fluidFaces(index);
    if (faces !== 0) meshFluid(index, cell, faces, smooth);
  }
}
