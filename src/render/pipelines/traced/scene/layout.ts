// How the traced scene lies on the GPU. TypeScript writes it and GLSL reads it from these definitions.
//
//   tracedBricks  a 3D texture with a `BRICK` for each 4×4×4 cells
//   tracedWords   each brick's `CELL`s, each shape's `SHAPE_ENTRY`s, and each section's `LAMP_SLOT`s
//   tracedFloats  `TRACED_QUAD`s and `TRACED_LAMP`s
import { bitLayoutToGlsl, defineBitLayout } from '../../../../core/bit-layout';
import { FLOAT_TABLE_WIDTH } from '../../../entities/float-table';
import { defineRecord } from '../../../gl/float-record';
import { prefixed } from '../../../shading/shader-library';

export const WORDS_WIDTH = 4096;
/** A lamp's light fades to nothing at this distance, so that a place need know only of the lamps round it. */
export const LAMP_REACH_BLOCKS = 24;

/**
 * The first two words have a bit for each cell that holds a quad, and a byte of those for each 2×2×2 cells. `cells` is
 * where their words start, and `lamps` where the number of its section's lamp slots is, with the slots after it.
 *
 * A brick with no quads has 0 for `cells`. Its first eight bytes then give, for each octant, the side in bricks of the
 * empty cube that reaches from it that way.
 */
export const BRICK = defineBitLayout({ lowMask: 32 }, { highMask: 32 }, { cells: 32 }, { lamps: 32 });
export const BRICK_WORDS = 4;

/** `shape` is where its entries start. An opaque cube has six, in the order of `Face`, and a ray need test none of them. */
export const CELL = defineBitLayout({ shape: 27, isCube: 1, sky: 4 });
/** `quad` is the texel that the quad starts at. A cube's hidden faces have 0. */
export const SHAPE_ENTRY = defineBitLayout({ quad: 28, isScattered: 1, isLast: 1 });
/** A lamp fills a number of its section's slots, `copies`, by how much light it gives there. */
export const LAMP_SLOT = defineBitLayout({ lamp: 24, copies: 8 });

/** Where a quad's texture is. */
export const Source = { blocks: 0, skins: 1, decorations: 2 } as const;
export const Opacity = { opaque: 0, cutout: 1, translucent: 2 } as const;
/** They fit a float's 24 bits. */
export const QUAD_TRAITS = defineBitLayout({
  material: 3,
  tint: 2,
  source: 2,
  opacity: 2,
  isTriangle: 1,
  isOneSided: 1,
  isLamp: 1,
});

/**
 * Three planes, from its cell's corner. It lies in the first, and the others give a point's shares of its two edges.
 * `tile` is a skin's: see `ENTITY_QUAD`.
 */
export const TRACED_QUAD = defineRecord(
  'TracedQuad',
  { plane: 4 },
  { right: 4 },
  { up: 4 },
  { uv: 2, uvRight: 2 },
  { uvUp: 2, textureLayer: 1, traits: 1 },
  { color: 3, glow: 1 },
  { tile: 3 },
);

/** A cube of light, `size` blocks a side. `levels` are its block's, from 0 to 1. */
export const TRACED_LAMP = defineRecord('TracedLamp', { middle: 3, power: 1 }, { levels: 3, size: 1 });

const BIT_LAYOUTS = { brick: BRICK, cell: CELL, entry: SHAPE_ENTRY, lampSlot: LAMP_SLOT, trait: QUAD_TRAITS };

export const LAYOUT_GLSL = [
  ...Object.entries(BIT_LAYOUTS).map(([prefix, layout]) => bitLayoutToGlsl(prefix, layout)),
  TRACED_QUAD.glsl,
  TRACED_LAMP.glsl,
].join('\n');

export const LAYOUT_CONSTANTS = {
  ...prefixed('SOURCE', Source),
  ...prefixed('OPACITY', Opacity),
  FLOAT_TABLE_WIDTH,
  LAMP_REACH_BLOCKS,
  WORDS_WIDTH,
};
