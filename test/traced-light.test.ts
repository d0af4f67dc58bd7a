// What any right path tracer must do, in linear light. A sample depends on its pixel and its number alone, so none of this varies.
import { expect, test } from 'vitest';
import { withPage } from '../bench/browser';
import { openKnownScenes } from '../bench/known-scenes';
import { mean } from './support/picture';

const SIZE = { width: 24, height: 18 };
const WHITE = { others: [255, 255, 255] };
const greensOf = (pixels) => pixels.map(([, green]) => green);

/** Its walls meet only along their edges, so a ray that is a hair off would slip out between them. Slabs are its roof. */
const ROOM = [
  ['stone', [-1, 0, 0], [4, 2, 3]],
  ['stone', [0, 0, -1], [3, 2, 4]],
  ['air', [0, 0, 0], [3, 2, 3]],
  ['stone_slab', [0, 3, 0], [3, 3, 3]],
];
const IN_ROOM = { eye: [0.5, 1.5, 0.5], target: [4, 0.5, 4] };

/** Under an even sky, what absorbs nothing is as bright as that sky, whatever its shape. */
async function checkWhiteFurnace(start) {
  const boxes = [
    ['stone', [0, 0, 3], [3, 2, 3]],
    ['stone', [3, 0, 0], [3, 2, 2]],
    ['stone_slab', [2, 2, 1], [2, 2, 2]],
    ['oak_stairs', [2, 0, 2]],
    ['oak_fence', [1, 0, 2]],
    ['oak_leaves', [2, 0, 1]],
  ];
  const trace = await start({ boxes, eye: [0.6, 1.6, 0.6], target: [2.5, 0, 2.5], sky: 1, paints: WHITE });
  const greens = greensOf(await trace(256));
  expect.soft(Math.abs(mean(greens) - 1), 'the furnace’s mean').toBeLessThan(0.02);
}

async function checkSealedRoom(start) {
  const boxes = [...ROOM, ['glowstone', [4, 0, 4], [4, 2, 4]], ['torch', [-1, 0, -1]], ['torch', [4, 3, 2]]];
  const lit = { ...IN_ROOM, sky: 100, sun: 100, toSun: [1, 1, 1], paints: WHITE };
  const brightest = async (scene, samples) => Math.max(...(await (await start(scene))(samples)).flat());
  expect.soft(await brightest({ ...lit, boxes }, 64), 'a sealed room').toBe(0);
  // The lamps are there to leak: they light it once a wall is opened.
  const opened = { ...IN_ROOM, boxes: [...boxes, ['air', [3, 1, 4]]], paints: WHITE };
  expect.soft(await brightest(opened, 2), 'an opened room').toBeGreaterThan(0.1);
}

async function checkConvergence(start) {
  const REFERENCE = 512;
  const boxes = [...ROOM, ['air', [0, 3, 0], [1, 3, 3]]];
  const trace = await start({
    boxes,
    ...IN_ROOM,
    sky: 1,
    sun: 1,
    toSun: [0, 1, 0.3],
    paints: { others: [200, 200, 200] },
  });
  const pictures = new Map();
  for (const samples of [4, 64, REFERENCE]) pictures.set(samples, greensOf(await trace(samples)));
  const reference = pictures.get(REFERENCE);
  // The reference holds these same samples, which hides a known share of their error.
  const errorAt = (samples) =>
    Math.sqrt(mean(pictures.get(samples).map((green, at) => (green - reference[at]) ** 2)) / (1 - samples / REFERENCE));
  const power = Math.log(errorAt(64) / errorAt(4)) / Math.log(64 / 4);
  // Stratified choices make it fall a little faster than chance would.
  expect.soft(power, 'the error’s power').toBeLessThan(-0.45);
  expect.soft(power, 'the error’s power').toBeGreaterThan(-0.7);
}

// One test, so that the shaders compile once.
test('a white furnace is even, a sealed room is black, and error falls as 1/√n', () =>
  withPage('trace', async (open) => {
    const { start } = await openKnownScenes(open, SIZE);
    for (const check of [checkWhiteFurnace, checkSealedRoom, checkConvergence]) await check(start);
  }));
