import { byName, type Pass } from '../../../graph/pass';
import airSource from './air.frag.glsl?raw';
import billowsSource from './billows.frag.glsl?raw';
import cloudsSource from './clouds.frag.glsl?raw';
import patternsSource from './patterns.frag.glsl?raw';
import reflectedSkySource from './reflected-sky.frag.glsl?raw';
import skyMapSource from './sky-map.frag.glsl?raw';
import starsSource from './stars.frag.glsl?raw';
import starsVertex from './stars.vert.glsl?raw';
import sunAndMoonSource from './sun-and-moon.frag.glsl?raw';
import sunAndMoonVertex from './sun-and-moon.vert.glsl?raw';

/** How many quads each of these geometries has. */
export const SKY_QUADS = { stars: 12_000, sunAndMoon: 2 };
export const BILLOW_TEXELS = 48;

export const patterns: Pass = {
  name: 'patterns',
  phase: 'deferred',
  fragment: patternsSource,
  writes: ['patterns'],
  runs: (frame) => frame.targetsAreNew,
};

const billows = Array.from({ length: BILLOW_TEXELS }, (_, layer): Pass => ({
  name: 'billows',
  phase: 'deferred',
  fragment: billowsSource,
  defines: { BILLOW_TEXELS },
  writes: ['billows'],
  layer,
  enabled: (settings) => settings.clouds,
  runs: (frame) => frame.targetsAreNew,
}));

export const skyMap: Pass = {
  name: 'skyMap',
  phase: 'deferred',
  fragment: skyMapSource,
  writes: ['skyMap'],
  runs: (frame) => !frame.repeatsLastFrame,
};

const air: Pass = {
  name: 'air',
  phase: 'deferred',
  fragment: airSource,
  reads: byName('skyMap'),
  writes: ['skyView', 'hazeView'],
};

const clouds: Pass = {
  name: 'clouds',
  phase: 'deferred',
  fragment: cloudsSource,
  reads: byName('skyMap', 'patterns', 'billows'),
  writes: ['cloudView'],
  enabled: (settings) => settings.clouds,
};

const reflectedSky: Pass = {
  ...clouds,
  name: 'reflectedSky',
  fragment: reflectedSkySource,
  writes: ['reflectedSky'],
  runs: (frame) => !frame.repeatsLastFrame,
};

export const stars: Omit<Pass, 'writes'> = {
  name: 'stars',
  phase: 'deferred',
  draws: { geometry: 'stars', vertex: starsVertex },
  fragment: starsSource,
  runs: (frame) => frame.hasBackground && frame.hasStars,
};

export const sunAndMoon: Omit<Pass, 'writes'> = {
  name: 'sunAndMoon',
  phase: 'deferred',
  draws: { geometry: 'sunAndMoon', vertex: sunAndMoonVertex },
  fragment: sunAndMoonSource,
  runs: (frame) => frame.hasBackground,
};

export const skyPasses: Pass[] = [patterns, ...billows, skyMap, air, clouds, reflectedSky];
