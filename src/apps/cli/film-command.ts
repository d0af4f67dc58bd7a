import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { CameraPath, Keyframe } from '../../api/film';
import { readPathFile } from '../../client/film/read-path';
import { parseFps, readTiming, reelOf, type Script } from '../../client/film/reel';
import { InputError, messageOf } from '../../core/input-error';
import { TimeLeft } from '../../core/time-left';
import { checkFilmOutput, writeFilm } from './film-output';
import { printable } from './output';
import { ProgressLine } from './progress-line';
import { checkScene, type SceneOptions } from './scene-options';
import { openStudio } from './studio';

const LOG_EVERY_MS = 10_000;

/** Options, by the field of a keyframe that would override them. */
const OVERRIDDEN: Record<string, (keyof Keyframe)[]> = {
  pos: ['position'],
  view: ['position'],
  zoom: ['position'],
  yaw: ['yaw', 'lookAt'],
  pitch: ['pitch', 'lookAt'],
  ...Object.fromEntries(
    (['time', 'lens', 'aperture', 'focus', 'roll', 'exposure'] as const).map((key) => [key, [key]]),
  ),
};

interface FilmOptions extends SceneOptions {
  output: string;
  turntable?: boolean;
  path?: string;
  duration?: string;
  fps: string;
  hours?: string;
  json?: boolean;
}

async function openPath(fileName: string, options: object): Promise<CameraPath> {
  const found = await stat(fileName).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      `cannot read ${fileName}: ${error.code === 'ENOENT' ? 'there is no such file' : messageOf(error)}`,
    );
  });
  if (!found.isFile()) throw new InputError(`cannot read ${fileName}: it is not a file`);
  const path = await readPathFile(fileName, await openAsBlob(fileName));
  for (const option of Object.keys(options)) {
    const field = OVERRIDDEN[option]?.find((key) => path.keyframes.some((keyframe) => key in keyframe));
    if (field) throw new InputError(`the keyframes of ${fileName} have "${field}", so leave out --${option}`);
  }
  return path;
}

/** A film may take hours, so a file or a pipe is told of its progress too. */
function progressPrinter(line: ProgressLine): (share: number) => Promise<void> {
  const timeLeft = new TimeLeft();
  let loggedAtMs = performance.now();
  return async (share) => {
    line.show(share);
    const left = timeLeft.describe(share, performance.now());
    if (process.stderr.isTTY || !left || performance.now() < loggedAtMs + LOG_EVERY_MS) return;
    loggedAtMs = performance.now();
    console.error(`${Math.floor(share * 100)}%, ${left}`);
  };
}

export async function filmCommand(
  siteFolder: string,
  file: string | undefined,
  { output, json, turntable = false, path: pathFile, duration, fps, hours, ...options }: FilmOptions,
): Promise<void> {
  if (turntable === (pathFile !== undefined))
    throw new InputError(`give --turntable or --path PATH.json${turntable ? ', and not both' : ''}`);
  const given = pathFile === undefined ? null : await openPath(pathFile, options);
  const timing = readTiming(given, { duration, hours }, '--');
  if (timing.hours > 0 && options.sun !== undefined)
    throw new InputError('--sun holds the sun still, so leave out --hours or --sun');
  const times = new Set(given?.keyframes.flatMap(({ time }) => time ?? []));
  if (times.size > 1 && options.sun !== undefined)
    throw new InputError(`the keyframes of ${pathFile} move the sun, so leave out --sun`);
  const format = await checkFilmOutput(output);
  const { request, offerTo } = await checkScene(file, { camera: given?.camera, ...options });
  const { launch, width, height } = request;
  const path = given && { ...given, camera: launch.camera };
  const script: Script = { width, height, path, ...timing, framesBuild: !launch.position, zoom: launch.zoom };
  const reel = reelOf(script, format, parseFps('--fps', fps), launch.clearsBackground ?? false);
  // So that what is loaded first is what is seen first.
  if (path) launch.position = path.keyframes[0].position;
  console.error(`Filming ${reel.frameCount} frame${reel.frameCount > 1 ? 's' : ''} of ${width}x${height}…`);
  const studio = await openStudio(siteFolder);
  offerTo(studio);
  const line = new ProgressLine();
  try {
    const { stats, notes } = await writeFilm(output, format, (write) =>
      studio.film({ ...request, script, reel }, { writeFilm: write, tellProgress: progressPrinter(line) }),
    ).finally(() => line.clear());
    for (const note of notes) console.error(printable(note));
    console.error(`Wrote ${output}`);
    if (json) console.log(JSON.stringify({ ...stats, frames: reel.frameCount, fps: reel.fps }));
  } finally {
    await studio.close();
  }
}
