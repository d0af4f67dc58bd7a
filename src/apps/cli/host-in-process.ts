import type { StoredColumn } from '../../formats/column-record';
import type { Input } from '../../formats/files';
import { HostClient } from '../../game/host-client';
import { ColumnMemory } from '../../game/saves/column-memory';
import { Host } from '../../host/host';
import { serveJobs } from '../../host/jobs/serve-jobs';
import type { StartHost } from '../../protocol/host-messages';
import type { StartWorker } from '../../protocol/jobs';
import type { WorldOptions } from '../../worldgen/generator';

/** What a host opens: generated land or a Minecraft file, and the edits over it. */
export interface LocalWorld {
  options: WorldOptions;
  source: { input: Input; dimension: string | null } | null;
  columns: StoredColumn[];
}

/** Messages arrive later, as they do between threads. */
function later<Message>(receive: (message: Message) => void): (message: Message) => void {
  return (message) => void setImmediate(receive, message);
}

/** The game's own host and workers, all on this thread. Nothing in the world moves. */
export function openInProcess({ options, source, columns }: LocalWorld): { client: HostClient; saved: ColumnMemory } {
  const startWorker: StartWorker = (onOutput, onDeath) => {
    const toInput = (): Input => source?.input as Input;
    return {
      post: later(serveJobs({ send: later(onOutput), toInput, crash: (error) => onDeath(String(error)) })),
      stop() {},
    };
  };
  const startHost: StartHost = (onMessage) => {
    const platform = { send: later(onMessage), startWorker, workerCount: 1, defer: setImmediate };
    return { post: later(new Host({ ...platform, nowMilliseconds: () => performance.now() }).receive), stop() {} };
  };
  // The workers are handed the input itself, so this only names it.
  const files = source && { name: source.input.name, isFolder: source.input.isFolder, entries: [] };
  const saved = new ColumnMemory(columns);
  const opening = { world: options, source: files && { files, dimension: source.dimension }, standsStill: true };
  return { client: new HostClient(startHost, opening, saved), saved };
}
