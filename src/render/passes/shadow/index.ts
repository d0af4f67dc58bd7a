import { byName, type Pass } from '../../runner/pass';
import { TERRAIN_TABLES } from '../gbuffers';
import fragment from './caster.frag.glsl?raw';
import entityVertex from './entity-caster.vert.glsl?raw';
import terrainVertex from './terrain-caster.vert.glsl?raw';

/** The depth of everything solid, seen from the light, for one layer of the shadow map. */
export function shadowPasses(layer: number): Pass[] {
  const caster = (name: string, draws: Pass['draws'], alphaTested: boolean): Pass => ({
    name: `shadow${layer}${name}`,
    timedAs: `shadow${layer}`,
    stage: 'shadow',
    draws,
    fragment,
    defines: { ALPHA_TESTED: alphaTested, IS_RIGID: !alphaTested, WAVES: false },
    reads: { ...TERRAIN_TABLES, ...byName('blockColors') },
    writes: [],
    depth: { target: 'shadowMap' },
    layer,
    runs: (frame) => !frame.repeatsLastFrame,
  });
  return [
    { ...caster('Opaque', { geometry: 'opaqueCasters', vertex: terrainVertex }, false), clears: true },
    caster('Cutout', { geometry: 'cutoutCasters', vertex: terrainVertex }, true),
    caster('Entities', { geometry: 'entities', vertex: entityVertex }, true),
  ];
}
