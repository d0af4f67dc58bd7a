// What 1,000 moving entities add to the page's share of a frame, by the method of `loop`.
import { parsePreset } from '../src/render/settings';
import { call, withPage } from './browser';
import { allocatedPerFrame } from './loop';
import { flyTraced } from './route';
import { median, rounded } from './support';

const COUNT = 1000;
const ROUNDS = 3;
/** The timed rounds have warmed most of it. */
const WARM_UP_FRAMES = 3000;
/** Four seconds of hardly moving. */
const HOVER = { blocks: 0.04, blocksPerSecond: 0.01 };
/** Who moves them: the simulation, or a script that sets every one in each tick, or in each frame. */
const MOVERS = ['simulation', 'tick', 'frame'];
const VIEW = { terrain: 'flat', pos: '0,160,-40', yaw: 0, pitch: 25, time: '10:00', autoScale: false };

export function measure({ preset = 'high' }) {
  const link = { ...VIEW, preset: parsePreset('--preset', preset), idlesGpu: true };
  return withPage('game', async (open, browser) => {
    const page = await open(link, { width: 320, height: 180 });
    // The mean, since only every third frame has an update or a tick in it.
    async function frameMs(mover) {
      await call(page, 'herd', mover ? COUNT : 0, mover);
      const { threadMs } = await flyTraced(browser, page, HOVER);
      return threadMs.reduce((sum, ms) => sum + ms) / threadMs.length;
    }
    for (const mover of MOVERS) await frameMs(mover);
    const rounds = [];
    while (rounds.length < ROUNDS) {
      const round = { none: await frameMs(null) };
      for (const mover of MOVERS) round[mover] = (await frameMs(mover)) - round.none;
      rounds.push(round);
    }
    async function counts(count) {
      await call(page, 'herd', count, 'simulation');
      return { ...(await allocatedPerFrame(page, WARM_UP_FRAMES)), draws: (await call(page, 'stats')).drawCalls };
    }
    const [herd, none] = [await counts(COUNT), await counts(0)];
    const medianOf = (key) => rounded(median(rounds.map((round) => round[key])));
    return {
      entities: COUNT,
      frameWithoutMs: medianOf('none'),
      simulatedMs: medianOf('simulation'),
      setEachTickMs: medianOf('tick'),
      setEachFrameMs: medianOf('frame'),
      addedDraws: herd.draws - none.draws,
      addedBytesPerFrame: herd.bytes - none.bytes,
      mostlyIn: herd.mostlyIn,
    };
  });
}
