import { AIR, findState } from '../blocks/states';
import type { Vec3 } from '../core/coordinates';
import { FACE_NORMALS } from '../core/faces';
import { FULL_SKY } from '../core/light-value';
import type { Section } from '../world/section';
import type { World } from '../world/world';

export const PADDED_SIZE = 18;
export const PADDED_LAYER = PADDED_SIZE * PADDED_SIZE;
/** One spare cell at the start puts each row's sixteen inner cells on a 32-bit boundary, to be handled in pairs. */
export const PADDED_START = 1;
const PADDED_VOLUME = PADDED_LAYER * PADDED_SIZE + 2;

/** A section with one cell of its neighbours all round, which is all that meshing it needs. */
export interface PaddedSection {
  states: Uint16Array;
  light: Uint16Array;
  /** The same memory, two cells at a time. */
  statePairs: Int32Array;
  lightPairs: Int32Array;
  /** Differs from section to section, for blocks that are drawn in several ways. */
  seed: number;
}

/** From coordinates in the section, each −1 to 16. */
export function paddedIndex(x: number, y: number, z: number): number {
  return (y + 1) * PADDED_LAYER + (z + 1) * PADDED_SIZE + x + 1 + PADDED_START;
}

export function paddedStride([x, y, z]: Vec3): number {
  return y * PADDED_LAYER + z * PADDED_SIZE + x;
}

/** The step in a padded array toward each face. */
export const FACE_STRIDES = Int32Array.from(FACE_NORMALS, paddedStride);

export function createPaddedSection(): PaddedSection {
  const buffer = new ArrayBuffer(PADDED_VOLUME * 4);
  const [states, light] = [0, 1].map((half) => new Uint16Array(buffer, half * PADDED_VOLUME * 2, PADDED_VOLUME));
  return { states, light, statePairs: asWords(states), lightPairs: asWords(light), seed: 0 };
}

function asWords({ buffer, byteOffset, byteLength }: Uint8Array | Uint16Array): Int32Array {
  return new Int32Array(buffer, byteOffset, byteLength / 4);
}

const OPEN_SKY: Section = { palette: [AIR], indices: null, light: null, uniformLight: FULL_SKY };
/** Nobody can look up at the world's underside, so it needs no faces. */
const UNDERWORLD: Section = { palette: [findState('bedrock')], indices: null, light: null, uniformLight: 0 };

export function gatherSection(
  world: World,
  sectionX: number,
  sectionY: number,
  sectionZ: number,
  into: PaddedSection,
): PaddedSection {
  const index = sectionY - world.range.minSection;
  // Most neighbours of a section in the dark, or in full sky, match it, and this one fill then covers them.
  const baseLight = world.section(sectionX, sectionY, sectionZ)?.uniformLight ?? FULL_SKY;
  into.light.fill(baseLight);
  into.seed = ((sectionX * 73 + sectionY * 31 + sectionZ * 179) & 0xffff) << 12;

  for (let offsetZ = -1; offsetZ <= 1; offsetZ++) {
    for (let offsetX = -1; offsetX <= 1; offsetX++) {
      const sections = world.column(sectionX + offsetX, sectionZ + offsetZ)?.sections;
      for (let offsetY = -1; offsetY <= 1; offsetY++) {
        const section = index + offsetY < 0 ? UNDERWORLD : (sections?.[index + offsetY] ?? OPEN_SKY);
        const part = PARTS[(offsetY + 1) * 9 + (offsetZ + 1) * 3 + offsetX + 1];
        gatherStates(part, section, into);
        if (section.light) copyLight(part, section.light, into);
        else if (section.uniformLight !== baseLight) fillPart(part, section.uniformLight, into.light, into.lightPairs);
      }
    }
  }
  return into;
}

/** The cells that one of the 27 sections gives, as runs of equal length along x. */
interface Part {
  /** Pairs of a run's start in the section and its start in the padded array. */
  starts: Int32Array;
  /** Runs are either 16 cells or one. */
  wide: boolean;
}

const PARTS = Array.from({ length: 27 }, (_, index): Part => {
  const span = (side: number): number[] => [[-1], [...Array(16).keys()], [16]][side];
  const x = span(index % 3)[0];
  const starts = span(Math.floor(index / 9)).flatMap((y) =>
    span(Math.floor(index / 3) % 3).flatMap((z) => [
      ((y & 15) << 8) | ((z & 15) << 4) | (x & 15),
      paddedIndex(x, y, z),
    ]),
  );
  return { starts: Int32Array.from(starts), wide: index % 3 === 1 };
});

const bytePalette = new Int32Array(256);

function gatherStates(part: Part, { palette, indices }: Section, { states, statePairs }: PaddedSection): void {
  if (!indices) return fillPart(part, palette[0], states, statePairs);
  const { starts, wide } = part;
  if (!wide || indices.BYTES_PER_ELEMENT > 1) {
    for (let run = 0; run < starts.length; run += 2) {
      const from = starts[run];
      const to = starts[run + 1];
      states[to] = palette[indices[from]];
      if (wide) for (let x = 1; x < 16; x++) states[to + x] = palette[indices[from + x]];
    }
    return;
  }
  for (let place = 0; place < palette.length; place++) bytePalette[place] = palette[place];
  const fours = asWords(indices);
  for (let run = 0; run < starts.length; run += 2) {
    for (let from = starts[run] >> 2, end = from + 4, to = starts[run + 1] >> 1; from < end; from++, to += 2) {
      const four = fours[from];
      statePairs[to] = bytePalette[four & 255] | (bytePalette[(four >> 8) & 255] << 16);
      statePairs[to + 1] = bytePalette[(four >> 16) & 255] | (bytePalette[four >>> 24] << 16);
    }
  }
}

function copyLight({ starts, wide }: Part, source: Uint16Array, { light, lightPairs }: PaddedSection): void {
  if (!wide) {
    for (let run = 0; run < starts.length; run += 2) light[starts[run + 1]] = source[starts[run]];
    return;
  }
  const pairs = asWords(source);
  for (let run = 0; run < starts.length; run += 2) {
    for (let from = starts[run] >> 1, end = from + 8, to = starts[run + 1] >> 1; from < end; from += 2, to += 2) {
      lightPairs[to] = pairs[from];
      lightPairs[to + 1] = pairs[from + 1];
    }
  }
}

function fillPart({ starts, wide }: Part, value: number, cells: Uint16Array, pairs: Int32Array): void {
  const pair = value | (value << 16);
  for (let run = 1; run < starts.length; run += 2) {
    if (wide) for (let to = starts[run] >> 1, end = to + 8; to < end; to += 2) pairs[to] = pairs[to + 1] = pair;
    else cells[starts[run]] = value;
  }
}
