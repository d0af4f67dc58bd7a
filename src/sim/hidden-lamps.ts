// Builders light rooms with blocks that cannot be seen. No mesh shows those, so the path tracer is told of them.
import { SECTION_VOLUME, type Vec3 } from '../core/coordinates';
import { BAKED_STATES } from '../engine/blocks/baked-states';
import { Face } from '../core/faces';
import { COVERED_FACES, EMISSION, FLUID, IS_OPAQUE, SHADING_QUARTERS } from '../engine/blocks/state-tables';
import type { BlockEdit, World } from '../engine/world/world';

const isUnseenLamp = (state: number): boolean =>
  EMISSION[state] > 0 && BAKED_STATES[state].variants[0].quads.length === 0 && !FLUID[state];
const isWholeLamp = (state: number): boolean => EMISSION[state] > 0 && IS_OPAQUE[state] === 1;
/** As a carpet does, it hides what it lies on and lets its light by. */
const isThinCover = (state: number): boolean =>
  (COVERED_FACES[state] & (1 << Face.down)) > 0 && !IS_OPAQUE[state] && SHADING_QUARTERS[state] === 0;

/**
 * The cell that each shines from, which for a lamp under a carpet is the carpet's. Some fill all a room's air with
 * unseen lamps, whose light would add up, so only one of those counts in each 4×4×4 cells.
 */
export function findHiddenLamps(world: World): BlockEdit[] {
  const lamps: BlockEdit[] = [];
  // Reading a column's cells unpacks it, which reorders the world's list.
  for (const { x, z, sections } of [...world.columns()]) {
    const hasCovers = sections.some(({ palette }) => palette.some(isThinCover));
    sections.forEach(({ palette }, index) => {
      if (!palette.some((state) => isUnseenLamp(state) || (hasCovers && isWholeLamp(state)))) return;
      const y = world.range.minSection + index;
      const litBricks = new Set<number>();
      for (let cell = 0; cell < SECTION_VOLUME; cell++) {
        const position: Vec3 = [x * 16 + (cell & 15), y * 16 + (cell >> 8), z * 16 + ((cell >> 4) & 15)];
        const state = world.getBlock(...position);
        if (EMISSION[state] === 0) continue;
        const brick = cell & 0xccc;
        if (isUnseenLamp(state) && !litBricks.has(brick)) {
          litBricks.add(brick);
          lamps.push({ position, state });
        } else if (isWholeLamp(state)) {
          const above: Vec3 = [position[0], position[1] + 1, position[2]];
          if (isThinCover(world.getBlock(...above))) lamps.push({ position: above, state });
        }
      }
    });
  }
  return lamps;
}
