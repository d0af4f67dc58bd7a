// A server's world in one SQLite file. See docs/engine/save-format.md.
import { resolve } from 'node:path';
import { columnKey, columnOfKey } from '../../core/coordinates';
import { InputError, messageOf } from '../../core/input-error';
import type { StoredColumn } from '../../engine/storage/column-record';
import type { EntityRecord } from '../../engine/storage/entity-records';
import { checksumOf } from '../../engine/storage/envelope';
import { readWorldRecord, type WorldRecord } from '../../engine/storage/world-record';
import type { Commit, LogEntry, LogFilter, LoggedColumn, PlayerRecord, WorldStore } from '../../net/server/world-store';
import type { PlayerRole } from '../../protocol/network/players';
import type { Outcome } from '../../protocol/network/server-messages';
import { faultOf, type SqliteFile, type Value } from './sqlite-file';
import { StoredSource } from './stored-source';

export const TABLES = `
  CREATE TABLE settings (key TEXT PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE columns (key INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
  CREATE TABLE set_aside (key INTEGER, checksum INTEGER, bytes BLOB NOT NULL, PRIMARY KEY (key, checksum));
  CREATE TABLE entities (key TEXT PRIMARY KEY, bytes BLOB NOT NULL);
  CREATE TABLE players (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE receipts (id INTEGER PRIMARY KEY, session TEXT NOT NULL, request INTEGER NOT NULL, json TEXT NOT NULL);
  CREATE INDEX receipts_by_request ON receipts (session, request);
  CREATE TABLE log (
    id INTEGER PRIMARY KEY, key INTEGER NOT NULL, step INTEGER NOT NULL, player INTEGER NOT NULL, at INTEGER NOT NULL,
    cellCount INTEGER NOT NULL, minY INTEGER NOT NULL, maxY INTEGER NOT NULL, bytes BLOB NOT NULL
  );
  CREATE INDEX log_by_column ON log (key);
  CREATE INDEX log_by_step ON log (step, key);
  CREATE INDEX log_by_player ON log (player, at);
  CREATE TABLE source_files (id INTEGER PRIMARY KEY, path TEXT NOT NULL, size INTEGER NOT NULL, modifiedAt INTEGER NOT NULL);
  CREATE TABLE source_pieces (file INTEGER, start INTEGER, bytes BLOB NOT NULL, PRIMARY KEY (file, start));
`;

/** A client sends a request again within seconds of a break, and has at most 128 open, so this covers a full server. */
const KEPT_RECEIPTS = 100_000;
const LOG_PAGE_ROWS = 64;

function whereOf(filter: LogFilter | undefined): [sql: string, values: number[]] {
  if (!filter) return ['1', []];
  if ('step' in filter) return ['step = ?', [filter.step]];
  return ['player = ? AND at >= ? AND step < ?', [filter.player, filter.since, filter.beforeStep]];
}

export class SqliteStore implements WorldStore {
  readonly source: StoredSource;

  /** It must have `TABLES`. */
  constructor(
    readonly file: SqliteFile,
    private readonly onClosed?: () => void,
  ) {
    this.source = new StoredSource(file);
  }

  record(): WorldRecord {
    return readWorldRecord(this.setting('record'));
  }

  secrets(): Record<PlayerRole, string> {
    return this.setting('secrets') as Record<PlayerRole, string>;
  }

  /** What tells the file that it was started from, if it was. */
  origin(): unknown {
    return this.setting('origin');
  }

  players(): PlayerRecord[] {
    return this.rows<{ json: string }>('SELECT json FROM players').map(({ json }) => JSON.parse(json) as PlayerRecord);
  }

  columnKeys(): number[] {
    return this.rows<{ key: number }>('SELECT key FROM columns').map(({ key }) => key);
  }

  column(key: number): StoredColumn {
    const [x, z] = columnOfKey(key);
    const [row] = this.rows<{ bytes: ArrayBuffer }>('SELECT bytes FROM columns WHERE key = ?', key);
    return { x, z, bytes: new Uint8Array(row?.bytes ?? 0) };
  }

  setAside(): StoredColumn[] {
    return this.rows<{ key: number; bytes: ArrayBuffer }>('SELECT key, bytes FROM set_aside').map(({ key, bytes }) => {
      const [x, z] = columnOfKey(key);
      return { x, z, bytes: new Uint8Array(bytes) };
    });
  }

  entityRecords(): EntityRecord[] {
    return this.rows<{ key: string; bytes: ArrayBuffer }>('SELECT key, bytes FROM entities').map(({ key, bytes }) => ({
      key,
      bytes: new Uint8Array(bytes),
    }));
  }

  lastRequest(session: string): number {
    return (
      this.rows<{ id: number | null }>('SELECT max(request) AS id FROM receipts WHERE session = ?', session)[0].id ?? -1
    );
  }

  receipt(session: string, request: number): Outcome | undefined {
    const [row] = this.rows<{ json: string }>(
      'SELECT json FROM receipts WHERE session = ? AND request = ?',
      session,
      request,
    );
    return row && (JSON.parse(row.json) as Outcome);
  }

  lastStep(): number {
    return this.rows<{ step: number | null }>('SELECT max(step) AS step FROM log')[0].step ?? 0;
  }

  loggedColumns(filter: LogFilter): LoggedColumn[] {
    const [where, values] = whereOf(filter);
    const sums = 'sum(cellCount) AS cellCount, min(minY) AS minY, max(maxY) AS maxY';
    return this.rows(`SELECT key, ${sums} FROM log WHERE ${where} GROUP BY key ORDER BY min(id)`, ...values);
  }

  *log(key: number, filter?: LogFilter): Generator<LogEntry> {
    const [where, values] = whereOf(filter);
    const index = filter && 'step' in filter ? 'log_by_step' : 'log_by_column';
    const sql = `SELECT * FROM log INDEXED BY ${index} WHERE key = ? AND id < ? AND ${where} ORDER BY id DESC LIMIT ${LOG_PAGE_ROWS}`;
    for (let before = Number.MAX_SAFE_INTEGER; ;) {
      const rows = this.rows<Omit<LogEntry, 'bytes'> & { id: number; bytes: ArrayBuffer }>(sql, key, before, ...values);
      for (const row of rows) yield { ...row, bytes: new Uint8Array(row.bytes) };
      if (rows.length < LOG_PAGE_ROWS) return;
      before = rows[rows.length - 1].id;
    }
  }

  commit(commit: Commit): void {
    try {
      this.file.transaction(() => this.write(commit));
    } catch (error) {
      const isFull = faultOf(error) === 'SQLITE_FULL';
      const cause = isFull ? "The server's disk is full" : `The server cannot write to its disk (${messageOf(error)})`;
      throw new InputError(`${cause}, so nothing can be changed for now.`, 'storage', { cause: error });
    }
  }

  /** Into an empty file. The copy is of one moment, and holds up no server. */
  copyTo(path: string): void {
    this.run('VACUUM world INTO ?', resolve(path));
  }

  close(): void {
    this.file.close();
    this.onClosed?.();
  }

  /** Call in a transaction. */
  write({
    columns = [],
    setAside = [],
    entities = [],
    log = [],
    receipts = [],
    players = [],
    ...settings
  }: Commit): void {
    for (const { x, z, bytes } of setAside) {
      this.run('INSERT OR IGNORE INTO set_aside VALUES (?, ?, ?)', columnKey(x, z), checksumOf(bytes), bytes);
      this.run('DELETE FROM columns WHERE key = ?', columnKey(x, z));
    }
    for (const { x, z, bytes } of columns) this.put('columns', columnKey(x, z), bytes);
    for (const { key, bytes } of entities) this.put('entities', key, bytes);
    for (const { key, step, player, at, cellCount, minY, maxY, bytes } of log)
      this.run(
        'INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)',
        key,
        step,
        player,
        at,
        cellCount,
        minY,
        maxY,
        bytes,
      );
    for (const { session, request, outcome } of receipts)
      this.run('INSERT INTO receipts VALUES (NULL, ?, ?, ?)', session, request, JSON.stringify(outcome));
    if (settings.record) this.run('DELETE FROM receipts WHERE id < (SELECT max(id) FROM receipts) - ?', KEPT_RECEIPTS);
    for (const player of players) this.run('REPLACE INTO players VALUES (?, ?)', player.id, JSON.stringify(player));
    for (const [key, value] of Object.entries(settings))
      this.run('REPLACE INTO settings VALUES (?, ?)', key, JSON.stringify(value));
  }

  private put(table: 'columns' | 'entities', key: Value, bytes: Uint8Array): void {
    if (bytes.length > 0) this.run(`REPLACE INTO ${table} VALUES (?, ?)`, key, bytes);
    else this.run(`DELETE FROM ${table} WHERE key = ?`, key);
  }

  private setting(key: string): unknown {
    const [row] = this.rows<{ json: string }>('SELECT json FROM settings WHERE key = ?', key);
    return row && JSON.parse(row.json);
  }

  private run(sql: string, ...values: Value[]): void {
    this.file.run(sql, ...values);
  }

  private rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.file.rows(sql, ...values);
  }
}
