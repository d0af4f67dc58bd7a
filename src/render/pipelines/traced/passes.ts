import { byName, type Pass, type TargetSpec } from '../../graph/pass';
import type { Settings } from '../../settings';
import { LIGHT_AND_FOG } from '../deferred/lighting';
import { BLOCK_TEXTURES } from '../passes/gbuffers';
import accumulateBeamsSource from './accumulate-beams.frag.glsl?raw';
import accumulateSource from './accumulate.frag.glsl?raw';
import denoiseSource from './denoise.frag.glsl?raw';
import measureNoiseSource from './measure-noise.frag.glsl?raw';
import resolveSource from './resolve.frag.glsl?raw';
import { type Schedule, SWEEPS_A_FRAME } from './schedule';
import patchesSource from './patches.vert.glsl?raw';
import traceBeamsSource from './trace-beams.frag.glsl?raw';
import traceSource from './trace.frag.glsl?raw';

/** Each step's taps are this many pixels apart. */
const DENOISE_SPACINGS = [1, 2, 4, 8, 16];
const SAMPLE = ['sampleScattered', 'sampleSharp', 'sampleAlbedo', 'sampleShape'];
const MEANS = ['meanLight', 'meanSharp', 'meanAlbedo', 'meanShape'];

export const TRACED_TARGETS: Record<string, TargetSpec> = {
  ...Object.fromEntries(
    [...SAMPLE, ...MEANS, 'filtered', 'sampleBeams', 'filteredBeams'].map((name) => [name, { format: 'RGBA16F' }]),
  ),
  meanLight: { format: 'RGBA32F' },
  meanBeams: { format: 'RGBA32F' },
  tracedPicture: { format: 'RGBA16F', smooth: true },
};

export type TracedUniforms = Record<'gridCorner' | 'gridSize' | 'lens' | 'progress', Float32Array>;

const hasBeams = (settings: Settings): boolean => settings.lightShafts;

/** `backdrop` is the target that holds the real-time picture. */
export function tracePasses(schedule: Schedule, own: TracedUniforms, backdrop: string): Pass[] {
  const scene = {
    ...LIGHT_AND_FOG,
    ...BLOCK_TEXTURES,
    ...byName('tracedBricks', 'tracedWords', 'tracedFloats', 'biomeTints', 'entitySkins', 'decorationAtlas'),
  };
  return Array.from({ length: SWEEPS_A_FRAME }, (_, layer): Pass[] => {
    const shared = { phase: 'composite', layer, uniforms: { ...own, sweeps: schedule.sweeps } } as const;
    const traces = { ...shared, draws: { geometry: 'patches', vertex: patchesSource } };
    const accumulates = { ...shared, timedAs: 'accumulate', runs: () => schedule.completes[layer] };
    return [
      {
        ...traces,
        name: 'trace',
        fragment: traceSource,
        defines: { IS_TRACED: true },
        reads: { ...scene, ...byName('reflectedSky', 'rainShadow', 'rainRings'), backdrop },
        writes: SAMPLE,
      },
      {
        ...traces,
        name: 'traceBeams',
        fragment: traceBeamsSource,
        reads: { ...scene, ...byName('sampleShape') },
        writes: ['sampleBeams'],
        enabled: hasBeams,
      },
      {
        ...accumulates,
        name: 'accumulate',
        fragment: accumulateSource,
        reads: { ...LIGHT_AND_FOG, ...byName(...SAMPLE, ...MEANS) },
        writes: MEANS,
      },
      {
        ...accumulates,
        name: 'accumulateBeams',
        fragment: accumulateBeamsSource,
        reads: byName('sampleBeams', 'meanBeams'),
        writes: ['meanBeams'],
        enabled: hasBeams,
      },
    ];
  }).flat();
}

/** These filter the light of surfaces, or with `isAir` that of beams. */
function denoisePasses(uniforms: TracedUniforms, isAir: boolean): Pass[] {
  const [meanLight, filtered] = isAir ? ['meanBeams', 'filteredBeams'] : ['meanLight', 'filtered'];
  const shared = {
    phase: 'composite',
    timedAs: 'denoise',
    defines: { IS_AIR: isAir },
    reads: { ...byName(...MEANS), meanLight, filtered },
    enabled: isAir ? hasBeams : undefined,
  } as const;
  return [
    { ...shared, name: 'measureNoise', fragment: measureNoiseSource, uniforms, writes: [filtered] },
    ...DENOISE_SPACINGS.map((pixels): Pass => {
      const spacing = Float32Array.of(pixels, 0, 0, 0);
      return {
        ...shared,
        name: `denoise${pixels}`,
        fragment: denoiseSource,
        uniforms: { spacing },
        writes: [filtered],
      };
    }),
  ];
}

/** These turn the means into `tracedPicture`. */
export function resolvePasses(uniforms: TracedUniforms, denoises: boolean): Pass[] {
  return [
    ...(denoises ? [false, true] : []).flatMap((isAir) => denoisePasses(uniforms, isAir)),
    {
      name: 'resolve',
      phase: 'composite',
      fragment: resolveSource,
      defines: { DENOISES: denoises },
      reads: { ...byName(...MEANS, 'filtered'), beams: denoises ? 'filteredBeams' : 'meanBeams' },
      writes: ['tracedPicture'],
    },
  ];
}
