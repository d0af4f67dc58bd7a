import type { Settings } from '../../../settings';
import { byName, type Pass } from '../../../graph/pass';
import addLightShaftsSource from './add-light-shafts.frag.glsl?raw';
import bloomDownSource from './bloom-down.frag.glsl?raw';
import bloomUpSource from './bloom-up.frag.glsl?raw';
import exposureSource from './exposure.frag.glsl?raw';
import lightShaftsSource from './light-shafts.frag.glsl?raw';
import submergedSource from './submerged.frag.glsl?raw';
import taaSource from './taa.frag.glsl?raw';

/** Each is half the size of the one before, starting from half the render size. */
export const BLOOM_TARGETS = Array.from({ length: 6 }, (_, level) => `bloom${level}`);

const submerged: Pass = {
  name: 'submerged',
  phase: 'composite',
  fragment: submergedSource,
  reads: byName('sceneColor', 'sceneDepth'),
  writes: ['sceneColor'],
  runs: (frame) => frame.eyeIsInFluid,
};

/** Shafts are the shadow map made visible, so there are none without it. */
const hasLightShafts = (settings: Settings): boolean => settings.lightShafts && settings.shadows !== 'off';

const lightShafts: Pass = {
  name: 'lightShafts',
  phase: 'composite',
  fragment: lightShaftsSource,
  reads: byName('sceneDepth', 'shadowMap', 'shadowColor', 'patterns', 'eyeProbe'),
  writes: ['halfView'],
  enabled: hasLightShafts,
};

const addLightShafts: Pass = {
  name: 'addLightShafts',
  phase: 'composite',
  fragment: addLightShaftsSource,
  reads: { lightShafts: 'halfView', ...byName('sceneDepth') },
  writes: ['sceneColor'],
  blend: 'add',
  enabled: hasLightShafts,
};

const taa: Pass = {
  name: 'taa',
  phase: 'composite',
  fragment: taaSource,
  reads: byName('sceneColor', 'sceneDepth', 'gSurface', 'taaHistory'),
  writes: ['taaHistory'],
  enabled: (settings) => settings.antialiasing === 'taa',
};

const exposure = (picture: string): Pass => ({
  name: 'exposure',
  phase: 'composite',
  fragment: exposureSource,
  reads: { picture, ...byName('exposure', 'eyeProbe') },
  writes: ['exposure'],
});

const bloomDown = (picture: string): Pass[] =>
  BLOOM_TARGETS.map((target, level): Pass => ({
    name: `bloomDown${level}`,
    timedAs: 'bloom',
    phase: 'composite',
    fragment: bloomDownSource,
    defines: { IS_FIRST_LEVEL: level === 0 },
    reads: { source: BLOOM_TARGETS[level - 1] ?? picture, exposure: 'exposure' },
    writes: [target],
    enabled: (settings) => settings.bloom,
  }));

const bloomUp = BLOOM_TARGETS.slice(1).map((source, level): Pass => ({
  name: `bloomUp${level}`,
  timedAs: 'bloom',
  phase: 'composite',
  fragment: bloomUpSource,
  reads: { source },
  writes: [BLOOM_TARGETS[level]],
  blend: 'add',
  enabled: (settings) => settings.bloom,
}));

/** `picture` is the target that holds the finished scene. */
export const compositePasses = (picture: string): Pass[] => [
  submerged,
  lightShafts,
  addLightShafts,
  taa,
  exposure(picture),
  ...bloomDown(picture),
  ...bloomUp.toReversed(),
];
