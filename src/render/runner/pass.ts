import type { Defines } from '../../gl/shader-source';
import type { Blend } from '../../gl/state';
import type { Texture, TextureOptions } from '../../gl/texture';
import type { Settings } from '../../protocol/settings';

/** OptiFine's stages, in the order that they run. */
export const STAGES = ['shadow', 'gbuffers', 'deferred', 'translucent', 'composite', 'final'] as const;

export type GeometryName =
  | 'opaqueTerrain'
  | 'cutoutTerrain'
  | 'translucentTerrain'
  | 'farTerrain'
  | 'farWater'
  | 'opaqueCasters'
  | 'cutoutCasters'
  | 'entities'
  | 'hand'
  | 'translucentHeldBlock'
  | 'outline';

/** What a pass may ask about a frame to decide whether it has anything to do. */
export interface FrameFacts {
  /** The targets are new, so whatever is drawn only once must be drawn now. */
  targetsAreNew: boolean;
  /** Nothing has moved since the last frame, which this one refines. */
  repeatsLastFrame: boolean;
  eyeIsInFluid: boolean;
  seesFarWater: boolean;
}

/** One step of a frame. It declares what it needs; the runner provides that, and sets all GL state. */
export interface Pass {
  name: string;
  /** Passes with the same one are timed together. By default, its name. */
  timedAs?: string;
  stage: (typeof STAGES)[number];
  /** What it draws, and the vertex shader for that. By default, one triangle that covers its targets. */
  draws?: { geometry: GeometryName; vertex: string; cullsBackFaces?: boolean };
  fragment: string;
  /** For each sampler, the target or fixed texture to bind. Reading a target that it also writes gives the old picture. */
  reads?: Record<string, string>;
  /** Colour targets in output order, or `screen`. */
  writes: string[];
  depth?: {
    target: string;
    /** By default a fragment must be nearer, and then leaves its depth. */
    mode?: 'testOnly' | 'writeOnly';
    /** A depth target to copy in before drawing. */
    startsFrom?: string;
  };
  /** The layer of its targets that it draws to. Shaders get it as `uniform int layer`. */
  layer?: number;
  clears?: boolean;
  blend?: Blend;
  defines?: Defines;
  /** A pass that is off is never compiled, and targets that only it writes are never allocated. */
  enabled?: (settings: Settings) => boolean;
  runs?: (frame: FrameFacts) => boolean;
}

export interface TargetSpec extends TextureOptions {
  /** Width and height in texels, or a share of the render size. By default, the render size. */
  size?: [number, number] | number;
  /** For depth that is 1 at the near plane and falls with distance. */
  isReversed?: boolean;
  /** The next frame reads it, so its picture is stretched to fit when the render size changes. */
  isHistory?: boolean;
}

/** A whole look. */
export interface Pipeline {
  passes: Pass[];
  targets: Record<string, TargetSpec>;
  /** Given to every shader. */
  defines: Defines;
  /** What shaders may `#include`. */
  library: Record<string, string>;
}

export interface Geometry {
  isEmpty(layer: number): boolean;
  /** Issues its draws, after binding the quad records that each reads, if any. Returns the number of draw calls. */
  draw(layer: number, bindQuadRecords: (arena: Texture) => void): number;
}

/** For `reads`, when samplers are named after what they read. */
export function byName(...names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, name]));
}
