// The deferred pipeline: each pixel's surface is stored, and then lit once. It is fetched only for settings that need it.
import type { FrameGraph, TargetSpec } from '../../graph/pass';
import { byFileName } from '../../shading/shader-library';
import { farLandPasses } from '../passes/far';
import { gbuffersPasses } from '../passes/gbuffers';
import { BLOOM_TARGETS, compositePasses } from './composite';
import { finalPasses } from './final';
import { lightingPasses } from './lighting';
import { BILLOW_TEXELS, skyPasses } from './sky';
import { translucentPasses } from './translucent';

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

export function deferredGraph(hasTaa: boolean): Pick<FrameGraph, 'passes' | 'targets' | 'library'> {
  const picture = hasTaa ? 'taaHistory' : 'sceneColor';
  const opaque = [...gbuffersPasses, ...farLandPasses, ...skyPasses, ...lightingPasses];
  return {
    passes: [...opaque, ...translucentPasses, ...compositePasses(picture), ...finalPasses(picture)],
    targets,
    library,
  };
}
