import { byName, type Pass } from '../../../graph/pass';
import finalSource from './final.frag.glsl?raw';
import toneMapSource from './tone-map.frag.glsl?raw';

/** `picture` is the target that holds the finished scene. */
export function finalPasses(picture: string): Pass[] {
  const reads = { picture, ...byName('exposure', 'bloom0', 'displayColor') };
  return [
    // FXAA needs the graded picture in a texture. Without it, `final` grades as it goes.
    {
      name: 'toneMap',
      phase: 'final',
      fragment: toneMapSource,
      reads,
      writes: ['displayColor'],
      enabled: (settings) => settings.antialiasing === 'fxaa',
    },
    { name: 'final', phase: 'final', fragment: finalSource, reads, writes: ['screen'] },
  ];
}
