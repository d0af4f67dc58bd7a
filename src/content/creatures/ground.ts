import type { ColumnFloors, Floor } from '../../api/floors';
import { columnKey } from '../../core/coordinates';
import { memoize } from '../../core/memoize';
import type { CreatureGame } from './world';

/** A column that has not been looked at for between this long and twice as long is forgotten. */
const KEPT_SECONDS = 5;
const RETRY_SECONDS = 1;
const NO_CELLS: readonly Cell[] = [];
/** What hurts, or is no place for an animal to be. */
const SHUNNED = /^(magma_block|cactus|(soul_)?campfire|lily_pad|pointed_dripstone|\w+_leaves)$/;

/** A floor in its place. It is replaced, with all its column's, when that changes. */
export interface Cell extends Floor {
  x: number;
  z: number;
  /** Its block's name, with no namespace. */
  block: string;
  /** No creature steps onto it of its own accord. */
  isShunned: boolean;
  /** Whoever stands on it, or is on the way to. */
  claimant: object | null;
}

interface KnownColumn {
  floors: ColumnFloors | null;
  /** Made as they are asked for, at `z * 16 + x`. */
  cells: (Cell[] | undefined)[];
  reading: Promise<void> | null;
  askedAtSeconds: number;
  isUsed: boolean;
}

const blockOf = memoize((state: string) => {
  const block = state.replace(/^minecraft:|\[.*/g, '');
  return { block, isShunned: SHUNNED.test(block) };
});

/** The floors round the creatures, to be read at once. It asks the game for each column when that is first wanted. */
export class Ground {
  /** Grows whenever cells have been replaced. */
  revision = 0;
  private readonly columns = new Map<number, KnownColumn>();
  private seconds = 0;
  private forgetsAtSeconds = KEPT_SECONDS;

  constructor(
    private readonly game: Pick<CreatureGame, 'getFloors'>,
    /** Is given all work that goes on in the background. */
    private readonly track: (work: Promise<void>) => Promise<void>,
  ) {}

  /** From the highest down. Where the column is not known yet there are none. It takes whole numbers. */
  at(x: number, z: number): readonly Cell[] {
    const { floors, cells } = this.column(x, z);
    if (!floors) return NO_CELLS;
    return (cells[(z & 15) * 16 + (x & 15)] ??= floors.at(x, z).map((floor) => toCell(floor, x, z)));
  }

  isKnown(x: number, z: number): boolean {
    return this.column(x, z).floors !== null;
  }

  /** Whether `refresh` would read it. */
  holds(x: number, z: number): boolean {
    return this.columns.has(columnKey(x >> 4, z >> 4));
  }

  biomeAt(x: number, z: number): string {
    return this.column(x, z).floors?.biomeAt(x, z) ?? '';
  }

  /** Resolves to whether every column of a rectangle is known. Those that the game has not loaded are not. */
  async read(minX: number, minZ: number, maxX = minX, maxZ = minZ): Promise<boolean> {
    const columns: KnownColumn[] = [];
    for (let z = minZ & ~15; z <= maxZ; z += 16)
      for (let x = minX & ~15; x <= maxX; x += 16) columns.push(this.column(x, z, 0));
    await Promise.all(columns.map(({ reading }) => reading));
    return columns.every(({ floors }) => floors);
  }

  /** Reads a column again, if it is known. Until the answer comes, its old cells stand. */
  async refresh(x: number, z: number): Promise<void> {
    const column = this.columns.get(columnKey(x >> 4, z >> 4));
    if (column) await this.ask(column, x, z);
  }

  /** Lets go of a column's cells, which take thrice the room of its floors, unless a creature has claimed one. */
  dropCells(x: number, z: number): void {
    const cells = this.columns.get(columnKey(x >> 4, z >> 4))?.cells;
    if (!cells?.some(Boolean) || cells.some((stack) => stack?.some(({ claimant }) => claimant))) return;
    cells.fill(undefined);
    this.revision++;
  }

  advance(seconds: number): void {
    this.seconds += seconds;
    if (this.seconds < this.forgetsAtSeconds) return;
    this.forgetsAtSeconds = this.seconds + KEPT_SECONDS;
    for (const [key, column] of this.columns) {
      if (!column.isUsed) this.columns.delete(key);
      column.isUsed = false;
    }
    // So that a creature that has stood still all this while finds its cell again, and keeps its column in use.
    this.revision++;
  }

  private column(x: number, z: number, retrySeconds = RETRY_SECONDS): KnownColumn {
    const key = columnKey(x >> 4, z >> 4);
    let column = this.columns.get(key);
    if (!column) {
      column = { floors: null, cells: [], reading: null, askedAtSeconds: -Infinity, isUsed: true };
      this.columns.set(key, column);
    }
    column.isUsed = true;
    if (!column.floors && !column.reading && this.seconds - column.askedAtSeconds >= retrySeconds)
      void this.ask(column, x, z);
    return column;
  }

  private ask(column: KnownColumn, x: number, z: number): Promise<void> {
    column.askedAtSeconds = this.seconds;
    const answered = this.game.getFloors(x, z).then((floors) => {
      if (column.floors) this.revision++;
      column.floors = floors;
      column.cells = new Array<Cell[] | undefined>(256);
    });
    return (column.reading = this.track(answered.finally(() => (column.reading = null))));
  }
}

function toCell({ y, headroom, state, fluid, depth, isNarrow, isOutdoors }: Floor, x: number, z: number): Cell {
  const { block, isShunned: isBadBlock } = blockOf(state);
  const isShunned = isBadBlock || isNarrow || fluid === 'lava';
  return { y, headroom, state, fluid, depth, isNarrow, isOutdoors, x, z, block, isShunned, claimant: null };
}

/** The top of the ground itself, under any trees, or of whatever has been built there. */
export function surfaceAt(ground: Ground, x: number, z: number): Cell | undefined {
  return ground.at(x, z).findLast(({ isOutdoors }) => isOutdoors);
}
