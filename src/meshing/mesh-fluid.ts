import { Fluid } from '../blocks/definition';
import { COVERED_FACES, FLUID, FLUID_HEIGHT, IS_OPAQUE } from '../blocks/state-tables';
import { findState } from '../blocks/states';
import { Face, FACE_COUNT, NO_FACE } from '../core/faces';
import { maxLight } from '../core/light-value';
import { shadeFace, shadeFlat } from './corner-shading';
import { groupOf } from './mesh-model';
import { FACE_STRIDES, PADDED_LAYER, PADDED_SIZE, type PaddedSection } from './padded-section';
import { FLUID_HEIGHT_STEPS } from './quad-record';
import type { QuadShade, QuadWriter } from './quad-writer';
import { FIRST_TEMPLATE, TEMPLATES } from './templates';

const WATER = findState('water');
const LAVA = findState('lava');

/** For each face and corner of the cube: which top corner of the cell it is (z * 2 + x), or −1 at the bottom. */
const TOP_CORNERS = Int8Array.from(
  TEMPLATES.slice(FIRST_TEMPLATE[WATER], FIRST_TEMPLATE[WATER + 1]).flatMap(({ corners }) =>
    corners.map(({ position: [x, y, z] }) => (y === 0 ? -1 : z * 2 + x)),
  ),
);

const heights = new Uint8Array(4);

/** The surface's height where four cells meet, in steps. All four get the same answer, so no crack opens. */
function cornerHeight(states: Uint16Array, leastCell: number, fluid: number): number {
  let highest = 0;
  for (let place = 0; place < 4; place++) {
    const index = leastCell + (place & 1) + (place >> 1) * PADDED_SIZE;
    if (FLUID[states[index]] !== fluid) continue;
    if (FLUID[states[index + PADDED_LAYER]] === fluid) return FLUID_HEIGHT_STEPS;
    highest = Math.max(highest, FLUID_HEIGHT[states[index]]);
  }
  return Math.round(highest * FLUID_HEIGHT_STEPS);
}

/** Adds the faces where the fluid in a cell meets something else. */
export function meshFluid(
  padded: PaddedSection,
  index: number,
  cell: number,
  smooth: boolean,
  shade: QuadShade,
  writer: QuadWriter,
): void {
  const { states, light } = padded;
  const fluid = FLUID[states[index]];
  const state = fluid === Fluid.water ? WATER : LAVA;
  for (let corner = 0; corner < 4; corner++) {
    heights[corner] = cornerHeight(states, index + (corner & 1) - 1 + ((corner >> 1) - 1) * PADDED_SIZE, fluid);
  }

  for (let face = 0; face < FACE_COUNT; face++) {
    const front = index + FACE_STRIDES[face];
    const neighbour = states[front];
    if (FLUID[neighbour] === fluid) continue;
    // The surface lies below the cell's ceiling, so a block above does not hide it.
    if (face !== Face.up && (COVERED_FACES[neighbour] >> (face ^ 1)) & 1) continue;

    if (IS_OPAQUE[neighbour]) shadeFlat(maxLight(light[index], light[front]), shade);
    else shadeFace(padded, front, face, smooth, shade);
    shade.corners = shade.flip = 0;
    for (let corner = 0; corner < 4; corner++) {
      const top = TOP_CORNERS[face * 4 + corner];
      if (top >= 0) shade.corners |= heights[top] << (corner * 4);
    }
    const slopes = face === Face.up && shade.corners !== heights[0] * 0x1111;
    writer.add(groupOf(state, slopes ? NO_FACE : face), cell, FIRST_TEMPLATE[state] + face, shade);
  }
}
