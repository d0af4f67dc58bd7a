import { InputError } from '../../core/input-error';
import { parseLaunch } from '../../protocol/launch';
import { numberBetween, refuse } from '../../protocol/parse';
import { parseSetting, type Settings } from '../../protocol/settings';
import type { StillRequest } from '../../protocol/still';
import { checkPngPath, writePng } from './output';
import { readWorldFile } from './read-world-file';
import { WORLD_FILE_PATH } from './site-server';
import { openStudio } from './studio';

const MAX_PICTURE_SIDE = 8192;
const MAX_SECONDS = 1e9;

type LaunchKey = 'seed' | 'caveBias' | 'terrain' | 'view' | 'pos' | 'yaw' | 'pitch' | 'time' | 'preset';

export interface PictureOptions extends Partial<Record<LaunchKey, string>> {
  size: string;
  seconds?: string;
  set?: string[];
}

function parseSize(text: string): { width: number; height: number } {
  const sides = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim())?.slice(1).map(Number);
  if (!sides?.every((side) => side >= 1 && side <= MAX_PICTURE_SIDE))
    refuse('--size', `like 1280x720, with each side from 1 to ${MAX_PICTURE_SIDE}`, text);
  return { width: sides[0], height: sides[1] };
}

function parseAssignment(text: string): Partial<Settings> {
  const match = /^([^=]*)=(.*)$/s.exec(text);
  if (!match) refuse('--set', 'KEY=VALUE', text);
  try {
    return parseSetting(match[1].trim(), match[2]);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`--set: ${error.message}`) : error;
  }
}

export function toStillRequest({ size, seconds = '0', set = [], ...launchOptions }: PictureOptions): StillRequest {
  const launch = parseLaunch(
    launchOptions,
    (key) => `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
  );
  for (const assignment of set) Object.assign(launch.settings, parseAssignment(assignment));
  return { launch, ...parseSize(size), seconds: numberBetween(0, MAX_SECONDS)('--seconds', seconds) };
}

export async function renderCommand(
  siteFolder: string,
  path: string | undefined,
  { output, json, ...picture }: PictureOptions & { output: string; json?: boolean },
): Promise<void> {
  const request = toStillRequest(picture);
  if (path !== undefined && Object.values(request.launch.world).some((option) => option !== undefined)) {
    throw new InputError(`${path} has its own seed and options; leave out --seed, --cave-bias and --terrain`);
  }
  const worldFile = path === undefined ? undefined : await readWorldFile(path);
  if (worldFile) request.launch.fileUrl = WORLD_FILE_PATH;
  await checkPngPath(output);
  console.error(`Rendering ${request.width}x${request.height}…`);
  const studio = await openStudio(siteFolder, worldFile);
  try {
    const { png, stats } = await studio.render(request);
    await writePng(output, png);
    if (json) console.log(JSON.stringify(stats));
  } finally {
    await studio.close();
  }
}
