import type { StoredColumn } from '../../engine/storage/column-record';
import type { EntityRecord } from '../../engine/storage/entity-records';
import type { WorldRecord } from '../../engine/storage/world-record';
import type { Opening, StartHost } from '../../protocol/host-messages';
import type { Launch } from '../launch';
import type { WorldStorage } from '../saves/world-storage';
import type { PackLoaders } from './pack-api';

/** A world as a file or a seed gives it, before any save. */
export interface OpenedFile {
  opening: Pick<Opening, 'world' | 'source'>;
  columns: StoredColumn[];
  entities: EntityRecord[];
  record: Pick<WorldRecord, 'player' | 'hours'> & Partial<Pick<WorldRecord, 'data'>>;
}

/** What `createGame` needs from outside the client. Whatever is asynchronous fetches its code when it is first called. */
export interface GamePlatform extends PackLoaders {
  startHost: StartHost;
  openStorage(): Promise<WorldStorage>;
  openFile(launch: Launch, signal: AbortSignal, file?: Blob): Promise<OpenedFile>;
  startingHotbar: readonly string[];
}
