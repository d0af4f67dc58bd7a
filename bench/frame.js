// Draws the same blocks from the same camera with Sunhewn and with noa, taking turns in one page.
import { call, withPage } from './browser';
import { median, rounded } from './support';

const LINK = { seed: 'sunhewn', preset: 'minimal', time: '10:00' };
const SIDES = ['ours', 'noa', 'oursWithoutMultiDraw', 'noaWithoutPlants'];
const WARM_UP_ROUNDS = 3;
const ROUNDS = 11;

export const measure = ({ view = 'spawn' }) =>
  withPage('frame', async (open) => {
    const page = await open({ ...LINK, view }, { width: 1280, height: 720 });
    const rounds = [];
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      const frames = {};
      for (const side of SIDES) frames[side] = await call(page, 'time', side);
      if (round >= 0) rounds.push(frames);
    }
    const ms = (side) => median(rounds.map((round) => round[side].ms));
    const [{ ours, noa, oursWithoutMultiDraw }] = rounds;
    return {
      oursMs: rounded(ms('ours')),
      noaMs: rounded(ms('noa')),
      speedup: rounded(ms('noa') / ms('ours')),
      speedupWithoutMultiDraw: rounded(ms('noa') / ms('oursWithoutMultiDraw')),
      speedupIfNoaHasNoPlants: rounded(ms('noaWithoutPlants') / ms('ours')),
      oursDrawCalls: ours.drawCalls,
      oursDrawCallsWithoutMultiDraw: oursWithoutMultiDraw.drawCalls,
      noaDrawCalls: noa.drawCalls,
      oursQuads: ours.quadsDrawn,
      noaQuads: noa.quadsDrawn,
      renderer: ours.renderer,
    };
  });
