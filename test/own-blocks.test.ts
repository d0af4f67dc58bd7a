import { expect, test } from 'vitest';
import { useLibrary } from './support/library';

const open = useLibrary();

/** On the page: `wallColour(game, state)` builds a wall of it before the player, and gives the colour in mid-screen. */
function addHelpers() {
  window.wallColour = async (game, state) => {
    const [x, y, z] = game.player().position.map(Math.floor);
    for (const rise of [-1, 0, 1]) await game.setBlock(x, y + rise, z + 2, state);
    await game.teleport({ position: [x + 0.5, y + 0.6, z + 0.5], yaw: 0, pitch: 0, flying: true });
    await game.settled();
    const picture = await createImageBitmap(await game.screenshot());
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(picture, picture.width / 2 - 8, picture.height / 2 - 8, 1, 1, 0, 0, 1, 1);
    const rgb = [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    const [least, middle, most] = rgb.toSorted((a, b) => a - b);
    return most > 1.5 * middle ? ['red', 'green', 'blue'][rgb.indexOf(most)] : `${least},${middle},${most}`;
  };
}

test('two games on a page each draw and light their own block of one name', async () => {
  const { page } = await open({ before: addHelpers });
  const seen = await page.evaluate(async () => {
    const image = Object.assign(document.createElement('canvas'), { width: 40, height: 40 });
    Object.assign(image.getContext('2d'), { fillStyle: '#1010f0' }).fillRect(0, 0, 40, 40);
    const canvas = document.body.appendChild(
      Object.assign(document.createElement('canvas'), { width: 160, height: 120 }),
    );
    const first = await start({
      blocks: [
        { name: 'demo:gem', texture: '#f01010', light: [15, 2, 2] },
        { name: 'demo:only_first', texture: '#ffffff' },
      ],
    });
    const second = await start({ canvas, blockSets: [], blocks: [{ name: 'demo:gem', texture: image.toDataURL() }] });
    const colours = [await wallColour(first, 'demo:gem'), await wallColour(second, 'demo:gem')];
    const [x, y, z] = first.player().position.map(Math.floor);
    const codeOf = (promise) =>
      promise.then(
        () => 'set',
        ({ code }) => code,
      );
    return {
      colours,
      state: await first.getBlock(x, y, z + 2),
      light: await first.getLight(x, y, z + 1),
      inFirst: await codeOf(first.setBlock(x, y + 5, z, 'sea_lantern')),
      inSecond: await Promise.all(
        ['demo:only_first', 'stone', 'air'].map((state) => codeOf(second.setBlock(x, y + 5, z, state))),
      ),
    };
  });
  expect(seen).toMatchObject({
    colours: ['red', 'blue'],
    state: 'demo:gem',
    light: { r: 14, g: 1, b: 1 },
    inFirst: 'set',
    inSecond: ['unknown-block', 'unknown-block', 'set'],
  });
});

test('a save keeps a block that is no longer defined, and shows it as it is defined next', async () => {
  const { page } = await open({ before: addHelpers });
  const seen = await page.evaluate(async () => {
    const play = async (blocks, work) => {
      const game = await start({ save: 'gems', blocks });
      const result = await work(game);
      game.destroy();
      return result;
    };
    await play([{ name: 'demo:gem', texture: '#f01010' }], (game) => game.setBlock(0, 200, 0, 'demo:gem'));
    const without = await play([{ name: 'demo:other', texture: '#f01010' }], async (game) => {
      await game.setBlock(1, 200, 0, 'demo:other');
      return game.getBlock(0, 200, 0);
    });
    const again = await play([{ name: 'demo:gem', texture: '#10f010', light: 9 }], async (game) => [
      await game.getBlock(0, 200, 0),
      await game.getBlock(1, 200, 0),
      (await game.getLight(0, 201, 0)).r,
      await wallColour(game, 'demo:gem'),
    ]);
    return [without, ...again];
  });
  expect(seen).toEqual(['demo:gem', 'demo:gem', 'demo:other', 8, 'green']);
});
