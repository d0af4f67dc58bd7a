import { Host } from '../../src/apps/host/host';
import { serveJobs } from '../../src/apps/host/serve-jobs';

/** One thread of a local host. Messages to it are copied and late, as they are between real threads. */
function thread(onDeath) {
  let isDead = false;
  const later = (task) => setImmediate(() => isDead || task());
  return {
    later,
    sendTo: (receiver) => (message, transfer) => {
      const copy = structuredClone(message, { transfer });
      later(() => receiver(copy));
    },
    stop: () => (isDead = true),
    kill() {
      isDead = true;
      onDeath('killed by the test');
    },
  };
}

/** Starts a pool worker in this thread, and adds it to `started`. */
export function localWorker(onOutput, onDeath, started = []) {
  const worker = thread(onDeath);
  started.push(worker);
  const serve = serveJobs({
    send: worker.sendTo(onOutput),
    loadInputs: () => import('../../src/compat/loading/to-input'),
    crash: (error) => onDeath(error.stack),
  });
  return { post: worker.sendTo(serve), stop: worker.stop };
}

/** A host and workers that run in this thread. `platform` adds to its `HostPlatform`. */
export function localThreads(platform = {}) {
  const threads = { host: null, workers: [] };
  let host;
  const startHost = (onMessage, onDeath) => {
    const home = (threads.host = thread(onDeath));
    const started = (host = new Host({
      send: home.sendTo(onMessage),
      workerCount: 2,
      startWorker: (onOutput, onWorkerDeath) => localWorker(onOutput, onWorkerDeath, threads.workers),
      nowMilliseconds: () => performance.now(),
      defer: home.later,
      ...platform,
    }));
    return { post: home.sendTo((message) => started.receive(message)), stop: home.stop };
  };

  return { startHost, threads, tick: () => host.tick() };
}
