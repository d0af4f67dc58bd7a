import type { UniformTypes, UniformValues } from '../gl/uniform-block';

/** Patterns in the world repeat after this many blocks, so that shaders never see a large coordinate. */
export const WORLD_PERIOD_BLOCKS = 3200;
/** The animation clock wraps after this long. A rate with two decimals makes whole cycles in it, so nothing jumps. */
export const CLOCK_PERIOD_SECONDS = 3600;

/** What every shader knows of the frame. Positions are relative to the camera, with the world's axes. */
export const FRAME_UNIFORMS = {
  /** With this frame's jitter. */
  viewProjection: 'mat4',
  /** From a place on the screen, from 0 to 1, and its depth, to a homogeneous position. With jitter. */
  screenToWorld: 'mat4',
  /** From the same, without jitter, to that point's place on the last frame's screen. */
  reprojection: 'mat4',
  /** See `Scene.window`. Unless this is a tile, it is 0, 0, 1, 1. */
  windowInPicture: 'vec4',
  /** See `ShadowProjection.rows`. */
  shadowRows: 'vec4[15]',
  /** The size of each shadow layer's finest texel. */
  shadowTexelBlocks: 'float[4]',
  shadowRight: 'vec3',
  shadowDepthBlocks: 'float',
  shadowUp: 'vec3',
  shadowDepth: 'float',
  cameraSection: 'vec3',
  nearPlane: 'float',
  cameraInSection: 'vec3',
  farPlane: 'float',
  /** The corner of the camera's section, with x and z wrapped to `WORLD_PERIOD_BLOCKS`. */
  wrappedOrigin: 'vec3',
  seaLevel: 'float',
  /** The camera's position, wrapped likewise. */
  eyeInWorld: 'vec3',
  /** How far off `focusPosition` is. */
  focusRange: 'float',
  sunDirection: 'vec3',
  daylight: 'float',
  lightDirection: 'vec3',
  /** Half the screen's height is 1 / this many blocks, at a distance of one. */
  projectionScale: 'float',
  orbitAxis: 'vec3',
  seconds: 'float',
  lightColor: 'vec3',
  elapsedSeconds: 'float',
  skyLightColor: 'vec3',
  eyeSkyLight: 'float',
  /** Levels from 0 to 1. */
  heldLight: 'vec3',
  eyeFluid: 'float',
  heldLightPosition: 'vec3',
  /** Where the world ends, far terrain included, in blocks. */
  fogEnd: 'float',
  /** Where `Scene.focus` is, or zero. */
  focusPosition: 'vec3',
  isOrthographic: 'float',
  /** The light that is everywhere. */
  leastLight: 'vec3',
  /** The colour of a sky that has no sun. It is black in a world that has one. */
  sunlessSky: 'vec3',
  hazeFactor: 'float',
  /** The least corner of the bounced light's volume, and that corner's place in the volume's wrapping grid. */
  volumeCorner: 'vec3',
  /** From 0 while the volume is first traced, to 1. */
  bounceShare: 'float',
  volumeOrigin: 'vec3',
  /** The lowest of the volume's heights that this frame traces. */
  firstSlice: 'float',
  hasBounceHistory: 'float',
  hasStainedGlass: 'float',
  renderSize: 'vec2',
  /** See `FrameSize`. */
  fullSize: 'vec2',
  /** In pixels of the render size. */
  jitter: 'vec2',
  /** How far the clouds have drifted, in blocks. */
  cloudDrift: 'vec2',
  /** How far the eye has moved along `shadowRight` and `shadowUp`. A pattern that is placed by this stays put as the light turns. */
  travelAcrossLight: 'vec2',
  /** The column at the middle of `nearCover`, from the camera's. */
  coverCentre: 'vec2',
  /** The corner of the camera's section, wrapped as the coarsest layer of `farHeights` wraps. */
  clipmapOrigin: 'vec2',
  /** Where near terrain ends once it has all arrived, in blocks. */
  nearEnd: 'float',
  /** Further from the eye, the holes in leaves are filled, and the far side of a crown need not be drawn. */
  leafHolesEnd: 'float',
  /** The height of far terrain's highest point. */
  highestLand: 'float',
  /** The layer of still water's texture. */
  waterLayer: 'float',
  /** 1 while TAA is upscaling. */
  isUpscaled: 'float',
  /** The share of a pixel's width over which textures are filtered then, since that needs finer detail than a pixel holds. */
  textureFootprint: 'float',
  /** How many frames came before this one since history was reset. */
  historyLength: 'float',
  /** 1 in a frame that someone has waited for, which must owe nothing to how the world loaded. */
  skipsEasing: 'float',
  /** Changes from frame to frame only while TAA is there to average the noise. */
  noisePhase: 'float',
  celLevels: 'float',
  /** 1, or 0 for reduced motion. */
  wobbleStrength: 'float',
  /** From 0 to 1. */
  starlight: 'float',
  /** Along a side of a block's texture. */
  texelsPerBlock: 'float',
  /** How much of what is dim the eye's rods take over. */
  rodShare: 'float',
  /** These two are for the forward pipeline. The second is at least the brightest of the sky's colours. */
  estimatedExposure: 'float',
  skyRange: 'float',
  /** See `ViewSettings`. It is 0 outside a showroom. */
  subjectRadius: 'float',
  /** See `Scene.exposure`. It is 0 while that is null. */
  fixedExposure: 'vec2',
  keepsExposure: 'float',
  /** See `Scene.lens`. The last is the greatest radius that a point is blurred to, over its distance. */
  lensFocus: 'float',
  lensRadius: 'float',
  widestCircle: 'float',
  /** See `SceneWeather`. */
  cloudiness: 'float',
  rainfall: 'float',
  snowfall: 'float',
  storminess: 'float',
  wetness: 'float',
  lightningFlash: 'float',
  coldness: 'float',
  humidity: 'float',
  /** How many drops the heaviest rain has. */
  dropCount: 'float',
  /** Where it strikes, as x and z, the number that gives it its shape, and its brightness. */
  lightningBolt: 'vec4',
  /** Where near terrain ends to the east, south, west and north: a low guess at the land's height, or the sea's. */
  rimLevels: 'vec4',
  /** From 0 to 1: how far cloud has closed over the sky, how much dust warms it, and how misty the dawn is. */
  overcast: 'float',
  dustiness: 'float',
  mistiness: 'float',
  /** The height that low haze and mist lie on: the sea's, or at a misty dawn the valley floor's. */
  hazeFloor: 'float',
  /** Haze for each block: at any height, and more at `hazeFloor`. That part thins by e for each 1 / `hazeFalloff` blocks. */
  evenHaze: 'float',
  lowHaze: 'float',
  hazeFalloff: 'float',
  /** The colour of haze underground. It is black while the eye is not there. */
  caveGlow: 'vec3',
  /** 1 while the eye is deep in the ground, even under a skylight. */
  buried: 'float',
  /** 1 while cave haze has taken over from that of the open air. */
  underground: 'float',
  /** The rest are for the deferred pipeline's sky. These two are from 0 to 1. */
  auroraStrength: 'float',
  rainbowStrength: 'float',
  cloudLight: 'vec3',
  cloudLightDirection: 'vec3',
  /** The factor and the offset that turn noise into cloud cover. */
  cloudCoverRamp: 'vec2',
  /** Of cirrus and of cirrocumulus. */
  highCloudCover: 'vec2',
} satisfies UniformTypes;

export type FrameUniforms = UniformValues<typeof FRAME_UNIFORMS>['fields'];
