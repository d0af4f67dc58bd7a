/** A `free` camera turns where it stands. The others turn about a point, and `isometric` has no perspective. */
export type CameraKind = 'free' | 'orbit' | 'isometric';

/** How a detached camera shows the world. */
export interface CameraLook {
  /** By default, `orbit` for a build that it frames, and otherwise `free`. */
  kind: CameraKind;
  /** The highest y that shows, so that one can see inside. By default, null: all of them. */
  slice: number | null;
  /** Leaves the sky out, and a schematic's floor, so that the picture is clear there. By default, false. */
  clearsBackground: boolean;
}

/** What `detachCamera` takes. */
export interface CameraOptions extends Partial<CameraLook> {
  /** If the world is a schematic, the camera stands back to fit the build. By default, true. */
  framesBuild?: boolean;
  /** The way that it then looks at the build. By default, a good side is found. */
  yaw?: number;
  pitch?: number;
}

/** A detached camera at this moment. */
export interface CameraState extends CameraLook {
  /** A sentence on what the picture leaves out of a build that is too large to draw whole, or ''. */
  leftOut: string;
}

/** A camera for showing and photographing, which the player is not in. It has no controls of its own. */
export interface DetachedCamera {
  /** The `camera` event tells of each change. */
  readonly state: CameraState;
  /** What is left out is kept. */
  set(look: Partial<CameraLook>): void;
  /** In degrees. */
  turn(right: number, down: number): void;
  /** Slides across the picture, by shares of its height. */
  pan(right: number, up: number): void;
  /** Above 1 it goes further off, and below 1 nearer. */
  zoom(factor: number): void;
  /** Moves level, as a player flies, for so many seconds each way. The further off it looks, the faster it goes. */
  fly(forward: number, right: number, up: number): void;
  /** Gives the view back. So do `teleport`, and detaching another. */
  release(): void;
}
