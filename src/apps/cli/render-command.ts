import { InputError } from '../../core/input-error';
import { type Optics, parseLaunch } from '../../client/launch';
import { numberBetween } from '../../core/parse';
import { parseSetting, type Settings } from '../../render/settings';
import { parseSamples, parseSize, type StillRequest } from '../../client/view/still-request';
import {
  checkShaderPack,
  openResourcePacks,
  openWorldOrBuild,
  parseAssignment,
  parseShaderOptions,
} from './check-files';
import { checkOutputPath, printable, writeOutput } from './output';
import { offerShaderPack } from './serve-shader-pack';
import { openStudio, type Studio } from './studio';

const MAX_SECONDS = 1e9;

type LaunchKey =
  | 'seed'
  | 'caveBias'
  | 'terrain'
  | 'view'
  | 'pos'
  | 'yaw'
  | 'pitch'
  | 'time'
  | 'weather'
  | 'preset'
  | 'dimension'
  | 'ground'
  | 'camera'
  | 'slice'
  | 'background'
  | keyof Optics;

export interface PictureOptions extends Partial<Record<LaunchKey, string>> {
  size: string;
  seconds?: string;
  set?: string[];
  trace?: string;
  denoise?: boolean;
}

function parseSet(text: string): Partial<Settings> {
  const assignment = parseAssignment('--set', text);
  try {
    return parseSetting(...assignment);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`--set: ${error.message}`) : error;
  }
}

export function toStillRequest({
  size,
  seconds = '0',
  set = [],
  trace,
  denoise,
  ...launchOptions
}: PictureOptions): StillRequest {
  const launch = parseLaunch(
    launchOptions,
    (key) => `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
  );
  if (denoise === false && trace === undefined) throw new InputError('--no-denoise needs --trace');
  if (launch.focus !== undefined && launch.aperture === undefined) throw new InputError('--focus needs --aperture');
  if (launch.camera === 'isometric' && (launch.lens ?? launch.aperture) !== undefined)
    throw new InputError('an isometric camera has no lens; leave out --lens, --focus and --aperture, and use --zoom');
  // `medium` has TAA for its upscaling, which a still does not use. Here it would only take eight frames in place of one.
  if (launch.preset === 'medium') launch.settings.antialiasing = 'fxaa';
  for (const assignment of set) Object.assign(launch.settings, parseSet(assignment));
  return {
    launch,
    trace: trace === undefined ? undefined : { samples: parseSamples('--trace', trace), denoises: denoise !== false },
    ...parseSize('--size', size),
    seconds: numberBetween(0, MAX_SECONDS)('--seconds', seconds),
  };
}

/** What `render` and `film` both take. */
export interface SceneOptions extends PictureOptions {
  resourcePack?: string[];
  shaderPack?: string;
  shaderOption?: string[];
}

/** Finds what can be found wrong without a browser. `offerTo` then gives the request its files. */
export async function checkScene(
  path: string | undefined,
  { resourcePack, shaderPack, shaderOption, ...picture }: SceneOptions,
): Promise<{ request: StillRequest; offerTo(studio: Studio): void }> {
  const request = toStillRequest(picture);
  if (path !== undefined && Object.values(request.launch.world).some((option) => option !== undefined)) {
    throw new InputError(`${path} has its own seed and options; leave out --seed, --cave-bias and --terrain`);
  }
  const world = path === undefined ? undefined : await openWorldOrBuild(path);
  const packs = await openResourcePacks(resourcePack);
  if (shaderOption && shaderPack === undefined) throw new InputError('--shader-option needs --shader-pack');
  request.launch.shaderOptions = parseShaderOptions(shaderOption);
  const shaders = shaderPack === undefined ? undefined : await checkShaderPack(shaderPack);
  const offerTo = ({ files }: Studio): void => {
    request.launch.fileUrl = world && files.offer(world);
    request.launch.packUrls = packs.map((pack) => files.offer(pack));
    request.launch.shaderPackUrl = shaders && offerShaderPack(files, shaders).shaderPack;
  };
  return { request, offerTo };
}

export async function renderCommand(
  siteFolder: string,
  path: string | undefined,
  { output, json, ...options }: SceneOptions & { output: string; json?: boolean },
): Promise<void> {
  const { request, offerTo } = await checkScene(path, options);
  await checkOutputPath(output, '.png');
  console.error(`Rendering ${request.width}x${request.height}…`);
  const studio = await openStudio(siteFolder);
  offerTo(studio);
  try {
    const { png, stats, notes } = await studio.render(request);
    for (const note of notes) console.error(printable(note));
    await writeOutput(output, png);
    if (json) console.log(JSON.stringify(stats));
  } finally {
    await studio.close();
  }
}
