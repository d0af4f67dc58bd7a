import { InputError, messageOf } from '../../core/input-error';
import { checkWorldFileSize, decodeWorldFile, type WorldContents } from '../../formats/world-file';
import {
  glanceAtRecord,
  MAX_NAME_LENGTH,
  newWorldRecord,
  readWorldRecord,
  type WorldRecord,
} from '../../formats/world-record';
import { type Launch, worldOptionsOf } from '../../protocol/launch';
import type { WorldOptions } from '../../worldgen/generator';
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
  constructor(private readonly storage: WorldStorage) {}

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
      (['caveBias', 'terrain'] as const).every(
        (key) => !record || (wanted[key] ?? record.options[key]) === record.options[key],
      );
    let id: string | undefined;
    // Two tabs that open the same new link must not each make a world.
    const unlock = await this.storage.lock('library').catch(() => null);
    try {
      const entries = await this.list();
      id =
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

  rename(id: string, name: string): Promise<void> {
    return this.whileLocked(id, async () => {
      const record = checkedRecord(await this.storage.readRecord(id));
      await this.storage.write(id, { ...NO_BLOCKS, record: { ...record, name: name.slice(0, MAX_NAME_LENGTH) } });
    });
  }

  async duplicate(id: string): Promise<string> {
    return this.addCopy(await this.contents(id), randomText());
  }

  remove(id: string): Promise<void> {
    return this.whileLocked(id, () => this.storage.remove(id));
  }

  async contents(id: string): Promise<WorldContents> {
    return { record: checkedRecord(await this.storage.readRecord(id)), ...(await this.storage.readBlocks(id)) };
  }

  /** Adds a file's world as a new one. With `once`, a file that was added that way before gives that world again. */
  async importFile(name: string, file: Blob, once = false): Promise<string> {
    checkWorldFileSize(name, file.size);
    const { checksum, ...contents } = decodeWorldFile(name, new Uint8Array(await file.arrayBuffer()));
    if (!once) return this.addCopy(contents, randomText());
    const id = `file-${checksum.toString(36)}-${file.size.toString(36)}`;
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
