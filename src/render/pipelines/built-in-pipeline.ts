import type { ViewSettings } from '../../protocol/settings';
import { coarsestLevel } from '../../engine/world/far-tiles';
import { CLIPMAP_REACH_CELLS } from '../far/height-clipmap';
import { EXPOSURE } from '../frame/estimated-exposure';
import { JITTER_COUNT } from '../frame/jitter';
import { shadowLayout } from '../frame/shadow-projection';
import type { Fit, RenderPipeline, FrameContext, RendererParts } from '../render-pipeline';
import { LazyCode } from '../lazy-code';
import { drawnShare, farReach, QUALITIES } from '../quality';
import type { Pass, FrameGraph, TargetSpec } from '../graph/pass';
import { plainQuads } from '../terrain/draw-list';
import type { BlockTextures } from '../textures/block-textures';
import { BLOOM_TARGETS, compositePasses } from './deferred/composite';
import { farLandPasses, farWater } from './passes/far';
import { finalPasses } from './deferred/final';
import {
  FORWARD_QUADS,
  FORWARD_TARGETS,
  forwardPasses,
  isGouraudShaded,
  SKY_GRID_CELLS,
  suitsForward,
} from './forward';
import { gbuffersPasses } from './passes/gbuffers';
import { lightingPasses } from './deferred/lighting';
import { SHADER_CONSTANTS, SHADER_LIBRARY } from '../shading/shader-library';
import { shadowPasses, shadowTargets } from './passes/shadow';
import { BILLOW_TEXELS, SKY_QUADS, skyPasses } from './passes/sky';
import { copyDepth, translucentPasses } from './passes/translucent';

const entityCode = new LazyCode(() => import('../entities/entity-passes'));

const TARGETS: Record<string, TargetSpec> = {
  gAlbedo: { format: 'SRGB8_ALPHA8' },
  gLight: { format: 'RGBA8' },
  gSurface: { format: 'RGBA8' },
  opaqueDepth: { format: 'DEPTH_COMPONENT32F', isReversed: true },
  sceneDepth: { format: 'DEPTH_COMPONENT32F', isReversed: true },
  patterns: { format: 'RGBA16F', size: [256, 256], smooth: true, mipmaps: true, repeats: true },
  billows: { format: 'R8', size: [BILLOW_TEXELS, BILLOW_TEXELS], slices: BILLOW_TEXELS, smooth: true, repeats: true },
  skyMap: { format: 'RGBA16F', size: [128, 128], smooth: true },
  reflectedSky: { format: 'RGBA16F', size: [256, 256], smooth: true },
  cloudView: { format: 'RGBA16F', size: 0.5, smooth: true },
  skyView: { format: 'RGBA16F', size: 0.25, smooth: true },
  hazeView: { format: 'RGBA16F', size: 0.25, smooth: true },
  waterPath: { format: 'RG16F' },
  shadowMask: { format: 'R8' },
  sceneColor: { format: 'RGBA16F', smooth: true },
  opaqueColor: { format: 'RGBA16F' },
  lightShafts: { format: 'RG16F', size: 0.5 },
  taaHistory: { format: 'RGBA16F', size: 'full', smooth: true, isHistory: true },
  exposure: { format: 'RG32F', size: [1, 1] },
  displayColor: { format: 'RGB10_A2', smooth: true },
  ...Object.fromEntries(
    BLOOM_TARGETS.map((name, level) => [name, { format: 'R11F_G11F_B10F', size: 0.5 ** (level + 1), smooth: true }]),
  ),
};

/** Sunhewn's own pipeline. It is drawn forward where the settings allow, and otherwise through the gbuffers. */
export class BuiltInPipeline implements RenderPipeline {
  readonly drawsFarTerrain = true;

  constructor(
    private readonly parts: RendererParts,
    private readonly textures: BlockTextures,
  ) {}

  graph(settings: ViewSettings, fit: Fit): FrameGraph {
    const { gpu, vertexArray } = this.parts;
    const geometries = Object.fromEntries(
      Object.entries({ ...FORWARD_QUADS, ...SKY_QUADS }).map(([name, count]) => [
        name,
        plainQuads(gpu, vertexArray, count),
      ]),
    );
    const graph = {
      ...builtInGraph(settings, fit),
      geometries,
      textures: { packedTexels: this.textures.packedTexels },
    };
    const { entities } = this.parts;
    return (fit.hasEntities && entities && entityCode.get()?.withEntities(graph, entities)) || graph;
  }

  /** Starts to fetch the code that `graph` needs, and says whether it is here. */
  load(fit: Fit): boolean {
    const entities = fit.hasEntities ? entityCode.get() : null;
    if (entities) this.parts.entities ??= new entities.EntityDraws(this.parts);
    return entities !== undefined;
  }

  update({ scene, frame, settings }: FrameContext): void {
    this.parts.entities?.update(scene, settings.viewDistance, frame.shadows, false);
    this.textures.update(scene.animationSeconds, isGouraudShaded(settings));
    frame.uniforms.fields.texelsPerBlock[0] = this.textures.blockColors.width / this.textures.tilesAcross;
  }
}

function deferredPasses(hasTaa: boolean): Pass[] {
  const picture = hasTaa ? 'taaHistory' : 'sceneColor';
  const opaque = [...gbuffersPasses, ...farLandPasses, ...skyPasses, ...lightingPasses];
  return [...opaque, copyDepth, farWater, ...translucentPasses, ...compositePasses(picture), ...finalPasses(picture)];
}

function builtInGraph(settings: ViewSettings, { isScaled, clearsBackground, tilesAcross }: Fit): FrameGraph {
  const quality = QUALITIES[settings.quality];
  const shadows = shadowLayout(settings);
  const { texels, radii } = shadows;
  const far = farReach(settings);
  const isForward = suitsForward(settings);
  const isShowroom = settings.subjectRadius !== undefined;
  const hasRipples = settings.quality !== 'minimal';
  const hasTaa = settings.antialiasing === 'taa';
  const isIndirect = isScaled || settings.antialiasing === 'fxaa' || settings.celLevels > 0;
  return {
    needs: { jitter: hasTaa, dissolves: true, shadowCasters: radii.length > 0 },
    ...(hasTaa && settings.upscaling && { drawnShare: (pixels) => drawnShare(settings.quality, pixels) }),
    endsInFog: isForward && settings.fog && settings.farDistance === 0,
    dropsDistantDetail: isGouraudShaded(settings),
    stillFrames: hasTaa ? JITTER_COUNT : 1,
    passes: [
      ...shadowPasses(radii.length),
      ...(isForward ? forwardPasses({ isIndirect, isShowroom, hasRipples }) : deferredPasses(hasTaa)),
    ],
    targets: {
      ...TARGETS,
      ...(isForward && FORWARD_TARGETS),
      ...shadowTargets(shadows),
    },
    library: SHADER_LIBRARY,
    defines: {
      ...SHADER_CONSTANTS,
      ...EXPOSURE,
      AMBIENT_OCCLUSION: settings.ambientOcclusion,
      BLOOM: settings.bloom,
      CEL_SHADING: settings.celLevels > 0,
      CLEARS_BACKGROUND: clearsBackground,
      CLOUDS: settings.clouds,
      CLOUD_STEPS: quality.cloudSteps,
      FAR_LEVELS: settings.farDistance > 0 ? coarsestLevel(far) : 0,
      FAR_SHADOW_CELLS: Math.min(Math.floor(far.detail * 2), CLIPMAP_REACH_CELLS),
      FOG: settings.fog,
      FORWARD: isForward,
      FXAA: settings.antialiasing === 'fxaa',
      HAS_ENTITY_MOTION: false,
      HAS_TAA: hasTaa,
      IS_IN_SHADOW_MAP: true,
      IS_RIGID: false,
      IS_SHOWROOM: isShowroom,
      IS_TRANSLUCENT: false,
      NEAREST_TEXELS: isForward && settings.quality === 'minimal',
      REFLECTIONS: settings.reflections,
      REFLECTION_STEPS: quality.reflectionSteps,
      RIPPLES: hasRipples,
      SHADOWS_DISTORTED: settings.shadows === 'distorted',
      SHADOWS_SINGLE: settings.shadows === 'single',
      SHADOW_KERNEL: quality.shadowKernel,
      SHADOW_LAYERS: radii.length,
      SHADOW_TEXELS: texels,
      SHAFT_STEPS: quality.shaftSteps,
      SKY_GRID_CELLS,
      SPECULAR: settings.specular,
      TILES_ACROSS: tilesAcross,
      WAVES: hasRipples,
      WIND: settings.wind,
    },
  };
}
