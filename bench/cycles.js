// One room, traced by Sunhewn and by Blender's Cycles, and compared region by region in linear light.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseSamples } from '../src/client/view/still-request';
import { brightness, mean } from '../test/support/picture';
import { withPage } from './browser';
import { blocksOf, FOV, openKnownScenes } from './known-scenes';
import { rounded } from './support';

const SIZE = { width: 64, height: 48 };
const REGION_PIXELS = 16;
const CYCLES_SAMPLES = 1024;
/** So high that the flat world cannot be seen from the window, and Cycles needs none. */
const FLOOR = 304;
const LAMP = 'torch';
/** The lamp's stick is left out. */
const PAINTS = {
  white_concrete: [225, 225, 225],
  red_concrete: [210, 60, 50],
  green_concrete: [60, 190, 80],
  [LAMP]: [0, 0, 0, 0],
  others: [0, 0, 0],
};
/** 8×5×8 inside, with a pillar and a step. */
const ROOM = [
  ['white_concrete', [0, 0, 0], [9, 6, 9]],
  ['red_concrete', [0, 1, 1], [0, 5, 8]],
  ['green_concrete', [9, 1, 1], [9, 5, 8]],
  ['air', [1, 1, 1], [8, 5, 8]],
  ['white_concrete', [2, 1, 6], [3, 3, 7]],
  ['white_concrete', [6, 1, 6], [7, 1, 7]],
];
/** It is behind the camera, since the sky that a camera sees is not traced. */
const WINDOW = ['air', [3, 3, 0], [6, 5, 0]];
const LAMP_CELL = [5, 3, 4];
const VIEW = { eye: [5, 3.4, 1.2], target: [5, 3.2, 9] };

const toLinear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

/** Each block's albedo, and those of its faces that look onto air. */
function surfacesOf(boxes) {
  const cells = new Map(blocksOf(boxes).map((placed) => [`${placed[1]}`, placed]));
  const isOpen = (cell) => (cells.get(`${cell}`)?.[0] ?? 'air') === 'air';
  const quads = {};
  for (const [block, cell] of cells.values()) {
    for (let face = 0; face < 6 && block !== 'air'; face++) {
      const [axis, side] = [face >> 1, face & 1];
      const moved = (...steps) => cell.map((place, at) => place + steps[(at - axis + 3) % 3]);
      if (!isOpen(moved(side * 2 - 1, 0, 0))) continue;
      (quads[block] ??= []).push([moved(side, 0, 0), moved(side, 1, 0), moved(side, 1, 1), moved(side, 0, 1)]);
    }
  }
  return Object.entries(quads).map(([block, faces]) => ({ albedo: PAINTS[block].map(toLinear), quads: faces }));
}

function traceWithCycles({ boxes, ...light }) {
  const folder = mkdtempSync(join(tmpdir(), 'sunhewn-cycles-'));
  const [scene, pixels] = ['scene.json', 'pixels.json'].map((name) => join(folder, name));
  try {
    const surfaces = surfacesOf(boxes);
    writeFileSync(scene, JSON.stringify({ ...light, ...VIEW, ...SIZE, surfaces, fov: FOV, samples: CYCLES_SAMPLES }));
    const args = ['-b', '--python-exit-code', '1', '-P', 'bench/peers/cycles-scene.py', '--', scene, pixels];
    const { error, status, stderr } = spawnSync('blender', args, { stdio: ['ignore', 'ignore', 'pipe'] });
    if (error) throw new Error('found no `blender` to run; install Blender');
    if (status !== 0) throw new Error(`Blender failed: ${stderr}`);
    return JSON.parse(readFileSync(pixels, 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** How strong a lamp is has no right answer, so Cycles' is set to what the tracer's gives a lone white block far below it. */
async function meterLamp(start, { middle, size }) {
  const HEIGHT = 7;
  const trace = await start({
    boxes: [
      ['white_concrete', [0, 0, 0]],
      [LAMP, [0, HEIGHT, 0]],
    ],
    ...{ eye: [0.5, 1.3, 0.49], target: [0.5, 1, 0.5], paints: { ...PAINTS, white_concrete: [255, 255, 255] } },
  });
  const pixels = await trace(4);
  const range = HEIGHT + middle[1] - 1;
  return {
    radiance: [0, 1, 2].map((channel) => mean(pixels.map((pixel) => pixel[channel])) * range ** 2),
    middle: middle.map((place, axis) => place + LAMP_CELL[axis]),
    size,
  };
}

/** Their mean colours, from the bottom left. */
function regionsOf(pixels) {
  const across = SIZE.width / REGION_PIXELS;
  const regions = Array.from({ length: pixels.length / REGION_PIXELS ** 2 }, () => [0, 0, 0]);
  pixels.forEach((pixel, at) => {
    const [x, y] = [at % SIZE.width, at / SIZE.width].map((place) => Math.floor(place / REGION_PIXELS));
    pixel.forEach((value, channel) => (regions[y * across + x][channel] += value / REGION_PIXELS ** 2));
  });
  return regions;
}

function compare(...pictures) {
  const [ours, theirs] = pictures.map(regionsOf);
  const percentsOff = (valuesOf) => {
    const wanted = valuesOf(theirs);
    return valuesOf(ours).map((value, at) => rounded((value / wanted[at] - 1) * 100));
  };
  const worst = (percents) => percents.reduce((most, next) => (Math.abs(next) > Math.abs(most) ? next : most));
  const regionPercents = percentsOff((regions) => regions.map(brightness));
  return {
    wholePercent: percentsOff((regions) => [mean(regions.map(brightness))])[0],
    worstRegionPercent: worst(regionPercents),
    worstChannelPercent: worst(percentsOff((regions) => regions.flat())),
    regionPercents,
  };
}

export function measure({ samples = '1024' }) {
  const count = parseSamples('--samples', samples);
  return withPage('trace', async (open) => {
    const { start, lampSource } = await openKnownScenes(open, SIZE, FLOOR);
    const lamp = await meterLamp(start, await lampSource(LAMP));
    const rooms = {
      sun: { boxes: [...ROOM, WINDOW], sun: 3, toSun: [0.2, 0.6, -1] },
      sky: { boxes: [...ROOM, WINDOW], sky: 1 },
      lamp: { boxes: ROOM, lamp },
    };
    const results = {};
    for (const [name, room] of Object.entries(rooms)) {
      const boxes = room.lamp ? [...room.boxes, [LAMP, LAMP_CELL]] : room.boxes;
      const trace = await start({ ...room, ...VIEW, boxes, paints: PAINTS });
      results[name] = compare(await trace(count), traceWithCycles(room));
    }
    return results;
  });
}

export const print = (results) => console.table(results, ['wholePercent', 'worstRegionPercent', 'worstChannelPercent']);
