// Finds the places to stand in a column, for `Game.getFloors`. It is loaded when that is first called.
import type { ColumnFloors, Floor } from '../../api/floors';
import type { ColumnPosition } from '../../core/coordinates';
import { memoize } from '../../core/memoize';
import { BAKED_STATES } from '../blocks/baked-states';
import { Fluid, type Form, hasTag } from '../blocks/definition';
import { stateToText } from '../blocks/foreign-states';
import { FLUID, FLUID_HEIGHT } from '../blocks/state-tables';
import { STATES } from '../blocks/states';
import { biomeNumbered } from './biomes';
import type { World } from './world';

const BARRIERS: readonly (Form | undefined)[] = ['fence', 'gate', 'wall', 'pane', 'door'];
/** A block that covers less than this share of its cell is narrow. */
const NARROW_SHARE = 0.4;
/** A thinner gap between two blocks holds no floor. */
const LEAST_HEADROOM = 0.25;
const FLUID_NAMES = [null, 'water', 'lava'] as const;

/** A floor's numbers, in order. `state` is a place in the palette. */
type Row = [
  y: number,
  headroom: number,
  state: number,
  fluid: number,
  depth: number,
  isNarrow: number,
  isOutdoors: number,
];
const ROW_LENGTH = 7;

export interface PackedFloors {
  /** Where the rows of each block column start, at `z * 16 + x`, and then where the last ends. */
  starts: Uint32Array;
  rows: Float32Array;
  palette: string[];
  biomes: Uint8Array;
}

/** What a state is to a body. One that stops none has a `top` of 0. */
interface Shape {
  state: number;
  bottom: number;
  top: number;
  fluid: number;
  isNarrow: boolean;
  isRoof: boolean;
}

function shapeOf(state: number): Shape {
  const { block, properties } = STATES[state];
  const isWayThrough = block.form === 'ladder' || (block.form === 'door' && properties.open === 'true');
  const boxes = isWayThrough ? [] : BAKED_STATES[state].collision;
  const cover = boxes.reduce((sum, box) => sum + (box[3] - box[0]) * (box[5] - box[2]), 0);
  return {
    state,
    bottom: Math.min(1, ...boxes.map((box) => box[1])),
    top: Math.max(0, ...boxes.map((box) => box[4])),
    fluid: FLUID[state],
    isNarrow: BARRIERS.includes(block.form) || cover < NARROW_SHARE,
    isRoof: !hasTag(block, 'above_ground'),
  };
}

export function findFloors(world: World, { x, z }: ColumnPosition): PackedFloors | null {
  const column = world.column(x, z);
  if (!column) return null;
  const { sections, biomes } = column;
  const knownShape = memoize(shapeOf);
  const shapes = sections.map(({ palette }) => palette.map((state) => knownShape(state)));
  const palette: string[] = [];
  const placeOf = memoize((state: number) => palette.push(stateToText(state)) - 1);
  const starts = new Uint32Array(257);
  const rows: number[] = [];
  for (let place = 0; place < 256; place++) {
    let ceiling = Infinity;
    let isOutdoors = true;
    // The fluid in the cell above, and the height of its surface.
    let fluid: number = Fluid.none;
    let surface = 0;
    for (let index = sections.length - 1; index >= 0; index--) {
      const { indices } = sections[index];
      // Of a section that is all one block, only the top and the bottom matter.
      for (let level = 15; level >= 0; level -= indices ? 1 : 15) {
        const shape = shapes[index][indices ? indices[level * 256 + place] : 0];
        const y = world.minY + index * 16 + level;
        if (shape.fluid !== Fluid.none && fluid === Fluid.none) surface = y + FLUID_HEIGHT[shape.state];
        if (shape.top === 0) {
          fluid = shape.fluid;
          continue;
        }
        const top = y + shape.top;
        // A fence reaches up through a carpet that lies on it.
        const above = rows.length - ROW_LENGTH;
        if (above >= starts[place] && rows[above] < top) {
          ceiling = rows[above] + rows[above + 1];
          rows.length = above;
        }
        if (ceiling - top >= LEAST_HEADROOM && (indices || level === 15)) {
          const depth = (fluid || shape.fluid) === Fluid.none ? 0 : Math.max(surface - top, 0);
          const covering = depth > 0 ? fluid || shape.fluid : Fluid.none;
          const row: Row = [top, ceiling - top, placeOf(shape.state), covering, depth, +shape.isNarrow, +isOutdoors];
          rows.push(...row);
        }
        ceiling = y + shape.bottom;
        isOutdoors &&= !shape.isRoof;
        fluid = shape.fluid;
      }
    }
    starts[place + 1] = rows.length;
  }
  return { starts, rows: new Float32Array(rows), palette, biomes };
}

export function readFloors({ starts, rows, palette, biomes }: PackedFloors): ColumnFloors {
  const placeOf = (x: number, z: number): number => (Math.floor(z) & 15) * 16 + (Math.floor(x) & 15);
  return {
    at(x, z) {
      const place = placeOf(x, z);
      const floors: Floor[] = [];
      for (let row = starts[place]; row < starts[place + 1]; row += ROW_LENGTH) {
        floors.push({
          y: rows[row],
          headroom: rows[row + 1],
          state: palette[rows[row + 2]],
          fluid: FLUID_NAMES[rows[row + 3]],
          depth: rows[row + 4],
          isNarrow: rows[row + 5] === 1,
          isOutdoors: rows[row + 6] === 1,
        });
      }
      return floors;
    },
    biomeAt: (x, z) => biomeNumbered(biomes[placeOf(x, z)]).name,
  };
}
