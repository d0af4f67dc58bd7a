// A thread builds one column at a time, in the memory of `assembly/column.ts`.
import { SECTION_VOLUME } from '../../../core/coordinates';
import { instantiate } from '../../../core/webassembly';
import { COLUMN_CODE } from './column-code';
import { CAVE_CEILING, WORLD_HEIGHT } from './levels';

type Address = { value: number };

interface Kernel extends Record<'STATES' | 'INDICES' | 'PALETTE' | 'AIR_BITS' | 'LATTICE' | 'CARVED', Address> {
  memory: { buffer: ArrayBuffer };
  packSection(section: number): number;
  findAir(section: number): void;
  drawLens(
    x: number,
    y: number,
    z: number,
    radius: number,
    tiltX: number,
    tiltZ: number,
    stone: number,
    rock: number,
  ): void;
  markCaves(stack: number, acrossX: number, acrossZ: number, storeys: number, firstWord: number): void;
  hollowCaves(lava: number): void;
}

const kernel = instantiate<Kernel>(COLUMN_CODE);
const { buffer } = kernel.memory;

export const { packSection, findAir, drawLens, markCaves, hollowCaves } = kernel;
/** At `y * 256 + z * 16 + x`. */
export const states = new Uint16Array(buffer, kernel.STATES.value, WORLD_HEIGHT * 256);
/** The section that was packed last. */
export const packedIndices = new Uint8Array(buffer, kernel.INDICES.value, SECTION_VOLUME);
export const packedPalette = new Uint16Array(buffer, kernel.PALETTE.value, SECTION_VOLUME);
/** At `section * 256 + z * 16 + x`: a bit for each y in the section, which is set for air. */
export const airBits = new Uint16Array(buffer, kernel.AIR_BITS.value, WORLD_HEIGHT * 16);
/** The cave noise in 6×6 stacks of points. What lies after them is zero, and is read with a weight of zero. */
export const lattice = new Float64Array(buffer, kernel.LATTICE.value, 36 * (CAVE_CEILING / 4 + 1));
/** For each of 18×18 block columns, a bit for each y under `CAVE_CEILING`. */
export const carved = new Int32Array(buffer, kernel.CARVED.value, 18 * 18 * (CAVE_CEILING / 32));
