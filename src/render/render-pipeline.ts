import type { Gpu } from './gl/context';
import type { WorldShape } from '../protocol/host-messages';
import type { Settings, ViewSettings } from './settings';
import type { EntityDraws } from './entities/entity-draws';
import type { FrameState } from './frame/frame-state';
import type { FrameGraph } from './graph/pass';
import type { ParticleDraws } from './particles/particle-draws';
import type { Scene } from './scene';
import type { Frustum } from './terrain/frustum';
import type { TerrainStore } from './terrain/terrain-store';
import type { WeatherDraws } from './weather/weather-draws';

/** What a renderer lends to a pipeline. */
export interface RendererParts {
  gpu: Gpu;
  store: TerrainStore;
  frustum: Frustum;
  /** For drawing quad records. */
  vertexArray: WebGLVertexArrayObject;
  /** Whichever pipeline first draws entities makes it. */
  entities?: EntityDraws;
  /** Likewise. */
  weather?: WeatherDraws;
  particles?: ParticleDraws;
}

/** A frame that is about to be drawn. */
export interface FrameContext {
  scene: Scene;
  frame: FrameState;
  settings: Settings;
  shape: Pick<WorldShape, 'seaLevel' | 'sky' | 'range' | 'subject'>;
  aspect: number;
  historyIsReset: boolean;
  repeatsLastFrame: boolean;
}

/** What many worlds never show, a bit each. The code and the shaders for one are loaded when a scene first has it. */
export const Extra = { decorations: 1, entities: 2, weather: 4, lens: 8, particles: 16 } as const;

/** What a pipeline must fit, besides the settings. */
export interface Fit {
  /** The picture is drawn at another size than the canvas's. */
  isScaled: boolean;
  /** See `Scene.clearsBackground`. */
  clearsBackground: boolean;
  /** See `BlockTextures`. */
  tilesAcross: number;
  /** A set of `Extra`s. */
  extras: number;
}

/** A way to draw the world: the built-in one, or a shader pack's. */
export interface RenderPipeline {
  readonly drawsFarTerrain: boolean;
  /** It takes `Extra.lens`. Other pipelines have a lens of their own, or none. */
  readonly takesLens?: boolean;
  graph(settings: ViewSettings, fit: Fit): FrameGraph;
  /** Comes first in a frame, for work that may name new textures. With `isExact`, the frame must be complete at once. */
  gather?(scene: Scene, settings: ViewSettings, isExact: boolean): void;
  /** Brings its uniforms, textures and geometry up to date. */
  update(context: FrameContext): void;
}
