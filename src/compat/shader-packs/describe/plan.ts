// What `planPack` is asked and what it answers. All is plain data that survives `postMessage`.
import type { TranslatedProgram, TranslateOptions } from '../translate/types';

export interface ShaderPackFiles {
  name: string;
  /** By path from the pack's shaders/ folder, with forward slashes and no leading one. */
  files: Map<string, Uint8Array>;
}

/** The options that the user has changed. A switch is 'true' or 'false'. Unknown names and values are ignored. */
export type OptionValues = Record<string, string>;

export type Dimension = 'overworld' | 'nether' | 'end';

/** Where a program's vertices come from. */
export type PreludeKind = 'screen' | 'terrain' | 'entity' | 'far';

export interface PlanRequest {
  values: OptionValues;
  dimension: Dimension;
  hasFarTerrain: boolean;
  /** Whether a resource pack has LabPBR maps. */
  hasNormalMaps: boolean;
  preludes: Record<PreludeKind, Pick<TranslateOptions, 'vertexPrelude' | 'vertexEpilogue' | 'builtinValues'>>;
  /** `samplers` counts the distinct sources that one program may read. */
  limits: { drawBuffers: number; samplers: number; textureSize: number; varyingVectors?: number };
  /** Iris's feature flags that depend on the device or the preludes: PER_BUFFER_BLENDING, BLOCK_EMISSION_ATTRIBUTE. */
  features?: string[];
  /** Also plans the programs that would draw nothing, such as that for a beacon's beam. */
  checksEveryProgram?: boolean;
}

/** What Sunhewn draws. `GEOMETRY` in programs.ts gives each one's prelude and chain of fallbacks. */
export type Geometry =
  | 'skyBasic'
  | 'skyTextured'
  | 'clouds'
  | 'terrainSolid'
  | 'terrainCutout'
  | 'water'
  | 'entities'
  | 'entitiesTranslucent'
  | 'particles'
  | 'weather'
  | 'outline'
  | 'hand'
  | 'handWater'
  | 'shadowSolid'
  | 'shadowCutout'
  | 'shadowWater'
  | 'shadowEntities'
  | 'farTerrain'
  | 'farWater'
  | 'farShadow';

/** The phases of full-screen passes that come before `final`, in the order that they run. */
export type ScreenPhase = 'begin' | 'shadowcomp' | 'prepare' | 'deferred' | 'composite';

export type SamplerSource =
  | { kind: 'colortex' | 'depthtex' | 'shadowtex' | 'shadowcolor' | 'dhDepthTex'; index: number }
  /** `index` is a place in `PackPlan.textures`. A pack's own noise comes as one of these. */
  | { kind: 'custom'; index: number }
  /** The `atlas` is whatever the geometry is textured with, and in a full-screen pass the block atlas. */
  | { kind: 'noisetex' | 'lightmap' | 'atlas' | 'normals' | 'specular' };

export interface SamplerPlan {
  /** The pack's name for the uniform. Several names may have one source. */
  name: string;
  /** As the translator reports it, such as sampler2D or usampler3D. */
  type: string;
  source: SamplerSource;
  /** Whether it is a shadow sampler, which needs depth comparison. One program may read a map both ways. */
  isShadow: boolean;
}

/** The name of a GL constant. */
export type BlendFactor =
  'ZERO' | 'ONE' | `${'' | 'ONE_MINUS_'}${'SRC' | 'DST'}_${'COLOR' | 'ALPHA'}` | 'SRC_ALPHA_SATURATE';

/** The arguments of `blendFuncSeparate`, or null for no blending. */
export type Blend = [src: BlendFactor, dst: BlendFactor, srcAlpha: BlendFactor, dstAlpha: BlendFactor] | null;

export interface ProgramPlan {
  /** The file that the chain of fallbacks ended at, such as world0/gbuffers_terrain, or built-in/lit. */
  name: string;
  prelude: PreludeKind;
  /** Plans with the same text share this object, so it can key a cache of linked programs. */
  code: TranslatedProgram;
  /**
   * For each output location, the colortex that it goes to, or in the shadow and shadowcomp phases the shadowcolor.
   * Null where the program writes nothing. For `final` it is [0], which stands for the screen.
   */
  drawBuffers: (number | null)[];
  /** The value of the uniform alphaTestRef. The test itself is in the code. */
  alphaTestRef: number;
  /** With the geometry's default filled in. */
  blend: Blend;
  /** For each output location: `blend`, unless the pack gives that buffer its own. */
  bufferBlends: Blend[];
  samplers: SamplerPlan[];
}

export interface ScreenPass extends ProgramPlan {
  /** The colortex buffers whose mipmaps are made just before it runs. */
  mipmaps: number[];
  /** It reads each buffer's main side and writes the other. The sides of these are swapped afterwards. */
  flips: number[];
  /** As shares of the target's size. */
  viewport: { scale: number; x: number; y: number };
}

export interface PhasePlan {
  /** Swapped before the first pass. */
  flipsBefore: number[];
  passes: ScreenPass[];
}

/** In pixels, or if `isRelative` as a share of the screen's. */
export interface Extent {
  value: number;
  isRelative: boolean;
}

export interface BufferPlan {
  /** As the format's documents spell it, such as RGB16F. It is always sized: RGBA comes as RGBA8. */
  format: string;
  /** Null for the screen's size, or for a shadowcolor the shadow map's. */
  size: [width: Extent, height: Extent] | null;
  isCleared: boolean;
  /** Null for the fog's colour with an alpha of 1. */
  clearColor: number[] | null;
}

export interface Filtering {
  isNearest: boolean;
  hasMipmaps: boolean;
}

export interface ShadowPlan {
  /** Whether the shadow pass is drawn. If not, programs may still read its maps, which stay cleared. */
  isEnabled: boolean;
  resolution: number;
  /** Half the width of the projection, in blocks. */
  distance: number;
  /** If positive, nothing is drawn beyond this many times `distance`. */
  distanceRenderMul: number;
  intervalSize: number;
  nearPlane: number;
  farPlane: number;
  /** In degrees, or null for an orthographic projection. */
  fov: number | null;
  /** Of shadowtex0 and 1. */
  depth: (Filtering & { hasHardwareFiltering: boolean })[];
  /** Those that any program reads or writes, by number. */
  colors: Map<number, BufferPlan & Filtering>;
  /** Whether what cannot shade the view may be left out. */
  isCulled: boolean;
  /** What casts shadows. */
  casters: Record<'terrain' | 'translucent' | 'entities' | 'player' | 'farTerrain', boolean>;
}

/** The pack's constants under their own names. Half-lives are in tenths of a second, as in Iris, and the rotation in degrees. */
export type PackConstants = Record<
  | 'sunPathRotation'
  | 'ambientOcclusionLevel'
  | 'wetnessHalflife'
  | 'drynessHalflife'
  | 'eyeBrightnessHalflife'
  | 'centerDepthHalflife'
  | 'noiseTextureResolution',
  number
>;

type Switch = 'sun' | 'moon' | 'stars' | 'sky' | 'weather' | 'rainDepth' | 'oldLighting' | 'separateAo';

/** From shaders.properties, with defaults filled in. */
export interface PackProperties extends Record<Switch, boolean> {
  /** Null leaves it to the user. */
  clouds: 'fast' | 'fancy' | 'off' | null;
  /** When particles are drawn, against the deferred phase. */
  particles: 'before' | 'mixed' | 'after';
}

export interface PixelTexture {
  kind: 'pixels';
  path: string;
  /** A 1D or rectangle texture is to be uploaded as 2D. */
  shape: '1D' | '2D' | '3D' | 'RECTANGLE';
  size: [width: number, height: number, depth: number];
  /** Desktop GL's names. A PNG is RGBA8, RGBA, UNSIGNED_BYTE. */
  format: string;
  pixelFormat: string;
  pixelType: string;
  /** Rows have no padding, and a PNG's top row is first. It starts its own buffer, so any typed view fits. */
  bytes: Uint8Array;
  isBlurred: boolean;
  isClamped: boolean;
}

/** One of the game's, such as minecraft:textures/block/dirt.png. The block atlas and lightmap come as sources instead. */
export interface NamedTexture {
  kind: 'named';
  name: string;
}

export type CustomTexture = PixelTexture | NamedTexture;

export interface CustomUniform {
  name: string;
  type: 'float' | 'int' | 'bool' | 'vec2' | 'vec3' | 'vec4';
  /** False for a variable, which only other expressions see. */
  isUniform: boolean;
  expression: string;
}

/** One entry of block, item or entity.properties. block-ids.ts looks ids up in a list of them. */
export interface IdRule {
  id: number;
  /** With its namespace. A tag starts with %. */
  name: string;
  /** Each property must have one of its values. */
  filters: [property: string, values: string[]][];
}

export interface Remedy {
  option: string;
  value: string;
}

export interface PlanError {
  /** Empty if the fault is the whole pack's. */
  program: string;
  file: string;
  /** From 1, or 0 for the whole file. */
  line: number;
  /** Whole sentences, which name `needs` and `remedy` too. */
  message: string;
  /** What WebGL2 or the device lacks, such as 'compute shaders'. */
  needs?: string;
  /** A setting with which the pack no longer needs it. */
  remedy?: Remedy;
  /** Settings that do the same together, and give up less. */
  smallRemedies?: Remedy[];
}

export interface Adjustment {
  needs: string;
  remedies: Remedy[];
  /** A sentence that says what was changed, and why. */
  message: string;
}

export interface PackPlan {
  name: string;
  /** Null where the program has a fault, and for shadows and far terrain where they are not drawn. */
  geometry: Record<Geometry, ProgramPlan | null>;
  phases: Record<ScreenPhase, PhasePlan>;
  /** Null only if it has a fault. */
  final: ScreenPass | null;
  /** The programs that draw nothing, if they were asked for. */
  idle: ProgramPlan[];
  /** The colortex buffers that any program reads, writes or flips, by number. It always has 0. */
  colorBuffers: Map<number, BufferPlan>;
  shadow: ShadowPlan;
  constants: PackConstants;
  properties: PackProperties;
  /** Only those that are read. */
  textures: CustomTexture[];
  customUniforms: CustomUniform[];
  /** In order of precedence. A pack with no block.properties gets the numbers that blocks had until Minecraft 1.12. */
  ids: Record<'blocks' | 'items' | 'entities', IdRule[]>;
  /** The pack cannot be drawn as it was meant to be unless this is empty. */
  errors: PlanError[];
  /** The options that were changed from their defaults so that it can be drawn. Never one that the request sets. */
  adjustments: Adjustment[];
  /** Lines of the pack's that were ignored, and why. */
  warnings: string[];
  /** How many of the pack's programs were tried. */
  programCount: number;
}
