import { byName, type Pass } from '../../runner/pass';
import finalSource from './final.frag.glsl?raw';
import toneMapSource from './tone-map.frag.glsl?raw';

const GRADE_INPUTS = byName('sceneColor', 'exposure', 'bloom0');

/** FXAA needs the graded picture in a texture. Without it, `final` grades as it goes. */
const toneMap: Pass = {
  name: 'toneMap',
  stage: 'final',
  fragment: toneMapSource,
  reads: GRADE_INPUTS,
  writes: ['displayColor'],
  enabled: (settings) => settings.antialiasing === 'fxaa',
};

const final: Pass = {
  name: 'final',
  stage: 'final',
  fragment: finalSource,
  reads: { ...GRADE_INPUTS, ...byName('displayColor') },
  writes: ['screen'],
};

export const finalPasses: Pass[] = [toneMap, final];
