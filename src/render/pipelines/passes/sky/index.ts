import type { Pass, TargetSpec } from '../../../graph/pass';
import patternsSource from './patterns.frag.glsl?raw';
import skyMapSource from './sky-map.frag.glsl?raw';
import starsSource from './stars.frag.glsl?raw';
import starsVertex from './stars.vert.glsl?raw';
import sunAndMoonSource from './sun-and-moon.frag.glsl?raw';
import sunAndMoonVertex from './sun-and-moon.vert.glsl?raw';

/** How many quads each of these geometries has. */
export const SKY_QUADS = { stars: 12_000, sunAndMoon: 2 };

export const SKY_TARGETS: Record<string, TargetSpec> = {
  patterns: { format: 'RGBA16F', size: [256, 256], smooth: true, mipmaps: true, repeats: true },
};

export const patterns: Pass = {
  name: 'patterns',
  phase: 'deferred',
  fragment: patternsSource,
  writes: ['patterns'],
  runs: (frame) => frame.targetsAreNew,
};

export const skyMap: Pass = {
  name: 'skyMap',
  phase: 'deferred',
  fragment: skyMapSource,
  writes: ['skyMap'],
  runs: (frame) => !frame.repeatsLastFrame,
};

export const stars: Omit<Pass, 'writes'> = {
  name: 'stars',
  phase: 'deferred',
  draws: { geometry: 'stars', vertex: starsVertex },
  fragment: starsSource,
  runs: (frame) => frame.hasBackground && frame.uniforms.starlight[0] > 0,
};

export const sunAndMoon: Omit<Pass, 'writes'> = {
  name: 'sunAndMoon',
  phase: 'deferred',
  draws: { geometry: 'sunAndMoon', vertex: sunAndMoonVertex },
  fragment: sunAndMoonSource,
  runs: (frame) => frame.hasBackground,
};
