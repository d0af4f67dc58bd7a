/** A set of values for the settings, from the quickest to draw to the finest. */
export type PresetName = 'minimal' | 'low' | 'medium' | 'high' | 'ultra';

/** How the world is drawn. A preset gives most of these their values. */
export interface Settings {
  /** In columns of 16 blocks, from 1 to 32. */
  viewDistance: number;
  /** How far simplified terrain is drawn, in blocks, or 0 for none. */
  farDistance: number;
  /** How many samples and texels the effects that are on may spend. */
  quality: PresetName;
  shadows: 'off' | 'cascades' | 'single' | 'distorted';
  antialiasing: 'off' | 'fxaa' | 'taa';
  /** Levels of brightness for cel shading, or 0 for none. */
  celLevels: number;
  /** From 0.1 to 2. */
  renderScale: number;
  /** With TAA, a large moving picture is drawn smaller, and rebuilt at its full size from several frames. */
  upscaling: boolean;
  /** Lowers the render scale, to no less than half, while that holds the frame rate. */
  autoScale: boolean;
  /** Degrees from the top of the picture to its bottom. */
  fov: number;
  ambientOcclusion: boolean;
  smoothLighting: boolean;
  fog: boolean;
  specular: boolean;
  reflections: boolean;
  wind: boolean;
  bloom: boolean;
  lightShafts: boolean;
  /** Sun and sky light bounce off blocks, and take on their colours. */
  bouncedLight: boolean;
  /** Stained glass dyes the sunlight that comes through it. It needs `shadows`. */
  coloredShadows: boolean;
  /** Shadows are sharp where they touch their caster, and soften with distance. It needs TAA. */
  softShadows: boolean;
  /** Ambient occlusion for what is smaller than a block. It needs TAA. */
  fineOcclusion: boolean;
  /** Polished stone, metal and wet ground mirror the scene. */
  glossyReflections: boolean;
  /** A resource pack's normal maps give its blocks relief. It does nothing at the presets `minimal` and `low`. */
  normalMaps: boolean;
  /** In a room by day, the view from its windows gets a lower exposure. It does nothing at the presets `minimal` and `low`. */
  localExposure: boolean;
  clouds: boolean;
  /** Cirrus above the other clouds. It needs `clouds`. */
  highClouds: boolean;
  /** Banks of mist drift over water and low ground at dawn. It needs `fog`. */
  mist: boolean;
  /** On most clear nights in snowy biomes. */
  aurora: boolean;
  /** After rain, while the sun is low. */
  rainbows: boolean;
  milkyWay: boolean;
  /** Rain darkens the ground, and from the preset `medium` up gathers in puddles. */
  wetGround: boolean;
  /** Raindrops make rings on water and in puddles. */
  rainRings: boolean;
  occlusionCulling: boolean;
  /** Real seconds from one noon to the next. */
  dayLength: number;
  daylightCycle: boolean;
  /** The weather changes by itself. */
  weatherCycle: boolean;
  /** Wild animals, villagers, birds and insects live in Sunhewn's own terrain. Those that a player has kept stay either way. */
  creatures: boolean;
}
