import { loadGenerator } from '../../content/terrain/load-generator';
import { loadBlockSets } from '../../engine/blocks/block-sets';
import { TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import { loadCompressor } from '../../engine/storage/compressor';
import { loadRecordReaders } from '../../engine/storage/record-readers';
import type { WorldOptions } from '../../engine/world/generator';
import { Room, type RoomOptions, type RoomOwner } from '../../net/server/room';
import type { WorldStore } from '../../net/server/world-store';
import type { Job, StartWorker } from '../../protocol/jobs';
import { generatedSource } from '../../sim/sources/generated-source';
import type { WorldSource } from '../../sim/sources/world-source';
import { WorkerPool } from '../../sim/worker-pool';
import { serveJobs } from '../host/serve-jobs';
import { hash, newSecret } from './secrets';

/** The server works this long before it reads its sockets again. */
const TURN_MS = 4;

export interface RoomHooks {
  /** Takes a sentence for whoever runs the server. */
  report(problem: string): void;
  /** The world cannot go on. */
  onFailure(cause: string): void;
  /** Starts what generates Sunhewn's own terrain. By default that is done on this thread. */
  startTerrainWorker?: StartWorker;
  /** In place of Sunhewn's own terrain. */
  openSource?(owner: RoomOwner, pool: WorkerPool): Promise<WorldSource>;
}

/** Each job is a task of its own on this thread. */
const startWorker: StartWorker = (onOutput, onDeath) => {
  const serve = serveJobs({
    send: onOutput,
    loadInputs: () => import('../../compat/loading/to-input'),
    crash: (error) => onDeath(String(error)),
  });
  // Node runs all the immediates that are due in a row, with no socket read or tick between them.
  const waiting: Job[] = [];
  function serveNext(): void {
    serve(waiting[0]);
    waiting.shift();
    if (waiting.length > 0) setImmediate(serveNext);
  }
  return { post: (job) => void (waiting.push(job) === 1 && setImmediate(serveNext)), stop() {} };
};

async function ownTerrain(world: WorldOptions, pool: WorkerPool): Promise<WorldSource> {
  const generator = await loadGenerator(world);
  await generator.loadParts?.();
  return generatedSource(generator, world, pool);
}

/** Opens a store's world, and keeps it ticking until `stop`. Call `registerContent` first. */
export async function runRoom(
  store: WorldStore,
  options: RoomOptions,
  hooks: RoomHooks,
): Promise<{ room: Room; stop(): void }> {
  await Promise.all([loadBlockSets(), loadRecordReaders(), loadCompressor()]);
  let running: Room | undefined;
  let isTurnDue = false;
  function takeTurn(): void {
    isTurnDue = false;
    const deadline = performance.now() + TURN_MS;
    if (running?.work(() => performance.now() < deadline)) owner.onChange();
  }
  const owner: RoomOwner = {
    ...{ hash, newSecret, startWorker, report: hooks.report, onFailure: hooks.onFailure },
    nowMilliseconds: () => performance.now(),
    dateNow: Date.now,
    onChange() {
      if (!isTurnDue) setImmediate(takeTurn);
      isTurnDue = true;
    },
    openClipboard: () => Promise.reject(new Error('each client has its own clipboard')),
  };
  const pool = new WorkerPool({ ...owner, startWorker: hooks.startTerrainWorker ?? startWorker }, 1);
  const source = await (hooks.openSource?.(owner, pool) ?? ownTerrain(store.record().options, pool));
  const room = (running = new Room(store, source, owner, options));
  const timer = setInterval(() => {
    room.tick();
    owner.onChange();
  }, 1000 / TICKS_PER_SECOND);
  return {
    room,
    stop() {
      clearInterval(timer);
      running?.close();
      running = undefined;
      pool.stop();
    },
  };
}
