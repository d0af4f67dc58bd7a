import { expect, test } from 'vitest';
import { lerp } from '../src/core/math';
import { strikeAround } from '../src/engine/world/lightning';
import { QUICK_GAME, useLibrary } from './support/library';
import { brightness, mean, Picture, spread } from './support/picture';
import { GROUND, useStills } from './support/stills';

const draw = useStills();
const open = useLibrary();

const SMALL = { size: [64, 48], viewDistance: 1, eye: [0, GROUND + 2, 0] };
const WEST = { ...SMALL, target: [-10, GROUND + 6, 1] };
const OVERHEAD = { ...SMALL, target: [-4, GROUND + 9, 0] };
const meanColor = ({ pixels }) => [0, 1, 2].map((channel) => mean(pixels.map((color) => color[channel])));
const most = (picture, measure) => Math.max(...picture.pixels.map(measure));

test.each([
  ['deferred', { clouds: true }],
  ['forward', { preset: 'minimal' }],
])('the %s sky is golden at 17:00, and grey with masses of cloud in rain', async (_, pipeline) => {
  const [red, green, blue] = (await draw({ ...WEST, ...pipeline, time: '17:00' })).colorAt([-100, GROUND + 8, 40]);
  expect([red - green > 15, green - blue > 30]).toEqual([true, true]);
  const rain = await draw({ ...OVERHEAD, ...pipeline, weather: 'rain' });
  expect(most(rain, (color) => spread(color))).toBeLessThan(30);
  const shades = rain.pixels.map(brightness).sort((a, b) => a - b);
  expect(shades[Math.floor(shades.length * 0.75)] - shades[Math.floor(shades.length * 0.1)]).toBeGreaterThan(8);
});

test('lightning lights the sky and the land', async () => {
  const { atSeconds } = Array.from({ length: 10 }, (_, slot) => strikeAround(slot * 7, 1)).find(Boolean);
  const storm = { ...SMALL, target: [-10, GROUND + 2, 0], preset: 'minimal', weather: 'storm', time: '00:00' };
  const [before, during] = [
    await draw({ ...storm, seconds: atSeconds - 0.2 }),
    await draw({ ...storm, seconds: atSeconds + 0.01 }),
  ];
  expect(during.shareChanged(before, 20)).toBeGreaterThan(0.8);
  expect(brightness(meanColor(during))).toBeGreaterThan(brightness(meanColor(before)) + 20);
});

test('high clouds pale the blue between the others', async () => {
  const scene = { ...OVERHEAD, clouds: true };
  const [on, off] = [await draw({ ...scene, highClouds: true }), await draw(scene)];
  expect(mean(on.pixels.map(([red], at) => Number(red > off.pixels[at][0] + 15)))).toBeGreaterThan(0.05);
});

test.each(['high', 'minimal'])('at %s, the Milky Way is a band across the night sky', async (preset) => {
  const night = { ...SMALL, preset, target: [0, GROUND + 12, 10], time: '23:00', fov: 100 };
  const [on, off] = [await draw(night), await draw({ ...night, milkyWay: false })];
  const brighter = mean(on.pixels.map((color, at) => Number(brightness(color) > brightness(off.pixels[at]) + 5)));
  expect(brighter).toSatisfy((share) => share > 0.06 && share < 0.6);
});

test('an aurora is green, and hangs in the north where it is cold', async () => {
  // Air cools with height.
  const scene = { ...SMALL, eye: [0, 900, 0], target: [0, 906, -10], time: '00:00' };
  expect(most(await draw({ ...scene, aurora: true }), ([, green, blue]) => green - blue)).toBeGreaterThan(25);
});

test('mist lies low at dawn', async () => {
  const scene = { ...SMALL, viewDistance: 4, target: [-10, GROUND + 2, 0], time: '06:15', fog: true };
  const [on, off] = [await draw({ ...scene, mist: true }), await draw(scene)];
  const gains = (row) => Array.from({ length: 64 }, (_, x) => on.pixel(x, row)[2] - off.pixel(x, row)[2]);
  expect(Math.max(...gains(26))).toBeGreaterThan(12);
  expect(Math.max(...gains(2))).toBeLessThan(3);
});

test('a rainbow follows rain, opposite a low sun, with red outermost', async () => {
  const { page } = await open();
  const png = await page.evaluate(
    async (settings) => {
      await start({ settings, time: '17:30', weather: 'rain', yaw: -93, pitch: -35 });
      game.setWeather('clear', 0.001);
      return [...new Uint8Array(await (await game.screenshot({ width: 8, height: 60 })).arrayBuffer())];
    },
    { ...QUICK_GAME.settings, fov: 10, rainbows: true },
  );
  const picture = new Picture(Uint8Array.from(png));
  const rowOfMost = (channel) => {
    const column = Array.from({ length: 60 }, (_, row) => picture.pixel(4, row)[channel]);
    // Less the sky's own gradient.
    const gains = column.map((value, row) => value - lerp(column[0], column[59], row / 59));
    expect(Math.max(...gains)).toBeGreaterThan(12);
    return gains.indexOf(Math.max(...gains));
  };
  expect(rowOfMost(0)).toBeLessThan(rowOfMost(2) - 5);
});
