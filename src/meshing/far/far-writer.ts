import { Fluid, Layer } from '../../blocks/definition';
import { FAR_KIND, FarKind, farQuad } from '../../blocks/far-look';
import { Tint } from '../../blocks/model';
import { FLUID, LAYER } from '../../blocks/state-tables';
import { Face } from '../../core/faces';
import { TILE_CELLS } from '../../world/far-tiles';
import { QUAD_WORDS } from '../quad-record';
import {
  bandOf,
  FAR_BAND_COUNT,
  FAR_GROUP_COUNT,
  FAR_HEIGHT_ORIGIN,
  FAR_RECORD,
  FarGroup,
  type FarMesh,
} from './far-record';

const { x: X, z: Z, extra: EXTRA, face: FACE, sky: SKY, occlusion: OCCLUSION, top: TOP } = FAR_RECORD;
/** The bits of the first word that give a quad's first cell, and those that give its length too. */
const CELL_BITS = (1 << EXTRA.shift) - 1;
const PLACE_BITS = (1 << FACE.shift) - 1;
const BOTTOM_BITS = (1 << TOP.shift) - 1;
/** Tints whose channels are all this close are taken for the same. */
const TINT_TOLERANCE = 4;
/** How many quads back the one from the cell before may lie. */
const LOOK_BACK = 6;

function areAlike(tint: number, other: number): boolean {
  for (let shift = 0; shift < 24; shift += 8)
    if (Math.abs(((tint >> shift) & 255) - ((other >> shift) & 255)) > TINT_TOLERANCE) return false;
  return true;
}

function flagsOf(state: number): number {
  return (
    (Number(FAR_KIND[state] === FarKind.leaves) << FAR_RECORD.isLeaves.shift) |
    (Number(FLUID[state] === Fluid.lava) << FAR_RECORD.isLava.shift) |
    (Number(LAYER[state] === Layer.translucent) << FAR_RECORD.isClear.shift)
  );
}

/** Joins each level face to the one that is just like it in the row before. */
function joinRows(words: number[]): number[] {
  const joined: number[] = [];
  /** By the first word that a face would need to carry it on, where a face lies in `joined`. */
  const open = new Map<number, number>();
  for (let from = 0; from < words.length; from += QUAD_WORDS) {
    let at = open.get(words[from]) ?? -1;
    if (
      at >= 0 &&
      joined[at + 1] === words[from + 1] &&
      joined[at + 2] === words[from + 2] &&
      areAlike(joined[at + 3], words[from + 3])
    )
      joined[at] += 1 << FAR_RECORD.extraRows.shift;
    else at = joined.push(words[from], words[from + 1], words[from + 2], words[from + 3]) - QUAD_WORDS;
    if ((words[from] & CELL_BITS) >> Z.shift < TILE_CELLS - 1) open.set(words[from] + (1 << Z.shift), at);
  }
  return joined;
}

/** Gathers a tile's faces, and joins each to the like face of the cell before it. Give them row by row. */
export class FarWriter {
  /** The cell whose faces are being added, and its tints. */
  x = 0;
  z = 0;
  tints: number[] = [];
  /** Of the cell that the faces look into. */
  waterY: number | null = null;

  private readonly groups = Array.from({ length: FAR_GROUP_COUNT }, (): number[] => []);
  /** By state, twice over: the kind of tint on its sides and on its top. */
  private readonly tintKinds = new Map<number, number>();
  private bottom = Infinity;
  private top = -Infinity;
  private lowestTop = Infinity;

  /** A wall with any `occlusion` stands on something, which hides it if it is joined to a wall that goes lower. */
  add(group: number, face: number, state: number, top: number, bottom: number, sky: number, occlusion: number): void {
    const words = this.groups[group];
    const cell = (this.x << X.shift) | (this.z << Z.shift);
    const isSubmerged = this.waterY !== null && top <= this.waterY + Number(face !== Face.up);
    const look =
      (face << FACE.shift) |
      (sky << SKY.shift) |
      (occlusion << OCCLUSION.shift) |
      flagsOf(state) |
      (Number(isSubmerged) << FAR_RECORD.isSubmerged.shift);
    const heights = ((top + FAR_HEIGHT_ORIGIN) << TOP.shift) | (bottom + FAR_HEIGHT_ORIGIN);
    const tint = this.tintOf(state, face === Face.up);
    this.bottom = Math.min(this.bottom, bottom);
    this.top = Math.max(this.top, top);
    this.lowestTop = Math.min(this.lowestTop, top);

    const runsAlongZ = face >> 1 === 0;
    const mayDiffer = occlusion > 0 && face !== Face.up && FAR_KIND[state] !== FarKind.leaves ? BOTTOM_BITS : 0;
    const oldest =
      (runsAlongZ ? this.z : this.x) === 0 ? words.length : Math.max(words.length - LOOK_BACK * QUAD_WORDS, 0);
    for (let at = words.length - QUAD_WORDS; at >= oldest; at -= QUAD_WORDS) {
      const length = ((words[at] & PLACE_BITS) >> EXTRA.shift) + 1;
      const joins =
        (words[at] & CELL_BITS) + (length << (runsAlongZ ? Z : X).shift) === cell &&
        (words[at] & ~PLACE_BITS) === look &&
        ((words[at + 1] ^ heights) & ~mayDiffer) === 0 &&
        words[at + 2] === state &&
        areAlike(words[at + 3], tint);
      if (!joins) continue;
      words[at] += 1 << EXTRA.shift;
      words[at + 1] = Math.min(words[at + 1], heights);
      return;
    }
    words.push(cell | look, heights, state, tint);
  }

  finish(): Omit<FarMesh, 'heights' | 'occluders'> {
    const { groups, bottom, top } = this;
    for (const group of [FarGroup.level, FarGroup.water]) groups[group] = joinRows(groups[group]);
    const bands = { top, bandBlocks: Math.ceil((top - this.lowestTop + 1) / FAR_BAND_COUNT) };
    const quads = new Uint32Array(groups.reduce((sum, { length }) => sum + length, 0));
    const groupStarts = [0];
    const bandEnds: number[] = [];
    let end = 0;
    for (const words of groups) {
      for (let band = 0; band < FAR_BAND_COUNT; band++) {
        for (let at = 0; at < words.length; at += QUAD_WORDS) {
          if (bandOf(bands, (words[at + 1] >>> TOP.shift) - FAR_HEIGHT_ORIGIN) !== band) continue;
          for (let word = 0; word < QUAD_WORDS; word++) quads[end++] = words[at + word];
        }
        bandEnds.push(end / QUAD_WORDS);
      }
      groupStarts.push(end / QUAD_WORDS);
    }
    return { quads, groupStarts, bandEnds, bottom, ...bands };
  }

  private tintOf(state: number, isTop: boolean): number {
    const key = state * 2 + Number(isTop);
    let kind = this.tintKinds.get(key);
    if (kind === undefined) this.tintKinds.set(key, (kind = farQuad(state, isTop)?.tint ?? Tint.none));
    return kind === Tint.none ? 0xffffff : this.tints[kind - 1];
  }
}
