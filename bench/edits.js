// Times large and small edits through a host and its workers, on one thread, from the request to its answer.
import { parseState } from '../src/engine/blocks/states';
import { EditBursts } from '../src/client/world/edit-bursts';
import { HostClient } from '../src/client/world/host-client';
import { ColumnMemory } from '../src/client/saves/column-memory';
import { worldOptionsOf } from '../src/client/launch';
import { localThreads } from '../test/support/local-threads';
import { cpuMs, rounded } from './support';
import { HOST_BLOCK_SETS } from '../src/apps/host/host-block-sets';
import { registerContent } from '../src/content/register';

registerContent(HOST_BLOCK_SETS);

const SINGLE_EDITS = 2000;

async function withHost(work) {
  const opening = { world: worldOptionsOf({ seed: 'sunhewn' }), source: null };
  const host = new HostClient(localThreads().startHost, opening, new ColumnMemory());
  host.tell({ type: 'viewpoint', viewpoint: { columnX: 0, columnZ: 0, yaw: 0, viewDistance: 8 } });
  await host.ask('settle', null);
  const figures = await work(host);
  host.stop();
  return figures;
}

async function fillAndUndo(host, block, from, to) {
  const fillMs = await cpuMs(() => host.ask('fill', { from, to, state: parseState(block), exact: false }));
  return [fillMs, await cpuMs(() => host.ask('undo', null))].map(Math.round);
}

async function placeOneByOne(host) {
  const [state, bursts] = [parseState('bricks'), new EditBursts(host)];
  for (let index = 0; index < SINGLE_EDITS; index++) {
    const position = [index % 20, 200 + Math.floor(index / 400), Math.floor(index / 20) % 20];
    await bursts.edit([{ position, state }], false);
  }
  await bursts.show();
}

export async function measure() {
  const [fillMs, undoMs] = await withHost((host) => fillAndUndo(host, 'bricks', [-100, 40, -100], [99, 239, 99]));
  const [thinFillMs, thinUndoMs] = await withHost((host) => fillAndUndo(host, 'glass', [0, 200, 0], [1599, 200, 1599]));
  const setBlockMs = rounded((await withHost((host) => cpuMs(() => placeOneByOne(host)))) / SINGLE_EDITS);
  return { fillMs, undoMs, thinFillMs, thinUndoMs, setBlockMs };
}
