import { SECTION_VOLUME } from '../core/coordinates';
import { FULL_SKY } from '../core/light-value';
import { QUAD_GROUP_COUNT, QUAD_RECORD, QUAD_WORDS, type SectionMesh } from './quad-record';

const TEMPLATE_SHIFT = QUAD_RECORD.template.shift;
const FLIP_SHIFT = QUAD_RECORD.flip.shift;
const CORNERS_SHIFT = QUAD_RECORD.corners.shift;
const SKY_OF_TWO_CORNERS = FULL_SKY | (FULL_SKY << 16);

/** How the next quad's corners are shaded, packed as the record holds it. */
export const shade = { corners: 0, flip: 0, light01: 0, light23: 0 };

/** Packs a quad that has the current `shade`. */
export function writeQuad(words: Int32Array, at: number, cell: number, state: number, template: number): void {
  words[at] = cell | (template << TEMPLATE_SHIFT) | (shade.flip << FLIP_SHIFT);
  words[at + 1] = state | (shade.corners << CORNERS_SHIFT);
  words[at + 2] = shade.light01;
  words[at + 3] = shade.light23;
}

function hasSkyLight(quads: Uint32Array): boolean {
  for (let at = 0; at < quads.length; at += QUAD_WORDS) {
    if ((quads[at + 2] | quads[at + 3]) & SKY_OF_TWO_CORNERS) return true;
  }
  return false;
}

/** Collects a section's quad records by group. One writer serves any number of sections without allocating. */
class QuadWriter {
  /** How much of each group is written. */
  readonly wordCounts = new Int32Array(QUAD_GROUP_COUNT);
  private readonly groups = Array.from({ length: QUAD_GROUP_COUNT }, () => new Int32Array(SECTION_VOLUME * QUAD_WORDS));

  /** A group's words, with room for that many more quads. Whoever writes them adds to `wordCounts`. */
  reserve(group: number, quadCount: number): Int32Array {
    const words = this.groups[group];
    const needed = this.wordCounts[group] + quadCount * QUAD_WORDS;
    if (needed <= words.length) return words;
    this.groups[group] = new Int32Array(needed * 2);
    this.groups[group].set(words);
    return this.groups[group];
  }

  add(group: number, cell: number, state: number, template: number): void {
    writeQuad(this.reserve(group, 1), this.wordCounts[group], cell, state, template);
    this.wordCounts[group] += QUAD_WORDS;
  }

  /** Hands over what was added, and starts afresh. */
  finish(connectivity: number): SectionMesh {
    const groupStarts = [0];
    for (let group = 0; group < QUAD_GROUP_COUNT; group++)
      groupStarts.push(groupStarts[group] + this.wordCounts[group] / QUAD_WORDS);
    const quads = new Uint32Array(groupStarts[QUAD_GROUP_COUNT] * QUAD_WORDS);
    for (let group = 0; group < QUAD_GROUP_COUNT; group++) {
      const count = this.wordCounts[group];
      if (count > 0) quads.set(this.groups[group].subarray(0, count), groupStarts[group] * QUAD_WORDS);
    }
    this.wordCounts.fill(0);
    return { quads, groupStarts, connectivity, skyLit: hasSkyLight(quads) };
  }
}

export const writer = new QuadWriter();
