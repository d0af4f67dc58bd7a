import { expect, test } from 'vitest';
import { openLocalWorld } from '../../test/support/local-host';
import { NearbyWorld } from '../client/world/nearby-world';
import { formatState } from '../engine/blocks/states';
import { editsFor } from '../engine/rules/player-action';

/** A player who stands on the flat world's grass and looks along z, with the page's copy of the blocks. */
async function standing() {
  const world = openLocalWorld();
  const nearby = new NearbyWorld((await world.client.shape).range);
  world.client.events.on('update', (update) => /Copied|copy/.test(update.type) && nearby.receive(update));
  world.moveTo(0);
  await world.settle();
  function act(kind, pitch, held = 'bricks') {
    const eye = { position: [0.5, 142.62, 0.5], yaw: 0, pitch };
    const action = { kind, eye, reach: 5, held, body: [0.2, 141, 0.2, 0.8, 142.8, 0.8] };
    const edits = editsFor(nearby, action);
    const seen = edits.map(({ position }) => ({ position, state: nearby.getBlock(...position) }));
    const answer = world.client.ask('act', { action, seen });
    return nearby.predict(edits, answer).then(() => answer);
  }
  return { ...world, act, shownAt: (...cell) => formatState(nearby.getBlock(...cell)).replace('minecraft:', '') };
}

test('the simulation places, opens and breaks, the page shows each at once, and each is a step of undo', async () => {
  const { act, blockAt, shownAt, client } = await standing();
  const done = [act('place', 40, 'oak_door'), act('open', 0)];
  const predicted = shownAt(0, 141, 2);
  expect(predicted).toMatch(/^oak_door.*half=lower.*open=true/);
  expect([await Promise.all(done), await blockAt(0, 141, 2), shownAt(0, 141, 2)]).toEqual([
    [true, true],
    predicted,
    predicted,
  ]);
  await act('break', 60);
  expect(await blockAt(0, 140, 1)).toBe('air');
  await client.ask('undo', null);
  expect([await blockAt(0, 140, 1), await blockAt(0, 141, 2)]).toEqual(['grass_block[snowy=false]', predicted]);
});

test.each([
  ['has gone, baring another', 'air'],
  ['has become another', 'glass'],
])('nothing is broken if the block that was aimed at %s', async (_, replacement) => {
  const { act, edit, blockAt, shownAt } = await standing();
  await edit(['stone', [0, 142, 2]], ['bricks', [0, 142, 3]]);
  void edit([replacement, [0, 142, 2]]);
  expect(await act('break', 0)).toBe(false);
  expect([await blockAt(0, 142, 2), shownAt(0, 142, 2), await blockAt(0, 142, 3)]).toEqual([
    replacement,
    replacement,
    'bricks',
  ]);
});

test('a wrong prediction leaves no ghost on the page', async () => {
  const { act, edit, shownAt } = await standing();
  await edit(['stone', [0, 142, 4]]);
  void edit(['stone', [0, 142, 2]]);
  const placed = act('place', 0);
  expect(shownAt(0, 142, 3)).toBe('bricks');
  expect([await placed, shownAt(0, 142, 3), shownAt(0, 142, 2)]).toEqual([false, 'air', 'stone']);
});
