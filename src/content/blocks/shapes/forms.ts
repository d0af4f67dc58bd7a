// The forms that a material can be cut into.
import { type BlockDefinition, FACINGS, OFF_BY_DEFAULT, type Properties } from '../../../engine/blocks/definition';
import { memoize } from '../../../core/memoize';
import type { Model } from '../../../engine/blocks/model';
import { bars, fence, fenceCollision, gate, gateCollision, pane, wall, wallCollision } from './barriers';
import { door, trapdoor } from './panels';
import { slab, stairs } from './steps';
import { skin } from './parts';

type Form = (name: string, textures: Record<string, string>) => BlockDefinition;

/** Blocks of one form share their properties, and so each shape is made once for all the materials. */
function form(shapeOf: (properties: Properties) => Model, shared: Omit<BlockDefinition, 'name' | 'model'>): Form {
  const sharedShape = memoize((properties: Properties) => {
    const { elements, oneSided, shape = elements.map(({ box }) => box) } = shapeOf(properties);
    return { elements, oneSided, shape };
  });
  return (name, textures) => ({
    ...shared,
    name,
    model: (properties) => {
      const { elements, oneSided, shape } = sharedShape(properties);
      return { elements, oneSided, shape, textures };
    },
  });
}

const waterlogged = OFF_BY_DEFAULT;
const HALVES = ['bottom', 'top'];
const OPENABLE = { facing: FACINGS, open: OFF_BY_DEFAULT, powered: OFF_BY_DEFAULT };

function onEachSide(values: readonly string[]): Record<string, readonly string[]> {
  return { north: values, east: values, south: values, west: values, waterlogged };
}

export const slabOf = form(slab, {
  form: 'slab',
  properties: { type: [...HALVES, 'double'], waterlogged },
  stopsLightByShape: true,
});

export const stairsOf = form(stairs, {
  form: 'stairs',
  properties: {
    facing: FACINGS,
    half: HALVES,
    shape: ['straight', 'inner_left', 'inner_right', 'outer_left', 'outer_right'],
    waterlogged,
  },
  stopsLightByShape: true,
});

export const fenceOf = form(fence, {
  form: 'fence',
  properties: onEachSide(OFF_BY_DEFAULT),
  collision: memoize(fenceCollision),
  shownAs: { east: 'true', west: 'true' },
});

export const gateOf = form(gate, {
  form: 'gate',
  properties: { ...OPENABLE, in_wall: OFF_BY_DEFAULT },
  collision: memoize(gateCollision),
});

export const wallOf = form(wall, {
  form: 'wall',
  properties: { ...onEachSide(['none', 'low', 'tall']), up: ['true', 'false'] },
  collision: memoize(wallCollision),
  shownAs: { east: 'low', west: 'low' },
});

const PANE = {
  form: 'pane',
  properties: onEachSide(OFF_BY_DEFAULT),
  shownAs: { east: 'true', west: 'true' },
} as const;

export const paneOf = form(pane, { ...PANE, layer: 'translucent', joinsOwnKind: true, sound: 'glass' });
export const barsOf = form(bars, { ...PANE, layer: 'cutout', sound: 'metal' });

export const doorOf = form(door, {
  form: 'door',
  properties: { ...OPENABLE, half: ['lower', 'upper'], hinge: ['left', 'right'] },
  layer: 'cutout',
  support: 'floor',
});

export const trapdoorOf = form(trapdoor, {
  form: 'trapdoor',
  properties: { ...OPENABLE, half: HALVES, waterlogged },
  layer: 'cutout',
});

/** A material's door and trapdoor. Their textures are named after `look`. */
export function doorsOf(material: string, look = material): BlockDefinition[] {
  return [
    doorOf(`${material}_door`, { lower: `${look}_door_bottom`, upper: `${look}_door_top` }),
    trapdoorOf(`${material}_trapdoor`, { hatch: `${look}_trapdoor` }),
  ];
}

export function steps(name: string, texture = name): BlockDefinition[] {
  return [stairsOf(`${name}_stairs`, skin(texture)), slabOf(`${name}_slab`, skin(texture))];
}
