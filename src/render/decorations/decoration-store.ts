import { vec3 } from 'gl-matrix';
import { writeField } from '../../core/bit-layout';
import type { Vec3 } from '../../core/coordinates';
import type { Gpu } from '../gl/context';
import type { Texture } from '../gl/texture';
import type { DecoratedCell } from '../../engine/meshing/quad-record';
import { ARENA_WIDTH, type QuadRange } from '../terrain/quad-arenas';
import { RangeAllocator } from '../terrain/range-allocator';
import { TEMPLATE_SCALES, writeTemplate } from '../textures/template-table';
import { WordTable } from '../textures/word-table';
import { DecorationAtlas } from './decoration-atlas';
import { DECORATION_RECORD, quadsOf } from './decoration-record';

/** About 4,400 signs that are full of text. */
export const DECORATION_QUADS = 1 << 18;
/** Only this many of the nearest are put in order and shown, so that no number of them makes the sorting slow. */
const MOST_QUEUED = 1 << 15;
/** While some are not shown, the order is worked out again each time that the eye has moved this far. */
const REORDER_BLOCKS = 2;

/** What a decoration takes up on the GPU. Each record has a template of its own, with the same number. */
interface Shown extends QuadRange {
  textures: string[];
}

interface ResidentDecoration extends DecoratedCell {
  slot: number;
  /** Squared, from the eye as it was when they were last put in order. */
  distance: number;
  shown: Shown | null;
}

export interface DecoratedSection {
  /** In sections. */
  position: Vec3;
  decorations: ResidentDecoration[];
}

function squaredDistance([x, y, z]: Vec3, cell: number, eye: Vec3): number {
  return (
    (x * 16 + (cell & 15) + 0.5 - eye[0]) ** 2 +
    (y * 16 + (cell >> 8) + 0.5 - eye[1]) ** 2 +
    (z * 16 + ((cell >> 4) & 15) + 0.5 - eye[2]) ** 2
  );
}

/** In blocks, from the eye to the nearest point of a section. */
function gapTo({ position }: DecoratedSection, eye: Vec3): number {
  return Math.hypot(...position.map((place, axis) => Math.max(Math.abs(place * 16 + 8 - eye[axis]) - 8, 0)));
}

/**
 * Signs' text and banners' patterns on the GPU. A world may have any amount of them, so they share nothing with the
 * blocks, are built a few at a time from the nearest outward, and the farthest make way when there is no room.
 */
export class DecorationStore {
  readonly atlas: DecorationAtlas;
  readonly templates: WordTable;
  readonly records: WordTable;
  readonly textures: Record<'decorationTemplates' | 'decorationAtlas', Texture>;
  quadCount = 0;
  private readonly allocator = new RangeAllocator(DECORATION_QUADS);
  private readonly sections = new Set<DecoratedSection>();
  private readonly shown = new Set<ResidentDecoration>();
  /** Those of sections that have just gone, by their place. A section that was meshed again takes its own back. */
  private readonly leaving = new Map<string, ResidentDecoration>();
  /** Nearest first. Those before `next` are shown. */
  private queue: ResidentDecoration[] = [];
  private next = 0;
  private residentCount = 0;
  /** Where the eye was for the queue's order, or null if the queue is out of date. */
  private orderedFrom: Vec3 | null = null;

  constructor(gpu: Gpu) {
    this.atlas = new DecorationAtlas(gpu);
    this.templates = new WordTable(gpu, TEMPLATE_SCALES.TEMPLATE_TABLE_WIDTH);
    this.records = new WordTable(gpu, ARENA_WIDTH);
    this.textures = { decorationTemplates: this.templates.texture, decorationAtlas: this.atlas.texture };
  }

  get isEmpty(): boolean {
    return this.residentCount === 0;
  }

  /** Fills in the section's `decorations`. Those that it showed before an edit go on showing, with no frame missed. */
  add(section: DecoratedSection, slot: number, cells: DecoratedCell[]): void {
    const prefix = `${section.position},`;
    for (const cell of cells) {
      if (cell.kind === 'pot') continue;
      const before = this.leaving.get(prefix + cell.cell);
      if (before?.state === cell.state && before.json === cell.json) {
        this.leaving.delete(prefix + cell.cell);
        if (before.slot !== slot || before.light !== cell.light) this.place(Object.assign(before, cell, { slot }));
        section.decorations.push(before);
      } else section.decorations.push({ ...cell, slot, distance: 0, shown: null });
    }
    if (section.decorations.length === 0) return;
    this.sections.add(section);
    this.residentCount += section.decorations.length;
    this.reorder();
  }

  remove(section: DecoratedSection): void {
    if (!this.sections.delete(section)) return;
    const prefix = `${section.position},`;
    for (const decoration of section.decorations)
      if (decoration.shown) this.leaving.set(prefix + decoration.cell, decoration);
    this.residentCount -= section.decorations.length;
    this.reorder();
  }

  /** Frees the atlas. Every section must have been removed. */
  clear(): void {
    this.order([0, 0, 0]);
    this.atlas.clear();
  }

  /** For when sections have moved. */
  reorder(): void {
    this.orderedFrom = null;
  }

  /** Builds at least one, and then more until the time is up. Returns whether any are left that there may be room for. */
  build(eye: Vec3, milliseconds: number): boolean {
    const { orderedFrom } = this;
    if (!orderedFrom || (this.shown.size < this.residentCount && vec3.distance(eye, orderedFrom) > REORDER_BLOCKS))
      this.order(eye);
    const deadline = performance.now() + milliseconds;
    while (this.next < this.queue.length) {
      const decoration = this.queue[this.next++];
      if (decoration.shown) continue;
      this.show(decoration);
      if (performance.now() >= deadline) break;
    }
    return this.next < this.queue.length;
  }

  /** Call before drawing. */
  upload(): void {
    this.atlas.upload();
    this.templates.upload();
    this.records.upload();
  }

  private order(eye: Vec3): void {
    const nearest = [...this.sections].map((section) => ({ section, gap: gapTo(section, eye) }));
    const queue: ResidentDecoration[] = [];
    for (const { section } of nearest.sort((a, b) => a.gap - b.gap)) {
      if (queue.length >= MOST_QUEUED) break;
      for (const decoration of section.decorations) {
        decoration.distance = squaredDistance(section.position, decoration.cell, eye);
        queue.push(decoration);
      }
    }
    const queued = new Set(queue.filter(({ shown }) => shown));
    for (const decoration of this.shown) if (!queued.has(decoration)) this.hide(decoration);
    this.leaving.clear();
    this.queue = queue.sort((a, b) => a.distance - b.distance);
    this.next = 0;
    this.orderedFrom = [...eye];
  }

  private show(decoration: ResidentDecoration): void {
    const quads = quadsOf(decoration);
    const textures = [...new Set(quads.map(({ texture }) => texture))];
    const start = quads.length > 0 ? this.makeRoom(quads.length, textures) : 0;
    if (start < 0) return;
    const { templates, records } = this;
    const tiles = new Map(textures.map((name) => [name, this.atlas.hold(name)]));
    quads.forEach((quad, index) => {
      writeTemplate(templates, start + index, quad, tiles.get(quad.texture) ?? 0, decoration.state);
      const at = records.open(start + index);
      writeField(records.words, at, DECORATION_RECORD.cell, decoration.cell);
      writeField(records.words, at, DECORATION_RECORD.template, start + index);
      writeField(records.words, at, DECORATION_RECORD.color, quad.color);
      writeField(records.words, at, DECORATION_RECORD.glow, quad.glow);
    });
    decoration.shown = { arena: records.texture, start, count: quads.length, textures };
    this.quadCount += quads.length;
    this.shown.add(decoration);
    this.place(decoration);
  }

  /** Takes the farthest off the queue until these fit. Returns where their quads start, or −1 if only nearer ones are left. */
  private makeRoom(quadCount: number, textures: string[]): number {
    for (;;) {
      const first = this.atlas.hasRoomFor(textures) ? this.allocator.allocate(quadCount) : -1;
      if (first >= 0) return first;
      let farthest: ResidentDecoration | undefined;
      while (!farthest?.shown && this.queue.length > this.next) farthest = this.queue.pop();
      if (!farthest?.shown) return -1;
      this.hide(farthest);
    }
  }

  /** Gives its records their slot and their light. */
  private place({ shown, slot, light }: ResidentDecoration): void {
    const { records } = this;
    for (let index = 0; shown && index < shown.count; index++) {
      const at = records.open(shown.start + index);
      writeField(records.words, at, DECORATION_RECORD.slot, slot);
      writeField(records.words, at, DECORATION_RECORD.light, light);
    }
  }

  private hide(decoration: ResidentDecoration): void {
    const { shown } = decoration;
    decoration.shown = null;
    this.shown.delete(decoration);
    if (!shown?.count) return;
    this.quadCount -= shown.count;
    this.allocator.release(shown.start, shown.count);
    for (const name of shown.textures) this.atlas.release(name);
  }
}
