import { AIR, findState } from '../blocks/states';
import type { Vec3 } from '../core/coordinates';
import { FACE_NORMALS } from '../core/faces';
import { FULL_SKY } from '../core/light-value';
import type { Section } from '../world/section';
import type { World } from '../world/world';

export const PADDED_SIZE = 18;
export const PADDED_LAYER = PADDED_SIZE * PADDED_SIZE;
export const PADDED_VOLUME = PADDED_LAYER * PADDED_SIZE;

/** A section with one cell of its neighbours all round, which is all that meshing it needs. */
export interface PaddedSection {
  states: Uint16Array;
  light: Uint16Array;
}

/** From coordinates in the section, each −1 to 16. */
export function paddedIndex(x: number, y: number, z: number): number {
  return (y + 1) * PADDED_LAYER + (z + 1) * PADDED_SIZE + x + 1;
}

export function paddedStride([x, y, z]: Vec3): number {
  return y * PADDED_LAYER + z * PADDED_SIZE + x;
}

/** The step in a padded array toward each face. */
export const FACE_STRIDES = Int32Array.from(FACE_NORMALS, paddedStride);

export function createPaddedSection(): PaddedSection {
  const buffer = new ArrayBuffer(PADDED_VOLUME * 4);
  return { states: new Uint16Array(buffer, 0, PADDED_VOLUME), light: new Uint16Array(buffer, PADDED_VOLUME * 2) };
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

  for (let offsetZ = -1; offsetZ <= 1; offsetZ++) {
    for (let offsetX = -1; offsetX <= 1; offsetX++) {
      const sections = world.column(sectionX + offsetX, sectionZ + offsetZ)?.sections;
      for (let offsetY = -1; offsetY <= 1; offsetY++) {
        const section = index + offsetY < 0 ? UNDERWORLD : (sections?.[index + offsetY] ?? OPEN_SKY);
        const part = PARTS[(offsetY + 1) * 9 + (offsetZ + 1) * 3 + offsetX + 1];
        if (section.indices) copyStates(part, section.indices, section.palette, into.states);
        else fillPart(part, section.palette[0], into.states);
        if (section.light) copyLight(part, section.light, into.light);
        else if (section.uniformLight !== baseLight) fillPart(part, section.uniformLight, into.light);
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

function copyStates(
  { starts, wide }: Part,
  indices: Uint8Array | Uint16Array,
  palette: number[],
  into: Uint16Array,
): void {
  for (let run = 0; run < starts.length; run += 2) {
    const from = starts[run];
    const to = starts[run + 1];
    if (wide) for (let x = 0; x < 16; x++) into[to + x] = palette[indices[from + x]];
    else into[to] = palette[indices[from]];
  }
}

function copyLight({ starts, wide }: Part, light: Uint16Array, into: Uint16Array): void {
  for (let run = 0; run < starts.length; run += 2) {
    const from = starts[run];
    const to = starts[run + 1];
    if (wide) for (let x = 0; x < 16; x++) into[to + x] = light[from + x];
    else into[to] = light[from];
  }
}

function fillPart({ starts, wide }: Part, value: number, into: Uint16Array): void {
  for (let run = 0; run < starts.length; run += 2) {
    const to = starts[run + 1];
    if (wide) for (let x = 0; x < 16; x++) into[to + x] = value;
    else into[to] = value;
  }
}
