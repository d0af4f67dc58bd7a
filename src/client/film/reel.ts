// What a film is asked to be. The page and the command line both read it here.
import type { CameraPath, FilmFormat } from '../../api/film';
import { MAX_FILM_SECONDS } from '../../core/camera';
import { InputError } from '../../core/input-error';
import { numberBetween } from '../../core/parse';

const USUAL_SECONDS = 10;
export const USUAL_FPS = 30;

/** What the camera is to do. See `FilmOptions`. */
export interface Script {
  width: number;
  height: number;
  path: CameraPath | null;
  duration: number;
  hours: number;
  framesBuild: boolean;
  /** Of a turntable that fits a build. */
  zoom?: number;
}

/** The frames that it is to have. */
export interface Reel {
  format: FilmFormat;
  width: number;
  height: number;
  fps: number;
  frameCount: number;
  /** Their background is clear. */
  keepsAlpha: boolean;
}

/** Puts bytes at a place in a file. The next write waits for it, so none pile up in memory. */
export type Write = (position: number, bytes: Uint8Array<ArrayBuffer>) => Promise<void>;

/** Makes one file of a film's frames. It asks for each only when it has room for it. */
export type Encoder = (frames: AsyncIterable<ImageData>, write: Write) => Promise<void>;

/** `prefix` is what goes before an option's name. */
export function readTiming(
  path: CameraPath | null,
  { duration, hours }: { duration?: unknown; hours?: unknown },
  prefix = '',
): Pick<Script, 'duration' | 'hours'> {
  if (hours !== undefined && path?.keyframes.some(({ time }) => time !== undefined))
    throw new InputError(`the path's keyframes have times of day, so leave out ${prefix}hours`);
  const lastAt = path?.keyframes.at(-1)?.at;
  return {
    duration:
      duration === undefined
        ? lastAt || USUAL_SECONDS
        : numberBetween(0.1, MAX_FILM_SECONDS)(`${prefix}duration`, duration),
    hours: numberBetween(0, 240)(`${prefix}hours`, hours ?? 0),
  };
}

export const parseFps = numberBetween(1, 120);

export function reelOf(
  { width, height, duration }: Script,
  format: FilmFormat,
  fps: number,
  keepsAlpha: boolean,
): Reel {
  if (format === 'mp4' && (width % 2 || height % 2))
    throw new InputError(`an MP4 needs an even width and height, not ${width}x${height}; WebM and PNGs take any`);
  if (format === 'mp4' && keepsAlpha) throw new InputError('an MP4 cannot have a clear background; WebM and PNGs can');
  return { format, width, height, fps, frameCount: Math.max(Math.round(duration * fps), 1), keepsAlpha };
}

export const FRAME_NAME = /^frame-\d{5}\.png$/;

/** They count from 1. */
export function frameName(index: number): string {
  return `frame-${String(index + 1).padStart(5, '0')}.png`;
}
