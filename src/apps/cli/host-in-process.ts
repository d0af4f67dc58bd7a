import type { Vec3 } from '../../core/coordinates';
import type { StoredColumn } from '../../engine/storage/column-record';
import type { Input } from '../../io/files';
import { HostClient } from '../../client/world/host-client';
import { ColumnMemory } from '../../client/saves/column-memory';
import { FindingsLog } from '../../sim/findings-log';
import { Host } from '../host/host';
import { serveJobs } from '../host/serve-jobs';
import { generatedSource } from '../../sim/sources/generated-source';
import { openImportedSource } from '../../compat/java/streaming/imported-sources';
import type { WorldSource } from '../../sim/sources/world-source';
import { WorkerPool } from '../../sim/worker-pool';
import type { Opening, StartHost } from '../../protocol/host-messages';
import type { StartWorker } from '../../protocol/jobs';
import type { WorldOptions } from '../../engine/world/generator';
import { loadGenerator } from '../../content/terrain/load-generator';

/** What a host opens: generated terrain or a Minecraft file, and the edits over it. */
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
    const serve = serveJobs({
      send: later(onOutput),
      loadInputs: async () => ({ toInput }),
      crash: (error) => onDeath(String(error)),
    });
    return { post: later(serve), stop() {} };
  };
}

/** The workers are handed the input itself, so this only names it. */
function sourceOf({ source }: LocalWorld, near?: Vec3): Opening['source'] {
  if (!source) return null;
  const { name, isFolder } = source.input;
  return { files: { name, isFolder, entries: [] }, dimension: source.dimension, near };
}

/** What lies under a world's edits. Call `loadBlockSets` first. */
export async function openSourceInProcess(world: LocalWorld): Promise<WorldSource> {
  const onFailure = (cause: string): never => {
    throw new Error(cause);
  };
  const owner = { startWorker: workersFor(world), onChange() {}, onFailure };
  const source = sourceOf(world);
  const pool = new WorkerPool(owner, 1);
  if (!source) return generatedSource(await loadGenerator(world.options), world.options, pool);
  return openImportedSource(source, { owner, pool, findings: new FindingsLog(), onProgress() {} });
}

/** The game's own host and workers, all on this thread. Nothing in the world moves. `near` is where it will be read. */
export function openInProcess(world: LocalWorld, near: Vec3): { client: HostClient; saved: ColumnMemory } {
  const startWorker = workersFor(world);
  const startHost: StartHost = (onMessage) => {
    const platform = { send: later(onMessage), startWorker, workerCount: 1, defer: setImmediate };
    return { post: later(new Host({ ...platform, nowMilliseconds: () => performance.now() }).receive), stop() {} };
  };
  const saved = new ColumnMemory(world.columns);
  const opening = { world: world.options, source: sourceOf(world, near), simulationDisabled: true };
  return { client: new HostClient(startHost, opening, saved), saved };
}
