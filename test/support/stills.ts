import { beforeAll } from 'vitest';
import { lookAt } from '../../src/core/camera';
import { parseLaunch } from '../../src/client/launch';
import { Picture } from './picture';
import { useBrowser } from './shared-browser';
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
  highClouds: false,
  mist: false,
  aurora: false,
  rainbows: false,
  bloom: false,
  lightShafts: false,
  bouncedLight: false,
  coloredShadows: false,
  softShadows: false,
  fineOcclusion: false,
  glossyReflections: false,
  reflections: false,
  wind: false,
};

/** On a page that shows still.html. */
export async function renderStill(page, request) {
  const { error, pngDataUrl, stats } = await page.evaluate((sent) => window.renderStill(sent), request);
  if (error) throw new Error(error);
  return { png: Buffer.from(pngDataUrl.split(',')[1], 'base64'), stats };
}

/** Gives the tests of a file a function that draws a built scene. `picture` is added to the request, and keys that it does not know are a link's. */
export function useStills() {
  const used = useBrowser();
  let page;
  beforeAll(async () => {
    page = await used.browser.newPage();
    await page.goto(`${used.server.url}still.html`);
  });

  return async ({ boxes = [], eye, target, size = [160, 120], seconds = 0, packUrls, picture, ...link }) => {
    const camera = eye && lookAt(eye, target);
    const launch = { ...parseLaunch({ ...PLAIN, ...link }), ...camera, packUrls };
    const { png, stats } = await renderStill(page, {
      launch,
      width: size[0],
      height: size[1],
      seconds,
      ...picture,
      edits: boxes.flatMap(([block, from, to = from]) => cellsIn(from, to).map((position) => ({ position, block }))),
    });
    return Object.assign(new Picture(png, camera, link.fov), { stats });
  };
}

/** Gives the same picture again for a scene that has been drawn before. */
export function remembering(draw) {
  const pictures = new Map();
  return (scene) => {
    const key = JSON.stringify(scene);
    if (!pictures.has(key)) pictures.set(key, draw(scene));
    return pictures.get(key);
  };
}
