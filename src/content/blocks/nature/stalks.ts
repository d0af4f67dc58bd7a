// Plants that stack, block upon block.
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { ROOTED, SOFT, varyingBy } from './defining';
import { crossed, FROM_NORTH, FULL, knob, post, solid, squareCross, stillCross, thin, turnedBox, WHOLE } from './parts';
import type { Link } from '../../../engine/blocks/definition';

export function bambooStalk(width: number, bottom = 0): ModelElement {
  const texture = 'bamboo_stalk';
  const end = (top: number): ModelFace => ({ texture, uv: [13, top, 13 + width, top + width] });
  return solid(post(width, bottom, 16), { texture, uv: [0, 0, width, 16 - bottom] }, end(0), end(4));
}

function bamboo({ age, leaves }: Properties): Model {
  const foliage = leaves === 'none' ? [] : squareCross(`bamboo_${leaves}_leaves`);
  return thin([bambooStalk(2 + Number(age)), ...foliage], post(leaves === 'large' ? 10 : 6, 0, 16));
}

const CHORUS = { texture: 'chorus_plant' };
const CHORUS_ARM = knob([4, 4, 0, 12, 12, 4], CHORUS);
/** Where no arm grows, each side swells in a different way. */
const CHORUS_SWELLINGS = [knob([4, 4, 3, 12, 12, 4], CHORUS), knob([5, 5, 2, 11, 11, 4], CHORUS)];

function chorusPlant(properties: Properties): Model {
  const elements = [solid(post(8, 4, 12), CHORUS, CHORUS, CHORUS)];
  const shape = [post(10, 3, 13)];
  Object.entries(FROM_NORTH).forEach(([side, turns], place) => {
    const isJoined = properties[side] === 'true';
    elements.push({ ...(isJoined ? CHORUS_ARM : CHORUS_SWELLINGS[place % 3 === 1 ? 1 : 0]), ...turns, locksUv: true });
    if (isJoined) shape.push(turnedBox(side, [3, 3, 0, 13, 13, 3]));
  });
  return { elements, shape };
}

function chorusFlower(texture: string): Model {
  const elements = Object.entries(FROM_NORTH).map(([side, turns]) => ({
    ...knob([2, 2, 0, 14, 14, 2], side === 'down' ? CHORUS : { texture }, CHORUS),
    ...turns,
  }));
  return { elements, shape: [FULL] };
}

function dripleafStem(top: number): ModelElement[] {
  return crossed(post(9, 0, top, 8, 12), { texture: 'big_dripleaf_stem', uv: [3, 0, 14, 16] });
}

const LEAF_DROOP_DEGREES: Record<string, number> = { none: 0, unstable: 0, partial: -22.5, full: -45 };

function bigDripleaf({ facing, tilt }: Properties): Model {
  const fringe = (part: string, left: number): ModelFace => ({
    texture: `big_dripleaf_${part}`,
    uv: [left, 0, 16 - left, 4],
  });
  const leaf: ModelElement = {
    box: [0.1, 11, 0.1, 15.9, 15, 15.9],
    faces: {
      up: { texture: 'big_dripleaf_top', uv: WHOLE },
      north: fringe('tip', 0),
      west: fringe('side', 0),
      east: fringe('side', 16),
    },
    rotation: { origin: [8, 15, 16], axis: 'x', degrees: LEAF_DROOP_DEGREES[tilt] },
  };
  return {
    ...thin(
      [leaf, ...dripleafStem(LEAF_DROOP_DEGREES[tilt] === 0 ? 14.9 : 12)],
      post(16, 11, 15),
      post(6, 0, 11, 8, 12),
    ),
    ...FROM_NORTH[facing],
  };
}

function smallDripleaf({ facing, half }: Properties): Model {
  const leaf = (height: number, turnsY: number): ModelElement => ({
    ...solid(
      [1, height - 1, 1, 8, height, 8],
      { texture: 'small_dripleaf_side', uv: [0, 0, 8, 1] },
      { texture: 'small_dripleaf_top', uv: [0, 0, 8, 8] },
    ),
    turnsY,
  });
  const elements =
    half === 'upper'
      ? [
          leaf(8, 0),
          leaf(3, 2),
          leaf(12, 3),
          ...crossed(post(7, 0, 14), { texture: 'small_dripleaf_stem_top', uv: [5, 0, 12, 14] }),
        ]
      : crossed(post(7, 0, 16), { texture: 'small_dripleaf_stem_bottom', uv: [5, 0, 12, 16] });
  return { ...thin(elements, post(12, 0, 13)), ...FROM_NORTH[facing] };
}

const DRIPLEAF: Link = { kind: 'shoot', grows: 'up', tip: 'big_dripleaf', stem: 'big_dripleaf_stem' };

export const STALKS: BlockDefinition[] = [
  {
    name: 'bamboo',
    sound: 'wood',
    tags: ['above_ground'],
    layer: 'cutout',
    model: varyingBy('age leaves', bamboo),
    collision: [post(3, 0, 16)],
    support: 'stem',
    shownAs: { leaves: 'small' },
  },
  {
    ...ROOTED,
    name: 'bamboo_sapling',
    tags: ['holds_back_fluid'],
    model: stillCross('bamboo_stage0', post(8, 0, 12)),
    item: 'bamboo',
  },
  {
    name: 'chorus_plant',
    sound: 'wood',
    link: { kind: 'arms', joins: { chorus_plant: 'any', chorus_flower: 'any', end_stone: 'below' } },
    model: chorusPlant,
    shownAs: { up: 'true', down: 'true' },
  },
  {
    name: 'chorus_flower',
    layer: 'cutout',
    model: varyingBy('age', ({ age }) => chorusFlower(age === '5' ? 'chorus_flower_dead' : 'chorus_flower')),
  },
  {
    name: 'big_dripleaf',
    sound: 'leaves',
    link: DRIPLEAF,
    layer: 'cutout',
    model: varyingBy('facing tilt', bigDripleaf),
    collision: ({ tilt }) => (tilt === 'full' ? [] : [post(16, 11, tilt === 'partial' ? 13 : 15)]),
  },
  {
    ...SOFT,
    name: 'big_dripleaf_stem',
    tags: ['above_ground'],
    sound: 'leaves',
    link: DRIPLEAF,
    model: ({ facing }) => ({ ...thin(dripleafStem(16), post(6, 0, 16, 8, 12)), ...FROM_NORTH[facing] }),
    item: 'big_dripleaf',
  },
  { ...ROOTED, name: 'small_dripleaf', sound: 'leaves', model: smallDripleaf, shownAs: { half: 'upper' } },
];
