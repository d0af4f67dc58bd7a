// Blocks that are open at the top, and what they hold.
import { FACE_NAMES } from '../../../core/faces';
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { toward } from '../shapes/parts';
import { facingOf, SIDES } from '../../../engine/blocks/sides';
import { firelight, piece } from './pieces';
import { familySounding } from '../family';

type Vessel = Required<Pick<Model, 'elements' | 'shape'>>;

function surface(height: number, up: string | ModelFace): ModelElement {
  return piece([2, height, 2, 14, height, 14], { up });
}

/** Four walls from `low` up, round a floor whose top is at `floor`. */
function basin(low: number, floor: number, side: string, rim: string, inside: string): Vessel {
  const walls = SIDES.flatMap((wall) => [
    piece(toward(wall, [0, 16, 0, 14, 16, 2]), { up: rim }),
    piece(toward(wall, [2, floor, 2, 14, 16, 2]), { [FACE_NAMES[wall ^ 1]]: side }),
  ]);
  return {
    elements: [piece([0, low, 0, 16, 16, 16], { sides: side, down: inside }), surface(floor, inside), ...walls],
    shape: [[0, low, 0, 16, floor, 16], ...SIDES.map((wall) => toward(wall, [0, low, 0, 16, 16, 2]))],
  };
}

function withParts({ elements, shape }: Vessel, parts: ModelElement[]): Vessel {
  return { elements: [...elements, ...parts], shape: [...shape, ...parts.map(({ box }) => box)] };
}

function filled({ elements, shape }: Vessel, height: number, contents: string | ModelFace): Model {
  return { elements: [...elements, surface(height, contents)], shape };
}

/** Each leg is an L. */
const LEG: Box[] = [
  [0, 0, 0, 4, 3, 2],
  [0, 0, 2, 2, 3, 4],
];

const CAULDRON = withParts(
  basin(3, 4, 'cauldron_side', 'cauldron_top', 'cauldron_inner'),
  SIDES.flatMap((side) =>
    LEG.map((box) => piece(toward(side, box), { sides: 'cauldron_side', down: 'cauldron_bottom' })),
  ),
);

function cauldronOf(name: string, contents: string | ModelFace): BlockDefinition {
  return {
    name: `${name}_cauldron`,
    model: ({ level = '3' }) => filled(CAULDRON, 6 + Number(level) * 3, contents),
    shownAs: { level: '3' },
  };
}

const COMPOSTER = basin(0, 2, 'composter_side', 'composter_top', 'composter_bottom');

function composter({ level }: Properties): Model {
  if (level === '0') return COMPOSTER;
  return level === '8'
    ? filled(COMPOSTER, 15, 'composter_ready')
    : filled(COMPOSTER, 1 + Number(level) * 2, 'composter_compost');
}

const HOPPER_BOWL = basin(10, 11, 'hopper_outside', 'hopper_top', 'hopper_inside');

function hopper(properties: Properties): Model {
  const skin = { all: 'hopper_outside', down: 'hopper_inside' };
  const spout =
    properties.facing === 'down'
      ? piece([6, 0, 6, 10, 4, 10], { ...skin, up: null })
      : piece(toward(facingOf(properties), [6, 4, 0, 10, 8, 4]), skin);
  return withParts(HOPPER_BOWL, [piece([4, 4, 4, 12, 10, 12], { ...skin, up: null }), spout]);
}

export const VESSELS = familySounding('metal', {
  Redstone: [{ name: 'hopper', model: hopper }],
  Furniture: [
    { name: 'cauldron', model: CAULDRON },
    cauldronOf('water', { texture: 'water_still', tint: 'water', layer: 'translucent' }),
    { ...cauldronOf('lava', 'lava_still'), emission: firelight(15) },
    cauldronOf('powder_snow', 'powder_snow'),
    { name: 'composter', sound: 'wood', model: composter },
  ],
});
