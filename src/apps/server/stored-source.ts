// A server's own copy of the Minecraft files under its world.
import { setImmediate } from 'node:timers/promises';
import type { ByteSource } from '../../io/files';
import type { SqliteFile } from './sqlite-file';

/** SQLite reads a blob whole, so each file is kept in pieces. This is part of the store's format. */
const PIECE_BYTES = 1 << 18;

export interface StoredFile {
  id: number;
  path: string;
  size: number;
  modifiedAt: number;
}

export class StoredSource {
  constructor(private readonly file: SqliteFile) {}

  list(): StoredFile[] {
    return this.file.rows('SELECT * FROM source_files ORDER BY id');
  }

  async add(path: string, source: ByteSource): Promise<void> {
    const [{ id }] = this.file.rows<{ id: number }>('SELECT coalesce(max(id), 0) + 1 AS id FROM source_files');
    let size = 0;
    // A file that Minecraft is saving may turn out shorter than it was listed as.
    for (let start = 0; start < source.size && size === start; start += PIECE_BYTES) {
      const bytes = await source.read(start, start + PIECE_BYTES);
      this.file.run('INSERT INTO source_pieces VALUES (?, ?, ?)', id, start, bytes);
      size += bytes.length;
      // So that Ctrl+C is heard.
      await setImmediate();
    }
    const modifiedAt = Math.round(source.modifiedAt ?? Date.now());
    this.file.run('INSERT INTO source_files VALUES (?, ?, ?, ?)', id, path, size, modifiedAt);
  }

  /** Each piece is read when it is asked for. */
  *pieces({ id, size }: StoredFile, start = 0, end = size): Generator<Uint8Array> {
    for (let at = start - (start % PIECE_BYTES); at < Math.min(end, size); at += PIECE_BYTES) {
      const sql = 'SELECT bytes FROM source_pieces WHERE file = ? AND start = ?';
      const [{ bytes }] = this.file.rows<{ bytes: ArrayBuffer }>(sql, id, at);
      yield new Uint8Array(bytes).subarray(Math.max(start - at, 0), end - at);
    }
  }

  read(file: StoredFile, start = 0, end = file.size): Uint8Array<ArrayBuffer> {
    return new Uint8Array(Buffer.concat([...this.pieces(file, start, end)]));
  }
}
