import type { Ambient, AmbientArea } from '../../api';
import { smoothstep } from '../../core/math';
import { airAround, volumeOf } from './habitats';

/** Shade is looked for at points this far apart, and a box of dust is put round each. */
const SPACING_BLOCKS = 3;
/** As far under the surface as a cave's mouth in a cliff may be. */
const DEEPEST_BLOCKS = 40;
/** Motes in each block of air. A room is dustier than a wood. */
const UNDER_ROOFS = 7;
const UNDER_TREES = 0.5;
const MOST_AREAS = 300;

/** It fills all shade that the sky's light reaches, and the shadow map decides which motes a beam picks out. */
export const DUST: Ambient = {
  distance: 11,
  areas(column) {
    const areas: AmbientArea[] = [];
    for (let z = column.z + 1; z < column.z + 16; z += SPACING_BLOCKS) {
      for (let x = column.x + 1; x < column.x + 16; x += SPACING_BLOCKS) {
        const top = column.top(x, z);
        let density = 0;
        for (let y = top - 1; y > top - DEEPEST_BLOCKS; y--) {
          const { isSolid, tags } = column.block(x, y, z);
          if (isSolid) density = Math.max(density, tags.includes('above_ground') ? UNDER_TREES : UNDER_ROOFS);
          else if (y % 2 === 0 && density > 0 && column.skyLight(x, y, z) >= 3)
            for (const box of airAround(column, [x, y, z], 1, 1, 1))
              areas.push({ box, count: Math.round(((volumeOf(box) * 2) / 3) * density), color: '#fff0d6' });
        }
      }
    }
    return areas.slice(0, MOST_AREAS);
  },
  amount: ({ daylight, cloudiness }) => smoothstep(0.24, 0.35, daylight) * smoothstep(0.85, 0.6, cloudiness),
  particles: { motion: 'wander', speed: 0.09, size: 0.02, blinkSeconds: 5, onlyInBeams: true },
};
