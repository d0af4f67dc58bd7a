// What a pack may ask for, outside its programs' code, that WebGL2 or the device cannot give.
import { missingFeature, type Place, ShaderError } from '../translate/types';
import type { Setup } from './setup';

const FEATURE_NAMES = new Map(
  Object.entries({
    COMPUTE_SHADERS: 'compute shaders',
    CUSTOM_IMAGES: 'images',
    SSBO: 'storage buffers',
    TESSELATION_SHADERS: 'tessellation shaders',
    TESSELLATION_SHADERS: 'tessellation shaders',
    PER_BUFFER_BLENDING: 'blending for each buffer',
  }),
);
const EXTRA_STAGES = { gsh: 'geometry shaders', tcs: 'tessellation shaders', tes: 'tessellation shaders' };

/** A program that asks for more of something than the device has. `uses` are the lines that ask. */
export class OverLimit extends ShaderError {
  constructor(
    what: string,
    readonly count: number,
    limit: number,
    file: string,
    readonly uses: Place[],
  ) {
    super(`the program needs ${count} ${what}, and this device has ${limit}`, { file, line: 0 }, `more ${what}`);
  }
}

export function checkRequiredFeature(setup: Setup, feature: string): void {
  if (setup.features.includes(feature) || !setup.featuresAsked('required').includes(feature)) return;
  const needs = FEATURE_NAMES.get(feature) ?? `Iris's feature ${feature}`;
  const place = setup.properties.placeOf('iris.features.required');
  throw new ShaderError(`the pack requires ${needs}, which Sunhewn cannot give it in WebGL2`, place, needs);
}

const RESOURCES = { 'image.': 'images', 'bufferObject.': 'storage buffers' };

/**
 * A pack may declare these and do without, and a program that does use one is refused by itself. But a setting that
 * adds one is asking for an effect that cannot be had.
 */
export function checkAddedResources(setup: Setup): void {
  for (const [prefix, needs] of Object.entries(RESOURCES)) {
    const keys = setup.properties.under(prefix).map((name) => prefix + name);
    const usual = keys.length > 0 ? setup.with({ values: {} }).properties : undefined;
    const added = keys.find((key) => usual?.get(key) === undefined);
    if (added) throw missingFeature(needs, added, setup.properties.placeOf(added));
  }
}

/** Where a stage's `main` starts, unless the pack's options have left it empty. */
function workIn(setup: Setup, path: string): Place | undefined {
  if (!setup.pack.files.has(path)) return undefined;
  const { tokens } = setup.preprocess(path);
  const main = tokens.findIndex(({ text }) => text === 'main');
  const body = tokens.findIndex(({ text }, at) => at > main && text === '{');
  return main >= 0 && tokens[body + 1]?.text !== '}' ? tokens[main].place : undefined;
}

export function computePrograms({ pack, folder }: Setup): string[] {
  const name = /^((setup|begin|shadow(comp)?|prepare|deferred|composite|final)\d{0,2}(_[a-z])?)\.csh$/;
  return [...pack.files.keys()].flatMap(
    (path) => (path.startsWith(folder) && name.exec(path.slice(folder.length))?.[1]) || [],
  );
}

export function checkCompute(setup: Setup, program: string): void {
  // Some packs that keep the overworld's programs at the top still turn them off under world0/.
  const folders = setup.folder === '' ? ['', 'world0/'] : [''];
  const names = [program, program.replace(/_[a-z]$/, '')];
  const isEnabled = folders.every((folder) => names.every((name) => setup.isEnabled(folder + name)));
  if (!isEnabled || setup.featuresAsked('optional').includes('COMPUTE_SHADERS')) return;
  const place = workIn(setup, `${setup.folder}${program}.csh`);
  if (place) throw missingFeature('compute shaders', `${program}.csh`, place);
}

/** `name` is with its folder. */
export function checkExtraStages(setup: Setup, name: string): void {
  const optional = setup.featuresAsked('optional').map((feature) => FEATURE_NAMES.get(feature));
  for (const [extension, needs] of Object.entries(EXTRA_STAGES)) {
    const place = !optional.includes(needs) && workIn(setup, `${name}.${extension}`);
    if (place) throw missingFeature(needs, `${name}.${extension}`, place);
  }
}
