// Reads the options that `render` and `film` share.
import { InputError } from '../../core/input-error';
import { checkGround, type Launch, type Optics, parseLaunch } from '../../client/launch';
import { parseSetting, type Settings } from '../../render/settings';
import {
  checkPanoramaSize,
  PANORAMA_SIZE,
  parseClock,
  parseSamples,
  parseSize,
  type StillRequest,
} from '../../client/view/still-request';
import {
  checkShaderPack,
  openResourcePacks,
  openWorldOrBuild,
  parseAssignment,
  parseShaderOptions,
} from './check-files';
import { optionName } from './output';
import { offerShaderPack } from './serve-shader-pack';
import type { Studio } from './studio';

const USUAL_SIZE = '1280x720';

type LaunchKey =
  | 'seed'
  | 'caveBias'
  | 'terrain'
  | 'generator'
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
  size?: string;
  panorama?: boolean;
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

function checkPanorama(launch: Launch, size: { width: number; height: number }): void {
  checkPanoramaSize('--size', size);
  if (launch.camera && !['free', 'orbit'].includes(launch.camera))
    throw new InputError('--panorama needs a camera with perspective: free or orbit');
  // An orbit's pitch and zoom also say where the eye is.
  const { lens, roll, aperture, zoom, settings, position, pitch } = launch;
  const useless = { lens, roll, aperture, 'set fov': settings.fov, ...(position && { pitch, zoom }) };
  for (const [option, value] of Object.entries(useless))
    if (value !== undefined)
      throw new InputError(`a panorama is level and sharp, and shows all round the eye; leave out --${option}`);
}

export function toStillRequest({
  size,
  panorama: isPanorama,
  seconds = '0',
  set = [],
  trace,
  denoise,
  ...launchOptions
}: PictureOptions): StillRequest {
  const launch = parseLaunch(launchOptions, optionName);
  if (denoise === false && trace === undefined) throw new InputError('--no-denoise needs --trace');
  if (launch.focus !== undefined && launch.aperture === undefined) throw new InputError('--focus needs --aperture');
  if (launch.camera === 'isometric' && (launch.lens ?? launch.aperture) !== undefined)
    throw new InputError('an isometric camera has no lens; leave out --lens, --focus and --aperture, and use --zoom');
  // `medium` has TAA for its upscaling, which a still does not use. Here it would only take eight frames in place of one.
  if (launch.preset === 'medium') launch.settings.antialiasing = 'fxaa';
  for (const assignment of set) Object.assign(launch.settings, parseSet(assignment));
  const sides = size === undefined && isPanorama ? PANORAMA_SIZE : parseSize('--size', size ?? USUAL_SIZE);
  if (isPanorama) checkPanorama(launch, sides);
  return {
    launch,
    isPanorama,
    trace: trace === undefined ? undefined : { samples: parseSamples('--trace', trace), denoises: denoise !== false },
    ...sides,
    seconds: parseClock('--seconds', seconds),
  };
}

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
    throw new InputError(
      `${path} has its own seed and options; leave out --seed, --generator, --cave-bias and --terrain`,
    );
  }
  if (path === undefined) checkGround(request.launch.ground, false);
  const world = path === undefined ? undefined : await openWorldOrBuild(path);
  const packs = await openResourcePacks(resourcePack);
  if (shaderOption && shaderPack === undefined) throw new InputError('--shader-option needs --shader-pack');
  if (shaderPack !== undefined && request.trace)
    throw new InputError('a traced picture is drawn without a shader pack; leave out --trace or --shader-pack');
  if (shaderPack !== undefined && request.isPanorama)
    throw new InputError("a shader pack's pictures do not join into a panorama; leave out --panorama or --shader-pack");
  request.launch.shaderOptions = parseShaderOptions(shaderOption);
  const shaders = shaderPack === undefined ? undefined : await checkShaderPack(shaderPack);
  const offerTo = ({ files }: Studio): void => {
    request.launch.fileUrl = world && files.offer(world);
    request.launch.packUrls = packs.map((pack) => files.offer(pack));
    request.launch.shaderPackUrl = shaders && offerShaderPack(files, shaders).shaderPack;
  };
  return { request, offerTo };
}
