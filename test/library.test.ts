import { expect, test } from 'vitest';
import { useLibrary } from './support/library';
import { eventually } from './support/pages';
import { cottage } from './support/small-imports';

const open = useLibrary({ draws: false });

test('a click takes the controls, the player walks by the constants given, and a handler can refuse an edit', async () => {
  const { page } = await open();
  await page.evaluate(async () => {
    await start({ pitch: 60, player: { walkSpeed: 10, hotbar: ['bricks'] } });
    window.heard = { speeds: [], controls: [], clicks: [], edits: [], errors: [] };
    game.on('tick', () => heard.speeds.push(game.player().position[2]));
    game.on('controls', ({ isPlaying }) => heard.controls.push(isPlaying));
    game.on('error', ({ code, cause }) => heard.errors.push([code, cause.message]));
    game.on('click', () => JSON.parse('{'));
    game.on('click', ({ button, block }) => heard.clicks.push([button, block.state, block.normal]));
    game.on('edit', (edit) => heard.edits.push(edit.changes[0]) === 1 && edit.preventDefault());
  });
  await page.mouse.click(50, 50);
  await page.waitForFunction(() => document.pointerLockElement);
  for (const button of ['left', 'right']) await Promise.all([page.mouse.down({ button }), page.mouse.up({ button })]);
  const { clicks, edits, errors } = await page.evaluate(() => heard);
  const grass = 'minecraft:grass_block[snowy=false]';
  expect(clicks).toEqual([
    ['left', grass, [0, 1, 0]],
    ['right', grass, [0, 1, 0]],
  ]);
  expect(edits).toEqual([
    { position: [0, 140, 1], from: grass, to: 'minecraft:air' },
    { position: [0, 141, 1], from: 'minecraft:air', to: 'minecraft:bricks' },
  ]);
  expect(errors).toEqual(Array(2).fill(['handler-failed', expect.stringContaining('JSON')]));
  expect(await page.evaluate(() => Promise.all([140, 141].map((y) => game.getBlock(0, y, 1))))).toEqual([
    expect.stringContaining('grass_block'),
    'minecraft:bricks',
  ]);

  await page.keyboard.down('KeyS');
  await page.waitForFunction(() => game.player().position[2] < -9);
  await page.keyboard.press('Escape');
  const { speeds, controls } = await page.evaluate(() => heard);
  expect(Math.max(...speeds.slice(1).map((z, tick) => (speeds[tick] - z) * 20))).toBeCloseTo(10, 1);
  expect(controls).toEqual([true, false]);
});

test('a save keeps blocks, data and the player; destroying leaves nothing running, and frees the canvas', async () => {
  const { page, profile, port } = await open({
    before: () => {
      window.live = { listeners: 0, frames: 0 };
      const { addEventListener } = EventTarget.prototype;
      EventTarget.prototype.addEventListener = function (type, listener, options) {
        if (window.counts && [window, document].includes(this ?? window)) {
          live.listeners++;
          if (options?.signal) addEventListener.call(options.signal, 'abort', () => live.listeners--);
        }
        addEventListener.call(this, type, listener, options);
      };
      const request = requestAnimationFrame;
      window.nextFrame = () => new Promise((resolve) => request(resolve));
      window.requestAnimationFrame = (callback) => (live.frames++, request(callback));
    },
  });
  await page.evaluate(async () => {
    await start({ save: 'mine', spawn: [3.5, 142.62, 3.5] });
    await game.setData('__proto__', { best: 12 });
    await game.teleport({ position: [5.5, 150, 5.5], flying: true });
  });
  const second = (await open({ profile, port })).page;
  expect(await second.evaluate(() => start({ save: 'mine' }).catch(({ code }) => code))).toBe('save-locked');

  const kept = await page.evaluate(async () => {
    void game.setBlock(0, 141, 0, 'bricks');
    const build = await game.copy([0, 141, 0], [0, 141, 0]);
    // The paste waits on the page until the turn is done, and the last edit until the paste is.
    for (const call of [build.turn({ mirrors: true }), build.paste([1, 141, 1]), game.setBlock(2, 141, 2, 'glass')])
      call.catch(() => {});
    game.destroy();
    const tooLate = await game.undo().catch(({ code }) => code);
    window.counts = true;
    await start({ save: 'mine', spawn: [3.5, 142.62, 3.5] });
    return [
      tooLate,
      await game.getBlock(1, 141, 1),
      await game.getBlock(2, 141, 2),
      game.getData('__proto__'),
      game.player().position[0],
      game.stats().quadsDrawn > 0,
    ];
  });
  expect(kept).toEqual(['destroyed', 'minecraft:bricks', 'minecraft:glass', { best: 12 }, 5.5, true]);

  const after = await page.evaluate(async () => {
    game.destroy();
    const { frames } = live;
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    const late = await game.getBlock(0, 0, 0).catch(({ code }) => code);
    return [live.frames - frames, live.listeners, document.querySelector('canvas').style.cssText, late];
  });
  expect(after).toEqual([0, 0, '', 'destroyed']);
  await eventually(() => page.workers().length).toBe(0);
  expect(await page.evaluate(() => start({ generator: 3 }).catch(({ field }) => field))).toBe('generator');
  expect(await page.evaluate(() => start({ save: 'mine', seed: 'other' }).catch(({ field }) => field))).toBe('seed');
  expect(
    await page.evaluate(() =>
      deleteSave('mine')
        .then(() => start({ save: 'mine' }))
        .then(() => game.getData('__proto__')),
    ),
  ).toBe(undefined);
});

test('a mistake in the options names its field, and a game can be called off while it starts', async () => {
  const { page } = await open();
  const failures = await page.evaluate(async () => {
    const failure = (options) => start(options).catch(({ code, field }) => `${code} ${field}`);
    const wrong = [{ canvas: null }, { spwan: [] }, { spawn: [1, 2] }, { settings: { fov: 0 } }, { open: 'x.schem' }];
    const lifetime = new AbortController();
    const calledOff = failure({ signal: lifetime.signal });
    lifetime.abort();
    return [await calledOff, ...(await Promise.all(wrong.map(failure))), await failure({ player: { gravity: -1 } })];
  });
  expect(failures).toEqual([
    'destroyed undefined',
    ...['canvas', 'spwan', 'spawn', 'settings.fov', 'open', 'player.gravity'].map((field) => `invalid-input ${field}`),
  ]);
});

test("with no player, a script's camera looks at a Minecraft file, on a canvas that a dense screen does not grow", async () => {
  const { page: first, site, port } = await open();
  await first.close();
  const { page } = await open({ port, profile: await site.newProfile({ deviceScaleFactor: 2 }) });
  const seen = await page.evaluate(
    async (bytes) => {
      await start({ seed: undefined, open: new Blob([Uint8Array.from(bytes)]), player: false });
      const quadsAt = async (pitch) => {
        game.setCamera({ position: [1, 40, 1], pitch });
        await game.settled();
        return game.stats().quadsDrawn;
      };
      const { clientWidth, width } = document.querySelector('canvas');
      return { down: await quadsAt(90), up: await quadsAt(-90), sizes: [clientWidth, width] };
    },
    [...cottage()],
  );
  expect(seen).toEqual({ down: expect.toSatisfy((quads) => quads > 0), up: 0, sizes: [160, 320] });
});

test("a game's own button is heard from a key, a gamepad and a finger, in place of what it did", async () => {
  const { site } = await open();
  const { page } = await open({ profile: await site.newProfile({ hasTouch: true, draws: false }) });
  const mistake = () => start({ buttons: { dash: { key: 'r' } } }).catch(({ field }) => field);
  expect(await page.evaluate(mistake)).toBe('buttons.dash.key');
  await page.evaluate(async () => {
    document.querySelector('canvas').style = 'width: 400px; height: 300px';
    window.pad = { mapping: 'standard', axes: [], buttons: [{}, {}, {}, {}] };
    navigator.getGamepads = () => [pad];
    await start({ buttons: { dash: { key: 'Space', gamepad: 3, icon: '»' } } });
    window.heard = [];
    game.on('button', ({ name, isDown }) => heard.push(`${name} ${isDown}`));
    game.on('tick', () => (window.hasJumped ||= game.velocity()[1] > 0));
  });
  await page.touchscreen.tap(200, 20);
  await page.getByRole('button', { name: 'dash' }).tap();
  await page.keyboard.press('Space');
  for (const [pressed, count] of [
    [true, 5],
    [false, 6],
  ]) {
    await page.evaluate((isDown) => (pad.buttons[3].pressed = isDown), pressed);
    await page.waitForFunction((length) => heard.length === length, count);
  }
  expect(await page.evaluate(() => heard)).toEqual(Array(3).fill(['dash true', 'dash false']).flat());
  expect(await page.evaluate(() => hasJumped)).toBe(false);
});

test('a player who cannot fly comes back from a fall, and what would be ignored or lost is refused', async () => {
  const { page } = await open();
  const refusals = await page.evaluate(async () => {
    await start({ spawn: [3.5, 142.62, 3.5], player: { canFly: false } });
    await game.teleport({ ...game.player(), position: [0, -60, 0] });
    const wrong = [
      () => game.teleport([1, 2, 3]),
      () => game.setCamera({ x: 1 }),
      () => game.setData('a', { b: new Map() }),
      () => game.setData('a', NaN),
    ];
    return Promise.all(wrong.map((call) => (async () => call())().catch(({ code }) => code)));
  });
  expect(refusals).toEqual(Array(4).fill('invalid-input'));
  await eventually(() => page.evaluate(() => game.player().position)).toEqual([3.5, expect.closeTo(142.62), 3.5]);
});
