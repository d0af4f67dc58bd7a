// How far the real-time look's light is from the path tracer's, in rooms and shade that are lit by the sun and sky.
import { launchBrowser } from '../src/apps/cli/launch-browser';
import { serveSite } from '../src/apps/cli/site-server';
import { parseLaunch } from '../src/client/launch';
import { lookAt } from '../src/core/camera';
import { brightness, mean, Picture } from '../test/support/picture';
import { blocksOf } from './known-scenes';
import { rounded } from './support';

const GROUND = 141;
const SIZE = { width: 96, height: 64 };
const REGION_PIXELS = 16;
const SAMPLES = 128;
const OFF = ['fog', 'clouds', 'highClouds', 'mist', 'bloom', 'lightShafts', 'wind', 'specular'];
const LINK = {
  ...{ terrain: 'flat', time: '12:00', sun: '90,40', viewDistance: 2, farDistance: 0 },
  ...Object.fromEntries(OFF.map((effect) => [effect, false])),
};

const hollow = (block, [width, height, depth]) => [
  [block, [0, -1, 0], [width, height, depth]],
  ['air', [1, 0, 1], [width - 1, height - 1, depth - 1]],
];

/** Each has the exposure that keeps its shade in the middle of the tone curve. */
export const SCENES = {
  'red floor': {
    boxes: [
      ...hollow('white_concrete', [10, 5, 12]),
      ['air', [0, 1, 4], [0, 3, 8]],
      ['red_concrete', [1, -1, 1], [5, -1, 11]],
    ],
    ...{ eye: [2.5, 2, 1.5], target: [7, 2, 9], exposure: 3 },
  },
  cottage: {
    boxes: [...hollow('oak_planks', [8, 4, 10]), ['glass', [0, 1, 2], [0, 2, 3]], ['glass', [0, 1, 6], [0, 2, 7]]],
    ...{ eye: [1.5, 1.6, 1.5], target: [6, 1.5, 8], exposure: 4 },
  },
  hall: {
    boxes: [...hollow('stone_bricks', [14, 12, 28]), ...[4, 12, 20].map((z) => ['air', [0, 5, z], [0, 10, z + 3]])],
    ...{ eye: [3.5, 2, 1.5], target: [10, 4, 20], exposure: 3.5 },
  },
  cloister: {
    boxes: [...hollow('sandstone', [16, 5, 16]), ['air', [4, 5, 4], [12, 5, 12]]],
    ...{ eye: [1.5, 1.6, 1.5], target: [8, 1, 12], exposure: 1 },
  },
  lane: {
    boxes: [
      ['bricks', [0, 0, 0], [0, 7, 24]],
      ['white_concrete', [7, 0, 0], [7, 7, 24]],
      ['stone', [1, 0, 24], [6, 7, 24]],
    ],
    ...{ eye: [4, 3, 8], target: [4, 0, 16], exposure: 0.5 },
  },
};

const raised = ([x, y, z]) => [x, y + GROUND, z];

/** Undoes sRGB's encoding and the curve of `tone.glsl`. */
function toLight(byte) {
  const shown = (byte / 255) ** 2.2;
  return 0.56 * (shown / (1.05 - shown)) ** (1 / 1.3) + 1e-4;
}

/** The mean light of each region, as red, green and blue. `page` shows still.html. */
export async function drawRegions(page, { boxes, eye, target, exposure }, { trace, ...settings }) {
  const launch = { ...parseLaunch({ ...LINK, exposure, ...settings }), ...lookAt(raised(eye), raised(target)) };
  const edits = blocksOf(boxes).map(([block, position]) => ({ block, position: raised(position) }));
  const request = { launch, ...SIZE, seconds: 0, edits, trace: trace && { samples: trace, denoises: true } };
  const { error, pngDataUrl } = await page.evaluate((sent) => window.renderStill(sent), request);
  if (error) throw new Error(error);
  const { pixels } = new Picture(Buffer.from(pngDataUrl.split(',')[1], 'base64'));
  const regions = {};
  pixels.forEach((pixel, at) => {
    const region = [at % SIZE.width, at / SIZE.width].map((place) => Math.floor(place / REGION_PIXELS));
    (regions[region] ??= []).push(pixel);
  });
  return Object.values(regions).map((region) =>
    [0, 1, 2].map((channel) => mean(region.map((pixel) => toLight(pixel[channel])))),
  );
}

/** In stops: how much brighter it is overall, and the root mean square of what differs besides, in brightness and in colour. */
export function compare(regions, truth) {
  const stops = regions.map((light, at) => Math.log2(brightness(light) / brightness(truth[at])));
  const hues = regions.flatMap((light, at) =>
    light.map((value, channel) => Math.log2(value / truth[at][channel]) - stops[at]),
  );
  const rms = (values) => rounded(Math.sqrt(mean(values.map((value) => value ** 2))));
  return { brighter: rounded(mean(stops)), pattern: rms(stops.map((value) => value - mean(stops))), colour: rms(hues) };
}

export async function measure() {
  const [site, browser] = await Promise.all([serveSite('dist', 0), launchBrowser()]);
  try {
    const page = await browser.newPage();
    await page.goto(`${site.url}still.html`);
    const rows = {};
    for (const [name, scene] of Object.entries(SCENES)) {
      const truth = await drawRegions(page, scene, { trace: SAMPLES });
      rows[name] = compare(await drawRegions(page, scene, {}), truth);
      rows[`${name}, no bounce`] = compare(await drawRegions(page, scene, { bouncedLight: false }), truth);
    }
    return rows;
  } finally {
    await browser.close();
    site.close();
  }
}
