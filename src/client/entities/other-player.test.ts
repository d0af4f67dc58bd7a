import { expect, test } from 'vitest';
import { startSimulation } from '../../../test/support/bare-simulation';
import { Emitter } from '../../core/emitter';
import { parseState } from '../../engine/blocks/states';
import { createScene } from '../../render/scene';
import { entityApi, toOtherPlayer } from '../game/entity-api';
import { ScriptEvents } from '../game/script-events';
import { NearbyWorld } from '../world/nearby-world';
import { EntityStore } from './entity-store';

const STANDING = {
  position: [2.5, 141, 2.5],
  velocity: [0, 0, 0],
  yaw: 0,
  pitch: 0,
  onGround: true,
  isSneaking: false,
  held: 'minecraft:glowstone',
  swings: 0,
};

/** Two pages on one simulation, each with a player in it. */
async function openTwo() {
  const { simulation, savedEntities, addViewer, ask } = startSimulation();
  const pages = [];
  async function join(name, position) {
    const events = new Emitter();
    const { stream, settle } = addViewer(0, (message) => events.emit('update', structuredClone(message)));
    stream.entities.player.identify({ id: pages.length + 1, name, color: 'teal' });
    const tell = ({ batch, report }) => (batch ? stream.entities.receive(batch) : stream.entities.player.move(report));
    const scene = createScene();
    const store = new EntityStore({ events, tell }, scene, new NearbyWorld(simulation.source.shape.range));
    const heard = [];
    for (const type of ['playerJoin', 'playerLeave'])
      store.events.on(type, (replica) => heard.push([type, toOtherPlayer(replica).name]));
    const viewer = { entities: store, host: {}, viewpoint: stream.viewpoint };
    const game = entityApi({ events: new ScriptEvents(), keepLive: async () => viewer, openViewer: () => viewer });
    const report = (changes) => store.reportPlayer({ ...STANDING, position, ...changes });
    report({});
    await settle();
    pages.push({ stream, store, scene, game, heard, report });
  }
  async function runTicks(count) {
    for (let done = 0; done < count; done++) {
      await ask('flush', null);
      simulation.tick();
      for (const { stream, store, scene } of pages) {
        stream.tick();
        await store.modelsLoaded();
        scene.animationSeconds += 0.05;
        store.arrange();
      }
    }
  }
  await join('Ann', [2.5, 141, 2.5]);
  await join('Ben', [6.5, 141, 2.5]);
  await runTicks(1);
  return { simulation, savedEntities, runTicks, ann: pages[0], ben: pages[1], pages };
}

test('each viewer lists the other and not itself, until that one leaves, and no player is saved', async () => {
  const { simulation, savedEntities, runTicks, ann, ben, pages } = await openTwo();
  expect([ann.game.players(), ben.game.players()]).toEqual([
    [{ id: 2, name: 'Ben', color: 'teal', position: [6.5, 141, 2.5] }],
    [{ id: 1, name: 'Ann', color: 'teal', position: [2.5, 141, 2.5] }],
  ]);
  expect(ann.game.entities().map(({ kind, position }) => [kind, position])).toEqual([
    ['minecraft:player', [6.5, 141, 2.5]],
  ]);
  ben.report({ position: [5000, 141, 0] });
  await runTicks(20);
  expect([ann.game.players()[0].position, ann.game.entities(), ann.scene.entities.size]).toEqual([
    [5000, 141, 0],
    [],
    0,
  ]);

  ben.report({});
  await runTicks(1);
  expect(ann.scene.entities.size).toBe(2);
  pages.pop().stream.close();
  await runTicks(1);
  expect([ann.game.players(), ann.scene.entities.size, simulation.entities.byId.size]).toEqual([[], 0, 1]);
  expect(ann.heard).toEqual([
    ['playerJoin', 'Ben'],
    ['playerLeave', 'Ben'],
  ]);
  expect(savedEntities).toEqual([]);
});

test('the other is drawn where it is, with its block, and walks, looks, sneaks and strikes', async () => {
  const { runTicks, ann, ben } = await openTwo();
  ben.report({ position: [7, 141, 3], yaw: 90 });
  await runTicks(6);
  const [body, held] = ann.scene.entities;
  expect([body.position, body.yaw, held.model.block]).toEqual([[7, 141, 3], 90, parseState('glowstone')]);
  const atRest = [...body.pose];
  /** Of the head, the torso, the two legs and the two arms. */
  async function movedParts(changes) {
    ben.report(changes);
    await runTicks(2);
    const isMoved = (part) => atRest.some((value, at) => at >> 3 === part && Math.abs(value - body.pose[at]) > 0.01);
    const moved = [0, 1, 2, 3, 4, 5].filter(isMoved);
    ben.report({ swings: changes.swings ?? 0 });
    await runTicks(15);
    return moved;
  }
  expect(await movedParts({ velocity: [4.3, 0, 0] })).toEqual([2, 3, 4, 5]);
  expect(await movedParts({ pitch: 40 })).toEqual([0]);
  expect(await movedParts({ isSneaking: true })).toEqual([0, 1, 2, 3, 4, 5]);
  expect(await movedParts({ swings: 1 })).toEqual([5]);
  expect(ann.store.pick([6.5, 142.7, 0], [0, 0, 1], 5)?.entity.player.name).toBe('Ben');

  ben.report({ held: 'unknown:block' });
  await runTicks(6);
  expect(held.model.quads()).toEqual([]);
});

test('only its own viewer moves a player: not the physics, a script, or a batch that names it', async () => {
  const { runTicks, ann, ben } = await openTwo();
  ben.report({ position: [1, 150, 1], velocity: [5, -5, 0], onGround: false });
  await runTicks(5);
  const [other] = ann.game.entities();
  other.set({ position: [0, 0, 0] });
  other.remove();
  ann.stream.entities.receive({
    sequence: 2,
    restored: [],
    models: new Map(),
    spawned: new Map(),
    motion: Float64Array.of(other.id, 9, 9, 9, 0, 0, 0, 0, 1, 0, 0),
    details: new Map([[other.id, { player: null }]]),
    removed: [other.id],
  });
  await runTicks(2);
  expect([other.removed, ben.stream.entities.player.entity.position, ann.game.players()]).toEqual([
    false,
    [1, 150, 1],
    [{ id: 2, name: 'Ben', color: 'teal', position: [1, 150, 1] }],
  ]);
});

test('entities stand still only while every page is hidden', async () => {
  const { runTicks, ann, ben } = await openTwo();
  const crate = await ann.game.spawn({ model: { block: 'oak_planks' }, position: [0, 150, 0], velocity: [20, 0, 0] });
  for (const { store } of [ben, ann]) {
    store.setPaused(true);
    await runTicks(3);
    expect(crate.position).toEqual([3, 150, 0]);
  }
});
