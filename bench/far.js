// What far terrain adds to a frame's time and to memory.
import { parsePreset } from '../src/render/settings';
import { call, parseSize, withPage } from './browser';
import { median, rounded } from './support';

const ROUNDS = 3;
const FLOWN_BLOCKS = 4096;
const STRIDE_BLOCKS = 128;

export function measure({ preset = 'high', size = '1280x720', view = 'vista' }) {
  const link = { seed: 'sunhewn', view, time: '10:00', preset: parsePreset('--preset', preset), autoScale: false };
  const viewport = parseSize(size);
  return withPage('game', async (open) => {
    const openBoth = async (more, pageSize) => [
      await open({ ...link, ...more, farDistance: 4096 }, pageSize),
      await open({ ...link, ...more, farDistance: 0 }, pageSize),
    ];
    let pages = await openBoth({}, viewport);
    const ratios = [];
    for (let round = 0; round < ROUNDS; round++)
      ratios.push((await call(pages[0], 'drawAndWait')) / (await call(pages[1], 'drawAndWait')));
    const { farQuadsDrawn, quadsDrawn, renderer } = await call(pages[0], 'stats');
    for (const page of pages) await page.close();

    // Near terrain is kept small, so that its own ups and downs do not hide the difference.
    pages = await openBoth({ idlesGpu: true, countsGpuBytes: true, viewDistance: 2 }, { width: 1920, height: 1080 });
    async function addedMb() {
      const [far, none] = [await call(pages[0], 'memoryBytes'), await call(pages[1], 'memoryBytes')];
      return ['gpu', 'script'].map((kind) => (far[kind] - none[kind]) / 1e6);
    }
    const [gpuMb, scriptMb] = await addedMb();
    for (const page of pages) await call(page, 'travel', FLOWN_BLOCKS, STRIDE_BLOCKS);
    const [flownGpuMb, flownScriptMb] = await addedMb();
    return {
      frameTimeRatio: rounded(median(ratios)),
      farQuadsDrawn,
      nearQuadsDrawn: quadsDrawn - farQuadsDrawn,
      mb: rounded(gpuMb + scriptMb),
      gpuMb: rounded(gpuMb),
      flownMb: rounded(flownGpuMb + flownScriptMb),
      flownGpuMb: rounded(flownGpuMb),
      renderer,
    };
  });
}
