import type { SunDirection } from '../api/camera';
import { Fluid } from '../engine/blocks/definition';
import type { Pose } from '../core/camera';
import type { Vec3 } from '../core/coordinates';
import type { Strike } from '../engine/world/lightning';
import type { World } from '../engine/world/world';
import type { EntityInstance } from './entities/entity-instance';
import type { Particles } from './particles/particle-batch';
import { DynamicMesh } from './dynamic-mesh';

export const SCENE_MESHES = ['particles', 'hand', 'translucentHeldBlock', 'outline'] as const;

/** A pass over the finished picture. Its shaders are complete, and are known to compile. */
export interface ScreenEffect {
  vertex: string;
  fragment: string;
  /** A uniform's numbers for this frame. */
  read(name: string): number[] | undefined;
}

/** The weather round the eye. Each value eases, and runs from 0 to 1. */
export interface SceneWeather {
  /** 0 when clear, 0.6 when cloudy, 0.9 in rain and 1 in a storm. */
  cloudiness: number;
  /** What falls. Together they are 0.65 in rain and 1 in a storm, and 0 in a desert. */
  rain: number;
  snow: number;
  storm: number;
  /** Of open ground. It lags the rain, and dries slowly. */
  wetness: number;
  /** Lightning's light at this moment. */
  flash: number;
  /** Of the biome, whatever the weather. */
  coldness: number;
  humidity: number;
}

/** Everything that a frame shows besides the terrain. The game keeps one, and updates it in place. */
export interface Scene {
  camera: Pose;
  /** What an orbiting camera looks at. Loading, shadows and fog then centre on it, in place of the eye. */
  focus: Vec3 | null;
  /** For a view without perspective, half its height in blocks. Otherwise 0. */
  orthographicRadius: number;
  /** For a tile: its least x and y, its width and its height, as shares of the whole picture's, and that one's aspect. */
  window: { place: [number, number, number, number]; aspect: number } | null;
  /** Leaves the sky out, so that the picture can be laid over another. */
  clearsBackground: boolean;
  /** How far off the picture is sharp, along the camera's axis, and the lens's radius, in blocks. A radius of 0 leaves it all sharp. */
  lens: { focus: number; radius: number };
  /** The factor on all light, and the share of it that the brightest things get. While this is null, both are metered. */
  exposure: [factor: number, highlightShare: number] | null;
  /** A metered exposure eases from the last picture's even if history is reset, as between a film's traced frames. */
  keepsExposure: boolean;
  /** Widens the view, as a sprint does. */
  fovFactor: number;
  /** The time of day. */
  hours: number;
  /** Puts the sun elsewhere than the time of day would. */
  sun: SunDirection | null;
  /** How many midnights have passed in this world. */
  day: number;
  /** A whole number that gives each world its own sequence of skies. */
  skySeed: number;
  weather: SceneWeather;
  /** The lightning that has just struck, or is about to. */
  strike: Strike | null;
  /** The clock for wind, waves and clouds. */
  animationSeconds: number;
  /** Real time since the last frame, for whatever eases. */
  elapsedSeconds: number;
  /** For a picture: whatever eases must arrive at once. */
  isStill: boolean;
  eyeFluid: number;
  /** Keeps the picture from wobbling under water. */
  reducesMotion: boolean;
  /** From inside a solid block everything is seen through walls, so nothing may be culled for being behind one. */
  eyeIsInBlock: boolean;
  /** Sky light at the eye, from 0 to 1. */
  eyeSkyLight: number;
  /** The brightest channel of block light there. */
  eyeLampLight: number;
  /** The blocks round the player. */
  surroundings: World | null;
  heldState: number;
  /** The packed light of the held block, and where it is held, relative to the camera. */
  heldLight: number;
  heldLightPosition: Vec3;
  entities: Set<EntityInstance>;
  /** An entity may appear at any moment, so their shaders are worth compiling now. */
  expectsEntities: boolean;
  particles: Particles | null;
  /** In the order that they run. Replace the array to change them. */
  effects: readonly ScreenEffect[];
  meshes: Record<(typeof SCENE_MESHES)[number], DynamicMesh>;
}

export function createScene(): Scene {
  return {
    camera: { position: [0, 0, 0], yaw: 0, pitch: 0 },
    focus: null,
    orthographicRadius: 0,
    window: null,
    clearsBackground: false,
    lens: { focus: 1, radius: 0 },
    exposure: null,
    keepsExposure: false,
    fovFactor: 1,
    hours: 12,
    sun: null,
    day: 0,
    skySeed: 0,
    weather: { cloudiness: 0, rain: 0, snow: 0, storm: 0, wetness: 0, flash: 0, coldness: 0, humidity: 0 },
    strike: null,
    animationSeconds: 0,
    elapsedSeconds: 0,
    isStill: false,
    eyeFluid: Fluid.none,
    reducesMotion: false,
    eyeIsInBlock: false,
    eyeSkyLight: 1,
    eyeLampLight: 0,
    surroundings: null,
    heldState: 0,
    heldLight: 0,
    heldLightPosition: [0, 0, 0],
    entities: new Set(),
    expectsEntities: false,
    particles: null,
    effects: [],
    meshes: {
      particles: new DynamicMesh(),
      hand: new DynamicMesh(),
      translucentHeldBlock: new DynamicMesh(),
      outline: new DynamicMesh(),
    },
  };
}
