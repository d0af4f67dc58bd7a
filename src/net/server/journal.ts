// Notes every cell that a server writes: for the clients that watch it, and for the log that undo and the owner go by.
import { deflateSync, inflateSync } from 'fflate';
import { columnKey, type ColumnPosition } from '../../core/coordinates';
import { memoize } from '../../core/memoize';
import { stateFromText, stateToText } from '../../engine/blocks/foreign-states';
import type { BlockEntity } from '../../engine/world/block-entity';
import type { BiomeSection, ColumnExtras } from '../../engine/world/column-extras';
import type { MinecraftEntity } from '../../engine/world/minecraft-entity';
import { fromBytes, toBytes } from '../../protocol/network/wire';
import type { WriteLog } from '../../sim/editing/block-writer';
import type { EntityChange } from '../../sim/editing/change';
import type { LogEntry } from './world-store';

/** A run is its first `placeInColumn`, its length, and its states before and after. */
export const RUN_NUMBERS = 4;
/** Smaller entries gain nothing by being deflated. */
const MIN_DEFLATED_BYTES = 256;
/** No MessagePack value starts with this byte, so it marks an entry that is deflated. */
const DEFLATED = 0xc1;
/** How many columns remember the step that their flows and falls are put down to. */
const MAX_BLAMED_COLUMNS = 20_000;

export interface Author {
  step: number;
  player: number;
  hasWritten?: boolean;
}

/** The content of a `LogEntry`. */
export interface LoggedRuns {
  runs: number[];
  /** The block entity that a run's one cell had, where that changed, by the place of the run's first number. */
  formerEntities: Map<number, BlockEntity | null>;
  formerPasted?: ColumnExtras;
}

/** What has been written to a column. */
export interface JournalEntry extends LoggedRuns, ColumnPosition {
  /** Null for a flow or a fall that nobody is known to have set off. */
  author: Author | null;
}

type StoredBiomes = [sectionY: number, palette: string[], indices: number[] | null];
type StoredRuns = [
  names: string[],
  runs: number[],
  formerEntities: [number, BlockEntity | null][],
  formerPasted?: [MinecraftEntity[], StoredBiomes[]],
];

export class Journal implements WriteLog {
  /** Whose request is being served. It is null while the world ticks. */
  author: Author | null = null;
  private entries: JournalEntry[] = [];
  /** Each column's last entry, which grows while the author stays the same. */
  private readonly latest = new Map<number, JournalEntry>();
  private readonly blamed = new Map<number, Author>();

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  add(column: ColumnPosition, place: number, length: number, from: number, to: number, entity?: EntityChange): void {
    if (from === to && entity === undefined) return;
    const { runs, formerEntities } = this.entryFor(column);
    if (entity !== undefined) formerEntities.set(runs.length, entity);
    runs.push(place, length, from, to);
  }

  addPasted(column: ColumnPosition, before: ColumnExtras): void {
    this.entryFor(column).formerPasted ??= before;
  }

  /** All that has been written since the last call, in order. */
  take(): JournalEntry[] {
    this.latest.clear();
    return this.entries.splice(0);
  }

  private entryFor({ x, z }: ColumnPosition): JournalEntry {
    const last = this.entries.at(-1);
    if (last && this.author && last.author === this.author && last.x === x && last.z === z) return last;
    const key = columnKey(x, z);
    const author = this.author ?? this.blameNear(x, z);
    let entry = this.latest.get(key);
    if (entry?.author === author) return entry;
    this.entries.push((entry = { x, z, author, runs: [], formerEntities: new Map() }));
    this.latest.set(key, entry);
    this.blamed.delete(key);
    if (author) this.blamed.set(key, Object.assign(author, { hasWritten: true }));
    if (this.blamed.size > MAX_BLAMED_COLUMNS) this.blamed.delete(this.blamed.keys().next().value as number);
    return entry;
  }

  /** What the world does by itself is put down to the last step that changed its column, or else the latest beside it. */
  private blameNear(x: number, z: number): Author | null {
    let found = this.blamed.get(columnKey(x, z)) ?? null;
    if (found) return found;
    for (let offset = 0; offset < 9; offset++) {
      const near = this.blamed.get(columnKey(x + (offset % 3) - 1, z + Math.floor(offset / 3) - 1));
      if (near && near.step > (found?.step ?? 0)) found = near;
    }
    return found;
  }
}

function withStates(runs: number[], convert: (state: number) => number): number[] {
  return runs.map((value, index) => (index % RUN_NUMBERS < 2 ? value : convert(value)));
}

export function toLogEntry(entry: JournalEntry, { step, player }: Author, at: number): LogEntry {
  const { x, z, runs, formerEntities, formerPasted } = entry;
  const names: string[] = [];
  const named = withStates(
    runs,
    memoize((state: number) => names.push(stateToText(state)) - 1),
  );
  const stored: StoredRuns = [names, named, [...formerEntities]];
  if (formerPasted) {
    const toStored = ([y, { palette, indices }]: [number, BiomeSection]): StoredBiomes => [
      y,
      palette,
      indices && [...indices],
    ];
    stored[3] = [[...formerPasted.entities], [...formerPasted.biomes].map(toStored)];
  }
  let [cellCount, minY, maxY] = [0, Infinity, -Infinity];
  for (let run = 0; run < runs.length; run += RUN_NUMBERS) {
    cellCount += runs[run + 1];
    minY = Math.min(minY, runs[run] >> 8);
    maxY = Math.max(maxY, (runs[run] + runs[run + 1] - 1) >> 8);
  }
  if (cellCount === 0) minY = maxY = 0;
  return { key: columnKey(x, z), step, player, at, cellCount, minY, maxY, bytes: squeezed(toBytes(stored)) };
}

function squeezed(plain: Uint8Array): Uint8Array {
  if (plain.length < MIN_DEFLATED_BYTES) return plain;
  const deflated = deflateSync(plain, { level: 1 });
  const bytes = new Uint8Array(1 + deflated.length);
  bytes.set([DEFLATED]);
  bytes.set(deflated, 1);
  return bytes;
}

export function readLogEntry({ bytes }: LogEntry): LoggedRuns {
  const [names, runs, entities, pasted] = fromBytes<StoredRuns>(
    bytes[0] === DEFLATED ? inflateSync(bytes.subarray(1)) : bytes,
  );
  const states = names.map(stateFromText);
  const toSection = ([y, palette, indices]: StoredBiomes): [number, BiomeSection] => [
    y,
    { palette, indices: indices && (palette.length > 256 ? Uint16Array : Uint8Array).from(indices) },
  ];
  return {
    runs: withStates(runs, (place) => states[place]),
    formerEntities: new Map(entities),
    formerPasted: pasted && { entities: pasted[0], biomes: new Map(pasted[1].map(toSection)) },
  };
}
