// Opaque cubes are nine faces in ten, so the kernel meshes them: see `assembly/cubes.ts`.
import { BAKED_STATES } from '../blocks/baked-states';
import { hasTag } from '../blocks/definition';
import { isSide } from '../blocks/sides';
import { STATES } from '../blocks/states';
import { COVERED_FACES, IS_OPAQUE } from '../blocks/state-tables';
import { SECTION_VOLUME } from '../../core/coordinates';
import { kernel, kernelArray, tabulateForKernel } from './kernel';
import { FACE_STRIDES, Note, notes, RIGHT_STRIDES, UP_STRIDES } from './padded-section';
import { QUAD_WORDS } from './quad-record';

tabulateForKernel(Uint8Array, 'COVERED_FACES', (state) => COVERED_FACES[state]);
tabulateForKernel(Uint8Array, 'IS_VARIED', (state) => IS_OPAQUE[state] && BAKED_STATES[state].models.length > 1);
tabulateForKernel(Uint8Array, 'IS_TURF', (state) => STATES[state].block.drape !== undefined);
tabulateForKernel(Uint8Array, 'IS_TOPSOIL', (state) => hasTag(STATES[state].block, 'topsoil'));

const cubeQuads = kernelArray(Int32Array, 'CUBE_QUADS', SECTION_VOLUME * QUAD_WORDS);

/** The records of the padded section's cubes that show that face. They last until the next call. */
export function meshCubes(face: number, smooth: boolean, drapesTurf: boolean): Int32Array {
  const count = kernel.meshCubeFaces(
    face,
    FACE_STRIDES[face],
    RIGHT_STRIDES[face],
    UP_STRIDES[face],
    Number(smooth),
    Number(drapesTurf && isSide(face)),
    notes[Note.seed],
  );
  return cubeQuads.subarray(0, count * QUAD_WORDS);
}
