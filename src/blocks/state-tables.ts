// What inner loops ask of a state, as flat arrays indexed by its id.
import { packLight } from '../core/light-value';
import { fillsItsFace } from './bake';
import { BAKED_STATES } from './baked-states';
import { Fluid, Layer } from './definition';
import { STATES, valueForState } from './states';

const ALL_FACES = 0b111111;

export const LAYER = Uint8Array.from(STATES, ({ block }) => Layer[block.layer ?? 'opaque']);

export const FLUID = Uint8Array.from(STATES, ({ block, properties }) =>
  properties.waterlogged === 'true' ? Fluid.water : Fluid[block.fluid ?? 'none'],
);

/** 1 for water and lava themselves, as against a block that stands in them. */
export const IS_FLUID_BLOCK = Uint8Array.from(STATES, ({ block }) => Number(block.name === block.fluid));

/** How high the fluid stands in its cell when there is none above it, from 0 to 1. */
export const FLUID_HEIGHT = Float32Array.from(STATES, ({ id, properties }) => {
  if (FLUID[id] === Fluid.none) return 0;
  // Levels 8 and up are falling fluid, as full as a source.
  const level = Number(properties.level ?? 0);
  return (level < 8 ? 8 - level : 8) / 9;
});

/** A bit for each face that the state covers wholly with something opaque. */
export const COVERED_FACES = Uint8Array.from(STATES, ({ id }) =>
  LAYER[id] === Layer.opaque && !IS_FLUID_BLOCK[id]
    ? BAKED_STATES[id].quads.filter(fillsItsFace).reduce((faces, quad) => faces | (1 << quad.face), 0)
    : 0,
);

/** 1 for a full opaque cube, which stops light and sight. */
export const IS_OPAQUE = COVERED_FACES.map((faces) => Number(faces === ALL_FACES));

/** 1 for what darkens the corners beside it. Leaves do, which gives a crown its form. */
export const OCCLUDES = IS_OPAQUE.map((opaque, id) => opaque | Number(BAKED_STATES[id].model.sway === 'leaves'));

export const DIMS_SKY_LIGHT = Uint8Array.from(STATES, ({ id, block }) =>
  Number(block.dimsSkyLight === true || FLUID[id] !== Fluid.none),
);

/** The light that the state gives, packed. */
export const EMISSION = Uint16Array.from(STATES, (state) =>
  packLight(0, ...(valueForState(state.block.emission, state) ?? [0, 0, 0])),
);
