import { FULL_SKY } from '../core/light-value';
import { QUAD_GROUP_COUNT, QUAD_RECORD, QUAD_WORDS, type SectionMesh } from './quad-record';

const TEMPLATE_SHIFT = QUAD_RECORD.template.shift;
const FLIP_SHIFT = QUAD_RECORD.flip.shift;
const CORNERS_SHIFT = QUAD_RECORD.corners.shift;
const SKY_OF_TWO_CORNERS = FULL_SKY | (FULL_SKY << 16);

/** How a quad's corners are shaded, packed as the record holds it. */
export interface QuadShade {
  corners: number;
  flip: number;
  light01: number;
  light23: number;
}

/** Collects a section's quad records by group. One writer serves any number of sections without allocating. */
export class QuadWriter {
  private readonly groups = Array.from({ length: QUAD_GROUP_COUNT }, () => new Int32Array(1024 * QUAD_WORDS));
  private readonly wordCounts = new Int32Array(QUAD_GROUP_COUNT);
  private lightSeen = 0;

  add(group: number, cell: number, state: number, template: number, shade: QuadShade): void {
    const at = this.wordCounts[group];
    let words = this.groups[group];
    if (at === words.length) {
      words = new Int32Array(at * 2);
      words.set(this.groups[group]);
      this.groups[group] = words;
    }
    words[at] = cell | (template << TEMPLATE_SHIFT) | (shade.flip << FLIP_SHIFT);
    words[at + 1] = state | (shade.corners << CORNERS_SHIFT);
    words[at + 2] = shade.light01;
    words[at + 3] = shade.light23;
    this.wordCounts[group] = at + QUAD_WORDS;
    this.lightSeen |= shade.light01 | shade.light23;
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
    const skyLit = (this.lightSeen & SKY_OF_TWO_CORNERS) !== 0;
    this.wordCounts.fill(0);
    this.lightSeen = 0;
    return { quads, groupStarts, connectivity, skyLit };
  }
}
