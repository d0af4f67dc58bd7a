// The cache has a database of its own, which can be deleted whole without touching a save. See docs/engine/save-format.md.
import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb';
import type { Cache } from '../../core/cache';
import { pause } from '../../client/pause';

const NAME = 'sunhewn-cache';
const MAX_BYTES = 512_000_000;
/** Of the room that the saves leave. */
const MAX_SHARE = 0.1;
/** About what a database spends on a record besides its value. */
const RECORD_BYTES = 1000;
/** Making room reads the whole list of entries, so it is made this far ahead, as a share of the limit. */
const HEADROOM = 1 / 32;
/** A tab that is frozen can hold a database up for as long as it likes. */
const PATIENCE_MS = 3000;

interface Use {
  key: string;
  bytes: number;
  usedAt: number;
}

interface Schema extends DBSchema {
  values: { key: string; value: unknown };
  uses: { key: string; value: Use };
}

/** Gives the cache's room to the saves. */
export function deleteCache(): Promise<void> {
  return Promise.race([deleteDB(NAME), pause(PATIENCE_MS)]).catch(() => {});
}

/** Drops the least recently used first. Each thread has its own, and they share the database. */
export class BrowserCache implements Cache {
  private connection: Promise<IDBPDatabase<Schema> | null> | undefined;
  /** What may be written before room must be made again. */
  private roomBytes = 0;

  /** `version` keeps one build from reading what another made. */
  constructor(private readonly version: string) {
    // The development server's scripts keep their names when they change.
    if (import.meta.env.DEV) this.version += Date.now();
  }

  read<Value>(name: string): Promise<Value | undefined> {
    const key = `${this.version} ${name}`;
    return this.use(async (database) => {
      const [value, use] = await Promise.all([database.get('values', key), database.get('uses', key)]);
      if (use) database.put('uses', { ...use, usedAt: Date.now() }).catch(() => {});
      return value as Value | undefined;
    });
  }

  write(name: string, value: unknown, valueBytes: number): Promise<void> {
    const [key, bytes] = [`${this.version} ${name}`, valueBytes + RECORD_BYTES];
    return this.use(async (database) => {
      if (bytes > this.roomBytes) this.roomBytes = await makeRoom(database, bytes);
      if (bytes > this.roomBytes) return;
      this.roomBytes -= bytes;
      const transaction = database.transaction(['values', 'uses'], 'readwrite', { durability: 'relaxed' });
      await Promise.all([
        transaction.objectStore('values').put(value, key),
        transaction.objectStore('uses').put({ key, bytes, usedAt: Date.now() }),
        transaction.done,
      ]);
    });
  }

  private async use<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result | undefined> {
    try {
      const database = await (this.connection ??= Promise.race([this.connect(), pause(PATIENCE_MS).then(() => null)]));
      return database ? await work(database) : undefined;
    } catch {
      return undefined;
    }
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    return openDB<Schema>(NAME, 1, {
      upgrade(database) {
        database.createObjectStore('values');
        database.createObjectStore('uses', { keyPath: 'key' });
      },
      // The saves need the room, so this thread does without the cache from now on.
      blocking: (_, __, event) => (event.target as IDBDatabase).close(),
    });
  }
}

/** Returns how much may now be written, which is nothing if `wanted` could never fit. */
async function makeRoom(database: IDBPDatabase<Schema>, wanted: number): Promise<number> {
  const uses = (await database.getAll('uses')).sort((a, b) => a.usedAt - b.usedAt);
  let held = uses.reduce((sum, { bytes }) => sum + bytes, 0);
  // Plain http has no `navigator.storage`.
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate()) ?? {};
  const limit = Math.min((quota - usage + held) * MAX_SHARE, MAX_BYTES);
  const room = wanted > limit ? 0 : Math.max(wanted, limit * HEADROOM);
  const transaction = database.transaction(['values', 'uses'], 'readwrite');
  for (const { key, bytes } of uses) {
    if (held + room <= limit) break;
    held -= bytes;
    for (const store of transaction.objectStoreNames)
      transaction
        .objectStore(store)
        .delete(key)
        .catch(() => {});
  }
  await transaction.done;
  return room;
}
