import type { TaskOptions } from './building.js';
import type { CameraKind } from './camera.js';
import type { Vec3 } from './common.js';

/**
 * One moment of a camera path. Any field but `position` may be left out: it is then blended from the keyframes that
 * give it or, if none does, is the camera's own. The lens's fields are those of `CameraLook`.
 */
export interface Keyframe {
  /** Seconds into the film. Give it in every keyframe or in none, and then the camera keeps an even speed. */
  at?: number;
  /** The eye's. */
  position: Vec3;
  yaw?: number;
  pitch?: number;
  /** A point to face, in place of `yaw`, `pitch` and `distance`. If every keyframe has one, it is faced all the way. */
  lookAt?: Vec3;
  /** See `CameraPose`. */
  distance?: number;
  lens?: number;
  aperture?: number;
  focus?: number;
  roll?: number;
  exposure?: number;
  /** As `HH:MM`. It runs forward, over midnight if need be, unless it is up to three hours before the last one. */
  time?: string;
}

/** What a path's JSON file holds. */
export interface CameraPath {
  /** A `free` camera, the default, flies from eye to eye. The others swing round the points that they look at. */
  camera?: CameraKind;
  /** Whether the camera starts and ends at rest. By default, true. */
  eases?: boolean;
  /** From 1 to 1,000. */
  keyframes: Keyframe[];
}

/** What `planFilm` takes. */
export interface FilmOptions {
  /** In pixels, up to 8,192 a side. By default, 1920 by 1080. */
  width?: number;
  height?: number;
  /** A path, or its file. Without one, the film is a turntable: one whole turn, which loops. */
  path?: CameraPath | Blob;
  /** In seconds, from 0.1 to 600. A path is stretched to fit. By default, its last keyframe's `at`, or else 10. */
  duration?: number;
  /** How many hours of the day pass, up to 240. A path whose keyframes have times takes none. By default, 0. */
  hours?: number;
  /** If the world is a schematic, a turntable fits the build. Otherwise it circles what is in view. By default, true. */
  framesBuild?: boolean;
}

/** `png` is a zip of numbered pictures. */
export type FilmFormat = 'mp4' | 'webm' | 'png';

/** Where a film is written as it is made. What a file handle's `createWritable()` gives will do. */
export interface FilmOutput {
  /** The next write waits for this one. It may go back, to fill in a header. */
  write(chunk: { type: 'write'; position: number; data: Uint8Array<ArrayBuffer> }): Promise<void>;
}

/** One that has just been drawn. */
export interface FilmFrame {
  image: ImageData;
  /** It counts from 1. */
  number: number;
  frameCount: number;
}

/** What `Film.record` takes. */
export interface RecordOptions extends TaskOptions {
  /** By default, `mp4`, which needs an even width and height and cannot have a clear background. */
  format?: FilmFormat;
  /** Frames a second, from 1 to 120. By default, 30. */
  fps?: number;
  /** Path-traces each frame, with so many samples a pixel. */
  trace?: number;
  /** Where the clock for wind, waves and clouds starts. By default, where it is now. */
  seconds?: number;
  /** Gets each frame, as for showing it. */
  onFrame?(frame: FilmFrame): void;
}

/** A camera's move, to be watched or recorded. It keeps the look that the camera had when it was planned. */
export interface Film {
  /** In seconds. */
  readonly duration: number;
  /** As it was read, with `at` in every keyframe. A turntable has null. */
  readonly path: CameraPath | null;
  /** Puts the detached camera where it is so many seconds in. Call it in each `frame` event for a preview. */
  seek(seconds: number): void;
  /**
   * Draws it frame by frame, while the game stands still, and resolves to its file. With an `output`, nothing is kept in
   * memory and the Blob is empty. Close the output afterward, or abort it if this rejects.
   */
  record(options?: RecordOptions & { output?: FilmOutput }): Promise<Blob>;
}
