import type { Browser, Page } from 'playwright-core';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../src/apps/cli/launch-browser';
import type { Surroundings } from '../src/client/audio/sounds';
import { MAX_VOICES } from '../src/client/audio/voices';

const RATE = 32_000;
const BLOCKS = 'stone oak_planks grass_block oak_leaves dirt gravel sand snow glass red_wool iron_block water lava';
const NAMES = BLOCKS.split(' ');
const SHORE: Surroundings = { skyLight: 1, heightAboveSea: 2, speed: 0, isSubmerged: false };
const INDOORS = { ...SHORE, skyLight: 0 };
const CAVE = { ...INDOORS, heightAboveSea: -40 };
const SEA_BED = { ...CAVE, isSubmerged: true };

/** The tick to call a method of `Sounds` on, its name, and its arguments. */
type Call = [number, string, ...unknown[]];

let browser: Browser;
let page: Page;

beforeAll(async () => {
  const lib = { entry: 'test/support/sound-page.ts', formats: ['iife' as const], name: 'audio' };
  const [bundle] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  browser = await launchBrowser();
  page = await browser.newPage();
  await page.addScriptTag({ content: bundle.output[0].code });
});
afterAll(() => browser?.close());

/** The left ear's samples, with the surroundings set on each of 20 ticks a second. */
async function render(seconds: number, surroundings: Surroundings | null, calls: Call[] = []): Promise<Float32Array> {
  const base64 = await page.evaluate(
    async ({ rate, seconds, surroundings, calls }) => {
      const context = new OfflineAudioContext(2, seconds * rate, rate);
      await audio.ready;
      const sounds = new audio.Sounds(context, audio.SOUNDS);
      const toArgument = (value) => (value?.block ? audio.findState(value.block) : value);
      for (let tick = 0; tick < seconds * 20; tick++) {
        void context.suspend(tick / 20).then(() => {
          if (surroundings) sounds.setSurroundings(surroundings);
          for (const [when, method, ...values] of calls) if (when === tick) sounds[method](...values.map(toArgument));
          return context.resume();
        });
      }
      const bytes = new Uint8Array((await context.startRendering()).getChannelData(0).buffer);
      let text = '';
      for (let at = 0; at < bytes.length; at += 8192)
        text += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192));
      return btoa(text);
    },
    { rate: RATE, seconds, surroundings, calls },
  );
  return new Float32Array(Uint8Array.from(Buffer.from(base64, 'base64')).buffer);
}

const between = (samples, from, to = Infinity) => samples.subarray(from * RATE, to * RATE);
function rms(samples: Float32Array): number {
  let energy = 0;
  for (let index = 0; index < samples.length; index++) energy += samples[index] ** 2;
  return Math.sqrt(energy / samples.length);
}
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const slopes = (samples) => samples.subarray(1).map((sample, index) => sample - samples[index]);
/** The RMS frequency of the spectrum, in hertz. */
const pitch = (samples) => (Math.asin(rms(slopes(samples)) / rms(samples) / 2) * RATE) / Math.PI;
const loudest = (samples) =>
  Math.max(
    ...Array.from({ length: samples.length / 400 }, (_, at) => rms(samples.subarray(at * 400, at * 400 + 1600))),
  );
const onBlock = (tick: number, method: string, name: string, value = 1): Call => [tick, method, { block: name }, value];

test('materials differ as they should, at balanced levels', async () => {
  const [steps, pitches] = [{}, {}];
  for (const name of NAMES) {
    const calls = [onBlock(2, 'step', name), onBlock(16, 'placeBlock', name), onBlock(30, 'breakBlock', name)];
    const samples = await render(2.5, null, calls);
    const levels = [between(samples, 0, 0.75), between(samples, 0.75, 1.45), between(samples, 1.45)].map(loudest);
    expect(levels[0], name).toBeGreaterThan(0.02);
    expect(levels[0], name).toBeLessThan(Math.min(levels[1], levels[2], 0.08));
    expect(Math.max(...levels), name).toBeLessThan(0.2);
    expect(peak(samples), name).toBeLessThan(0.8);
    expect(rms(between(samples, 0.65, 0.75)), `${name} outlasts a stride`).toBeLessThan(levels[0] / 100);
    [steps[name], pitches[name]] = [between(samples, 0.1), pitch(samples)];
  }
  for (const pair of [
    'red_wool dirt',
    'dirt gravel',
    'gravel oak_leaves',
    'oak_planks stone',
    'stone glass',
    'snow sand',
    'lava water',
  ]) {
    const [duller, brighter] = pair.split(' ');
    expect(pitches[brighter] / pitches[duller], pair).toBeGreaterThan(1.25);
  }
  const ringing = (name) => rms(between(steps[name], 0.15, 0.3));
  expect(ringing('iron_block')).toBeGreaterThan(5 * ringing('stone'));
});

test('no step is a copy of the last', async () => {
  const calls = [4, 12].map((tick) => onBlock(tick, 'step', 'gravel'));
  const samples = await render(1, null, calls);
  const [first, second] = [samples.subarray(6400, 19_200), samples.subarray(19_200)];
  expect(rms(first.map((sample, index) => sample - second[index]))).toBeGreaterThan(rms(first) / 2);
});

test('events are heard by their strength and distance', async () => {
  const level = async (method, ...values) => loudest(await render(1, null, [[2, method, ...values]]));
  expect(await level('splash', 0.15)).toBeGreaterThan(0.02);
  expect(await level('splash', 1)).toBeGreaterThan(3 * (await level('splash', 0.15)));
  expect(await level('door', true)).toBeGreaterThan(0.04);
  expect(await level('door', false)).toBeGreaterThan(await level('door', true));
  expect(await level('fizz', 16)).toBeCloseTo((await level('fizz', 0)) / 4, 4);
  expect(await level('fizz', 40)).toBe(0);
  expect(await level('splash', NaN)).toBe(0);
});

test('under water, sounds lose their highs', async () => {
  const highs = async (place) => rms(slopes(slopes(await render(1.5, place, [onBlock(10, 'breakBlock', 'glass')]))));
  expect(await highs(SEA_BED)).toBeLessThan((await highs(INDOORS)) / 20);
});

test('wind blows outdoors, harder when high or fast, and not indoors or down a shaft', async () => {
  const level = async (place) => rms(between(await render(3, place), 2));
  const breeze = await level(SHORE);
  expect(breeze).toBeGreaterThan(0.002);
  expect(await level({ ...SHORE, heightAboveSea: 130 })).toBeGreaterThan(3 * breeze);
  expect(await level({ ...SHORE, speed: 40 })).toBeGreaterThan(3 * breeze);
  expect(await level(INDOORS)).toBe(0);
  expect(await level({ ...SHORE, heightAboveSea: -40 })).toBe(0);
});

test('a cave has a windless drone, drips and an echo, and a dark room or the sea bed has none', async () => {
  const cave = await render(9, { ...CAVE, speed: 40 });
  expect(rms(cave)).toBeGreaterThan(0.004);
  const seconds = [2, 3, 4, 5, 6, 7, 8].map((second) => pitch(between(cave, second, second + 1)));
  expect(Math.min(...seconds)).toBeLessThan(150);
  expect(Math.max(...seconds)).toBeGreaterThan(200);
  expect(peak(slopes(await render(9, SEA_BED)))).toBeLessThan(peak(slopes(cave)) / 3);

  const tail = async (place) => rms(slopes(between(await render(2, place, [onBlock(20, 'placeBlock', 'glass')]), 1.4)));
  expect(await tail(CAVE)).toBeGreaterThan(3 * rms(slopes(between(cave, 1.4, 2))));
  expect(await tail(INDOORS)).toBeLessThan(1e-6);
});

test('ambience stays well under the effects', async () => {
  const step = loudest(await render(1, null, [onBlock(2, 'step', 'stone')]));
  const level = async (place) => rms(between(await render(5, place), 2));
  for (const place of [SHORE, { ...SHORE, heightAboveSea: 130 }, CAVE, SEA_BED]) {
    expect(await level(place), JSON.stringify(place)).toBeLessThan(step / 4);
  }
  expect(await level({ ...SHORE, speed: 40 })).toBeLessThan(step / 2);
});

test('rain is steady in the open, muffled under a roof and silent deep down, and so is thunder', async () => {
  const rain = { ...INDOORS, rain: 0.65 };
  const hear = async (place, calls = []) => between(await render(3.5, place, calls), 2);
  const [open, roofed] = [await hear(rain), await hear({ ...rain, roofBlocks: 1 })];
  expect(rms(open)).toBeGreaterThan(0.01);
  expect(loudest(open)).toBeLessThan(1.5 * rms(open));
  expect(rms(roofed)).toBeGreaterThan(rms(open) / 8);
  expect(pitch(roofed)).toBeLessThan(pitch(open) / 4);
  const thunder = [[40, 'thunder', 80, 0]];
  expect(loudest(await hear(rain, thunder))).toBeGreaterThan(3 * loudest(open));
  expect(peak(await hear({ ...rain, roofBlocks: 20 }, thunder))).toBe(0);
});

test('the same calls make the same sound', async () => {
  const calls = [20, 30, 40, 50].map((tick) => onBlock(tick, 'step', 'gravel'));
  const [first, second] = [await render(3, CAVE, calls), await render(3, CAVE, calls)];
  expect(peak(first.map((sample, index) => sample - second[index]))).toBeLessThan(1e-4);
});

test('diving in a gale fades it without a click', async () => {
  const calls = Array.from({ length: 80 }, (_, tick): Call => [
    tick,
    'setSurroundings',
    tick < 50 ? { ...SHORE, speed: 40 } : SEA_BED,
  ]);
  const samples = await render(4, null, calls);
  const jolts = (from, to) => peak(slopes(slopes(between(samples, from, to))));
  expect(jolts(2.49, 4)).toBeLessThan(1.2 * jolts(2, 2.49));
  expect(rms(between(samples, 2.51, 2.55))).toBeGreaterThan(rms(between(samples, 2.4, 2.5)) / 2);
});

test('a flood of sounds is capped, does not clip, and leaves no node connected', async () => {
  await page.evaluate(() => {
    const { start, disconnect } = AudioBufferSourceNode.prototype;
    window.counts = { started: 0, disconnected: 0 };
    AudioBufferSourceNode.prototype.start = function (...values) {
      counts.started++;
      start.apply(this, values);
    };
    AudioBufferSourceNode.prototype.disconnect = function () {
      counts.disconnected++;
      disconnect.call(this);
    };
  });
  const flood = NAMES.flatMap((name) => Array(20).fill(onBlock(2, 'breakBlock', name)));
  expect(peak(await render(2, null, flood))).toBeLessThan(0.98);
  await expect.poll(() => page.evaluate(() => counts)).toEqual({ started: MAX_VOICES, disconnected: MAX_VOICES });
});

test('half volume is a quarter of the amplitude, and 0 is silent', async () => {
  const at = (volume, tick = 0) =>
    render(2, CAVE, [
      [tick, 'setVolume', volume],
      [5, 'splash', 1],
    ]);
  const splashAt = async (volume) =>
    peak(
      await render(1, null, [
        [0, 'setVolume', volume],
        [5, 'splash', 1],
      ]),
    );
  expect((await splashAt(0.5)) / (await splashAt(1))).toBeCloseTo(0.25, 2);
  expect(peak(await at(0))).toBe(0);
  expect(peak(between(await at(0, 8), 1))).toBe(0);
});
