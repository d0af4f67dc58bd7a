import { expect } from 'vitest';
import { FLAT } from './local-host';
import { localWorker } from './local-threads';
import { editsFor } from './worlds';
import { WorkerPool } from '../../src/sim/worker-pool';
import { Simulation } from '../../src/sim/simulation';
import { generatedSource } from '../../src/sim/sources/generated-source';
import { ViewStream } from '../../src/stream/view-stream';
import { createFlatGenerator } from '../../src/content/terrain/flat-generator';

/** A simulation with no host and no page. */
export function startSimulation() {
  const work = () => simulation.work(() => true) && owner.onChange();
  const owner = {
    startWorker: localWorker,
    onChange: () => setImmediate(work),
    onFailure: expect.fail,
    nowMilliseconds: () => 0,
  };
  const pool = new WorkerPool(owner, 2);
  const answers = new Map();
  const savedEntities = [];
  const simulation = new Simulation(
    { savedColumns: [], savedEntities: [] },
    generatedSource(createFlatGenerator(), FLAT, pool),
    owner,
    ({ type, id, entities }) => {
      if (type === 'columnsChanged') savedEntities.push(...entities);
      if (type === 'answer') answers.get(id)();
    },
  );
  const ask = (type, ask) =>
    new Promise((resolve) => {
      simulation.enqueue({ type, ask, id: answers.size });
      answers.set(answers.size, resolve);
      owner.onChange();
    });
  function addViewer(columnX, onMessage?) {
    const sent = [];
    const stream = new ViewStream(simulation, pool, (message) => {
      sent.push(message);
      onMessage?.(message);
    });
    stream.moveTo({ columnX, columnZ: 0, yaw: 0, viewDistance: 2 });
    return {
      stream,
      settle: () => new Promise((resolve) => stream.whenSettled(true, resolve)),
      ofType: (wanted) => sent.filter(({ type }) => type === wanted),
    };
  }
  return {
    simulation,
    savedEntities,
    addViewer,
    ask,
    edit: (...boxes) => ask('edit', { edits: editsFor(boxes), exact: false }),
  };
}
