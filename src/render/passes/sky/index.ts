import { byName, type Pass } from '../../runner/pass';
import billowsSource from './billows.frag.glsl?raw';
import cloudsSource from './clouds.frag.glsl?raw';
import patternsSource from './patterns.frag.glsl?raw';
import reflectedSkySource from './reflected-sky.frag.glsl?raw';
import skyMapSource from './sky-map.frag.glsl?raw';

export const BILLOW_TEXELS = 48;

export const patterns: Pass = {
  name: 'patterns',
  stage: 'deferred',
  fragment: patternsSource,
  writes: ['patterns'],
  runs: (frame) => frame.targetsAreNew,
};

const billows = Array.from({ length: BILLOW_TEXELS }, (_, layer): Pass => ({
  name: 'billows',
  stage: 'deferred',
  fragment: billowsSource,
  defines: { BILLOW_TEXELS },
  writes: ['billows'],
  layer,
  enabled: (settings) => settings.clouds,
  runs: (frame) => frame.targetsAreNew,
}));

export const skyMap: Pass = {
  name: 'skyMap',
  stage: 'deferred',
  fragment: skyMapSource,
  writes: ['skyMap'],
  runs: (frame) => !frame.repeatsLastFrame,
};

const clouds: Pass = {
  name: 'clouds',
  stage: 'deferred',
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

export const skyPasses: Pass[] = [patterns, ...billows, skyMap, clouds, reflectedSky];
