// The two rules of light. A cell holds the brightest of its own light and what each neighbour passes to it.
import { sealWall } from '../blocks/quarters';
import { DIMS_SKY_LIGHT, EMISSION, IS_OPAQUE, SHADING_QUARTERS } from '../blocks/state-tables';
import { AIR } from '../blocks/states';
import { Face } from '../../core/faces';
import { fadeLight, FULL_SKY } from '../../core/light-value';

/**
 * What a cell of state `from` that holds `light` passes to its neighbour toward `face`, of state `to`. Only full sky
 * light falls without loss.
 */
export function passLight(light: number, from: number, to: number, face: number): number {
  if (IS_OPAQUE[to] || sealWall(SHADING_QUARTERS[from], SHADING_QUARTERS[to], face)) return 0;
  const faded = fadeLight(light);
  return face === Face.down && light >= FULL_SKY && !DIMS_SKY_LIGHT[to] ? faded | FULL_SKY : faded;
}

/** A cell's light with no neighbours: what it emits and, in the world's top layer, the sky. */
export function ownLight(state: number, underOpenSky: boolean): number {
  return EMISSION[state] | (underOpenSky ? passLight(FULL_SKY, AIR, state, Face.down) : 0);
}
