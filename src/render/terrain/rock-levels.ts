// How high the ground stands round the eye, so that a cave in a mountain is known for one.
import { toSection, type Vec3 } from '../../core/coordinates';
import { ALL_CONNECTED } from '../../engine/meshing/connectivity';
import { IS_SKY_LIT, type TerrainStore } from './terrain-store';

export type Ground = Pick<TerrainStore, 'column' | 'range'>;

/** The surface lies somewhere in the section over the rock. */
const USUAL_COVER = 6;

const levels = new Float32Array(8);

/**
 * For eight columns at `radius` from the eye's, from the east round by the south: a low guess at the surface's height,
 * from the highest section that blocks some sight and has no sky light, or else `least`. They last until the next call.
 */
export function rockLevels(store: Ground, eye: Vec3, radius: number, least: number): Float32Array {
  for (let step = 0; step < 8; step++) {
    const angle = (step * Math.PI) / 4;
    const x = toSection(eye[0]) + Math.round(Math.cos(angle) * radius);
    const z = toSection(eye[2]) + Math.round(Math.sin(angle) * radius);
    const top = store.column(x, z)?.traits.findLastIndex(isRock) ?? -1;
    levels[step] = top < 0 ? least : Math.max((store.range.minSection + top + 1) * 16 + USUAL_COVER, least);
  }
  return levels;
}

function isRock(traits: number): boolean {
  return !(traits & IS_SKY_LIT) && (traits & ALL_CONNECTED) !== ALL_CONNECTED;
}
