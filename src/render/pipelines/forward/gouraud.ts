// Gouraud shading: terrain that is wholly lit at its corners, so that a pixel reads one texel and takes the tone curve.
import type { ViewSettings } from '../../settings';
import { byName, type Pass } from '../../graph/pass';
import fragment from './gouraud.frag.glsl?raw';
import vertex from './gouraud.vert.glsl?raw';

const TERRAIN_PASSES = ['opaqueTerrain', 'cutoutTerrain', 'translucentTerrain'];

/** Shadows, shine, ripples, a showroom floor's joints and the dissolve into far terrain all need the pixel's own place. */
export function suitsGouraud({ quality, shadows, specular, farDistance, subjectRadius }: ViewSettings): boolean {
  return quality === 'minimal' && shadows === 'off' && !specular && farDistance === 0 && subjectRadius === undefined;
}

/** A pass of terrain and its Gouraud-shaded twin, of which the settings turn on one. Any other pass is left as it is. */
export function orGouraud(pass: Omit<Pass, 'writes'>): Omit<Pass, 'writes'>[] {
  if (!TERRAIN_PASSES.includes(pass.name)) return [pass];
  const twin = {
    ...pass,
    draws: { ...pass.draws, vertex },
    fragment,
    defines: { ALPHA_TESTED: false, HAS_WATER: false, ...pass.defines },
    reads: { ...pass.reads, ...byName('packedTexels') },
    enabled: suitsGouraud,
  };
  return [twin, { ...pass, enabled: (settings) => !suitsGouraud(settings) }];
}
