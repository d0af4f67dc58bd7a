import { InputError, messageOf } from '../../core/input-error';
import type { WorldContents, WorldFile } from '../../engine/storage/world-file';
import {
  glanceAtRecord,
  newWorldRecord,
  readWorldRecord,
  type Source,
  sourceKey,
  type WorldRecord,
} from '../../engine/storage/world-record';
import { MAX_NAME_LENGTH } from '../../engine/storage/world-defaults';
import { type FoundWorld, type Launch, worldOptionsOf, WorldSave, type WorldStorage } from '../../client/shell';
import type { WorldOptions } from '../../engine/world/generator';
import { embeddedFiles } from '../../compat/loading/choose';
import { Sources } from './sources';

/** A world in the list. It has a record or else a problem. */
export interface WorldEntry {
  id: string;
  name: string;
  seed: string | null;
  thumbnail: Uint8Array;
  record: WorldRecord | null;
  problem: string | null;
}

export interface WorldOnSource {
  id: string;
  record: WorldRecord;
  source: Source;
  editedChunks: number;
}

const NO_BLOCKS = { thumbnail: new Uint8Array(), columns: [], setAside: [], entities: [] };

export const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** An address names a world that has been deleted, or that is another browser's. */
export class MissingWorld extends InputError {
  constructor() {
    super('This world is not in this browser. It may have been deleted, or made in another.');
  }
}

/** A name that none of these has, so that two worlds cannot be mistaken. */
function unusedName(wanted: string, entries: WorldEntry[]): string {
  const taken = new Set(entries.map((entry) => entry.name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted.slice(0, MAX_NAME_LENGTH - 10)} (${number})`;
  return name;
}

export function randomText(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');
}

const importedId = (identity: string): string => `file-${identity}`;

function checkedRecord(stored: unknown): WorldRecord {
  if (stored === undefined) throw new MissingWorld();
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

/**
 * The first of these worlds that has a link's seed and options. A link that names no generator keeps to that of its
 * oldest world, so a bookmark still leads to what was built there after the seed has been tried with another.
 */
function findLinked(entries: WorldEntry[], wanted: Partial<WorldOptions>): WorldEntry | undefined {
  const matches = entries.filter(
    ({ record, seed }) =>
      seed === wanted.seed &&
      !record?.source &&
      (['caveBias', 'terrain'] as const).every(
        (key) => !record || (wanted[key] ?? record.options[key]) === record.options[key],
      ),
  );
  const [oldest] = matches
    .flatMap(({ record }) => (record?.options.terrain === 'natural' ? record : []))
    .sort((a, b) => a.createdAt - b.createdAt);
  const generator = wanted.generator ?? oldest?.options.generator;
  return matches.find(({ record }) => record?.options.terrain !== 'natural' || record.options.generator === generator);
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

  async readRecord(id: string): Promise<WorldRecord> {
    return checkedRecord(await this.storage.readRecord(id));
  }

  /** The worlds on the sources that pass a test. Those with edits come first, and of those the last played. */
  async onSources(isWanted: (source: Source) => boolean): Promise<WorldOnSource[]> {
    const found: WorldOnSource[] = [];
    for (const { id, record } of await this.listIfStored()) {
      if (record?.source && isWanted(record.source))
        found.push({
          id,
          record,
          source: record.source,
          editedChunks: (await this.storage.columnPositions(id)).length,
        });
    }
    return found.sort((a, b) => Math.sign(b.editedChunks) - Math.sign(a.editedChunks));
  }

  /** The worlds on this very source, in its dimension. */
  onSource(source: Source): Promise<WorldOnSource[]> {
    return this.onSources((known) => sourceKey(known) === sourceKey(source) && known.dimension === source.dimension);
  }

  async create(name: string, options: WorldOptions): Promise<string> {
    const id = randomText();
    await this.storage.write(id, { ...NO_BLOCKS, record: newWorldRecord(name || 'New world', options, Date.now()) });
    return id;
  }

  async open(id: string): Promise<WorldSave> {
    const unlock = await this.lock(id);
    try {
      return await WorldSave.open(id, await this.readRecord(id), this.storage, unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** The world that a link names, else the last played that has its seed and options, else a new one. */
  async openFor({ world: wanted, worldId }: Launch): Promise<WorldSave> {
    // A world that is gone, or only out of reach, must not be stood in for by another.
    if (worldId !== undefined) return this.open(worldId);
    const options = worldOptionsOf(wanted);
    const name = options.seed || 'New world';
    let id: string;
    // Two tabs that open the same new link must not each make a world.
    const unlock = await this.storage.lock('library').catch(() => null);
    try {
      id = findLinked(await this.list(), { ...wanted, seed: options.seed })?.id ?? (await this.create(name, options));
    } catch (error) {
      if (error instanceof DOMException && error.name === 'VersionError') throw error;
      // With no storage the world can still be played and exported. Its save shows why, and keeps trying.
      return new WorldSave(randomText(), newWorldRecord(name, options, Date.now()), [], this.storage, () => {});
    } finally {
      unlock?.();
    }
    return this.open(id);
  }

  /**
   * Of the worlds on this source, the last played that has edits, or else the last played. With `isOriginal`, only one
   * that has none will do. Failing those it is a new one, which is stored once it has been played.
   */
  async openSource(title: string, source: Source, isOriginal = false): Promise<WorldSave> {
    const found = (await this.onSource(source)).find(({ editedChunks }) => !isOriginal || editedChunks === 0);
    if (found) return this.open(found.id);
    // A world's dimensions share its name.
    const entries = (await this.listIfStored()).filter(
      ({ record }) => !record?.source || record.source.dimension === source.dimension,
    );
    const id = randomText();
    const unlock = await this.lock(id).catch(() => () => {});
    const record = newWorldRecord(unusedName(title, entries), worldOptionsOf({ terrain: 'flat' }), Date.now(), source);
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
      const record = await this.readRecord(id);
      await this.storage.write(id, { ...NO_BLOCKS, record: { ...record, name: name.slice(0, MAX_NAME_LENGTH) } });
    });
  }

  async duplicate(id: string): Promise<string> {
    return this.addCopy(await this.contents(id), randomText());
  }

  async remove(id: string): Promise<void> {
    const source = (await this.list()).find((entry) => entry.id === id)?.record?.source;
    await this.whileLocked(id, () => this.storage.remove(id));
    if (source) await this.forgetIfUnused(source);
  }

  async forgetIfUnused(source: Source): Promise<void> {
    // A world that cannot be read may need it too.
    const isUsed = (await this.list()).some(
      ({ record }) => !record || (record.source && sourceKey(record.source) === sourceKey(source)),
    );
    if (!isUsed) await this.sources.forget(source);
  }

  async contents(id: string): Promise<WorldContents> {
    return { record: await this.readRecord(id), ...(await this.storage.readBlocks(id)) };
  }

  /** Adds a file's world as a new one. With an `identity`, a file that was added with that before gives that world again. */
  async importFile(file: WorldFile, identity?: string): Promise<string> {
    const { record, thumbnail, columns, setAside, entities } = file;
    const embedded = embeddedFiles(file);
    const add = async (id: string): Promise<string> => {
      const source =
        record.source && embedded ? await this.sources.keepEmbedded(record.source, embedded) : record.source;
      // It is another browser that the player may have been warned of.
      return this.addCopy(
        { record: { ...record, source, knowsOfEviction: false }, thumbnail, columns, setAside, entities },
        id,
      );
    };
    if (identity === undefined) return add(randomText());
    const id = importedId(identity);
    await this.whileLocked(id, async () => (await this.storage.readRecord(id)) ?? add(id));
    return id;
  }

  /** The name of the world that a file with this identity was added as, if it is still here. */
  async importedAs(identity: string): Promise<string | undefined> {
    return (await this.list()).find(({ id }) => id === importedId(identity))?.name;
  }

  /** With no storage a file can still be looked at. Any other failure may hide edits that a new world would stand in for. */
  private listIfStored(): Promise<WorldEntry[]> {
    return this.list().catch((error: unknown) => {
      if (error instanceof DOMException && error.name !== 'SecurityError') throw error;
      return [];
    });
  }

  private async addCopy(contents: WorldContents, id: string): Promise<string> {
    const name = unusedName(contents.record.name, await this.list());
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
