// What 200 creatures add to a tick, with the page's share and the host's on one thread, and every message copied.
import { HOST_BLOCK_SETS } from '../src/apps/host/host-block-sets';
import { EntityStore } from '../src/client/entities/entity-store';
import { dataApi } from '../src/client/game/data-api';
import { ScriptEvents } from '../src/client/game/script-events';
import { worldApi } from '../src/client/game/world-api';
import { worldOptionsOf } from '../src/client/launch';
import { ColumnMemory } from '../src/client/saves/column-memory';
import { HostClient } from '../src/client/world/host-client';
import { NearbyWorld } from '../src/client/world/nearby-world';
import { Life } from '../src/content/creatures/life';
import { CREATURE_ART } from '../src/content/creatures/models';
import { CREATURE_IDS } from '../src/content/creatures/species';
import { registerContent } from '../src/content/register';
import { memoize } from '../src/core/memoize';
import { Random } from '../src/core/random';
import { registerCreatureModels } from '../src/engine/entities/creature-models';
import { createScene } from '../src/render/scene';
import { localThreads } from '../test/support/local-threads';
import { cpuMs, median, rounded } from './support';

registerContent(HOST_BLOCK_SETS);

const COUNT = 200;
const SPREAD_BLOCKS = 40;
const VIEW_DISTANCE = 5;
const ROUNDS = 5;
/** Half a minute of play. */
const TICKS = 600;

/** Node cannot read a picture, and a tick costs the same without one. */
const unpainted = ({ parts, animations }) => ({
  texture: '#ffffff',
  parts: parts.map((part) => ({ ...part, boxes: part.boxes.map(({ box }) => ({ box })) })),
  animations,
});
const withoutPaint = ({ figure }) => {
  const repaint = memoize((it) => ({ ...it, paint: () => unpainted(it.paint()) }));
  return { figure: (...given) => repaint(figure(...given)) };
};
const ART = Object.fromEntries(CREATURE_IDS.map((id) => [id, withoutPaint(CREATURE_ART[id])]));
registerCreatureModels(async () => ART);

export async function measure() {
  const { startHost, tick } = localThreads();
  const host = new HostClient(startHost, { world: worldOptionsOf({}), source: null }, new ColumnMemory());
  const scene = createScene();
  const entities = new EntityStore(host, scene, new NearbyWorld((await host.shape).range));
  const open = async () => ({ host, entities });
  const events = new ScriptEvents();
  const api = worldApi({
    events,
    withViewer: (work) => work({ host }),
    keepLive: open,
    openViewer: () => ({ entities }),
  });
  const { position: eye } = await api.findSpawn();
  const viewpoint = { columnX: eye[0] >> 4, columnZ: eye[2] >> 4, yaw: 0, viewDistance: VIEW_DISTANCE };
  host.tell({ type: 'viewpoint', viewpoint });
  await host.ask('settle', null);

  const game = {
    ...api,
    ...dataApi(),
    world: () => ({ seed: null }),
    time: () => '10:00',
    playSound: async () => false,
  };
  const watcher = { name: '', camera: eye, body: { eye, feet: [eye[0], eye[1] - 1.62, eye[2]], yaw: 0 } };
  const life = new Life(game, () => [watcher]);
  async function runTicks() {
    for (let count = 0; count < TICKS; count++) {
      scene.animationSeconds += 0.05;
      life.advance(0.05);
      // The batch goes to the host, which ticks, answers, and hands over what is to be saved.
      for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
      tick();
      for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
    }
  }
  async function timeTicks() {
    await runTicks();
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push((await cpuMs(runTicks)) / TICKS);
    return median(rounds);
  }

  const emptyMs = await timeTicks();
  // All are tame, so all are saved as they move. Fish that are put on land search for water without end.
  const random = new Random(1);
  for (let count = 0; count < COUNT; count++) {
    const [x, z] = [eye[0], eye[2]].map((middle) => middle + random.between(-SPREAD_BLOCKS, SPREAD_BLOCKS));
    await life.place(CREATURE_IDS[count % CREATURE_IDS.length], await api.findGround(x, z), 0);
  }
  const fullMs = await timeTicks();
  const moving = api.entities().filter(({ animation }) => ['walk', 'run', 'swim', 'flop'].includes(animation)).length;
  host.stop();
  return {
    creatures: api.entities().length,
    moving,
    tickMs: rounded(fullMs - emptyMs),
  };
}
