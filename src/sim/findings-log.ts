import { isUnknown, nameIn, stateToText } from '../engine/blocks/foreign-states';
import { columnKey } from '../core/coordinates';
import type { Findings } from '../protocol/host-messages';
import { countCells, type PalettedBlocks } from '../engine/world/paletted-blocks';
import type { Tally } from '../io/counter';

const MAX_PROBLEMS_KEPT = 20;

function add(tally: Map<string, number>, name: string, count: number): void {
  tally.set(name, (tally.get(name) ?? 0) + count);
}

function withoutNumbers(text: string): string {
  return text.replace(/-?\d+/g, '');
}

/** Counts what Minecraft's files hold that cannot be shown, as they are read. */
export class FindingsLog {
  /** Something has been noted since the last `take`. */
  hasChanged = false;
  private readonly unknownBlocks = new Map<string, number>();
  private readonly entities = new Map<string, number>();
  private readonly problems: string[] = [];
  private problemCount = 0;
  private readonly notes: string[] = [];
  private noteCount = 0;
  /** For each region, a bit for each chunk. */
  private readonly seen = new Map<number, Int32Array>();

  /** True once for each column, since one is read again whenever the player comes back to it. */
  isFirstSight(x: number, z: number): boolean {
    const rows = this.seen.get(columnKey(x >> 5, z >> 5)) ?? new Int32Array(32);
    this.seen.set(columnKey(x >> 5, z >> 5), rows);
    const isFirst = (rows[z & 31] & (1 << (x & 31))) === 0;
    rows[z & 31] |= 1 << (x & 31);
    return isFirst;
  }

  note(sections: Iterable<PalettedBlocks>, entities: Tally): void {
    for (const [id, count] of Object.entries(entities)) add(this.entities, id, count);
    this.hasChanged ||= Object.keys(entities).length > 0;
    for (const section of sections) {
      if (!section.palette.some(isUnknown)) continue;
      for (const [state, count] of countCells(section))
        if (isUnknown(state)) add(this.unknownBlocks, nameIn(stateToText(state)), count);
      this.hasChanged = true;
    }
  }

  noteProblem(problem: string): void {
    if (++this.problemCount <= MAX_PROBLEMS_KEPT) this.problems.push(problem);
    this.hasChanged = true;
  }

  addNotes(notes: string[]): void {
    for (const note of notes) {
      this.noteCount++;
      // A fault that every chunk shares must not crowd out another.
      const isNewKind = !this.notes.some((other) => withoutNumbers(other) === withoutNumbers(note));
      if (isNewKind && this.notes.length < MAX_PROBLEMS_KEPT) this.notes.push(note);
    }
    this.hasChanged ||= notes.length > 0;
  }

  /** All that has been noted so far. */
  take(): Findings {
    this.hasChanged = false;
    return {
      unknownBlocks: Object.fromEntries(this.unknownBlocks),
      entities: Object.fromEntries(this.entities),
      problems: [...this.problems],
      problemCount: this.problemCount,
      notes: [...this.notes],
      noteCount: this.noteCount,
    };
  }
}
