import type { Vec3 } from '../../core/coordinates';
import type { StoredColumn } from '../../formats/column-record';
import type { Input } from '../../formats/files';
import { HostClient } from '../../game/host-client';
import { ColumnMemory } from '../../game/saves/column-memory';
import { FindingsLog } from '../../host/findings-log';
import { Host } from '../../host/host';
import { serveJobs } from '../../host/jobs/serve-jobs';
import { generatedLand } from '../../host/lands/generated-land';
import { openImportedLand } from '../../host/lands/imported-lands';
import type { Land } from '../../host/lands/land';
import { WorkerPool } from '../../host/worker-pool';
import type { Opening, StartHost } from '../../protocol/host-messages';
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

function workersFor({ source }: LocalWorld): StartWorker {
  return (onOutput, onDeath) => {
    const toInput = (): Input => source?.input as Input;
    const serve = serveJobs({ send: later(onOutput), toInput, crash: (error) => onDeath(String(error)) });
    return { post: later(serve), stop() {} };
  };
}

/** The workers are handed the input itself, so this only names it. */
function sourceOf({ source }: LocalWorld, near?: Vec3): Opening['source'] {
  if (!source) return null;
  const { name, isFolder } = source.input;
  return { files: { name, isFolder, entries: [] }, dimension: source.dimension, near };
}

/** What lies under a world's edits. Call `loadAllBlocks` first. */
export async function openLandInProcess(world: LocalWorld): Promise<Land> {
  const onFailure = (cause: string): never => {
    throw new Error(cause);
  };
  const owner = { startWorker: workersFor(world), onChange() {}, onFailure };
  const source = sourceOf(world);
  if (!source) return generatedLand(world.options, new WorkerPool(owner, 1));
  return openImportedLand(source, { owner, workerCount: 1, findings: new FindingsLog(), onProgress() {} });
}

/** The game's own host and workers, all on this thread. Nothing in the world moves. `near` is where it will be read. */
export function openInProcess(world: LocalWorld, near: Vec3): { client: HostClient; saved: ColumnMemory } {
  const startWorker = workersFor(world);
  const startHost: StartHost = (onMessage) => {
    const platform = { send: later(onMessage), startWorker, workerCount: 1, defer: setImmediate };
    return { post: later(new Host({ ...platform, nowMilliseconds: () => performance.now() }).receive), stop() {} };
  };
  const saved = new ColumnMemory(world.columns);
  const opening = { world: world.options, source: sourceOf(world, near), standsStill: true };
  return { client: new HostClient(startHost, opening, saved), saved };
}
