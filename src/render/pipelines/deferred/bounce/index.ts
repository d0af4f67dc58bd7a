// Bounced light. See docs/engine/bounced-light.md.
import { bitLayoutToGlsl } from '../../../../core/bit-layout';
import { byName, type Pass, type TargetSpec } from '../../../graph/pass';
import { prefixed } from '../../../shading/shader-library';
import { BLOCK_TEXTURES } from '../../passes/gbuffers';
import blurSource from './blur.frag.glsl?raw';
import type { BounceVolume } from './bounce-volume';
import eyeProbeSource from './eye-probe.frag.glsl?raw';
import vertex from './slices.vert.glsl?raw';
import traceSource from './trace.frag.glsl?raw';
import {
  ATLAS_COLUMNS,
  atlasSize,
  BATCH_SLICES,
  BATCHES_A_SWEEP,
  EXACT_SWEEPS,
  FIRST_NEAR_BATCH,
  NEAR_BATCHES,
  NEAR_RADIUS,
  RING_TILES,
  TILE_TEXELS,
  VOLUME_HEIGHT,
  VOLUME_WIDTH,
  VOXEL,
  VoxelKind,
} from './voxel-layout';

const PROBE_TEXELS = 16;

export const BOUNCE_TARGETS: Record<string, TargetSpec> = {
  tracedLight: { format: 'RGB10_A2', size: atlasSize(RING_TILES) },
  bouncedLight: { format: 'RGB10_A2', size: atlasSize(VOLUME_HEIGHT), smooth: true },
  bouncedView: { format: 'RGBA8' },
  eyeProbe: { format: 'RGBA16F', size: [PROBE_TEXELS, PROBE_TEXELS], mipmaps: true },
};

export const BOUNCE_LIBRARY = { 'generated/voxel-layout': bitLayoutToGlsl('voxel', VOXEL) };

export const BOUNCE_CONSTANTS = {
  ...prefixed('VOXEL', VoxelKind),
  ...{
    ATLAS_COLUMNS,
    BATCH_SLICES,
    BATCHES_A_SWEEP,
    FIRST_NEAR_BATCH,
    NEAR_BATCHES,
    NEAR_RADIUS,
    PROBE_TEXELS,
    RING_TILES,
    TILE_TEXELS,
    VOLUME_HEIGHT,
    VOLUME_WIDTH,
  },
};

const TRACE_INPUTS = {
  ...BLOCK_TEXTURES,
  ...byName('voxels', 'bouncedLight', 'biomeTints', 'shadowMap', 'shadowColor', 'patterns'),
};

export function bouncePasses(volume: BounceVolume): Pass[] {
  const shared = { timedAs: 'bounce', phase: 'deferred' } as const;
  const batch = (layer: number): Pass[] => {
    const runs: Pass['runs'] = (frame) => !frame.repeatsLastFrame && volume.runsBatch(layer);
    const slices = { ...shared, draws: { geometry: 'bounceSlices', vertex }, layer, runs };
    return [
      {
        ...slices,
        name: 'bounceTrace',
        fragment: traceSource,
        defines: { IS_BLUR: false },
        reads: TRACE_INPUTS,
        writes: ['tracedLight'],
      },
      {
        ...slices,
        name: 'bounceBlur',
        fragment: blurSource,
        defines: { IS_BLUR: true },
        reads: byName('tracedLight'),
        writes: ['bouncedLight'],
      },
    ];
  };
  const clear = (target: string, isDue: () => boolean): Pass => ({
    ...shared,
    name: 'bounceClear',
    writes: [target],
    clears: true,
    runs: (frame) => isDue() && !frame.repeatsLastFrame,
  });
  const sweep = (index: number): Pass[] => [
    // A still picture's sweep skips the empty heights, so what the ring holds may not lie under its first.
    clear('tracedLight', () => (index === 0 ? volume.restarts : volume.isExact)),
    ...Array.from({ length: BATCHES_A_SWEEP }, (_, place) => batch(index * BATCHES_A_SWEEP + place)).flat(),
  ];
  return [
    clear('bouncedLight', () => volume.restarts),
    ...Array.from({ length: NEAR_BATCHES }, (_, place) => batch(FIRST_NEAR_BATCH + place)).flat(),
    ...Array.from({ length: EXACT_SWEEPS }, (_, index) => sweep(index)).flat(),
    {
      ...shared,
      name: 'eyeProbe',
      fragment: eyeProbeSource,
      reads: { ...TRACE_INPUTS, ...byName('eyeProbe') },
      writes: ['eyeProbe'],
      runs: (frame) => !frame.repeatsLastFrame,
    },
  ];
}
