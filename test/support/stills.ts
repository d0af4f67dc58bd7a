import { afterAll, beforeAll } from 'vitest';
import { openStudio } from '../../src/apps/cli/studio';
import { lookAt } from '../../src/core/camera';
import { parseLaunch } from '../../src/client/launch';
import { Picture } from './picture';
import { cellsIn } from './worlds';

/** The flat world's grass is at y=140, so things stand at this height. */
export const GROUND = 141;

/** Little is on, so that a picture is quick and shows one effect. */
export const PLAIN = {
  terrain: 'flat',
  time: '12:00',
  viewDistance: 2,
  farDistance: 0,
  antialiasing: 'off',
  shadows: 'off',
  fog: false,
  clouds: false,
  bloom: false,
  lightShafts: false,
  reflections: false,
  wind: false,
};

/** Gives the tests of a file a function that draws a built scene. Keys that it does not know are a link's. */
export function useStills() {
  let studio;
  beforeAll(async () => void (studio = await openStudio('dist')));
  afterAll(() => studio.close());

  return async ({ boxes = [], eye, target, size = [160, 120], seconds = 0, ...link }) => {
    const camera = eye && lookAt(eye, target);
    const launch = { ...parseLaunch({ ...PLAIN, ...link }), ...camera };
    const { png, stats } = await studio.render({
      launch,
      width: size[0],
      height: size[1],
      seconds,
      edits: boxes.flatMap(([block, from, to = from]) => cellsIn(from, to).map((position) => ({ position, block }))),
    });
    return Object.assign(new Picture(png, camera, link.fov), { stats });
  };
}
