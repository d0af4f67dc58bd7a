// The deferred pipeline: each pixel's surface is stored, and then lit once. It is fetched only for settings that need it.
import { shadowLayout } from '../../frame/shadow-projection';
import type { GraphPart, TargetSpec } from '../../graph/pass';
import { QUALITIES } from '../../quality';
import type { Fit, FrameContext, RendererParts } from '../../render-pipeline';
import type { Scene } from '../../scene';
import type { ViewSettings } from '../../settings';
import { byFileName } from '../../shading/shader-library';
import { farLandPasses } from '../passes/far';
import { gbuffersPasses } from '../passes/gbuffers';
import { BOUNCE_CONSTANTS, BOUNCE_LIBRARY, BOUNCE_TARGETS, bouncePasses } from './bounce';
import { BounceVolume } from './bounce/bounce-volume';
import { BLOOM_TARGETS, compositePasses } from './composite';
import { finalPasses } from './final';
import { lightingPasses } from './lighting';
import { GlassCasters, shadowColorPass } from './shadow-color';
import { BILLOW_TEXELS, skyPasses } from './sky';
import { setSkyEffects } from './sky/sky-effects';
import { translucentPasses } from './translucent';

const MOST_SHADOW_COLOR_TEXELS = 1024;

const library = byFileName(
  import.meta.glob<string>(['./**/*.glsl', '!./**/*.{vert,frag}.glsl'], {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

const targets: Record<string, TargetSpec> = {
  gAlbedo: { format: 'SRGB8_ALPHA8' },
  gLight: { format: 'RGBA8' },
  gSurface: { format: 'RGBA8' },
  opaqueDepth: { format: 'DEPTH_COMPONENT32F', isReversed: true },
  sceneDepth: { format: 'DEPTH_COMPONENT32F', isReversed: true },
  billows: { format: 'R8', size: [BILLOW_TEXELS, BILLOW_TEXELS], slices: BILLOW_TEXELS, smooth: true, repeats: true },
  skyMap: { format: 'RGBA16F', size: [128, 128], smooth: true },
  reflectedSky: { format: 'RGBA16F', size: [256, 256], smooth: true },
  cloudView: { format: 'RGBA16F', size: 0.5, smooth: true },
  skyView: { format: 'RGBA16F', size: 0.25, smooth: true },
  hazeView: { format: 'RGBA16F', size: 0.25, smooth: true },
  waterPath: { format: 'RG16F' },
  shadowMask: { format: 'RGBA8' },
  // Gloss and light shafts take turns on it.
  halfView: { format: 'RGBA16F', size: 0.5, smooth: true },
  sceneColor: { format: 'RGBA16F', smooth: true },
  exposure: { format: 'RG32F', size: [1, 1] },
  displayColor: { format: 'RGB10_A2', smooth: true },
  ...Object.fromEntries(
    BLOOM_TARGETS.map((name, level) => [name, { format: 'R11F_G11F_B10F', size: 0.5 ** (level + 1), smooth: true }]),
  ),
};

/** What the deferred pipeline keeps from frame to frame, besides its targets. */
export class DeferredPipeline {
  private readonly glass: GlassCasters;
  private readonly plainDepths: WebGLSampler;
  private volume: BounceVolume | undefined;

  constructor(private readonly parts: RendererParts) {
    this.glass = new GlassCasters(parts);
    const { gl } = parts.gpu;
    this.plainDepths = gl.createSampler();
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.samplerParameteri(this.plainDepths, filter, gl.NEAREST);
  }

  graph(settings: ViewSettings, { clearsBackground }: Fit): GraphPart {
    const hasTaa = settings.antialiasing === 'taa';
    const shadows = shadowLayout(settings);
    const picture = hasTaa ? 'taaHistory' : 'sceneColor';
    const volume = settings.bouncedLight ? (this.volume ??= new BounceVolume(this.parts)) : undefined;
    const colorTexels = Math.min(shadows.texels, MOST_SHADOW_COLOR_TEXELS);
    // Only a clear background needs alpha.
    const lightFormat = clearsBackground ? 'RGBA16F' : 'R11F_G11F_B10F';
    return {
      passes: [
        shadowColorPass(this.glass),
        ...[...gbuffersPasses, ...farLandPasses, ...skyPasses],
        ...(volume ? bouncePasses(volume) : []),
        ...[
          ...lightingPasses(this.plainDepths, settings.bouncedLight),
          ...translucentPasses,
          ...compositePasses(picture),
          ...finalPasses(picture),
        ],
      ],
      targets: {
        ...targets,
        ...BOUNCE_TARGETS,
        opaqueColor: { format: lightFormat },
        taaHistory: { format: lightFormat, size: 'full', smooth: true, isHistory: true },
        shadowColor: { format: 'RGBA8', size: [colorTexels, colorTexels], smooth: true, isSeldomDrawn: true },
      },
      library: { ...library, ...BOUNCE_LIBRARY },
      defines: {
        ...BOUNCE_CONSTANTS,
        BOUNCED_LIGHT: settings.bouncedLight,
        BOUNCE_RAYS: QUALITIES[settings.quality].bounceRays,
        COLORED_SHADOWS: settings.coloredShadows && settings.shadows !== 'off',
        GLOSSY_REFLECTIONS: settings.glossyReflections,
        // These two take few samples, and leave it to TAA to average them.
        FINE_OCCLUSION: settings.fineOcclusion && hasTaa,
        SOFT_SHADOWS: settings.softShadows && hasTaa && settings.shadows !== 'distorted',
        HIGH_CLOUDS: settings.highClouds,
        WHOLE_SHADOW_LAYER: shadows.wholeLayer,
      },
      geometries: { glassCasters: this.glass.geometry, ...volume?.geometries },
      textures: volume && { voxels: volume.grid.texture },
    };
  }

  gather(scene: Scene, settings: ViewSettings, isExact: boolean): void {
    if (settings.bouncedLight) (this.volume ??= new BounceVolume(this.parts)).gather(scene, isExact);
  }

  update(context: FrameContext): void {
    const { scene, frame, settings } = context;
    setSkyEffects(frame.uniforms.fields, scene, settings);
    if (settings.bouncedLight) this.volume?.update(context);
    if (!settings.coloredShadows || settings.shadows === 'off') return;
    this.glass.update(scene, frame.shadows);
    frame.uniforms.fields.hasStainedGlass[0] = Number(!this.glass.isEmpty);
  }
}
