import type { StoredColumn } from '../../engine/storage/column-record';
import type { EntityRecord } from '../../engine/storage/entity-records';
import type { WorldContents } from '../../engine/storage/world-file';

/** A world as it was found. Its record has not been checked. */
export interface FoundWorld {
  id: string;
  record: unknown;
  thumbnail: Uint8Array;
}

/** What is kept besides worlds: the Minecraft files that they stand on, and packs. */
export type Shelf = 'sources' | 'packs';

/** Where worlds are kept. The app provides it. */
export interface WorldStorage {
  list(): Promise<FoundWorld[]>;
  readRecord(id: string): Promise<unknown>;
  columnPositions(id: string): Promise<{ x: number; z: number }[]>;
  /** A column that is missing has no bytes. */
  readColumn(id: string, x: number, z: number): Promise<StoredColumn>;
  readEntities(id: string): Promise<EntityRecord[]>;
  readBlocks(id: string): Promise<Omit<WorldContents, 'record'>>;
  /**
   * Stores all of it or none, and resolves once it is on disk. Writes land in the order that they were made. A
   * column that is set aside leaves its place first. A column or an entity record with no bytes is removed, and a
   * thumbnail with none leaves the last one.
   */
  write(id: string, contents: WorldContents): Promise<void>;
  remove(id: string): Promise<void>;
  readKept<Value>(shelf: Shelf, key: string): Promise<Value | undefined>;
  /** Undefined removes it. */
  keep(shelf: Shelf, key: string, value: unknown): Promise<void>;
  /** Resolves to a function that lets go, or to null if another tab has it. */
  lock(name: string): Promise<(() => void) | null>;
  /** Called when the browser has closed the storage, and perhaps emptied it. Returns a function that stops that. */
  onLost(listener: () => void): () => void;
  /** Resolves to whether the browser has promised not to delete the worlds by itself. */
  askToPersist(): Promise<boolean>;
}

/** In words for the player. */
export function describeStorageFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'QuotaExceededError') return "The browser's storage is full.";
  if (error.name === 'VersionError')
    return "This browser's worlds were stored by a newer version of Sunhewn; update to open them.";
  if (error.name === 'SecurityError') return 'The browser does not let this page store anything.';
  return error instanceof DOMException
    ? `The connection to the browser's storage was lost (${error.name}).`
    : error.message;
}
