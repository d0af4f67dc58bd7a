import { FULL_SKY } from '../../core/light-value';
import { QUAD_GROUP_COUNT, QUAD_RECORD, QUAD_WORDS, type SectionMesh } from './quad-record';

const TEMPLATE_SHIFT = QUAD_RECORD.template.shift;
const FLIP_SHIFT = QUAD_RECORD.flip.shift;
const CORNERS_SHIFT = QUAD_RECORD.corners.shift;
const SKY_OF_TWO_CORNERS = FULL_SKY | (FULL_SKY << 16);

/** How the next quad's corners are shaded, packed as the record holds it. */
export const shade = { corners: 0, flip: 0, light01: 0, light23: 0 };

function hasSkyLight(quads: Uint32Array): boolean {
  for (let at = 0; at < quads.length; at += QUAD_WORDS) {
    if ((quads[at + 2] | quads[at + 3]) & SKY_OF_TWO_CORNERS) return true;
  }
  return false;
}

/** Records end to end, in room that grows and is kept. */
class Records {
  words = new Int32Array(0);
  length = 0;

  /** Makes room for that many more words, and returns where they start. */
  extend(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.words.length) {
      const old = this.words;
      this.words = new Int32Array(this.length * 2);
      this.words.set(old);
    }
    return start;
  }
}

/** Takes quads in any order, and lays them out by section and group. */
class QuadWriter {
  /** By group, the quads that are not laid out yet. */
  private readonly waiting = Array.from({ length: QUAD_GROUP_COUNT }, () => new Records());
  private readonly laidOut = new Records();
  private readonly sections: Pick<SectionMesh, 'groupStarts' | 'connectivity'>[] = [];
  private groupStarts = [0];
  private sectionStart = 0;

  /** Adds a quad that has the current `shade`. */
  add(group: number, cell: number, state: number, template: number): void {
    const at = this.waiting[group].extend(QUAD_WORDS);
    const { words } = this.waiting[group];
    words[at] = cell | (template << TEMPLATE_SHIFT) | (shade.flip << FLIP_SHIFT);
    words[at + 1] = state | (shade.corners << CORNERS_SHIFT);
    words[at + 2] = shade.light01;
    words[at + 3] = shade.light23;
  }

  /** Lays out finished records, as part of the next group to end. */
  layOut(words: Int32Array): void {
    const at = this.laidOut.extend(words.length);
    this.laidOut.words.set(words, at);
  }

  /** Lays out what was added to a group. Groups must end in order. */
  endGroup(group: number): void {
    const added = this.waiting[group];
    if (added.length > 0) this.layOut(added.words.subarray(0, added.length));
    added.length = 0;
    this.groupStarts.push((this.laidOut.length - this.sectionStart) / QUAD_WORDS);
  }

  endSection(connectivity: number): void {
    this.sections.push({ groupStarts: this.groupStarts, connectivity });
    this.groupStarts = [0];
    this.sectionStart = this.laidOut.length;
  }

  /** Hands over the sections' meshes, and starts afresh. They share a buffer, since each takes time to make and send. */
  finish(): SectionMesh[] {
    const { buffer } = this.laidOut.words.slice(0, this.laidOut.length);
    const meshes: SectionMesh[] = [];
    let byteOffset = 0;
    for (const { groupStarts, connectivity } of this.sections) {
      const quads = new Uint32Array(buffer, byteOffset, groupStarts[QUAD_GROUP_COUNT] * QUAD_WORDS);
      meshes.push({ quads, groupStarts, connectivity, skyLit: hasSkyLight(quads) });
      byteOffset += quads.byteLength;
    }
    this.sections.length = this.laidOut.length = this.sectionStart = 0;
    return meshes;
  }
}

export const writer = new QuadWriter();
