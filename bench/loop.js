// The page's own share of a frame at the screen's rate, on any machine: the GPU is given nothing to draw.
import { parsePreset } from '../src/render/settings';
import { call, withPage } from './browser';
import { FLIGHT, flyTraced, ROUTE } from './route';
import { median, percentile, rounded } from './support';

const EDITS = 40;
const EDIT_PAUSE_MS = 190;
/** Until the JIT has compiled a function, every fraction that it works out is an object. */
const WARM_UP_FRAMES = 12_000;
const SAMPLED_FRAMES = 2000;

async function allocatedBytes(page, work) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 128,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  const byFunction = {};
  (function add({ callFrame: { functionName }, selfSize, children }, isInLoop) {
    if (isInLoop && selfSize > 0) byFunction[functionName] = (byFunction[functionName] ?? 0) + selfSize;
    for (const child of children) add(child, isInLoop || functionName === 'spin');
  })(profile.head, false);
  return Object.entries(byFunction).sort((a, b) => b[1] - a[1]);
}

/** What drawing a warm frame allocates, and where. */
export async function allocatedPerFrame(page, warmUpFrames = WARM_UP_FRAMES) {
  await call(page, 'spin', warmUpFrames);
  const allocated = await allocatedBytes(page, () => call(page, 'spin', SAMPLED_FRAMES));
  const perFrame = (bytes) => Math.round(bytes / SAMPLED_FRAMES);
  return {
    bytes: perFrame(allocated.reduce((sum, [, bytes]) => sum + bytes, 0)),
    mostlyIn: allocated
      .slice(0, 3)
      .map(([name, bytes]) => `${name} ${perFrame(bytes)}`)
      .join(', '),
  };
}

export function measure({ preset = 'high' }) {
  const link = { ...ROUTE, preset: parsePreset('--preset', preset), idlesGpu: true };
  return withPage('game', async (open, browser) => {
    const page = await open(link, { width: 320, height: 180 });
    const { threadMs } = await flyTraced(browser, page, FLIGHT);
    const [editFrames] = await Promise.all([call(page, 'edit', EDITS, EDIT_PAUSE_MS), call(page, 'fly', FLIGHT)]);

    // On the ground, with a block in the hand and another under the cross.
    await call(page, 'land');
    const { bytes, mostlyIn } = await allocatedPerFrame(page);
    return {
      frames: threadMs.length,
      threadMedianMs: rounded(median(threadMs)),
      threadP99Ms: rounded(percentile(threadMs, 0.99)),
      editMedianFrames: median(editFrames),
      editMostFrames: Math.max(...editFrames),
      bytesPerFrame: bytes,
      mostlyIn,
    };
  });
}
