import type { ViewSettings } from '../../protocol/settings';
import { coarsestLevel } from '../../world/far-tiles';
import { CLIPMAP_REACH_CELLS } from '../far/height-clipmap';
import { shadowLayout } from '../frame/shadow-projection';
import { farReach, QUALITIES } from '../quality';
import type { Pipeline, TargetSpec } from '../runner/pass';
import { BLOOM_TARGETS, compositePasses } from './composite';
import { farPasses } from './far';
import { finalPasses } from './final';
import { gbuffersPasses } from './gbuffers';
import { lightingPasses } from './lighting';
import { SHADER_CONSTANTS, SHADER_LIBRARY } from './shader-library';
import { shadowPasses } from './shadow';
import { BILLOW_TEXELS, skyPasses } from './sky';
import { translucentPasses } from './translucent';

const TARGETS: Record<string, TargetSpec> = {
  gAlbedo: { format: 'SRGB8_ALPHA8' },
  gLight: { format: 'RGBA8' },
  gSurface: { format: 'RGBA8' },
  opaqueDepth: { format: 'DEPTH_COMPONENT32F', isReversed: true },
  sceneDepth: { format: 'DEPTH_COMPONENT32F', isReversed: true },
  farWater: { format: 'RGBA8' },
  patterns: { format: 'RGBA16F', size: [256, 256], smooth: true, mipmaps: true, repeats: true },
  billows: { format: 'R8', size: [BILLOW_TEXELS, BILLOW_TEXELS], slices: BILLOW_TEXELS, smooth: true, repeats: true },
  skyMap: { format: 'RGBA16F', size: [128, 128], smooth: true },
  reflectedSky: { format: 'RGBA16F', size: [256, 256], smooth: true },
  cloudView: { format: 'RGBA16F', size: 0.5, smooth: true },
  waterPath: { format: 'RG16F' },
  sceneColor: { format: 'RGBA16F', smooth: true },
  opaqueColor: { format: 'RGBA16F' },
  lightShafts: { format: 'RG16F', size: 0.5 },
  taaHistory: { format: 'RGBA16F', smooth: true, isHistory: true },
  exposure: { format: 'RG32F', size: [1, 1] },
  displayColor: { format: 'RGB10_A2', smooth: true },
  ...Object.fromEntries(
    BLOOM_TARGETS.map((name, level) => [name, { format: 'R11F_G11F_B10F', size: 0.5 ** (level + 1), smooth: true }]),
  ),
};

/** `tilesAcross` is `BlockTextures`'s. */
export function builtInLook(settings: ViewSettings, tilesAcross: number): Pipeline {
  const quality = QUALITIES[settings.quality];
  const { texels, radii } = shadowLayout(settings);
  const far = farReach(settings);
  return {
    passes: [
      ...radii.flatMap((_, layer) => shadowPasses(layer)),
      ...gbuffersPasses,
      ...farPasses,
      ...skyPasses,
      ...lightingPasses,
      ...translucentPasses,
      ...compositePasses,
      ...finalPasses,
    ],
    targets: {
      ...TARGETS,
      shadowMap: {
        format: 'DEPTH_COMPONENT24',
        size: [texels, texels],
        layers: radii.length,
        smooth: true,
        compares: true,
      },
    },
    library: SHADER_LIBRARY,
    defines: {
      ...SHADER_CONSTANTS,
      AMBIENT_OCCLUSION: settings.ambientOcclusion,
      BLOOM: settings.bloom,
      CLOUDS: settings.clouds,
      CLOUD_STEPS: quality.cloudSteps,
      FAR_LEVELS: settings.farDistance > 0 ? coarsestLevel(far) : 0,
      FAR_SHADOW_CELLS: Math.min(Math.floor(far.detail * 2), CLIPMAP_REACH_CELLS),
      FOG: settings.fog,
      FXAA: settings.antialiasing === 'fxaa',
      IS_STAGE: settings.subjectRadius !== undefined,
      HAS_TAA: settings.antialiasing === 'taa',
      REFLECTIONS: settings.reflections,
      REFLECTION_STEPS: quality.reflectionSteps,
      SHADOWS_DISTORTED: settings.shadows === 'distorted',
      SHADOWS_SINGLE: settings.shadows === 'single',
      SHADOW_KERNEL: quality.shadowKernel,
      SHADOW_LAYERS: radii.length,
      SHADOW_TEXELS: texels,
      SHAFT_STEPS: quality.shaftSteps,
      SPECULAR: settings.specular,
      TILES_ACROSS: tilesAcross,
      WAVES: true,
      WIND: settings.wind,
    },
  };
}
