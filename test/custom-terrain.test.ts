import { expect, test } from 'vitest';
import { useLibrary } from './support/library';
import { eventually } from './support/pages';
import { withoutDrawing } from './support/pages';

const open = useLibrary();

async function openBlank() {
  const opened = await open({ before: withoutDrawing });
  await opened.page.evaluate(() => {
    window.startOwn = async (options) => {
      await start({ seed: undefined, terrain: undefined, ...options });
      window.errors = [];
      game.on('error', ({ code, message }) => errors.push([code, message]));
    };
    window.workerOf = (code) => () => {
      const source = `import { serveTerrain } from '${new URL('library/worker.js', location.href)}'; ${code}`;
      return new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), { type: 'module' });
    };
  });
  return opened;
}

test("a game's own terrain is stood on, tells of a bad column, and does not fetch Sunhewn's", async () => {
  const { page } = await openBlank();
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.evaluate(() =>
    startOwn({
      save: 'own',
      generate(column) {
        if (column.x === 16 && column.z === 0) throw new Error('no luck');
        column.fill(0, -64, 0, 15, -20, 15, 'stone');
      },
    }),
  );
  await page.waitForFunction(() => game.player().onGround && errors.length > 0);
  expect(await page.evaluate(() => [game.player().position, errors])).toEqual([
    [0.5, expect.closeTo(-17.38), 0.5],
    [['generator-failed', 'The generator failed on the column at x 16, z 0: no luck']],
  ]);
  expect(fetched.filter((url) => url.includes('generator'))).toEqual([]);
  await page.evaluate(() => game.destroy());
  const reopen = () => page.evaluate(() => startOwn({ save: 'own' }).catch(({ message }) => message));
  await eventually(reopen).toContain('was built on terrain of your own');
});

test('terrain comes from workers, and a worker that fails is reported once', async () => {
  const { page } = await openBlank();
  const good = `await new Promise((resolve) => setTimeout(resolve, 50));
    serveTerrain((column) => {
      if (column.x === 160 && column.z === 0) return new Promise(() => setTimeout(() => JSON.parse('{')));
      column.fill(0, 0, 0, 15, 9, 15, 'bricks');
    });`;
  const seen = await page.evaluate(async (code) => {
    await startOwn({ terrainWorker: workerOf(code), heights: [0, 40] });
    const blocks = [await game.getBlock(0, 9, 0), await game.getBlock(160, 9, 0), await game.getBlock(900, 9, 0)];
    const refusal = await game.setBlock(0, 48, 0, 'stone').catch(({ message }) => message);
    const first = { blocks, refusal, errors };
    game.destroy();
    await startOwn({ terrainWorker: workerOf('throw new Error("no luck")'), spawn: [0, 5, 0] });
    await game.getBlock(900, 9, 0);
    return [first, errors];
  }, good);
  expect(seen).toEqual([
    {
      blocks: ['minecraft:bricks', 'minecraft:air', 'minecraft:bricks'],
      refusal: 'y must be from 0 to 47, not 48',
      errors: [['generator-failed', expect.stringMatching(/x 160, z 0: .*JSON/)]],
    },
    [['generator-failed', expect.stringContaining('no luck')]],
  ]);
});
