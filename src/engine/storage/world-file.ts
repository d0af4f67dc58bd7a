// A whole world as one .sunhewn file. See docs/engine/save-format.md.
import * as v from 'valibot';
import { InputError } from '../../core/input-error';
import { type ByteReader, ByteWriter } from '../../io/bytes';
import type { StoredColumn } from './column-record';
import type { EntityRecord } from './entity-records';
import { seal, unseal } from './envelope';
import { validate } from '../../io/validate';
import { readWorldRecord, type WorldRecord } from './world-record';

const MAGIC = 'SUNHEWNW';
export const WORLD_FILE_EXTENSION = '.sunhewn';
/** Room for about 200,000 edited columns. */
export const MAX_FILE_BYTES = 1_000_000_000;

export interface WorldContents {
  record: WorldRecord;
  /** A JPEG, or no bytes. */
  thumbnail: Uint8Array;
  columns: StoredColumn[];
  /** Columns that could not be read, kept as they were found. */
  setAside: StoredColumn[];
  entities: EntityRecord[];
}

/** A world, with the files of its source if it has one and they were kept. */
export interface WorldFile extends WorldContents {
  sourceFiles: { path: string; bytes: Uint8Array }[];
}

export function encodeWorldFile({
  record,
  thumbnail,
  columns,
  setAside,
  sourceFiles,
  entities,
}: WorldFile): Uint8Array<ArrayBuffer> {
  const body = new ByteWriter().json(record).sized(thumbnail);
  for (const list of [columns, setAside]) {
    body.int32(list.length);
    for (const { x, z, bytes } of list) body.int32(x).int32(z).sized(bytes);
  }
  body.json(sourceFiles.map(({ path }) => path));
  for (const { bytes } of sourceFiles) body.sized(bytes);
  body.json(entities.map(({ key }) => key));
  for (const { bytes } of entities) body.sized(bytes);
  return seal(MAGIC, body.finish());
}

/** Call before reading a file into memory. */
export function checkWorldFileSize(name: string, byteLength: number): void {
  if (byteLength > MAX_FILE_BYTES)
    throw new InputError(`${name} is larger than 1 GB, the most that a Sunhewn world file may be`);
}

function readColumns(body: ByteReader): StoredColumn[] {
  const columns: StoredColumn[] = [];
  // Copied, because storing a view would store the whole file behind it.
  for (let left = body.int32(); left > 0; left--)
    columns.push({ x: body.int32(), z: body.int32(), bytes: new Uint8Array(body.sized()) });
  return columns;
}

/** `name` is the file's, for messages. Each column is checked only when it loads. */
export function decodeWorldFile(name: string, bytes: Uint8Array): WorldFile & { checksum: number } {
  try {
    const { body, checksum, version } = unseal(MAGIC, 'Sunhewn world file', bytes);
    const readNames = (firstVersion: number): string[] =>
      version < firstVersion ? [] : validate(v.array(v.string()), body.json());
    return {
      record: readWorldRecord(body.json()),
      thumbnail: new Uint8Array(body.sized()),
      columns: readColumns(body),
      setAside: readColumns(body),
      sourceFiles: readNames(2).map((path) => ({ path, bytes: body.sized() })),
      entities: readNames(3).map((key) => ({ key, bytes: new Uint8Array(body.sized()) })),
      checksum,
    };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name} ${error.message}`) : error;
  }
}
