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
import { ATLAS_COLUMNS, ATLAS_SIZE, TILE_TEXELS, VOLUME_HEIGHT, VOLUME_WIDTH, VOXEL, VoxelKind } from './voxel-layout';

/** A still picture has light that has bounced up to this many times. In play, each sweep adds a bounce. */
const EXACT_SWEEPS = 3;
const PROBE_TEXELS = 16;

export const BOUNCE_TARGETS: Record<string, TargetSpec> = {
  tracedLight: { format: 'RGB10_A2', size: ATLAS_SIZE },
  bouncedLight: { format: 'RGB10_A2', size: ATLAS_SIZE, smooth: true },
  bouncedView: { format: 'RGBA8' },
  eyeProbe: { format: 'RGBA16F', size: [PROBE_TEXELS, PROBE_TEXELS], mipmaps: true },
};

export const BOUNCE_LIBRARY = { 'generated/voxel-layout': bitLayoutToGlsl('voxel', VOXEL) };

export const BOUNCE_CONSTANTS = {
  ...prefixed('VOXEL', VoxelKind),
  ...{ ATLAS_COLUMNS, PROBE_TEXELS, TILE_TEXELS, VOLUME_HEIGHT, VOLUME_WIDTH },
};

const TRACE_INPUTS = {
  ...BLOCK_TEXTURES,
  ...byName('voxels', 'bouncedLight', 'biomeTints', 'shadowMap', 'shadowColor', 'patterns'),
};

export function bouncePasses(volume: BounceVolume): Pass[] {
  const shared = { timedAs: 'bounce', phase: 'deferred' } as const;
  const sweep = (layer: number): Pass[] => {
    const runs: Pass['runs'] = (frame) => !frame.repeatsLastFrame && (layer === 0 || volume.isExact);
    return [
      {
        ...shared,
        name: 'bounceTrace',
        draws: { geometry: 'tracedSlices', vertex },
        fragment: traceSource,
        defines: { SLICE_LAG: 0 },
        reads: TRACE_INPUTS,
        writes: ['tracedLight'],
        layer,
        runs,
      },
      {
        ...shared,
        name: 'bounceBlur',
        draws: { geometry: 'blurredSlices', vertex },
        fragment: blurSource,
        // The last frame's top slice was blurred before the one above it was traced.
        defines: { SLICE_LAG: 1 },
        reads: byName('tracedLight'),
        writes: ['bouncedLight'],
        runs,
      },
    ];
  };
  return [
    {
      ...shared,
      name: 'bounceClear',
      writes: ['tracedLight', 'bouncedLight'],
      clears: true,
      runs: (frame) => volume.restarts && !frame.repeatsLastFrame,
    },
    ...Array.from({ length: EXACT_SWEEPS }, (_, layer) => sweep(layer)).flat(),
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
