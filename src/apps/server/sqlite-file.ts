// One SQLite file, through libsql.
import { pathToFileURL } from 'node:url';
import Database from 'libsql';

/** Numbers are bound as floats, which an INTEGER column turns back. Text is read only up to a NUL, which JSON escapes. */
export type Value = string | number | Uint8Array;

/** How long to wait for another program's lock. A server does nothing else meanwhile. */
const BUSY_MS = 500;

/** SQLite's name for a fault, without the detail that may follow it, as in `SQLITE_IOERR_WRITE`. */
export function faultOf(error: unknown): string | undefined {
  return /^SQLITE_[A-Z]+/.exec(String((error as { code?: unknown }).code))?.[0];
}

/**
 * libsql's own `close` keeps the file and its locks until each statement has been garbage collected. So the file is
 * attached, as `world`, to an empty database, and closed by detaching it. Tables are found there without its name.
 */
export class SqliteFile {
  private readonly database = new Database(':memory:');
  private readonly statements = new Map<string, Database.Statement<unknown[]>>();

  /** It must be there already, though it may be empty. */
  constructor(path: string) {
    this.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    this.run('ATTACH ? AS world', path === ':memory:' ? path : `${pathToFileURL(path)}?mode=rw`);
  }

  exec(sql: string): void {
    this.database.exec(sql);
  }

  run(sql: string, ...values: Value[]): void {
    this.prepared(sql).run(values);
  }

  /** A blob comes as an `ArrayBuffer`. */
  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).all(values) as Row[];
  }

  /** What `work` reads is of one moment, and what it writes is stored whole or not at all. */
  transaction<Result>(work: () => Result): Result {
    try {
      this.exec('BEGIN');
      const result = work();
      this.exec('COMMIT');
      return result;
    } finally {
      // SQLite ends the transaction by itself after some faults, such as a full disk.
      if (this.database.inTransaction) this.exec('ROLLBACK');
    }
  }

  close(): void {
    this.exec('DETACH world');
    this.database.close();
  }

  private prepared(sql: string): Database.Statement<unknown[]> {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
