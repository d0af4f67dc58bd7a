import { onTestFinished } from 'vitest';
import { parseState } from '../../src/blocks/states';
import { toInput } from '../../src/game/files/to-input';
import { HostClient } from '../../src/game/host-client';
import { ColumnMemory } from '../../src/game/saves/column-memory';
import { Host } from '../../src/host/host';
import { serveJobs } from '../../src/host/jobs/serve-jobs';
import { editsFor } from './worlds';

export const FLAT = { seed: '', caveBias: 0, terrain: 'flat' };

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

/** A world on a host and workers that run in this thread, and the page's view of it. */
export function openLocalWorld({ options = FLAT, columns = new ColumnMemory(), viewDistance = 2, source = null } = {}) {
  const threads = { host: null, workers: [] };
  let host;
  const startHost = (onMessage, onDeath) => {
    const home = (threads.host = thread(onDeath));
    const started = (host = new Host({
      send: home.sendTo(onMessage),
      workerCount: 2,
      startWorker(onOutput, onWorkerDeath) {
        const worker = thread(onWorkerDeath);
        threads.workers.push(worker);
        const serve = serveJobs({
          send: worker.sendTo(onOutput),
          toInput,
          crash: (error) => onWorkerDeath(error.stack),
        });
        return { post: worker.sendTo(serve), stop: worker.stop };
      },
      nowMilliseconds: () => performance.now(),
      defer: home.later,
    }));
    return { post: home.sendTo((message) => started.receive(message)), stop: home.stop };
  };

  const client = new HostClient(startHost, { world: options, source }, columns);
  onTestFinished(() => client.stop());
  const news = [];
  /** What the page would hold: each section's quads. */
  const shown = new Map();
  client.onNews = (message) => {
    news.push(message);
    const { type, mesh, meshes = [] } = message;
    if (type === 'columnMeshed')
      shown.set(
        `${mesh.x},${mesh.z}`,
        mesh.sections.map(({ quads }) => quads.join()),
      );
    if (type === 'meshDropped') shown.delete(`${message.x},${message.z}`);
    for (const { x, z, index, value } of meshes) shown.get(`${x},${z}`)[index] = value.quads.join();
  };
  return {
    client,
    columns,
    threads,
    shown,
    ofType: (type) => news.filter((message) => message.type === type),
    moveTo: (columnX) => client.tell({ type: 'viewpoint', viewpoint: { columnX, columnZ: 0, yaw: 0, viewDistance } }),
    settle: () => client.ask('settle', null),
    edit: (...boxes) => client.ask('edit', { edits: editsFor(boxes), exact: false }),
    fill: (name, from, to, onProgress?) =>
      client.ask('fill', { from, to, state: parseState(name), exact: false }, onProgress),
    blockAt: async (...cell) => (await client.ask('read', cell)).state.replace('minecraft:', ''),
    async runTicks(count) {
      for (let tick = 0; tick < count; tick++) {
        host.tick();
        await client.ask('flush', null);
      }
    },
  };
}
