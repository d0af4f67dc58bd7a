import type { Vec3, Weather } from './common.js';

/** A `free` camera turns where it stands. The others turn about a point, and `isometric` has no perspective. */
export type CameraKind = 'free' | 'orbit' | 'isometric';

/** Where the sun stands, in degrees. */
export interface SunDirection {
  /** The yaw at which one faces it: 0 is south, and 90 west. */
  azimuth: number;
  /** Above the horizon, from -90 to 90. Below about -3 it is night, and the moon stands opposite. */
  elevation: number;
}

/** Where a detached camera is. Angles are in degrees, as a player's are. */
export interface CameraPose {
  /** The eye's. An isometric camera shows what an `orbit` one there would, at the point that both turn about. */
  position: Vec3;
  yaw: number;
  pitch: number;
  /** How far ahead the point that it turns about lies, in blocks. */
  distance: number;
}

/** How a detached camera shows the world. None of it changes the world, and all of it goes when the camera does. */
export interface CameraLook {
  /** By default, `orbit` for a build that it frames, and otherwise `free`. */
  kind: CameraKind;
  /** The highest y that shows, so that one can see inside. By default, null: all of them. */
  slice: number | null;
  /** Leaves the sky out, and a schematic's floor, so that the picture is clear there. By default, false. */
  clearsBackground: boolean;
  /** The time of day, in hours since midnight. By default, null: the world's. */
  hours: number | null;
  /** By default, null: the world's. */
  weather: Weather | null;
  /** By default, null: where the time of day puts it. */
  sun: SunDirection | null;
  /** In stops above the exposure of sunlit noon, from -10 to 10. By default, null: it is metered. */
  exposure: number | null;
  /**
   * The focal length in millimetres, from 8 to 400, for a picture that is 24 mm high. By default, null: 33 mm for
   * `orbit`, and the `fov` setting for `free`. An isometric camera has no lens, and so no focus or aperture.
   */
  lens: number | null;
  /** The f-number, from 0.5 to 32. The lower it is, the more is blurred. By default, null: all is sharp. */
  aperture: number | null;
  /** How far ahead the picture is sharp, in blocks. By default, null: as far as what is in its middle. */
  focus: number | null;
  /** How far the camera leans to its right, in degrees from -180 to 180. By default, 0. */
  roll: number;
  /**
   * The picture's width over its height, from 0.1 to 10. The picture is then the largest of that shape that fits in the
   * middle of the canvas, and a screenshot of that shape shows just that. By default, null: all of the canvas.
   */
  aspect: number | null;
}

/** What `detachCamera` takes. */
export interface CameraOptions extends Partial<CameraLook> {
  /** If the world is a schematic, the camera stands back to fit the build. By default, true. */
  framesBuild?: boolean;
  /** The way that it then looks at the build. By default, a good side is found. */
  yaw?: number;
  pitch?: number;
  /** If it frames no build, how far ahead the point that it turns about lies. By default, what it faces, within 32 blocks. */
  distance?: number;
  /** How many times as large things then are, from 0.05 to 100. A `free` camera gets a longer lens for it. By default, 1. */
  zoom?: number;
}

/** How far the path tracing of a detached camera's view has got. */
export interface TraceState {
  /** As given to `trace`. */
  wantedSamples: number;
  /** How many the picture on the canvas has. It is 0 until the camera has rested, and the real-time picture shows. */
  samples: number;
  /** False once it has them all, or has been stopped. */
  isRefining: boolean;
  /** A sentence on what is too far off or too much to be traced, or ''. */
  leftOut: string;
}

/** A detached camera at this moment. */
export interface CameraState extends CameraLook {
  /** A sentence on what the picture leaves out of a build that is too large to draw whole, or ''. */
  leftOut: string;
  /** Null unless it is being path-traced. */
  trace: TraceState | null;
}

/** A camera for showing and photographing, which the player is not in. It has no controls of its own. */
export interface DetachedCamera {
  /** The `camera` event tells of each change. */
  readonly state: CameraState;
  /** What is left out is kept. */
  set(look: Partial<CameraLook>): void;
  readonly pose: CameraPose;
  /** What is left out is kept. A camera that is put somewhere no longer keeps a build framed. */
  setPose(pose: Partial<CameraPose>): void;
  /** If the world is a schematic, stands back to fit the build, with all that has been added to it. By default it looks as it does now. */
  frameBuild(from?: { yaw?: number; pitch?: number }): void;
  /**
   * Focuses on what shows at a point of the canvas, given as shares of its width and height from the top left. `focus`
   * then follows that spot as the camera moves, until it or the pose is set.
   */
  focusAt(x: number, y: number): Promise<void>;
  /** Turns to these angles. A build that still fills the picture as it was framed is fitted afresh. */
  face(yaw: number, pitch: number): void;
  /** In degrees. */
  turn(right: number, down: number): void;
  /** Slides across the picture, by shares of its height. */
  pan(right: number, up: number): void;
  /** Above 1 it goes further off, and below 1 nearer. */
  zoom(factor: number): void;
  /** Moves level, as a player flies, for so many seconds each way. The further off it looks, the faster it goes. */
  fly(forward: number, right: number, up: number): void;
  /**
   * Path-traces the view whenever the camera rests, up to so many samples a pixel, from 1 to 65,536. Null ends that. The
   * picture shows the world as it was when the camera came to rest, and `screenshot()` saves it as far as it has got.
   */
  trace(samples: number | null): Promise<void>;
  /** Leaves the traced picture as it is, until the camera moves or `trace` is called again. */
  stopTracing(): void;
  /** Gives the view back. So do `teleport`, and detaching another. */
  release(): void;
}
