// Loaded only when a film is planned.
import type { Film, FilmFormat, FilmOptions } from '../../api/film';
import { InputError } from '../../core/input-error';
import { numberBetween, oneOf, parseBoolean, refuse } from '../../core/parse';
import type { Client } from '../client';
import { fetched } from '../../core/fetched';
import { checkKeys, readTask } from '../game/read-arguments';
import { photoSettings } from '../photo/take-picture';
import { parseClock, parseSamples, parseSide } from '../view/still-request';
import { drawFrames } from './draw-frames';
import { zipEncoder } from './encode-pngs';
import { applyShot, type Plan, planFilm } from './plan';
import { readPath, readPathFile } from './read-path';
import { parseFps, readTiming, reelOf, type Script, USUAL_FPS, type Write } from './reel';

const MEDIA_TYPES: Record<FilmFormat, string> = { mp4: 'video/mp4', webm: 'video/webm', png: 'application/zip' };

async function readScript(options: FilmOptions): Promise<Script> {
  checkKeys('options', options, ['width', 'height', 'path', 'duration', 'hours', 'framesBuild']);
  const { width = 1920, height = 1080, path: given, framesBuild = true } = options;
  const fileName = given instanceof File ? given.name : 'path';
  const path =
    given instanceof Blob ? await readPathFile(fileName, given) : given === undefined ? null : readPath(given);
  return {
    width: parseSide('width', width),
    height: parseSide('height', height),
    path,
    framesBuild: parseBoolean('framesBuild', framesBuild),
    ...readTiming(path, options),
  };
}

/** Stands in for a file. An encoder goes back only to fill in its headers. */
function blobWriter(): { write: Write; finish(type: string): Blob } {
  let parts: Blob[] = [];
  let length = 0;
  return {
    async write(position, bytes) {
      if (position === length) parts.push(new Blob([bytes]));
      else {
        const whole = new Blob(parts);
        parts = [whole.slice(0, position), new Blob([bytes]), whole.slice(position + bytes.length)];
      }
      length = Math.max(length, position + bytes.length);
    },
    finish: (type) => new Blob(parts, { type }),
  };
}

async function record(
  client: Client,
  script: Script,
  plan: Plan,
  options: Parameters<Film['record']>[0] = {},
): Promise<Blob> {
  const { viewer, view, play, scriptEvents } = client;
  const [onProgress, cancel] = readTask(scriptEvents, options, [
    'format',
    'fps',
    'trace',
    'seconds',
    'onFrame',
    'output',
  ]);
  const { output, seconds = viewer.scene.animationSeconds } = options;
  if (output !== undefined && typeof output?.write !== 'function') refuse('output', 'something with write()', output);
  const format = oneOf(Object.keys(MEDIA_TYPES) as FilmFormat[])('format', options.format ?? 'mp4');
  const reel = reelOf(script, format, parseFps('fps', options.fps ?? USUAL_FPS), plan.look.clearsBackground);
  const onFrame = options.onFrame && scriptEvents.guard('onFrame', options.onFrame);
  const take = {
    plan,
    reel,
    seconds: parseClock('seconds', seconds),
    trace: options.trace === undefined ? undefined : { samples: parseSamples('trace', options.trace), denoises: true },
    signal: AbortSignal.any([view.signal, cancel ?? view.signal]),
  };
  const encode =
    format === 'png' ? zipEncoder(reel) : await (await fetched(import('./encode-video'))).videoEncoder(format, reel);
  const memory = blobWriter();
  const write: Write = output ? (position, data) => output.write({ type: 'write', position, data }) : memory.write;
  await client.calls.written();
  try {
    await view.pause(async () => {
      await viewer.display.settled();
      const frames = drawFrames(viewer, {
        ...take,
        settingsOf: photoSettings,
        onProgress,
        onFrame,
      });
      play.hasCamera = false;
      viewer.entities.setPaused(true);
      try {
        await encode(frames, write);
      } finally {
        await frames.return();
        play.hasCamera = !client.photo;
        viewer.entities.setPaused(document.hidden);
      }
    });
  } catch (error) {
    throw cancel?.aborted ? new InputError('Cancelled', 'cancelled') : error;
  }
  return memory.finish(MEDIA_TYPES[format]);
}

export async function gameFilm(client: Client, options: FilmOptions = {}): Promise<Film> {
  const { viewer, view, play } = client;
  const script = await readScript(options);
  const { duration } = script;
  await view.started;
  view.signal.throwIfAborted();
  if (!client.photo) play.arrangeScene();
  const plan = await planFilm(viewer, client.photo, script);
  return {
    duration,
    path: structuredClone(plan.path),
    seek(seconds) {
      const shot = plan.shotAt(numberBetween(0, duration)('seconds', seconds) / duration);
      if (!client.photo) throw new InputError('a preview needs a camera to move; call detachCamera() first');
      applyShot(client.photo, shot);
    },
    record: (how) => record(client, script, plan, how),
  };
}
