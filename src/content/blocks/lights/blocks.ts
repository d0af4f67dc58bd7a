import { type BlockDefinition, FACINGS, OFF_BY_DEFAULT, type Properties } from '../../../engine/blocks/definition';
import { lantern, torch, wallTorch } from '../shapes/small-things';
import { cube } from '../../../engine/blocks/shapes';
import { blocksOf, sharing } from '../family';

/** A standing torch and its wall form. `kind` is the prefix of both names. */
function torches(kind: string, emission: BlockDefinition['emission'], properties = {}): BlockDefinition[] {
  const name = `${kind}torch`;
  const wallVariant = `${kind}wall_torch`;
  const texture = ({ lit }: Properties): string => (lit === 'false' ? `${name}_off` : name);
  const shared = { layer: 'cutout', collision: [], emission, sound: 'wood' } satisfies Partial<BlockDefinition>;
  return [
    { ...shared, name, properties, model: (state) => torch(texture(state)), support: 'point', wallVariant },
    {
      ...shared,
      name: wallVariant,
      properties: { facing: FACINGS, ...properties },
      model: (state) => wallTorch(texture(state), state.facing),
      support: 'wall',
      item: name,
    },
  ];
}

// Firelight stores equal channels, because unequal ones drift in hue as they fade. Shading warms it.
const LIGHTS: BlockDefinition[] = [
  ...torches('', [14, 14, 14]),
  ...torches('soul_', [3, 8, 10]),
  ...sharing(
    { joinsWire: 'any' },
    torches('redstone_', ({ lit }) => (lit === 'true' ? [7, 1, 0] : [0, 0, 0]), { lit: ['true', 'false'] }),
  ),
  {
    name: 'lantern',
    sound: 'metal',
    properties: { hanging: OFF_BY_DEFAULT, waterlogged: OFF_BY_DEFAULT },
    model: ({ hanging }) => lantern('lantern', hanging === 'true'),
    layer: 'cutout',
    support: 'point',
    emission: [15, 15, 15],
  },
  { name: 'glowstone', sound: 'glass', model: cube('glowstone'), emission: [15, 15, 15] },
];

export const BLOCKS = blocksOf({ Lights: LIGHTS });
