import type { Ambient, AmbientArea, AmbientColumn } from '../../api';
import { smoothstep } from '../../core/math';
import { grown, isOpen, volumeOf } from './habitats';

/** A column is cut into strips: each has the place where shade is looked for, and how many more cells lie past that. */
const STRIPS = [1, 4, 7, 10, 13].map((place) => ({ place, beyond: place === 13 ? 2 : 1 }));
/** As far under the surface as a cave's mouth in a cliff may be. */
const DEEPEST_BLOCKS = 40;
/** Motes in each block of air. A room is dustier than a wood, and a low room than a high hall. */
const UNDER_ROOFS = 6;
const UNDER_TREES = 0.5;
const LOW_ROOF_BLOCKS = 4;
const LEAST_SKY_LIGHT = 3;

/** Boxes two blocks high, one under another, in the shade below a place. */
function dustUnder(column: AmbientColumn, x: number, z: number, east: number, south: number): AmbientArea[] {
  const areas: AmbientArea[] = [];
  const top = column.top(x, z);
  let roof: number | undefined;
  let hasRoof = false;
  for (let y = top - 1; y > top - DEEPEST_BLOCKS; y--) {
    const block = column.block(x, y, z);
    if (block.isSolid) roof = y;
    hasRoof ||= block.isSolid && !block.tags.includes('above_ground');
    if (roof === undefined || !isOpen(block) || column.skyLight(x, y, z) < LEAST_SKY_LIGHT) continue;
    // An odd height is part of the box below it, unless it lies on a floor.
    const isOdd = y % 2 !== 0;
    if (isOdd && isOpen(column.block(x, y - 1, z))) continue;
    const box = grown(column, [x, y, z, x + 1, y + 1, z + 1], [1, 0, 1, east, isOdd ? 0 : 1, south]);
    const density = hasRoof ? UNDER_ROOFS * Math.min(LOW_ROOF_BLOCKS / (roof - y), 1) : UNDER_TREES;
    areas.push({ box, count: Math.round(volumeOf(box) * density), color: '#fff0d6' });
  }
  return areas;
}

/** It fills all shade that the sky's light reaches, and the shadow map decides which motes a beam picks out. */
export const DUST: Ambient = {
  distance: 10,
  areas: (column) =>
    STRIPS.flatMap((row) =>
      STRIPS.flatMap(({ place, beyond }) =>
        dustUnder(column, column.x + place, column.z + row.place, beyond, row.beyond),
      ),
    ),
  amount: ({ daylight, cloudiness }) => smoothstep(0.24, 0.35, daylight) * smoothstep(0.85, 0.6, cloudiness),
  particles: { motion: 'wander', speed: 0.09, size: 0.022, onlyInBeams: true },
};
