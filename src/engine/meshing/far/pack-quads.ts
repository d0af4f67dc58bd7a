import { Face } from '../../../core/faces';
import { bandOf, FAR_BAND_COUNT, FAR_HEIGHT_ORIGIN, FAR_RECORD, FAR_RECORD_WORDS, type FarMesh } from './far-record';

/** A face, before it is a record. See `FAR_RECORD`. */
export interface FarQuad {
  x: number;
  z: number;
  extra: number;
  extraRows: number;
  face: number;
  top: number;
  bottom: number;
  sky: number;
  occlusion: number;
  state: number;
  tint: number;
  /** Its material's one-bit fields, in their places. */
  flags: number;
}

export type PackedQuads = Omit<FarMesh, 'heights' | 'hollows'>;

/** Tints change smoothly, so few quads would share a material if they were exact. White stays white. */
const TINT_STEP = 3;

function roundTint(tint: number): number {
  let rounded = 0;
  for (let shift = 0; shift < 24; shift += 8)
    rounded |= (Math.round(((tint >> shift) & 255) / TINT_STEP) * TINT_STEP) << shift;
  return rounded;
}

function toRecords(quads: FarQuad[]): Uint32Array {
  const { z, extra, materialOffset, span, face, sky, occlusion, texture } = FAR_RECORD;
  const words: number[] = [];
  const materials: number[] = [];
  const numbers = new Map<number, number>();
  quads.forEach((quad, index) => {
    const colour = roundTint(quad.tint) | quad.flags;
    const key = colour * 2 ** texture.bits + quad.state;
    // Materials are in order of first use, so no offset is more than the number of quads.
    let material = numbers.get(key);
    if (material === undefined) {
      numbers.set(key, (material = quads.length + materials.length / FAR_RECORD_WORDS));
      materials.push(quad.state, colour);
    }
    const isLevel = quad.face === Face.up || quad.face === Face.down;
    words.push(
      quad.x | (quad.z << z.shift) | (quad.extra << extra.shift) | ((material - index) << materialOffset.shift),
      (quad.top + FAR_HEIGHT_ORIGIN) |
        ((isLevel ? quad.extraRows : quad.top - quad.bottom) << span.shift) |
        (quad.face << face.shift) |
        (quad.sky << sky.shift) |
        (quad.occlusion << occlusion.shift),
    );
  });
  return new Uint32Array(words.concat(materials));
}

/** Sorts each group into its bands, and makes the records. */
export function packQuads(groups: FarQuad[][]): PackedQuads {
  let [bottom, lowestTop, top] = [Infinity, Infinity, -Infinity];
  for (const quads of groups) {
    for (const quad of quads) {
      bottom = Math.min(bottom, quad.bottom);
      lowestTop = Math.min(lowestTop, quad.top);
      top = Math.max(top, quad.top);
    }
  }
  const bands = { top, bandBlocks: Math.ceil((top - lowestTop + 1) / FAR_BAND_COUNT) };
  const sorted: FarQuad[] = [];
  const groupStarts = [0];
  const bandEnds: number[] = [];
  for (const quads of groups) {
    for (let band = 0; band < FAR_BAND_COUNT; band++) {
      for (const quad of quads) if (bandOf(bands, quad.top) === band) sorted.push(quad);
      bandEnds.push(sorted.length);
    }
    groupStarts.push(sorted.length);
  }
  return { quads: toRecords(sorted), groupStarts, bandEnds, bottom, ...bands };
}
