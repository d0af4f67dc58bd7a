import type { Opening, StartHost } from '../../protocol/host-messages';
import type { ColumnSource } from '../saves/column-memory';
import type { HistoryBackup } from './history-backup';
import { HostClient } from './host-client';
import { pagePacks } from './page-packs';

export interface WantedWorld {
  startHost: StartHost;
  opening: Pick<Opening, 'world'> &
    Partial<Pick<Opening, 'source' | 'customTerrain' | 'usesCache' | 'simulationDisabled'>>;
  columns: ColumnSource;
  /** For an undo history that outlasts this opening of the world. */
  history?: HistoryBackup;
  onProgress?(share: number): void;
  /** Stops the host. */
  signal?: AbortSignal;
}

/** For a world that is to be shown, and so is meshed by the page's resource packs. */
export function startWorld({ startHost, opening, columns, history, onProgress, signal }: WantedWorld): HostClient {
  signal?.throwIfAborted();
  const host = new HostClient(startHost, { ...opening, packs: pagePacks.value.rules }, columns, onProgress, history);
  signal?.addEventListener('abort', () => host.stop());
  return host;
}
