import type { Program } from '../gl/program';
import type { Defines } from '../gl/shader-source';
import type { Blend } from '../gl/state';
import type { Texture, TextureOptions } from '../gl/texture';
import type { Settings } from '../settings';
import type { FrameUniforms } from '../frame/frame-uniforms';
import type { ShadowWork } from '../frame/shadow-projection';

/** OptiFine's and Iris's phases, in the order that they run. */
export const PHASES = [
  'begin',
  'shadow',
  'shadowcomp',
  'prepare',
  'gbuffers',
  'deferred',
  'translucent',
  'composite',
  'final',
] as const;

/** What a pass may ask about a frame to decide whether it has anything to do. */
export interface FrameFacts {
  /** The targets are new, so whatever is drawn only once must be drawn now. */
  targetsAreNew: boolean;
  /** The frame must owe nothing to those before it. */
  historyIsReset: boolean;
  /** Nothing has moved since the last frame, which this one refines. */
  repeatsLastFrame: boolean;
  eyeIsInFluid: boolean;
  /** The sky and the showroom floor are drawn. */
  hasBackground: boolean;
  uniforms: FrameUniforms;
  shadows: ShadowWork;
  /** The camera's. */
  nearPlane: number;
}

/** One step of a frame. It declares what it needs; the runner provides that, and sets all GL state. */
export interface Pass {
  name: string;
  /** Passes with the same one are timed together. By default, its name. */
  timedAs?: string;
  phase: (typeof PHASES)[number];
  /** What it draws, and the vertex shader for that. By default, one triangle that covers its targets, and then it must write every pixel or blend. */
  draws?: { geometry?: string; vertex?: string; cullsBackFaces?: boolean };
  fragment?: string;
  /** In place of the two shaders. A pass with neither only clears, copies depth or flips. */
  linked?: { program: Program; setUniforms(): void; samplers: Record<string, WebGLSampler | undefined> };
  /** For each sampler, the target or fixed texture to bind. Reading a target that it also writes gives the old picture. */
  reads?: Record<string, string>;
  /** For some of those, a sampler object that overrides the texture's own filtering. */
  samplers?: Record<string, WebGLSampler | undefined>;
  /** Its own `vec4` uniforms, which are read as it draws. */
  uniforms?: Record<string, Float32Array>;
  /** Colour targets in output order, with null for an output that goes nowhere, or `screen`. */
  writes: (string | null)[];
  /**
   * By default a pass draws to a target's other side if it also reads it, and then flips it. A shader pack says both
   * itself. A target that is read and drawn on the same side is read from a copy.
   */
  sides?: { drawsToOther: boolean; flips: string[] };
  /** Targets whose mipmaps are made first. They are in use until the frame ends. */
  makesMipmaps?: string[];
  /** As shares of its targets' size. */
  viewport?: { scale: number; x: number; y: number };
  depth?: {
    /** Or `screen`, whose depth is reversed. */
    target: string;
    /** By default a fragment must be nearer, and then leaves its depth. */
    mode?: 'testOnly' | 'writeOnly' | 'nearerOrEqual' | 'off';
    /**
     * Its vertex shader puts the near plane at least this far off, and its depths are then scaled to match all others.
     * Depths pass through a value near −1, where a closer plane would cost the digits that tell distant things apart.
     */
    nearPlane?: number;
    /** A depth target to copy in before drawing. */
    startsFrom?: string;
  };
  /** The layer of its targets that it draws to. Shaders get it as `uniform int layer`. */
  layer?: number;
  /** To zero, or to a colour that may change from frame to frame. */
  clears?: boolean | Float32Array;
  blend?: Blend;
  defines?: Defines;
  /** A pass that is off is never compiled, and targets that only it writes are never allocated. */
  enabled?: (settings: Settings) => boolean;
  runs?: (frame: FrameFacts) => boolean;
}

export interface FrameSize {
  /** The render size, at which the scene is drawn. */
  width: number;
  height: number;
  /** What that would be with no upscaling and no automatic scale. */
  fullWidth: number;
  fullHeight: number;
  /** The canvas's. */
  screenWidth: number;
  screenHeight: number;
}

export interface TargetSpec extends TextureOptions {
  /** Width and height in texels, the full size, the canvas's, a share of the render size, or a function of that. By default, the render size. */
  size?: [number, number] | 'full' | 'screen' | number | ((width: number, height: number) => [number, number]);
  holds?: 'int' | 'uint';
  /** With `mipmaps`: they are made only when a pass asks, and not after every draw. */
  mipmapsOnRequest?: boolean;
  /** For depth that is 1 at the near plane and falls with distance. */
  isReversed?: boolean;
  /** The next frame reads it, so its picture is stretched to fit when its size changes. */
  isHistory?: boolean;
  /** Many scenes never draw on it. Until one does, it takes no room, and is read as one texel of zeros. */
  isSeldomDrawn?: boolean;
}

/** A whole look. */
export interface FrameGraph {
  needs: {
    /** The camera is moved within its pixel from frame to frame. */
    jitter: boolean;
    /** Near and far terrain share the pixels where they meet. Otherwise far terrain lies under the near too. */
    dissolves: boolean;
    /** The geometries `opaqueCasters` and `cutoutCasters`. */
    shadowCasters: boolean;
  };
  /** Its fog wholly hides what lies past `nearEnd`, so that need not be drawn. */
  endsInFog?: boolean;
  /** Its terrain shaders draw merged faces, and show nothing of what `DETAIL_DISTANCES` leaves out. */
  dropsDistantDetail?: boolean;
  /** Its terrain shaders fill the holes in leaves beyond the frame's `leafHolesEnd`. */
  fillsDistantLeaves?: boolean;
  /** For moving pictures of so many pixels: the share of their width and height that is drawn. By default, all. */
  drawnShare?: (pixels: number) => number;
  /** How many frames a still picture takes. */
  stillFrames: number;
  /** For a picture that goes on being refined after those: how far it has got, from 0 to 1. */
  progress?: () => number;
  passes: Pass[];
  targets: Record<string, TargetSpec>;
  /** Given to every shader. */
  defines: Defines;
  /** What shaders may `#include`. */
  library: Record<string, string>;
  /** Its own, besides those that the renderer has. */
  textures?: Record<string, Texture>;
  geometries?: Record<string, Geometry>;
}

/** What one of the built-in pipelines adds to the graph that they share. */
export type GraphPart = Pick<FrameGraph, 'passes' | 'targets' | 'library'> &
  Partial<Pick<FrameGraph, 'defines' | 'textures' | 'geometries'>>;

export interface Geometry {
  isEmpty(layer: number): boolean;
  /** Issues its draws, after binding the quad records that each reads, if any. Returns the number of draw calls. */
  draw(layer: number, bindQuadRecords: (arena: Texture) => void): number;
}

/** The same pass, but it runs only while it `isDue`. */
export function when(pass: Pass, isDue: () => boolean): Pass {
  return { ...pass, runs: (frame) => isDue() && pass.runs?.(frame) !== false };
}

/** For `reads`, when samplers are named after what they read. */
export function byName(...names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, name]));
}
