// What clings to a cave's walls, hangs from its roof or carpets its floor.
import { type BlockDefinition, numbers, OFF_BY_DEFAULT, type Properties } from '../../../engine/blocks/definition';
import type { Model, ModelFace } from '../../../engine/blocks/model';
import { box } from '../../../engine/blocks/shapes';
import { parseProperties } from '../parse-properties';
import { SOFT, varyingBy } from '../nature/defining';
import { fourWays, FROM_NORTH, FULL, level, onWall, post, skinOn, stillCross, thin, WHOLE } from '../nature/parts';

export const WALLS = Object.keys(FROM_NORTH);

export const CARPET = post(16, 0, 1);

export const VINE_SHAPE = post(12, 0, 16);

/** Far enough from a wall not to flicker against it. */
export const CLINGING_GAP = 0.25;

/** With no wall set it covers all that it could, as in Minecraft. */
export function clinging(face: ModelFace, gap = CLINGING_GAP): Omit<BlockDefinition, 'name'> {
  const model = (properties: Properties): Model => {
    const chosen = WALLS.filter((wall) => properties[wall] === 'true');
    const walls = chosen.length > 0 ? chosen : WALLS.filter((wall) => wall in properties);
    return thin(
      walls.map((wall) => onWall(wall, face, gap)),
      ...walls.map(skinOn),
    );
  };
  return { ...SOFT, model, replaceable: true, placement: 'clinging', sound: 'leaves', shownAs: { north: 'true' } };
}

/** A vine's growing tip, and the block that makes up the rest of it. */
export function vines(name: string, grows: 'up' | 'down', shared: Partial<BlockDefinition> = {}): BlockDefinition[] {
  return [name, `${name}_plant`].map((part) => ({
    ...SOFT,
    ...shared,
    name: part,
    item: name,
    sound: 'leaves',
    tags: ['climbable'],
    link: { kind: 'shoot', grows, tip: name, stem: `${name}_plant` },
    model: varyingBy('berries', ({ berries }) => stillCross(berries === 'true' ? `${part}_lit` : part, VINE_SHAPE)),
  }));
}

const SPORE_BLOSSOM = [
  level(1, 1, 15, 15, 15.75, { texture: 'spore_blossom_base' }),
  ...fourWays({
    ...level(0, -8, 16, 8, 15.6, { texture: 'spore_blossom', uv: WHOLE }),
    rotation: { origin: [8, 15.6, 8], axis: 'x', degrees: -22.5 },
  }),
];

const BERRIES = { berries: OFF_BY_DEFAULT };

export const CREEPERS: BlockDefinition[] = [
  {
    name: 'vine',
    properties: parseProperties('east=false|true north=false|true south=false|true up=false|true west=false|true'),
    ...clinging({ texture: 'vine', tint: 'foliage' }, 0.8),
    tags: ['climbable'],
  },
  {
    name: 'glow_lichen',
    properties: parseProperties(
      'down=false|true east=false|true north=false|true south=false|true up=false|true waterlogged=false|true west=false|true',
    ),
    ...clinging({ texture: 'glow_lichen' }),
    emission: [5, 7, 6],
  },
  ...vines('cave_vines', 'down', {
    emission: ({ berries }) => (berries === 'true' ? [14, 14, 14] : [0, 0, 0]),
    shownAs: { berries: 'true' },
  }).map((block) => ({
    ...block,
    properties: block.name === 'cave_vines' ? { ...BERRIES, age: numbers(0, 25) } : BERRIES,
  })),
  {
    ...SOFT,
    name: 'hanging_roots',
    properties: parseProperties('waterlogged=false|true'),
    model: stillCross('hanging_roots', post(12, 10, 16)),
    replaceable: true,
  },
  {
    ...SOFT,
    name: 'spore_blossom',
    sound: 'leaves',
    tags: ['sheds_spores'],
    model: thin(SPORE_BLOSSOM, post(12, 13, 16)),
  },
  {
    ...SOFT,
    name: 'cobweb',
    sound: 'wool',
    tags: ['holds_back_fluid'],
    model: stillCross('cobweb', FULL),
    dimsSkyLight: true,
  },
  { name: 'moss_carpet', model: box(CARPET, 'moss_block'), joinsOwnKind: true },
];
