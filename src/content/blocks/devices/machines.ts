// The blocks that a circuit drives.
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Box, Model } from '../../../engine/blocks/model';
import type { Family } from '../family';
import { cut, firelight, FRONT_SHOWN, FULL, piece, type Skin, when, whileLit, wrapped } from './pieces';
import { fromNorth, fromUp, oriented } from './turning';
import { cube } from '../../../engine/blocks/shapes';

const PISTON_PLATE: Box = [0, 0, 0, 16, 16, 4];

function pistonTop(isSticky: boolean): string {
  return isSticky ? 'piston_top_sticky' : 'piston_top';
}

function piston(name: string): BlockDefinition {
  return {
    name,
    model: ({ extended, facing }) => {
      const inset = extended === 'true' ? 4 : 0;
      const body = piece([0, 0, inset, 16, 16, 16], {
        ...wrapped(cut('piston_side', 0, inset, 16, 16)),
        north: inset ? 'piston_inner' : pistonTop(name === 'sticky_piston'),
        south: 'piston_bottom',
      });
      return { elements: [body], ...fromNorth(facing) };
    },
    stopsLightByShape: true,
    shownAs: { facing: 'up' },
  };
}

/** Its rod reaches into the next cell, to meet the piston's body. */
function pistonHead({ facing, short, type }: Properties): Model {
  const length = short === 'true' ? 12 : 16;
  const grain = cut('piston_side', 16 - length, 0, 16, 4);
  const lengthwise = { ...grain, turns: 1 };
  return {
    elements: [
      piece(PISTON_PLATE, {
        ...wrapped(cut('piston_side', 0, 0, 16, 4)),
        north: pistonTop(type === 'sticky'),
        south: 'piston_top',
      }),
      piece([6, 6, 4, 10, 10, 4 + length], { west: grain, east: grain, up: lengthwise, down: lengthwise }),
    ],
    shape: [PISTON_PLATE, [6, 6, 4, 10, 10, 16]],
    ...fromNorth(facing),
  };
}

function dispenser(name: string): BlockDefinition {
  const level = piece(FULL, { all: 'furnace_top', sides: 'furnace_side', north: `${name}_front` });
  const upright = piece(FULL, { all: 'furnace_top', up: `${name}_front_vertical` });
  return {
    ...FRONT_SHOWN,
    name,
    model: ({ facing }) =>
      facing === 'up' || facing === 'down'
        ? { elements: [upright], ...fromUp(facing) }
        : { elements: [level], ...fromNorth(facing) },
  };
}

function observer({ facing, powered }: Properties): Model {
  const skin: Skin = {
    sides: 'observer_side',
    north: 'observer_front',
    south: `observer_back${when(powered, '_on')}`,
    up: cut('observer_top', 0, 16, 16, 0),
    down: 'observer_top',
  };
  return { elements: [piece(FULL, skin)], ...fromNorth(facing) };
}

function crafter(properties: Properties): Model {
  const { crafting, triggered } = properties;
  const phase = when(crafting, '_crafting') || when(triggered, '_triggered');
  const skin: Skin = {
    north: `crafter_north${when(crafting, '_crafting')}`,
    south: `crafter_south${phase && '_triggered'}`,
    west: `crafter_west${phase}`,
    east: `crafter_east${phase}`,
    up: { texture: `crafter_top${phase}`, turns: 2 },
    down: 'crafter_bottom',
  };
  return { elements: [piece(FULL, skin)], ...oriented(properties) };
}

/** A clear skin round a denser core. */
function jelly(name: string, skin: string, inset: number, core: Skin): BlockDefinition {
  const far = 16 - inset;
  return {
    name,
    model: { elements: [piece([inset, inset, inset, far, far, far], core), piece(FULL, { all: skin })], shape: [FULL] },
    layer: 'translucent',
    joinsOwnKind: true,
    dimsSkyLight: true,
    sound: 'dirt',
  };
}

export const MACHINES: Family = {
  Redstone: [
    piston('piston'),
    piston('sticky_piston'),
    { name: 'piston_head', model: pistonHead, stopsLightByShape: true, item: 'piston' },
    { ...jelly('slime_block', 'slime_block', 3, { all: 'slime_block' }), slipperiness: 0.8 },
    {
      ...jelly('honey_block', 'honey_block_bottom', 1, {
        sides: 'honey_block_side',
        up: 'honey_block_top',
        down: 'honey_block_bottom',
      }),
      collision: [[1, 0, 1, 15, 15, 15]],
    },
    dispenser('dispenser'),
    dispenser('dropper'),
    { name: 'observer', placement: 'away', joinsWire: 'back', model: observer },
    { name: 'crafter', model: crafter, shownAs: { orientation: 'south_up' } },
    {
      name: 'redstone_lamp',
      sound: 'glass',
      model: ({ lit }) => cube(`redstone_lamp${when(lit, '_on')}`),
      emission: whileLit(firelight(15)),
    },
    { name: 'note_block', sound: 'wood', model: cube('note_block') },
    { name: 'jukebox', sound: 'wood', joinsWire: 'any', model: cube('jukebox_side', 'jukebox_top', 'jukebox_side') },
    { name: 'target', sound: 'grass', joinsWire: 'any', model: cube('target_side', 'target_top') },
    { name: 'tnt', sound: 'grass', model: cube('tnt_side', 'tnt_top', 'tnt_bottom') },
  ],
};
