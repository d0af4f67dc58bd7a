// The path tracer: its samples a CPU-second, its memory, and a whole picture's time and quality.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { HOST_BLOCK_SETS } from '../src/apps/host/host-block-sets';
import { registerContent } from '../src/content/register';
import { call, withPage } from './browser';
import { median, rounded, samplePath } from './support';
import { tiled } from './tiled-build';
import { compareWithReference, timePicture } from './trace-cathedral';

registerContent(HOST_BLOCK_SETS);

/** As Chunky was measured, on 64 chunks at this size. */
const CHUNKY_SAMPLES_A_CPU_SECOND = 125_000;
const SIZE = { width: 320, height: 180 };
/** This distance takes in 69 chunks. Land fills nine tenths of the view, since a sample of the sky costs next to nothing. */
const TERRAIN = { preset: 'high', time: '10:00', viewDistance: 4, farDistance: 0, pos: '0,112,-20', yaw: 0, pitch: 65 };
const IDLE_SHARE = 0.05;
const ROUNDS = 5;
const SAMPLES_A_ROUND = 8;

function zipWorld(folder) {
  const names = ['level.dat', ...readdirSync(join(folder, 'region')).map((name) => `region/${name}`)];
  return zipSync(Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))])), { level: 0 });
}

/** The workers stay busy for some seconds after a world has opened. */
async function untilIdle(cpuClock) {
  let before;
  do {
    before = await cpuClock();
    await setTimeout(1000);
  } while ((await cpuClock()) - before > IDLE_SHARE);
}

function measureSpeed() {
  const world = zipWorld(samplePath('worlds/terrain-1.18'));
  return withPage('trace', async (open, browser) => {
    const session = await browser.newBrowserCDPSession();
    const cpuClock = async () =>
      (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    const page = await open(TERRAIN, SIZE);
    const traceTo = async (samples) => ({
      samples: await call(page, 'trace', samples, Infinity),
      seconds: await cpuClock(),
    });
    const startSeconds = await cpuClock();
    await call(page, 'open', world);
    await call(page, 'start', {});
    await traceTo(1);
    await untilIdle(cpuClock);
    const marks = [];
    for (let round = 0; round <= ROUNDS; round++) marks.push(await traceTo(1 + round * SAMPLES_A_ROUND));
    const rates = marks
      .slice(1)
      .map((mark, at) => (mark.samples - marks[at].samples) / (mark.seconds - marks[at].seconds));
    const speed = SIZE.width * SIZE.height * median(rates);
    return {
      renderer: await call(page, 'rendererName'),
      samplesACpuSecond: Math.round(speed),
      timesChunky: rounded(speed / CHUNKY_SAMPLES_A_CPU_SECOND),
      setUpCpuSeconds: rounded(marks[0].seconds - startSeconds),
    };
  });
}

/** Caves and all. Round the eye, a distance of 18 has as many chunks as 512×512 blocks, and 23 takes in such a square. */
async function measureMemory() {
  const shared = { preset: 'high', farDistance: 0, occlusionCulling: false };
  const castles = await tiled(readFileSync(samplePath('schematics/large-19640.litematic')), 2, 3, 3);
  const scenes = [
    ['terrain', { viewDistance: 18, pos: '0,210,0' }],
    ['castles', { viewDistance: 23, pos: '256,200,256' }, castles],
  ];
  return withPage('trace', async (open) => {
    const result = {};
    for (const [name, link, file] of scenes) {
      const page = await open({ ...shared, ...link, idlesGpu: true }, SIZE);
      await call(page, 'open', file);
      await call(page, 'start', {});
      await call(page, 'trace', 1);
      const { size, quads, meshBytes, sceneBytes, gpuBytes, scriptBytes } = await call(page, 'memory');
      await page.close();
      Object.assign(result, {
        [`${name}Grid`]: size.join('x'),
        [`${name}Quads`]: quads,
        [`${name}SceneMb`]: rounded(sceneBytes / 1e6),
        [`${name}MeshMb`]: rounded(meshBytes / 1e6),
        [`${name}AllMb`]: rounded((gpuBytes + scriptBytes) / 1e6),
      });
    }
    return result;
  });
}

const PARTS = {
  speed: { options: [], run: measureSpeed },
  memory: { options: [], run: measureMemory },
  picture: { options: ['size', 'samples'], run: timePicture },
  ssim: { options: ['size', 'samples', 'reference'], run: compareWithReference },
};

export function measure({ part = 'speed', ...given }) {
  if (!Object.hasOwn(PARTS, part))
    throw new Error(`--part must be one of ${Object.keys(PARTS).join(', ')}, not "${part}"`);
  const { options, run } = PARTS[part];
  const stray = Object.keys(given).find((option) => option !== 'json' && !options.includes(option));
  if (stray) throw new Error(`--${stray} does not apply to --part ${part}`);
  return run(given);
}
