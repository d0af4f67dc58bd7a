import { InputError } from '../../core/input-error';
import { parseLaunch } from '../../client/launch';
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
import { openStudio } from './studio';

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
  | 'camera'
  | 'slice'
  | 'background';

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

export async function renderCommand(
  siteFolder: string,
  path: string | undefined,
  {
    output,
    json,
    resourcePack,
    shaderPack,
    shaderOption,
    ...picture
  }: PictureOptions & {
    output: string;
    json?: boolean;
    resourcePack?: string[];
    shaderPack?: string;
    shaderOption?: string[];
  },
): Promise<void> {
  const request = toStillRequest(picture);
  if (path !== undefined && Object.values(request.launch.world).some((option) => option !== undefined)) {
    throw new InputError(`${path} has its own seed and options; leave out --seed, --cave-bias and --terrain`);
  }
  const world = path === undefined ? undefined : await openWorldOrBuild(path);
  const packs = await openResourcePacks(resourcePack);
  if (shaderOption && shaderPack === undefined) throw new InputError('--shader-option needs --shader-pack');
  request.launch.shaderOptions = parseShaderOptions(shaderOption);
  const shaders = shaderPack === undefined ? undefined : await checkShaderPack(shaderPack);
  await checkOutputPath(output, '.png');
  console.error(`Rendering ${request.width}x${request.height}…`);
  const studio = await openStudio(siteFolder);
  request.launch.fileUrl = world && studio.files.offer(world);
  request.launch.packUrls = packs.map((pack) => studio.files.offer(pack));
  request.launch.shaderPackUrl = shaders && offerShaderPack(studio.files, shaders).shaderPack;
  try {
    const { png, stats, notes } = await studio.render(request);
    for (const note of notes) console.error(printable(note));
    await writeOutput(output, png);
    if (json) console.log(JSON.stringify(stats));
  } finally {
    await studio.close();
  }
}
