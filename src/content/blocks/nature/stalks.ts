// Plants that stack, block upon block.
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { ROOTED, varyingBy } from './defining';
import { FROM_NORTH, FULL, knob, post, solid, squareCross, stillCross, thin, turnedBox } from './parts';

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
];
