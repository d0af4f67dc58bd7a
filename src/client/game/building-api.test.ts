import { expect, test } from 'vitest';
import { openLocalGame } from '../../../test/support/local-game';
import { cottage } from '../../../test/support/small-imports';
import { registerMaps } from './map-api';

registerMaps(() => import('../../compat/maps/maps'));

/** A brick with glass to its east, and a copy of the two. */
async function withCopy() {
  const world = openLocalGame();
  void world.game.setBlock(5, 150, 5, 'bricks');
  void world.game.setBlock(6, 150, 5, 'glass');
  return { ...world, build: await world.game.copy([5, 150, 5], [6, 150, 5]) };
}

test('undo, redo and revert keep their place among other calls, awaited or not', async () => {
  const { game } = openLocalGame();
  const read = () => game.getBlock(0, 150, 0);
  const calls = [game.undo(), game.fill([0, 150, 0], [1, 150, 0], 'bricks'), game.undo(), read(), game.redo(), read()];
  calls.push(game.revert([0, 150, 0], [0, 150, 0]), read());
  const [air, reverted] = ['minecraft:air', { blockCount: 1, hasChanged: true }];
  expect(await Promise.all(calls)).toEqual([false, 2, true, air, true, 'minecraft:bricks', reverted, air]);
});

test('a build turns clockwise, and is pasted before a later call reads it', async () => {
  const { game, build } = await withCopy();
  void build.turn({ quarterTurns: 1 });
  const calls = [build.paste([0, 160, 0]), game.getBlock(0, 160, 0), game.getBlock(0, 160, 1)];
  expect([...(await Promise.all(calls)), build.size]).toEqual([2, 'minecraft:bricks', 'minecraft:glass', [1, 1, 2]]);
});

test('two builds each paste their own blocks, though the host dies among them', async () => {
  const { game, build, threads, blockAt } = await withCopy();
  const house = await game.readSchematic(new File([cottage()], 'cottage.schem'));
  expect(house.findings.unknownBlocks).toHaveProperty('create:cog');
  const pastes = [house.paste([0, 170, 0]), build.paste([0, 160, 0]), house.paste([0, 180, 0])];
  void pastes[0].then(() => threads.host.kill());
  expect([await Promise.all(pastes), await blockAt(1, 160, 0)]).toEqual([[7, 2, 7], 'glass']);
});

test("a schematic is read from a folder's files, and from what was exported", async () => {
  const { game } = await withCopy();
  const { bytes, version } = await game.exportSchematic([5, 150, 5], [6, 150, 5], { version: '1.20.1' });
  const build = await game.readSchematic([new File(['hello'], 'readme.txt'), new File([bytes], 'builds/a.schem')]);
  expect([version, build.size]).toEqual(['1.20.1', [2, 1, 1]]);
});

test('a preview moves, comes back after the host has died, and is hidden only by its own build', async () => {
  const { game, build, preview, threads } = await withCopy();
  build.preview([1, 2, 3]);
  await expect.poll(() => preview).toEqual({ sections: 1, at: [1, 2, 3] });
  (await game.copy([0, 140, 0], [40, 140, 0])).preview(null);
  threads.host.kill();
  await game.getBlock(0, 0, 0);
  build.preview([4, 5, 6]);
  await expect.poll(() => preview).toEqual({ sections: 1, at: [4, 5, 6] });
  build.preview(null);
  expect(preview.sections).toBe(0);
});

test('a signal gives up its own call, even while that is queued, and no other', async () => {
  const { game, blockAt } = openLocalGame();
  const job = new AbortController();
  const first = game.fill([0, 150, 0], [159, 160, 159], 'bricks', { onProgress: () => job.abort() });
  const second = game.fill([0, 150, 0], [159, 170, 159], 'glass', { signal: job.signal });
  const refusal = second.catch(({ code }) => code);
  expect([await first, await refusal, await blockAt(0, 150, 0)]).toEqual([160 * 160 * 11, 'cancelled', 'bricks']);
});

test('an onProgress that throws is reported, and the change is made', async () => {
  const { game } = openLocalGame();
  const codes = new Set();
  game.on('error', ({ code }) => codes.add(code));
  const count = await game.fill([0, 150, 0], [159, 160, 159], 'bricks', { onProgress: () => JSON.parse('') });
  expect([count, [...codes]]).toEqual([160 * 160 * 11, ['handler-failed']]);
});

test('the ground, a biome and the map are found', async () => {
  const { game } = openLocalGame();
  expect(await game.findGround(100.7, -3)).toEqual([100.5, 141, -2.5]);
  expect([await game.findBiome('grassland', 3, 4), await game.findBiome('desert', 0, 0)]).toEqual([
    { x: 3, z: 4 },
    null,
  ]);
  const pictures = [];
  for await (const { rgba, biomeAt } of game.drawMap({ x: 0, z: 0, pixels: 64 }))
    pictures.push([rgba.length, biomeAt(63.5, 0), biomeAt(64, 0)]);
  expect(pictures).toEqual([[64 * 64 * 4, 'grassland', null]]);
});

test('a bad argument is refused by its name', async () => {
  const { game, build } = await withCopy();
  const cell = [0, 150, 0];
  const calls = {
    'onprogress is not known': () => game.undo({ onprogress() {} }),
    'signal must be': () => game.redo({ signal: true }),
    'a selection may be 1,000 by 1,000': () => game.copy(cell, [1000, 150, 0]),
    'y must be from 0 to 319': () => game.revert(cell, [0, 320, 0]),
    'to must be': () => game.exportSchematic(cell),
    'file must be': () => game.readSchematic('house.schem'),
    'turn.quarterTurns must be': () => build.turn({ quarterTurns: 4 }),
    'withAir must be': () => build.paste(cell, { withAir: 'some' }),
    'z must be': () => game.findGround(0),
    'biome must be one of': () => game.findBiome('moon', 0, 0),
    'area.pixels must be a multiple of 64': () => game.drawMap({ x: 0, z: 0, pixels: 100 }).next(),
  };
  for (const [message, call] of Object.entries(calls))
    await expect(call()).rejects.toMatchObject({ code: 'invalid-input', message: expect.stringContaining(message) });
});
