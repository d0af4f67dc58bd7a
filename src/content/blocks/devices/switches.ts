// What a player presses, pulls or trips.
import { FACE_NAMES } from '../../../core/faces';
import { bakeBoxes } from '../../../engine/blocks/bake';
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement, Rotation } from '../../../engine/blocks/model';
import { SIDES } from '../../../engine/blocks/sides';
import type { Family } from '../family';
import { WOODS } from '../furnishings/parts';
import { cut, piece } from './pieces';
import { fromNorth, mounted } from './turning';
import { box } from '../../../engine/blocks/shapes';
import { sounding } from '../family';

/** One for each kind of stone and of wood. */
function inEachMaterial(define: (material: string, texture: string) => BlockDefinition): BlockDefinition[] {
  return [
    ...['stone', 'polished_blackstone'].map((stone) => define(stone, stone)),
    ...sounding(
      'wood',
      WOODS.map((wood) => define(wood, `${wood}_planks`)),
    ),
  ];
}

function plate(material: string, texture: string): BlockDefinition {
  const [raised, pressed] = [1, 0.5].map((height) => box([1, 0, 1, 15, height, 15], texture));
  return {
    name: `${material}_pressure_plate`,
    model: ({ powered, power }) => (powered === 'true' || Number(power) > 0 ? pressed : raised),
    collision: [],
    support: 'point',
    tags: ['holds_back_fluid', 'rests_on_rim'],
    joinsWire: 'any',
  };
}

function button(material: string, texture: string): BlockDefinition {
  return {
    name: `${material}_button`,
    joinsWire: 'any',
    model: (properties) => {
      const bounds: Box = [5, 0, 6, 11, properties.powered === 'true' ? 1 : 2, 10];
      // Turned before it gets faces, so that its grain lines up with the wall behind it.
      const [turned] = bakeBoxes(mounted(properties), [bounds]);
      return box(turned.map((blocks) => blocks * 16) as [...Box], texture);
    },
    collision: [],
    support: 'wall',
    shownAs: { face: 'floor' },
  };
}

function tilt(degrees: number, y: number, z: number): Rotation {
  return { origin: [8, y, z], axis: 'x', degrees };
}

function lever(properties: Properties): Model {
  const handle = piece([7, 1, 7, 9, 11, 9], { sides: cut('lever', 7, 6, 9, 16), up: cut('lever', 7, 6, 9, 8) });
  return {
    elements: [
      piece([5, 0, 4, 11, 3, 12], { all: 'cobblestone' }),
      { ...handle, rotation: tilt(properties.powered === 'true' ? -45 : 45, 1, 8) },
    ],
    shape: [[5, 0, 4, 11, 6, 12]],
    ...mounted(properties),
  };
}

/** Runs from the north wall. A taut one has rows of its own in the texture. */
function thread(length: number, isTaut: boolean): ModelElement {
  const row = isTaut ? 6 : 4;
  return piece([7.75, 1.5, 0, 8.25, 1.5, length], { up: { ...cut('tripwire', 0, row, 16, row + 2), turns: 1 } });
}

function tripwire(properties: Properties): Model {
  const joined = SIDES.flatMap((side, turns) => (properties[FACE_NAMES[side]] === 'true' ? turns : []));
  // A loose end runs on across its cell.
  const [first = 0] = joined;
  const arms = joined.length > 1 ? joined : [first, first ^ 2];
  return {
    elements: arms.map((turnsY) => ({ ...thread(8, properties.attached === 'true'), turnsY })),
    shape: [[0, 0, 0, 16, 2.5, 16]],
    flatLit: true,
  };
}

/** An arm with a ring at its end. It points up when free, and a string pulls it down. */
function tripwireHook({ attached, powered, facing }: Properties): Model {
  const rotation = tilt(powered === 'true' ? -30 : attached === 'true' ? -18 : 40, 6, 14);
  const arm = piece([7.25, 5.25, 10, 8.75, 6.75, 14.5], { all: 'oak_planks', south: null });
  const ring = piece([6, 5.6, 6.5, 10, 6.4, 10.5], {
    all: cut('tripwire_hook', 5, 3, 11, 9),
    sides: cut('tripwire_hook', 5, 3, 11, 4),
  });
  return {
    elements: [
      piece([6, 1, 14, 10, 9, 16], { all: 'oak_planks' }),
      { ...arm, rotation },
      { ...ring, rotation },
      ...(attached === 'true' ? [{ ...thread(7.5, true), rotation: tilt(powered === 'true' ? -6 : -17, 1.5, 0) }] : []),
    ],
    shape: [[5, 0, 10, 11, 10, 16]],
    flatLit: true,
    ...fromNorth(facing),
  };
}

export const SWITCHES: Family = {
  Redstone: [
    { name: 'lever', joinsWire: 'any', model: lever, collision: [], support: 'wall', shownAs: { face: 'floor' } },
    ...inEachMaterial(button),
    ...inEachMaterial(plate),
    ...sounding('metal', plate('light_weighted', 'gold_block'), plate('heavy_weighted', 'iron_block')),
    {
      name: 'tripwire_hook',
      sound: 'wood',
      joinsWire: 'any',
      model: tripwireHook,
      layer: 'cutout',
      collision: [],
      support: 'wall',
      shownAs: { facing: 'south' },
    },
    {
      name: 'tripwire',
      sound: 'wool',
      link: { kind: 'arms', joins: { tripwire: 'any', tripwire_hook: 'facing' } },
      model: tripwire,
      layer: 'cutout',
      collision: [],
    },
  ],
};
