import type { ViewSettings } from '../settings';
import { mapSource } from '../../engine/blocks/textures';
import { coarsestLevel } from '../../engine/world/far-tiles';
import { CLIPMAP_REACH_CELLS } from '../far/height-clipmap';
import { EXPOSURE } from '../frame/estimated-exposure';
import { JITTER_COUNT } from '../frame/jitter';
import { shadowLayout } from '../frame/shadow-projection';
import { Extra, type Fit, type FrameContext, type RendererParts, type RenderPipeline } from '../render-pipeline';
import { LazyCode } from '../lazy-code';
import { drawnShare, farReach, QUALITIES } from '../quality';
import type { FrameGraph, GraphPart } from '../graph/pass';
import type { Scene } from '../scene';
import type { DeferredPipeline } from './deferred';
import { plainQuads } from '../terrain/draw-list';
import type { BlockTextures } from '../textures/block-textures';
import { FORWARD_QUADS, forwardGraph, isGouraudShaded, SKY_GRID_CELLS, suitsForward } from './forward';
import { SHADER_CONSTANTS, SHADER_LIBRARY } from '../shading/shader-library';
import { shadowPasses, shadowTargets } from './passes/shadow';
import { SKY_QUADS, SKY_TARGETS } from './passes/sky';

/** The code that adds an `Extra` to a graph. */
interface ExtraCode {
  /** Makes what it keeps on the GPU, once. */
  open?(parts: RendererParts): unknown;
  addTo(graph: FrameGraph, parts: RendererParts, settings: ViewSettings): FrameGraph;
}

const deferredCode = new LazyCode(() => import('./deferred'));
const forwardFarCode = new LazyCode(() => import('./forward/far'));
/** Entities come after signs, since no surface may be drawn over them that does not write motion vectors too. */
const EXTRA_CODE = [
  { extra: Extra.decorations, code: new LazyCode<ExtraCode>(() => import('../decorations/decoration-passes')) },
  { extra: Extra.entities, code: new LazyCode<ExtraCode>(() => import('../entities/entity-passes')) },
  { extra: Extra.particles, code: new LazyCode<ExtraCode>(() => import('../particles/particle-passes')) },
  { extra: Extra.lens, code: new LazyCode<ExtraCode>(() => import('../lens/lens-passes')) },
  { extra: Extra.weather, code: new LazyCode<ExtraCode>(() => import('../weather/weather-passes')) },
];

/** Sunhewn's own pipeline. It is drawn forward where the settings allow, and otherwise through the gbuffers. */
export class BuiltInPipeline implements RenderPipeline {
  readonly drawsFarTerrain = true;
  readonly takesLens = true;
  private openedDeferred: DeferredPipeline | undefined;

  constructor(
    private readonly parts: RendererParts,
    private readonly textures: BlockTextures,
  ) {}

  graph(settings: ViewSettings, fit: Fit): FrameGraph {
    const { gpu, vertexArray } = this.parts;
    const quads = Object.fromEntries(
      Object.entries({ ...FORWARD_QUADS, ...SKY_QUADS }).map(([name, count]) => [
        name,
        plainQuads(gpu, vertexArray, () => count),
      ]),
    );
    const own = suitsForward(settings) ? forwardPart(settings, fit) : this.deferred.graph(settings, fit);
    let graph: FrameGraph = {
      ...builtInGraph(settings, fit, own),
      geometries: { ...quads, ...own.geometries },
      textures: { packedTexels: this.textures.thirdArray, blockNormals: this.textures.thirdArray, ...own.textures },
    };
    for (const { extra, code } of EXTRA_CODE)
      if (fit.extras & extra) graph = code.loaded.addTo(graph, this.parts, settings);
    return graph;
  }

  /** Starts to fetch the code that `graph` needs, and says whether it is all here. */
  load(settings: ViewSettings, extras: number): boolean {
    let isHere = suitsForward(settings) ? settings.farDistance === 0 || forwardFarCode.isHere() : deferredCode.isHere();
    for (let index = 0; index < EXTRA_CODE.length; index++) {
      const { extra, code } = EXTRA_CODE[index];
      if (!(extras & extra)) continue;
      if (code.isHere()) code.loaded.open?.(this.parts);
      else isHere = false;
    }
    return isHere;
  }

  gather(scene: Scene, settings: ViewSettings, isExact: boolean): void {
    if (!suitsForward(settings)) this.deferred.gather(scene, settings, isExact);
  }

  update(context: FrameContext): void {
    const { scene, frame, settings } = context;
    if (!suitsForward(settings)) this.deferred.update(context);
    this.parts.entities?.update(scene, settings.viewDistance, frame.shadows);
    this.textures.update(
      scene.animationSeconds,
      isGouraudShaded(settings) ? 'packed' : hasNormalMaps(settings) ? 'normals' : null,
    );
    frame.uniforms.fields.texelsPerBlock[0] = this.textures.blockColors.width / this.textures.tilesAcross;
  }

  private get deferred(): DeferredPipeline {
    return (this.openedDeferred ??= new deferredCode.loaded.DeferredPipeline(this.parts));
  }
}

/** The forward pipeline lights corners, so it has no use for them. */
function hasNormalMaps(settings: ViewSettings): boolean {
  return settings.normalMaps && mapSource() !== null && !suitsForward(settings);
}

function forwardPart(settings: ViewSettings, { isScaled, extras }: Fit): GraphPart {
  return forwardGraph({
    isIndirect: isScaled || (extras & Extra.lens) > 0 || settings.antialiasing === 'fxaa' || settings.celLevels > 0,
    isShowroom: settings.ground === 'studio',
    hasRipples: settings.quality !== 'minimal',
    farPasses: settings.farDistance > 0 ? forwardFarCode.loaded.farPasses : [],
  });
}

function builtInGraph(settings: ViewSettings, { clearsBackground, tilesAcross }: Fit, own: GraphPart): FrameGraph {
  const quality = QUALITIES[settings.quality];
  const shadows = shadowLayout(settings);
  const { texels, radii } = shadows;
  const far = farReach(settings);
  const isForward = suitsForward(settings);
  const hasRipples = settings.quality !== 'minimal';
  const hasTaa = settings.antialiasing === 'taa';
  return {
    needs: { jitter: hasTaa, dissolves: true, shadowCasters: radii.length > 0 },
    ...(hasTaa && settings.upscaling && { drawnShare: (pixels) => drawnShare(settings.quality, pixels) }),
    endsInFog: isForward && settings.fog && settings.farDistance === 0,
    dropsDistantDetail: isGouraudShaded(settings),
    fillsDistantLeaves: true,
    stillFrames: hasTaa ? JITTER_COUNT : 1,
    passes: [...shadowPasses(radii.length), ...own.passes],
    targets: { ...SKY_TARGETS, ...own.targets, ...shadowTargets(shadows) },
    library: { ...SHADER_LIBRARY, ...own.library },
    defines: {
      ...SHADER_CONSTANTS,
      ...EXPOSURE,
      ...own.defines,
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
      HAS_NO_GROUND: settings.ground === 'none',
      HAS_SUBJECT: settings.ground !== undefined,
      HAS_TAA: hasTaa,
      IS_IN_SHADOW_MAP: true,
      IS_OVERCAST: false,
      IS_RIGID: false,
      IS_SHOWROOM: settings.ground === 'studio',
      IS_TILED: false,
      IS_TRANSLUCENT: false,
      LOCAL_EXPOSURE: settings.localExposure,
      MILKY_WAY: settings.milkyWay,
      NEAREST_TEXELS: isForward && settings.quality === 'minimal',
      NORMAL_MAPS: hasNormalMaps(settings),
      RAIN_RINGS: false,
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
      WET_GROUND: false,
      WIND: settings.wind,
    },
  };
}
