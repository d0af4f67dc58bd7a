import Database from 'libsql';
import type { WorldRecord } from '../../engine/storage/world-record';
import { newSecret } from './secrets';
import { SqliteStore, TABLES } from './sqlite-store';

/** Opens a world's file, or makes it with the record that `create` gives. */
export function openStore(path: string, create: () => WorldRecord): SqliteStore {
  const database = new Database(path);
  // With FULL, a commit returns only once it is on the disk.
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  const store = new SqliteStore(database);
  if (database.prepare('SELECT name FROM sqlite_schema').all([]).length > 0) return store;
  database.exec(TABLES);
  store.commit({ record: create(), secrets: { owner: newSecret(), builder: newSecret(), visitor: newSecret() } });
  return store;
}
