import { InputError, messageOf } from '../../core/input-error';
import type { WorldContents, WorldFile } from '../../formats/world-file';
import {
  glanceAtRecord,
  MAX_NAME_LENGTH,
  newWorldRecord,
  readWorldRecord,
  type Source,
  STAGE_HOUR,
  type WorldRecord,
} from '../../formats/world-record';
import { type Launch, worldOptionsOf } from '../../protocol/launch';
import type { WorldOptions } from '../../worldgen/generator';
import { embeddedFiles, Sources } from './sources';
import { WorldSave } from './world-save';
import type { FoundWorld, WorldStorage } from './world-storage';

/** A world in the list. It has a record or else a problem. */
export interface WorldEntry {
  id: string;
  name: string;
  seed: string | null;
  thumbnail: Uint8Array;
  record: WorldRecord | null;
  problem: string | null;
}

const NO_BLOCKS = { thumbnail: new Uint8Array(), columns: [], setAside: [] };

export function randomText(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');
}

function checkedRecord(stored: unknown): WorldRecord {
  if (stored === undefined) throw new InputError('This world is no longer in this browser.');
  try {
    return readWorldRecord(stored);
  } catch (error) {
    throw new InputError(`“${glanceAtRecord(stored).name}” ${messageOf(error)}.`);
  }
}

function toEntry({ id, record, thumbnail }: FoundWorld): WorldEntry {
  const entry = { id, thumbnail, ...glanceAtRecord(record) };
  try {
    return { ...entry, record: readWorldRecord(record), problem: null };
  } catch (error) {
    return { ...entry, record: null, problem: `This world ${messageOf(error)}.` };
  }
}

/** The worlds in this browser. Whatever changes one holds its lock. */
export class Library {
  readonly sources: Sources;

  constructor(private readonly storage: WorldStorage) {
    this.sources = new Sources(storage);
  }

  /** The last played comes first. A failure is tried once more, since a stale connection gives one. */
  async list(): Promise<WorldEntry[]> {
    const found = await this.storage.list().catch(() => this.storage.list());
    // A copy was last played when its original was, and must not take its place.
    const age = ({ record }: WorldEntry): number[] => [-(record?.playedAt ?? 0), record?.createdAt ?? 0];
    return found.map(toEntry).sort((a, b) => age(a)[0] - age(b)[0] || age(a)[1] - age(b)[1]);
  }

  async create(name: string, options: WorldOptions): Promise<string> {
    const id = randomText();
    await this.storage.write(id, { ...NO_BLOCKS, record: newWorldRecord(name, options, Date.now()) });
    return id;
  }

  async open(id: string): Promise<WorldSave> {
    const unlock = await this.lock(id);
    try {
      const record = checkedRecord(await this.storage.readRecord(id));
      const save = new WorldSave(id, record, await this.storage.columnPositions(id), this.storage, unlock);
      this.storage.askToPersist();
      return save;
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** The world that a link names, else the last played that has its seed and options, else a new one. */
  async openFor({ world: wanted, worldId }: Launch): Promise<WorldSave> {
    const options = worldOptionsOf(wanted);
    const name = options.seed || 'New world';
    const matches = ({ record, seed }: WorldEntry): boolean =>
      seed === options.seed &&
      !record?.source &&
      (['caveBias', 'terrain'] as const).every(
        (key) => !record || (wanted[key] ?? record.options[key]) === record.options[key],
      );
    let id: string | undefined;
    // Two tabs that open the same new link must not each make a world.
    const unlock = await this.storage.lock('library').catch(() => null);
    try {
      const entries = await this.list();
      if (worldId !== undefined && wanted.seed === undefined) id = worldId;
      id ??=
        (entries.find((entry) => entry.id === worldId) ?? entries.find(matches))?.id ??
        (await this.create(name, options));
    } catch (error) {
      // A world that is only out of reach must not be stood in for by a blank one.
      if (worldId !== undefined || (error instanceof DOMException && error.name === 'VersionError')) throw error;
      // With no storage the world can still be played and exported. Its save shows why, and keeps trying.
      return new WorldSave(randomText(), newWorldRecord(name, options, Date.now()), [], this.storage, () => {});
    } finally {
      unlock?.();
    }
    return this.open(id);
  }

  /** The last played world that stands on this source, or else a new one, which is stored once it has been played. */
  async openSource(title: string, source: Source): Promise<WorldSave> {
    const isOnIt = ({ record }: WorldEntry): boolean =>
      record?.source?.identity === source.identity && record.source.dimension === source.dimension;
    const entries = await this.list().catch((error: unknown) => {
      // With no storage it can still be looked at. Any other failure may hide edits that a new world would stand in for.
      if (error instanceof DOMException && error.name !== 'SecurityError') throw error;
      return [];
    });
    const found = entries.find(isOnIt);
    if (found) return this.open(found.id);
    const id = randomText();
    const unlock = await this.lock(id).catch(() => () => {});
    const record = newWorldRecord(title, worldOptionsOf({ terrain: 'flat' }), Date.now(), source);
    if (source.kind === 'schematic') record.hours = STAGE_HOUR;
    return new WorldSave(id, record, [], this.storage, unlock);
  }

  /** Puts a world in the list without playing it, and closes it. Returns false if its source could not be kept. */
  async putAway(save: WorldSave): Promise<boolean> {
    const { id, record } = save;
    await this.storage.write(id, { ...NO_BLOCKS, record }).finally(() => save.close());
    return !record.source || this.sources.keep(record.source);
  }

  rename(id: string, name: string): Promise<void> {
    return this.whileLocked(id, async () => {
      const record = checkedRecord(await this.storage.readRecord(id));
      await this.storage.write(id, { ...NO_BLOCKS, record: { ...record, name: name.slice(0, MAX_NAME_LENGTH) } });
    });
  }

  async duplicate(id: string): Promise<string> {
    return this.addCopy(await this.contents(id), randomText());
  }

  async remove(id: string): Promise<void> {
    const sourceOf = (entry?: WorldEntry): string | undefined => entry?.record?.source?.identity;
    const entries = await this.list();
    const identity = sourceOf(entries.find((entry) => entry.id === id));
    await this.whileLocked(id, () => this.storage.remove(id));
    // A world that cannot be read may need it too.
    const isStillUsed = entries.some((entry) => entry.id !== id && (!entry.record || sourceOf(entry) === identity));
    if (identity !== undefined && !isStillUsed) await this.sources.forget(identity);
  }

  async contents(id: string): Promise<WorldContents> {
    return { record: checkedRecord(await this.storage.readRecord(id)), ...(await this.storage.readBlocks(id)) };
  }

  /** Adds a file's world as a new one. With an `identity`, a file that was added with that before gives that world again. */
  async importFile(file: WorldFile, identity?: string): Promise<string> {
    const { record, thumbnail, columns, setAside } = file;
    const contents = { record, thumbnail, columns, setAside };
    const embedded = embeddedFiles(file);
    if (record.source && embedded) await this.sources.keepUnlessKept(record.source, embedded);
    if (identity === undefined) return this.addCopy(contents, randomText());
    const id = `file-${identity}`;
    await this.whileLocked(id, async () => (await this.storage.readRecord(id)) ?? this.addCopy(contents, id));
    return id;
  }

  /** Gives it a name that no other world has, so that the two cannot be mistaken. */
  private async addCopy(contents: WorldContents, id: string): Promise<string> {
    const taken = new Set((await this.list()).map((entry) => entry.name));
    let { name } = contents.record;
    for (let number = 2; taken.has(name); number++)
      name = `${contents.record.name.slice(0, MAX_NAME_LENGTH - 10)} (${number})`;
    await this.storage.write(id, { ...contents, record: { ...contents.record, name, createdAt: Date.now() } });
    return id;
  }

  private async lock(id: string): Promise<() => void> {
    const unlock = await this.storage.lock(`world-${id}`);
    if (!unlock) throw new InputError('This world is already open in another tab. Close it there, and then try again.');
    return unlock;
  }

  private async whileLocked(id: string, change: () => Promise<unknown>): Promise<void> {
    const unlock = await this.lock(id);
    await change().finally(unlock);
  }
}
