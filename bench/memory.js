// All that the page, its workers and the GPU hold: at the longest view distance, and over a long flight.
import { call, withPage } from './browser';
import { ROUTE } from './route';
import { rounded } from './support';

const LINK = { ...ROUTE, preset: 'high', idlesGpu: true, countsGpuBytes: true };
const SCREEN = { width: 1920, height: 1080 };
/** A quarter of the view's width, so that most columns stay from one stride to the next. */
const STRIDE_BLOCKS = 125;

/** The spare shadow map is allocated only by frames of play. */
const SHORT_FLIGHT = { blocks: 10, blocksPerSecond: 10 };

async function megabytes(page) {
  await call(page, 'fly', SHORT_FLIGHT);
  await call(page, 'settled');
  const { script, gpu } = await call(page, 'memoryBytes');
  return { all: rounded((script + gpu) / 1e6), gpu: rounded(gpu / 1e6) };
}

export function measure({ blocks = '20000' }) {
  if (!/^[1-9]\d{2,6}$/.test(blocks)) throw new Error(`--blocks must be from 100 to 9999999, not "${blocks}"`);
  return withPage('game', async (open) => {
    let page = await open({ ...LINK, viewDistance: 32 }, SCREEN);
    const widest = await megabytes(page);
    await page.close();

    page = await open(LINK, SCREEN);
    await call(page, 'travel', blocks * 0.1, STRIDE_BLOCKS);
    const early = await megabytes(page);
    await call(page, 'travel', blocks * 0.9, STRIDE_BLOCKS);
    const late = await megabytes(page);
    return {
      at32ChunksMb: widest.all,
      at32ChunksGpuMb: widest.gpu,
      afterATenthMb: early.all,
      afterATenthGpuMb: early.gpu,
      atTheEndMb: late.all,
      atTheEndGpuMb: late.gpu,
      growth: rounded(late.all / early.all),
    };
  });
}
