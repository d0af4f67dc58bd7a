// Worlds in IndexedDB. See docs/engine/save-format.md.
import CRC32 from 'crc-32';
import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPObjectStore,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from 'idb';
import type { StoredColumn } from '../../engine/storage/column-record';
import type { EntityRecord } from '../../engine/storage/entity-records';
import type { WorldContents } from '../../engine/storage/world-file';
import type { WorldRecord } from '../../engine/storage/world-record';
import type { FoundWorld, Shelf, WorldStorage } from '../../client/saves/world-storage';
import { deleteCache } from './browser-cache';
import { forgetLastWrite, noteHeld, noteIfLeaving, readLastWrite } from './last-write';
import { confirmLocks, takeLock } from './locks';

interface Schema extends DBSchema {
  worlds: { key: string; value: unknown };
  thumbnails: { key: string; value: Uint8Array };
  columns: { key: [id: string, x: number, z: number]; value: Uint8Array };
  /** The checksum of the bytes keeps two that were found in one place apart. */
  setAside: { key: [id: string, x: number, z: number, checksum: number]; value: Uint8Array };
  entities: { key: [id: string, key: string]; value: Uint8Array };
  sources: { key: string; value: unknown };
  packs: { key: string; value: unknown };
}

const STORES = ['worlds', 'thumbnails', 'columns', 'setAside', 'entities'] as const;
const SHELVES = ['sources', 'packs'] as const;

type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** In IndexedDB's order, an array comes after every number and string. */
const allOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);
const asBytes = (value: unknown): Uint8Array => (value instanceof Uint8Array ? value : new Uint8Array());

function* putWorld(transaction: Writing, id: string, contents: WorldContents): Iterable<Promise<unknown>> {
  const { record, thumbnail, columns, setAside, entities } = contents;
  noteHeld(id, record.playedAt);
  yield transaction.objectStore('worlds').put(record, id);
  if (thumbnail.length > 0) yield transaction.objectStore('thumbnails').put(thumbnail, id);
  for (const { x, z, bytes } of setAside) {
    yield transaction.objectStore('setAside').put(bytes, [id, x, z, CRC32.buf(bytes)]);
    yield transaction.objectStore('columns').delete([id, x, z]);
  }
  const store = transaction.objectStore('columns');
  for (const { x, z, bytes } of columns)
    yield bytes.length > 0 ? store.put(bytes, [id, x, z]) : store.delete([id, x, z]);
  const records = transaction.objectStore('entities');
  for (const { key, bytes } of entities)
    yield bytes.length > 0 ? records.put(bytes, [id, key]) : records.delete([id, key]);
}

async function readEntities(
  store: IDBPObjectStore<Schema, ArrayLike<StoreNames<Schema>>, 'entities'>,
  id: string,
): Promise<EntityRecord[]> {
  const [keys, values] = await Promise.all([store.getAllKeys(allOf(id)), store.getAll(allOf(id))]);
  return keys.map(([, key], place) => ({ key, bytes: asBytes(values[place]) }));
}

export class BrowserStorage implements WorldStorage {
  private connection: Promise<IDBPDatabase<Schema>> | null = null;
  private writeCount = 0;
  private readonly lossListeners = new Set<() => void>();

  constructor(private readonly databaseName = 'sunhewn') {}

  list(): Promise<FoundWorld[]> {
    return this.use(async (database) => {
      const transaction = database.transaction(['worlds', 'thumbnails']);
      const worlds = transaction.objectStore('worlds');
      transaction.done.catch(() => {});
      const [ids, records] = await Promise.all([worlds.getAllKeys(), worlds.getAll()]);
      const thumbnails = await Promise.all(ids.map((id) => transaction.objectStore('thumbnails').get(id)));
      return ids.map((id, place) => ({ id, record: records[place], thumbnail: asBytes(thumbnails[place]) }));
    });
  }

  async readRecord(id: string): Promise<unknown> {
    await this.finishLastWrite(id);
    return this.use((database) => database.get('worlds', id));
  }

  columnPositions(id: string): Promise<{ x: number; z: number }[]> {
    return this.use(async (database) =>
      (await database.getAllKeys('columns', allOf(id))).map(([, x, z]) => ({ x, z })),
    );
  }

  readColumn(id: string, x: number, z: number): Promise<StoredColumn> {
    return this.use(async (database) => ({ x, z, bytes: asBytes(await database.get('columns', [id, x, z])) }));
  }

  readEntities(id: string): Promise<EntityRecord[]> {
    return this.use(async (database) => {
      const { store, done } = database.transaction('entities');
      return (await Promise.all([readEntities(store, id), done]))[0];
    });
  }

  readBlocks(id: string): Promise<Omit<WorldContents, 'record'>> {
    return this.use(async (database) => {
      const transaction = database.transaction(STORES);
      const readAll = async (name: 'columns' | 'setAside'): Promise<StoredColumn[]> => {
        const store = transaction.objectStore(name);
        const [keys, values] = await Promise.all([store.getAllKeys(allOf(id)), store.getAll(allOf(id))]);
        return keys.map(([, x, z], place) => ({ x, z, bytes: asBytes(values[place]) }));
      };
      const [thumbnail, columns, setAside, entities] = await Promise.all([
        transaction.objectStore('thumbnails').get(id),
        readAll('columns'),
        readAll('setAside'),
        readEntities(transaction.objectStore('entities'), id),
        transaction.done,
      ]);
      return { thumbnail: asBytes(thumbnail), columns, setAside, entities };
    });
  }

  write(id: string, contents: WorldContents): Promise<void> {
    noteIfLeaving(id, contents);
    return this.change((transaction) => putWorld(transaction, id, contents));
  }

  remove(id: string): Promise<void> {
    forgetLastWrite(id);
    return this.change(function* (transaction) {
      for (const name of ['worlds', 'thumbnails'] as const) yield transaction.objectStore(name).delete(id);
      for (const name of ['columns', 'setAside', 'entities'] as const)
        yield transaction.objectStore(name).delete(allOf(id));
    });
  }

  readKept<Value>(shelf: Shelf, key: string): Promise<Value | undefined> {
    return this.use((database) => database.get(shelf, key) as Promise<Value | undefined>);
  }

  keep(shelf: Shelf, key: string, value: unknown): Promise<void> {
    return this.useToWrite((database) =>
      value === undefined ? database.delete(shelf, key) : database.put(shelf, value, key),
    );
  }

  lock(name: string): Promise<(() => void) | null> {
    return takeLock(name);
  }

  onLost(listener: () => void): () => void {
    this.lossListeners.add(listener);
    return () => this.lossListeners.delete(listener);
  }

  async askToPersist(): Promise<boolean> {
    // Plain http has no `navigator.storage`, and nor have some builds of WebKit.
    const isGranted = await navigator.storage?.persist().catch(() => false);
    // Safari's seven days do not apply to an installed app.
    return isGranted || ('standalone' in navigator && navigator.standalone === true);
  }

  private async finishLastWrite(id: string): Promise<void> {
    const last = readLastWrite(id);
    if (!last) return;
    const stored = (await this.use((database) => database.get('worlds', id))) as Partial<WorldRecord> | undefined;
    // An export holds no lock, so by the time that this runs another tab may have finished the write and played on.
    const putIfStillDue = (transaction: Writing): Iterable<Promise<unknown>> =>
      readLastWrite(id)?.heldUntil === last.heldUntil ? putWorld(transaction, id, last) : [];
    // With no room for it, the world still opens as it was.
    if (Number(stored?.playedAt) <= last.heldUntil) await this.change(putIfStillDue).catch(() => {});
    forgetLastWrite(id);
  }

  private change(requests: (transaction: Writing) => Iterable<Promise<unknown>>): Promise<void> {
    return this.useToWrite(async (database) => {
      await confirmLocks();
      const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
      try {
        // The transaction's own error says more than each request's.
        for (const request of requests(transaction)) request.catch(() => {});
      } catch (error) {
        // Or it would commit the part that was asked for.
        transaction.done.catch(() => {});
        transaction.abort();
        throw error;
      }
      // Without this it would wait for the page to see each request succeed, and the page may be busy or closing.
      transaction.commit();
      await transaction.done;
    });
  }

  /** When storage is full, the cache gives way. */
  private async useToWrite(write: (database: IDBPDatabase<Schema>) => Promise<unknown>): Promise<void> {
    const turn = ++this.writeCount;
    try {
      await this.use(write);
    } catch (error) {
      if (!(error instanceof Error && error.name === 'QuotaExceededError')) throw error;
      await deleteCache();
      // Made again now, it would overwrite what a later write has stored.
      if (turn !== this.writeCount) throw error;
      await this.use(write);
    }
  }

  /** After any failure, the next use connects afresh. */
  private async use<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    const connection = (this.connection ??= this.connect());
    try {
      return await work(await connection);
    } catch (error) {
      if (this.connection === connection) this.disconnect();
      throw error;
    }
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    const lose = (): void => {
      this.disconnect();
      for (const listener of this.lossListeners) listener();
    };
    return openDB<Schema>(this.databaseName, 3, {
      upgrade(database) {
        for (const name of [...STORES, ...SHELVES])
          if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
      },
      blocking: lose,
      terminated: lose,
    });
  }

  private disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => {});
    this.connection = null;
  }
}
