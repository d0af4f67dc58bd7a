// Flies a fixed route while the world streams in.
import { parsePreset } from '../src/render/settings';
import { call, parseSize, withPage } from './browser';
import { FLIGHT, flyTraced, ROUTE } from './route';
import { median, percentile, rounded } from './support';

const TIMED_FRAMES = 3;

export function measure({ preset = 'high', size = '1920x1080' }) {
  const [link, viewport] = [{ ...ROUTE, preset: parsePreset('--preset', preset) }, parseSize(size)];
  return withPage('game', async (open, browser) => {
    const page = await open(link, viewport);
    const { frameMs, threadMs } = await flyTraced(browser, page, { ...FLIGHT, waits: true });
    await call(page, 'settled');
    const timed = await call(page, 'timePasses', TIMED_FRAMES);
    const passMs = (name) => rounded(median(timed.map((frame) => frame[name] ?? 0)));
    return {
      medianMs: rounded(median(frameMs)),
      p99Ms: rounded(percentile(frameMs, 0.99)),
      mainThreadP99Ms: rounded(percentile(threadMs, 0.99)),
      frames: frameMs.length,
      passes: Object.fromEntries(Object.keys(timed[0]).map((name) => [name, passMs(name)])),
      renderer: (await call(page, 'stats')).renderer,
    };
  });
}
