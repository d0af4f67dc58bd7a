// Counts the work that each preset gives a GPU, with no GPU.
import { parsePreset, PRESET_NAMES } from '../src/render/settings';
import { call, withPage } from './browser';
import { costsOf } from './compilers';

const SIZE = { width: 1920, height: 1080 };
const FRAMES = 120;
const SCENES = [
  { seed: 'sunhewn', view: 'spawn', time: '07:00' },
  { seed: 'sunhewn', view: 'vista', time: '10:00' },
  { seed: 'medlar', view: 'lake', time: '17:00' },
  { seed: 'medlar', view: 'forest', time: '23:00' },
  // One of the thickest snowy spruce forests within 4,000 blocks of the origin.
  { seed: 'sunhewn', pos: '-160.5,89,-1440.5', yaw: 90, time: '07:00' },
  { seed: 'sunhewn', view: 'vista', time: '10:00', weather: 'storm' },
  // The costliest weather has both wet ground and the sun.
  { seed: 'sunhewn', view: 'vista', time: '10:00', weather: 'drying' },
];
const SUMMED = ['vertices', 'draws', 'fragments', 'framebufferChanges', 'readBytes', 'writtenBytes'];

const sum = (passes, valueOf) => Math.round(passes.reduce((total, pass) => total + valueOf(pass), 0));

/** Every vertex and every pixel of a screen pass, and one screen of the heaviest shader of opaque scenery. */
function addInstructions(tool, passes) {
  costsOf(tool, passes).forEach((cost, index) => Object.assign(passes[index], cost));
  const scenery = passes.filter(({ isScenery, vertices }) => isScenery && vertices > 4);
  const heaviest = scenery.toSorted((a, b) => b.fragmentInstructions - a.fragmentInstructions)[0];
  for (const pass of passes) {
    const pixels = pass.screenPixels + (pass === heaviest ? pass.viewportPixels : 0);
    pass.instructions = pass.vertices * pass.vertexInstructions + pixels * pass.fragmentInstructions;
  }
}

/** `open` is `withPage`'s, for the page "gpu". */
export async function countFrame(open, link, { frames = FRAMES, withFragments = true, tool = undefined } = {}) {
  const isDrying = link.weather === 'drying';
  const page = await open(isDrying ? { ...link, weather: 'rain' } : link, SIZE);
  if (isDrying) await call(page, 'clearUp');
  const counted = await call(page, 'count', frames, withFragments);
  await page.close();
  const passes = Object.values(counted.passes);
  if (tool) addInstructions(tool, passes);
  const keys = tool ? ['instructions', ...SUMMED] : SUMMED;
  const numbersOf = (pass) =>
    Object.entries(pass).flatMap(([key, value]) => (typeof value === 'number' ? [[key, Math.round(value)]] : []));
  return {
    ...link,
    ...Object.fromEntries(keys.map((key) => [key, sum(passes, (pass) => pass[key])])),
    mostVertices: counted.most.vertices,
    mostDraws: counted.most.draws,
    // The method leaves these out, since they depend on how much water and glass is in view.
    ...(tool && {
      translucentInstructions: sum(passes, (pass) => pass.isTranslucent * pass.fragments * pass.fragmentInstructions),
    }),
    meshBytes: counted.meshBytes,
    passes: Object.fromEntries(
      Object.entries(counted.passes).map(([name, pass]) => [name, Object.fromEntries(numbersOf(pass))]),
    ),
  };
}

export function measure({ preset, view, seed, weather, 'shader-cost': tool }) {
  const presets = preset ? [parsePreset('--preset', preset)] : PRESET_NAMES;
  const asked = { ...(view && { view }), ...(seed && { seed }), ...(weather && { weather }) };
  const like = SCENES.find((scene) => view && scene.view === view) ?? SCENES[0];
  const scenes = (Object.keys(asked).length > 0 ? [{ ...like, ...asked }] : SCENES).map((scene) => ({
    ...scene,
    weather: scene.weather ?? 'clear',
  }));
  return withPage('gpu', async (open) => {
    const frames = [];
    for (const name of presets)
      for (const scene of scenes) frames.push(await countFrame(open, { preset: name, ...scene }, { tool }));
    return { frames };
  });
}

export function print({ frames }) {
  for (const { passes, preset, seed, view, pos, weather } of frames) {
    console.log(`${preset}, ${view ?? pos} of ${seed}, ${weather}`);
    console.table(passes);
  }
  console.table(
    frames,
    Object.keys(frames[0]).filter((key) => key !== 'passes'),
  );
}
