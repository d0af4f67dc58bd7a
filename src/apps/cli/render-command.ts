import { InputError } from '../../core/input-error';
import { checkGround, type Launch, type Optics, parseLaunch } from '../../client/launch';
import { numberBetween } from '../../core/parse';
import { parseSetting, type Settings } from '../../render/settings';
import {
  checkPanoramaSize,
  PANORAMA_SIZE,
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
import { checkOutputPath, printable, writeOutput } from './output';
import { ProgressLine } from './progress-line';
import { offerShaderPack } from './serve-shader-pack';
import { openStudio, type Studio } from './studio';

const MAX_SECONDS = 1e9;
const USUAL_SIZE = '1280x720';
const PROGRESS_INTERVAL_MS = 250;
/** What a shell gives for a program that Ctrl+C has ended. */
const INTERRUPTED = 130;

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
  const sides = size === undefined && isPanorama ? PANORAMA_SIZE : parseSize('--size', size ?? USUAL_SIZE);
  if (isPanorama) checkPanorama(launch, sides);
  return {
    launch,
    isPanorama,
    trace: trace === undefined ? undefined : { samples: parseSamples('--trace', trace), denoises: denoise !== false },
    ...sides,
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

/** Shows how far it is. Ctrl+C has a traced picture finished early, once that has begun, and otherwise exits. */
async function renderInView(studio: Studio, request: StillRequest): ReturnType<Studio['render']> {
  const line = new ProgressLine(request.trace ? '; Ctrl+C stops and saves' : '');
  let [share, finishes, isOver] = [0, false, false];
  const onInterrupt = (): void => {
    line.clear();
    if (!request.trace || share === 0 || finishes) process.exit(INTERRUPTED);
    finishes = true;
    console.error('Finishing with fewer samples… Ctrl+C again gives up.');
  };
  process.on('SIGINT', onInterrupt);
  const follow = async (): Promise<void> => {
    share = await studio.follow(finishes);
    if (!isOver && !finishes) line.show(share);
  };
  // A page that fails says so through the picture.
  const timer = setInterval(() => void follow().catch(() => {}), PROGRESS_INTERVAL_MS);
  try {
    return await studio.render(request);
  } finally {
    isOver = true;
    clearInterval(timer);
    line.clear();
  }
}

export async function renderCommand(
  siteFolder: string,
  path: string | undefined,
  { output, json, ...options }: SceneOptions & { output: string; json?: boolean },
): Promise<void> {
  const { request, offerTo } = await checkScene(path, options);
  await checkOutputPath(output, '.png');
  console.error(`Rendering ${request.width}x${request.height}…`);
  const studio = await openStudio(siteFolder, false);
  offerTo(studio);
  try {
    const { png, stats, notes } = await renderInView(studio, request);
    for (const note of notes) console.error(printable(note));
    await writeOutput(output, png);
    if (json) console.log(JSON.stringify(stats));
  } finally {
    await studio.close();
  }
}
