// This thread's instance of `assembly/`, which explains each function and address.
import { BAKED_STATES } from '../blocks/baked-states';
import { describeStates, STATE_LIMIT } from '../blocks/state-registry';
import { instantiate } from '../../core/webassembly';
import { KERNEL_CODE } from './kernel-code';
import { QUAD_RECORD } from './quad-record';
import { variantAt } from './variants';

type ArrayName =
  | 'AVERAGING_FACTORS'
  | 'CLOSED_AT'
  | 'CORNER_LIGHTS'
  | 'COVERED_FACES'
  | 'CUBE_QUADS'
  | 'CUT_OFF_FROM'
  | 'FLIP'
  | 'INDICES'
  | 'IS_TOPSOIL'
  | 'IS_TURF'
  | 'IS_VARIED'
  | 'LIGHT_GIVERS'
  | 'OCCLUSION'
  | 'PADDED'
  | 'PALETTE'
  | 'ROW_BITS';

interface Kernel extends Record<ArrayName, { value: number }> {
  memory: { buffer: ArrayBuffer };
  unpackEnds(from: number, to: number, height: number, depth: number, indexBytes: number): void;
  unpackRows(from: number, firstRow: number, height: number, depth: number, indexBytes: number, kinds: number): void;
  submergedCells(row: number, state: number): number;
  isDraped(index: number, front: number): number;
  meshCubeFaces(
    face: number,
    step: number,
    right: number,
    up: number,
    smooth: number,
    drapes: number,
    seed: number,
  ): number;
  shadeFace(
    front: number,
    face: number,
    right: number,
    up: number,
    smooth: number,
    rights: number,
    ups: number,
  ): number;
}

export const kernel = instantiate<Kernel>(KERNEL_CODE, {
  imports: {
    TEMPLATE_SHIFT: QUAD_RECORD.template.shift,
    FLIP_SHIFT: QUAD_RECORD.flip.shift,
    CORNERS_SHIFT: QUAD_RECORD.corners.shift,
    firstTemplateAt: (state: number, seed: number, cell: number) =>
      variantAt(BAKED_STATES[state].variants, seed, cell).firstTemplate,
  },
});

type ArrayType<Table> = new (buffer: ArrayBuffer, byteOffset: number, length: number) => Table;

/** One of the kernel's arrays. Its memory never grows, so the view stays good. */
export function kernelArray<Table>(Type: ArrayType<Table>, name: ArrayName, length: number): Table {
  return new Type(kernel.memory.buffer, kernel[name].value, length);
}

/** Keeps one of the kernel's tables by state filled in, as blocks are met. */
export function tabulateForKernel(
  Type: ArrayType<Uint8Array | Int32Array>,
  name: ArrayName,
  valueOf: (state: number) => number | boolean,
): void {
  const table = kernelArray(Type, name, STATE_LIMIT);
  describeStates(({ id }) => (table[id] = Number(valueOf(id))));
}
