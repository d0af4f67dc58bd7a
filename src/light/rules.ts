// The two rules of light. A cell holds the brightest of its own light and what each neighbour passes to it.
import { DIMS_SKY_LIGHT, EMISSION, IS_OPAQUE } from '../blocks/state-tables';
import { fadeLight, FULL_SKY } from '../core/light-value';

/** What reaches a cell of `state` from a neighbour that holds `light`. Only full sky light falls without loss. */
export function passLight(light: number, state: number, falling: boolean): number {
  if (IS_OPAQUE[state]) return 0;
  const faded = fadeLight(light);
  return falling && light >= FULL_SKY && !DIMS_SKY_LIGHT[state] ? faded | FULL_SKY : faded;
}

/** A cell's light with no neighbours: what it emits and, in the world's top layer, the sky. */
export function ownLight(state: number, underOpenSky: boolean): number {
  return EMISSION[state] | (underOpenSky ? passLight(FULL_SKY, state, true) : 0);
}
