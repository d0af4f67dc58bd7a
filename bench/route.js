// What the benchmarks that fly have in common.
import { call } from './browser';

/** East from the default world's origin, just above its hills. */
export const ROUTE = { seed: 'sunhewn', pos: '0,150,0', yaw: -90, pitch: 15, time: '10:00', autoScale: false };
export const FLIGHT = { blocks: 400, blocksPerSecond: 20 };

/** Flies, and returns each frame's time, and the CPU time of all that the page's thread did from its start to the next's. */
export async function flyTraced(browser, page, flight) {
  await browser.startTracing(page, { categories: ['blink.user_timing'] });
  const frameMs = await call(page, 'fly', flight);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  // A mark holds the thread's own clock, which stands still while the thread waits.
  const clocks = traceEvents
    .filter(({ name }) => name === 'frame')
    .sort((a, b) => a.ts - b.ts)
    .map(({ tts }) => tts / 1000);
  return { frameMs, threadMs: clocks.slice(1).map((clock, frame) => clock - clocks[frame]) };
}
