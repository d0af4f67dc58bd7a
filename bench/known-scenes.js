// Traces small scenes whose light and colours are known exactly.
import { lookAt } from '../src/core/camera';
import { cellsIn } from '../test/support/worlds';
import { call } from './browser';

/** The top of the flat world's grass. */
const GROUND = 141;
export const FOV = 70;
const EFFECTS = ['fog', 'clouds', 'highClouds', 'mist', 'aurora', 'rainbows', 'bloom', 'lightShafts', 'reflections'];
const LINK = {
  ...{ terrain: 'flat', preset: 'high', time: '12:00', viewDistance: 2, farDistance: 0, fov: FOV },
  ...Object.fromEntries(EFFECTS.map((effect) => [effect, false])),
};

/** Each `[block, corner, other corner?]` is laid over those before it. */
export const blocksOf = (boxes) =>
  boxes.flatMap(([block, from, to = from]) => cellsIn(from, to).map((position) => [block, position]));

/**
 * `open` is `withPage`'s, for the page "trace". `start` starts a scene in place of the last, and gives a function
 * that takes its picture on to so many samples. Heights are given from `floor`. For `known`, see `useKnownLight`.
 */
export async function openKnownScenes(open, size, floor = GROUND) {
  const raised = ([x, y, z]) => [x, y + floor, z];
  const page = await open(LINK, size);
  await call(page, 'open');
  let built = [];
  async function start({ boxes = [], eye, target, ...known }) {
    const cleared = built.map(([, position]) => ['air', position]);
    built = blocksOf(boxes).map(([block, position]) => [block, raised(position)]);
    await call(page, 'start', { blocks: [...cleared, ...built], camera: lookAt(raised(eye), raised(target)), known });
    return async (samples) => {
      await call(page, 'trace', samples);
      return call(page, 'readPicture');
    };
  }
  return { start, lampSource: (block) => call(page, 'lampSource', block) };
}
