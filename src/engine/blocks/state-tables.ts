// What inner loops ask of a state, as flat arrays indexed by its id.
import { ALL_FACES } from '../../core/faces';
import { packLight } from '../../core/light-value';
import { BAKED_STATES } from './baked-states';
import { Fluid, Layer } from './definition';
import { quartersCovered, wholeFaces } from './quarters';
import { fillById, ID_LIMIT, perState } from './state-registry';
import { type BlockState, valueForState } from './states';

/**
 * A small number for each state, filled in as blocks are initialised. The host holds it with room for all foreign ids, so
 * wider numbers take `perState`, which grows only as those come.
 */
export function tabulate<Table extends Uint8Array | Uint16Array>(
  Type: new (length: number) => Table,
  valueOf: (state: BlockState) => number | boolean,
): Table {
  const table = new Type(ID_LIMIT);
  fillById(table, (state) => Number(valueOf(state)));
  return table;
}

/** The state itself or, for a foreign one, the known state that it looks and behaves like. */
export const KNOWN_STATE = tabulate(Uint16Array, ({ id }) => id);

export const LAYER = tabulate(Uint8Array, ({ block }) => Layer[block.layer ?? 'opaque']);

export const FLUID = tabulate(Uint8Array, ({ block, properties }) =>
  properties.waterlogged === 'true' ? Fluid.water : Fluid[block.fluid ?? 'none'],
);

/** 1 for water and lava themselves, as against a block that stands in them. */
export const IS_FLUID_BLOCK = tabulate(Uint8Array, ({ block }) => block.flow !== undefined);

/** 0 for a source and for what stands in water, 1 to 7 as a flow thins, and 8 and up where it falls. */
export const FLUID_LEVEL = tabulate(Uint8Array, ({ id, properties }) => IS_FLUID_BLOCK[id] && Number(properties.level));
export const FALLING_LEVEL = 8;

/** How much of its cell a source fills. */
export const SOURCE_HEIGHT = 8 / 9;

/** How high the fluid stands in its cell when there is none above it, from 0 to 1. */
export const FLUID_HEIGHT = perState<number>(({ id }) => {
  if (FLUID[id] === Fluid.none) return 0;
  // Falling fluid is as full as a source.
  return Math.fround((FLUID_LEVEL[id] < FALLING_LEVEL ? 8 - FLUID_LEVEL[id] : 8) / 9);
});

/** The quarters of its cell's walls that the state covers with something opaque. See `quarters.ts`. */
export const COVERED_QUARTERS = perState<number>(({ id }) =>
  LAYER[id] === Layer.opaque ? quartersCovered(BAKED_STATES[id].outline) : 0,
);

/** A bit for each face that the state covers wholly with something opaque. */
export const COVERED_FACES = tabulate(Uint8Array, ({ id }) => wholeFaces(COVERED_QUARTERS[id]));

/** 1 for a full opaque cube, which stops light and sight. */
export const IS_OPAQUE = tabulate(Uint8Array, ({ id }) => COVERED_FACES[id] === ALL_FACES);

/** 1 for what darkens the corners beside it from every side. Leaves do, which gives a crown its form. */
export const OCCLUDES = tabulate(Uint8Array, ({ id }) => IS_OPAQUE[id] || BAKED_STATES[id].model.sway === 'leaves');

/** The quarters by which a slab or stairs keep light from passing, though their own cell is lit. */
export const SHADING_QUARTERS = perState<number>(({ id, block }) =>
  block.stopsLightByShape ? COVERED_QUARTERS[id] : 0,
);

export const DIMS_SKY_LIGHT = tabulate(
  Uint8Array,
  ({ id, block }) => block.dimsSkyLight === true || FLUID[id] !== Fluid.none,
);

/** The light that the state gives, packed. */
export const EMISSION = tabulate(Uint16Array, (state) => {
  const levels = valueForState(state.block.emission, state);
  return levels ? packLight(0, ...levels) : 0;
});
