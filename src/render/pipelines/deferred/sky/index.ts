import type { FrameUniforms } from '../../../frame/frame-uniforms';
import { byName, type Pass } from '../../../graph/pass';
import { patterns, skyMap } from '../../passes/sky';
import airSource from './air.frag.glsl?raw';
import billowsSource from './billows.frag.glsl?raw';
import cloudsSource from './clouds.frag.glsl?raw';
import mistSource from './mist.frag.glsl?raw';
import rainbowSource from './rainbow.frag.glsl?raw';
import reflectedSkySource from './reflected-sky.frag.glsl?raw';

export const BILLOW_TEXELS = 48;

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

const air: Pass = {
  name: 'air',
  phase: 'deferred',
  fragment: airSource,
  reads: byName('skyMap', 'patterns'),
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

/** For what hangs in the open air, in front of all that has been drawn. */
const overScene = (name: string, strength: keyof FrameUniforms, more: Partial<Pass>): Pass => ({
  name,
  phase: 'composite',
  reads: byName('sceneDepth', 'patterns', 'skyView', 'hazeView'),
  writes: ['sceneColor'],
  runs: ({ uniforms, eyeIsInFluid, hasBackground }) =>
    uniforms[strength][0] > 0 && uniforms.isOrthographic[0] === 0 && hasBackground && !eyeIsInFluid,
  ...more,
});

const mist = overScene('mist', 'mistiness', {
  fragment: mistSource,
  blend: 'premultiplied',
  enabled: (settings) => settings.mist && settings.fog,
});

const rainbow = overScene('rainbow', 'rainbowStrength', {
  fragment: rainbowSource,
  blend: 'add',
  enabled: (settings) => settings.rainbows,
});

export const skyPasses: Pass[] = [patterns, ...billows, skyMap, air, clouds, reflectedSky, mist, rainbow];
