import { isUnknown, keepingModProperties } from '../../engine/blocks/foreign-states';
import { STATES } from '../../engine/blocks/states';
import { inColumn, placeInColumn, SECTION_VOLUME } from '../../core/coordinates';
import type { Column } from '../../engine/world/column';
import { blockAt, endOfRun, fillBlocks } from '../../engine/world/paletted-blocks';
import type { Section } from '../../engine/world/section';
import type { World } from '../../engine/world/world';
import { type ColumnPatch, type EntityChange, type RunVisitor } from './change';
import type { ChangeRecorder } from './change-recorder';
import type { ColumnExtras } from '../../engine/world/column-extras';

/** Hears of all that is written. */
export interface WriteLog {
  /** Takes a run. `formerEntity` is given only if its cell's block entity has changed. */
  add(column: Column, place: number, length: number, from: number, to: number, formerEntity?: EntityChange): void;
  /** The column's `pasted` is about to be replaced. */
  addPasted?(column: Column, before: ColumnExtras): void;
}

interface Listener {
  /** Called before a section's blocks or block entities change, at least once in each `recording`. */
  beforeWrite(column: Column, sectionY: number): void;
  afterWrite(column: Column, place: number, length: number): void;
}

/** Writes runs of blocks, with their block entities, and notes how to take them back. */
export class BlockWriter {
  /** Given only while someone listens for changes. */
  log: WriteLog | undefined;
  private recorder: ChangeRecorder | undefined;
  private lastSection: Section | undefined;

  constructor(
    private readonly world: World,
    private readonly listener: Listener,
  ) {}

  /** Notes in `recorder` how to take back whatever `work` writes. Nothing may be written outside this. */
  recording(recorder: ChangeRecorder | undefined, work: () => void): void {
    this.recorder = recorder;
    work();
    this.recorder = this.lastSection = undefined;
  }

  /** A block that only changes its state, as a door does, keeps its block entity and what a mod gave it. */
  setBlock(x: number, y: number, z: number, state: number): void {
    const column = this.world.column(x >> 4, z >> 4);
    if (column) this.writerFor(column, false)(placeInColumn(x, y, z), 1, state);
  }

  /** Unless it is `verbatim`, each block is set as by `setBlock`. */
  write(patch: ColumnPatch, verbatim: boolean): void {
    patch.forEachRun(this.writerFor(this.world.column(patch.x, patch.z) as Column, verbatim));
  }

  /** It cuts each run into the parts that lie over one old state. */
  private writerFor(column: Column, verbatim: boolean): RunVisitor {
    return (first, length, state, entity) => {
      for (let place = first, next; place < first + length; place = next) {
        const start = place & -SECTION_VOLUME;
        next = Math.min(first + length, start + SECTION_VOLUME);
        const section = this.world.section(column.x, place >> 12, column.z);
        if (!section) continue;
        const isWhole = next - place === SECTION_VOLUME && !entity && !column.blockEntities?.size;
        if (isWhole && this.replaceSection(column, section, place, state)) continue;
        next = untilBlockEntity(column, place, start + endOfRun(section, place - start, next - start));
        const before = blockAt(section, place - start);
        this.put(column, section, place, next - place, verbatim ? state : keepingModProperties(before, state), entity);
      }
    };
  }

  /** Leaves it with a palette of one state, which is quick to light and mesh. Declines if a mod's properties might be lost. */
  private replaceSection(column: Column, section: Section, start: number, state: number): boolean {
    if (section.palette.some((before) => keepingModProperties(before, state) !== state)) return false;
    if (!section.indices && section.palette[0] === state) return true;
    this.listener.beforeWrite(column, start >> 12);
    for (let cell = 0, end; cell < SECTION_VOLUME; cell = end) {
      end = endOfRun(section, cell, SECTION_VOLUME);
      const before = blockAt(section, cell);
      if (before !== state) this.recorder?.add(column, start + cell, end - cell, before);
      this.log?.add(column, start + cell, end - cell, before, state);
    }
    fillBlocks(section, 0, SECTION_VOLUME, state);
    this.listener.afterWrite(column, start, SECTION_VOLUME);
    return true;
  }

  private put(
    column: Column,
    section: Section,
    place: number,
    length: number,
    state: number,
    entity: EntityChange,
  ): void {
    const cell = place & (SECTION_VOLUME - 1);
    const before = blockAt(section, cell);
    const oldEntity = column.blockEntities?.get(place) ?? null;
    if (before === state && (entity === undefined || entity === oldEntity)) return;
    const keepsEntity = oldEntity && entity === undefined && STATES[before].block === STATES[state].block;
    const newEntity = keepsEntity && !isUnknown(state) ? oldEntity : (entity ?? null);
    if (section !== this.lastSection) this.listener.beforeWrite(column, place >> 12);
    this.lastSection = section;
    fillBlocks(section, cell, cell + length, state);
    if (newEntity !== oldEntity) this.world.setBlockEntity(...inColumn(column, place), newEntity);
    const formerEntity = newEntity === oldEntity ? undefined : oldEntity;
    this.recorder?.add(column, place, length, before, formerEntity);
    this.log?.add(column, place, length, before, state, formerEntity);
    this.listener.afterWrite(column, place, length);
  }
}

/** Where a run must end, so that a cell with a block entity is a run of its own. */
function untilBlockEntity({ blockEntities }: Column, first: number, end: number): number {
  if (!blockEntities?.size) return end;
  let place = first;
  while (place < end && !blockEntities.has(place)) place++;
  return Math.max(place, first + 1);
}
