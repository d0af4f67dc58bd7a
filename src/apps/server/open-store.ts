import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../../core/input-error';
import { NEWER_VERSION } from '../../engine/storage/envelope';
import type { WorldContents } from '../../engine/storage/world-file';
import type { WorldRecord } from '../../engine/storage/world-record';
import type { Input } from '../../io/files';
import { makeDatabase } from './new-file';
import { newSecret } from './secrets';
import { faultOf, SqliteFile } from './sqlite-file';
import { SqliteStore, TABLES } from './sqlite-store';
import { APPLICATION_ID, headOf, openStores, STORE_VERSION, storeVersionOf } from './store-header';

/** A world that starts from a file. */
export interface ImportedWorld extends Partial<Omit<WorldContents, 'thumbnail'>> {
  record: WorldRecord;
  /** Those of the record's `source`. */
  sourceFiles?: Input['files'];
  /** Tells that file from any other. */
  origin: string;
}

export type CreateWorld = () => WorldRecord | Promise<WorldRecord | ImportedWorld>;

async function fill(file: SqliteFile, world: WorldRecord | ImportedWorld): Promise<SqliteStore> {
  // A draft that fails is thrown away, so it needs no journal on disk, and is flushed only once it is whole.
  file.exec(`
    PRAGMA world.journal_mode = MEMORY; PRAGMA world.synchronous = OFF;
    PRAGMA world.application_id = ${APPLICATION_ID}; PRAGMA world.user_version = ${STORE_VERSION};
    ${TABLES.replace(/CREATE (TABLE|(UNIQUE )?INDEX) /g, '$&world.')}
  `);
  const store = new SqliteStore(file);
  const { sourceFiles, ...contents }: Partial<ImportedWorld> = 'record' in world ? world : { record: world };
  const secrets = { owner: newSecret(), builder: newSecret(), visitor: newSecret() };
  file.transaction(() => store.write({ ...contents, secrets }));
  for (const [path, source] of sourceFiles ?? []) await store.source.add(path, source);
  return store;
}

function checkIsStore(path: string): void {
  if (!existsSync(path)) throw new InputError('does not exist');
  const version = storeVersionOf(path);
  if (version !== undefined && version > STORE_VERSION) throw new InputError(NEWER_VERSION);
  if (version !== undefined) return;
  const entry = statSync(path);
  if (entry.isFile() && entry.size === 0)
    throw new InputError('is empty; delete it, and a new world can be made there');
  const isOwnSave = entry.isFile() && headOf(path).includes('SUNHEWNW');
  const what = entry.isFile() ? (isOwnSave ? 'a world to play alone' : 'some other kind of file') : 'a folder';
  throw new InputError(`is ${what}, not a server's world. To start one from it, give a new WORLD.db and --from`);
}

/**
 * With a write-ahead log, each connection holds a shared lock on the file for as long as it is open. So the exclusive
 * lock can be had only if nothing else has it open, by any name. It is given up at once, so that a backup can be read.
 */
function claim(file: SqliteFile): void {
  // With FULL, a commit returns only once it is on the disk. macOS needs a call of its own for that.
  file.exec(`
    PRAGMA world.journal_mode = WAL; PRAGMA world.synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA wal_autocheckpoint = 256; PRAGMA world.journal_size_limit = 8000000; SELECT count(*) FROM settings;
    PRAGMA world.locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT;
    PRAGMA world.locking_mode = NORMAL; SELECT count(*) FROM settings;
  `);
}

function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  switch (faultOf(error) ?? (error as NodeJS.ErrnoException).code) {
    case 'SQLITE_BUSY':
      return 'is in use: a server is running on it, or another program has it open';
    case 'SQLITE_CORRUPT':
    case 'SQLITE_NOTADB':
      return 'is damaged or cut short; go back to a backup';
    case 'EACCES':
    case 'SQLITE_READONLY':
    case 'SQLITE_CANTOPEN':
      return 'cannot be opened: this user must be able to write to it, and to its folder';
    case 'SQLITE_FULL':
    case 'SQLITE_IOERR':
      return `cannot be opened, and its disk may be full: ${messageOf(error)}`;
    default:
      return `cannot be opened: ${messageOf(error)}`;
  }
}

function openExisting(path: string, prepare: (file: SqliteFile) => void): SqliteStore {
  let store: SqliteStore | undefined;
  try {
    checkIsStore(path);
    const [entry, file] = [statSync(path), new SqliteFile(path)];
    openStores.add(entry);
    store = new SqliteStore(file, () => openStores.delete(entry));
    store.record();
    prepare(file);
    return store;
  } catch (error) {
    store?.close();
    throw new InputError(`${path} ${explain(error)}`, 'storage', { cause: error });
  }
}

/** For a copy or an export. A server may be running on it. */
export function readStore(path: string): SqliteStore {
  return openExisting(path, (file) => file.exec('PRAGMA busy_timeout = 10000'));
}

/** Opens a world's file for a server, which nobody else can then do. If it is not there, `create` gives its world. */
export async function openStore(path: string, create?: CreateWorld): Promise<SqliteStore> {
  if (create && path === ':memory:') return fill(new SqliteFile(path), await create());
  if (create && !existsSync(path))
    await makeDatabase(path, async (draft) => {
      const file = new SqliteFile(draft);
      try {
        await fill(file, await create());
      } finally {
        file.close();
      }
    });
  return openExisting(path, (file) => {
    accessSync(path, constants.W_OK);
    claim(file);
  });
}
