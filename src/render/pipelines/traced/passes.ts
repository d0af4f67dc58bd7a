import { byName, type Pass, type TargetSpec } from '../../graph/pass';
import { LIGHT_AND_FOG } from '../deferred/lighting';
import { BLOCK_TEXTURES } from '../passes/gbuffers';
import accumulateSource from './accumulate.frag.glsl?raw';
import denoiseSource from './denoise.frag.glsl?raw';
import measureNoiseSource from './measure-noise.frag.glsl?raw';
import resolveSource from './resolve.frag.glsl?raw';
import { type Schedule, SWEEPS_A_FRAME } from './schedule';
import stripsSource from './strips.vert.glsl?raw';
import traceSource from './trace.frag.glsl?raw';

/** Each step's taps are this many pixels apart. */
const DENOISE_SPACINGS = [1, 2, 4, 8];
const SAMPLE = ['sampleScattered', 'sampleSharp', 'sampleAlbedo', 'sampleShape'];
const MEANS = ['meanLight', 'meanSharp', 'meanAlbedo', 'meanShape'];

export const TRACED_TARGETS: Record<string, TargetSpec> = {
  ...Object.fromEntries([...SAMPLE, ...MEANS, 'filtered'].map((name) => [name, { format: 'RGBA16F' }])),
  meanLight: { format: 'RGBA32F' },
  tracedPicture: { format: 'RGBA16F', smooth: true },
};

export type TracedUniforms = Record<'gridCorner' | 'gridSize' | 'lens' | 'progress', Float32Array>;

/** `backdrop` is the target that holds the real-time picture. */
export function tracePasses(schedule: Schedule, own: TracedUniforms, backdrop: string): Pass[] {
  const shared = { phase: 'composite', uniforms: { ...own, sweeps: schedule.sweeps } } as const;
  return Array.from({ length: SWEEPS_A_FRAME }, (_, layer): Pass[] => [
    {
      ...shared,
      name: 'trace',
      layer,
      draws: { geometry: 'strips', vertex: stripsSource },
      fragment: traceSource,
      reads: {
        ...LIGHT_AND_FOG,
        ...BLOCK_TEXTURES,
        ...byName('tracedBricks', 'tracedWords', 'tracedFloats', 'biomeTints', 'entitySkins', 'decorationAtlas'),
        ...byName('reflectedSky', 'rainShadow', 'rainRings'),
        backdrop,
      },
      writes: SAMPLE,
    },
    {
      ...shared,
      name: 'accumulate',
      layer,
      fragment: accumulateSource,
      reads: { ...LIGHT_AND_FOG, ...byName(...SAMPLE, ...MEANS) },
      writes: MEANS,
      runs: () => schedule.completes[layer],
    },
  ]).flat();
}

/** These turn the means into `tracedPicture`. */
export function resolvePasses(uniforms: TracedUniforms, denoises: boolean): Pass[] {
  const shared = { phase: 'composite', reads: byName(...MEANS, 'filtered') } as const;
  const filter = { ...shared, timedAs: 'denoise', writes: ['filtered'], enabled: () => denoises };
  return [
    { ...filter, name: 'measureNoise', fragment: measureNoiseSource, uniforms },
    ...DENOISE_SPACINGS.map((pixels): Pass => {
      const spacing = Float32Array.of(pixels, 0, 0, 0);
      return { ...filter, name: `denoise${pixels}`, fragment: denoiseSource, uniforms: { spacing } };
    }),
    { ...shared, name: 'resolve', fragment: resolveSource, defines: { DENOISES: denoises }, writes: ['tracedPicture'] },
  ];
}
