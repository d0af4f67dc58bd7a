import { expect, test } from 'vitest';
import { openLocalWorld } from '../../test/support/local-host';

test('the ground is under a crown, beside a trunk or a cactus, and on a roof or a pond', async () => {
  const { client, edit, fill } = openLocalWorld();
  await fill('oak_leaves[persistent=true]', [-2, 144, -2], [2, 146, 2]);
  await fill('oak_log', [0, 141, 0], [0, 145, 0]);
  await edit(
    ['snow[layers=3]', [1, 147, 1]],
    ['water', [-1, 140, 0]],
    ['cactus', [8, 141, 0]],
    ['bricks', [12, 150, 0]],
  );
  const groundAt = (x, z) => client.ask('findGround', { x, z });
  expect(await groundAt(1, 1)).toEqual([1, 141, 1]);
  expect(await groundAt(0, 0)).toEqual([0, 141, 1]);
  expect(await groundAt(8, 0)).toEqual([7, 141, 0]);
  expect(await groundAt(12, 0)).toEqual([12, 151, 0]);
  expect(await groundAt(-1, 0)).toEqual([-1, 141, 0]);
});

test.each(['forest', 'snowy_taiga'])('all over a %s, it is soil with room above it', async (biome) => {
  const { client, blockAt } = openLocalWorld({
    options: { seed: 'quince', caveBias: 0.12, terrain: 'natural', generator: 1 },
  });
  const middle = await client.ask('locate', { biome, x: 0, z: 0 });
  const underfoot = new Set();
  let covered = 0;
  for (let step = 0; step < 64; step++) {
    const [x, y, z] = await client.ask('findGround', { x: middle.x + (step & 7) * 2, z: middle.z + (step >> 3) * 2 });
    const tower = await Promise.all(Array.from({ length: 16 }, (_, up) => blockAt(x, y - 1 + up, z)));
    for (const block of tower.slice(0, 3)) underfoot.add(block);
    covered += Number(/leaves/.test(tower.join()));
  }
  expect([...underfoot].join()).not.toMatch(/leaves|log|wood/);
  expect(covered).toBeGreaterThan(5);
});
