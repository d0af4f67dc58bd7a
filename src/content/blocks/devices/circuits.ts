// What is laid along the ground: wire, the gates between wires, and rails.
import { BOARD, LAID, rail } from '../mines/fittings';
import { FACE_NAMES } from '../../../core/faces';
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import { memoize } from '../../../core/memoize';
import type { Box, Model, ModelElement } from '../../../engine/blocks/model';
import { toward } from '../shapes/parts';
import { SIDES } from '../../../engine/blocks/sides';
import type { Family } from '../family';
import { cut, piece, when } from './pieces';
import { fromSouth } from './turning';
import { box } from '../../../engine/blocks/shapes';

/** Dull red without power, a step brighter with any, and nearly orange with all. */
function wireTint(power: number): `#${string}` {
  const channels = [power === 0 ? 84 : 105 + power * 10, Math.max(12, power * 12 - 126), 12];
  return `#${channels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

/** Each piece lies at a height of its own, so that none flickers against another where they cross. */
const wirePieces = memoize((power: string) => {
  const tint = wireTint(Number(power));
  const [dot, alongZ, alongX] = ['dot', 'line0', 'line1'].map((name) => ({ texture: `redstone_dust_${name}`, tint }));
  return {
    dot: piece([0, 0.5, 0, 16, 0.5, 16], { up: dot }),
    arms: [
      piece([0, 0.25, 0, 16, 0.25, 8], { up: alongZ }),
      { ...piece([0, 0.375, 8, 16, 0.375, 16], { up: alongX }), turnsY: 3 },
      piece([0, 0.25, 8, 16, 0.25, 16], { up: alongZ }),
      { ...piece([0, 0.375, 0, 16, 0.375, 8], { up: alongX }), turnsY: 3 },
    ],
    climbs: SIDES.map((_, turnsY) => ({ ...piece([0, 0, 0.25, 16, 16, 0.25], { south: alongX }), turnsY })),
  };
});

const wireOutline = memoize((runs: string): Box[] => [
  [3, 0, 3, 13, 1, 13],
  ...runs
    .split(',')
    .flatMap((run, index) => (run === 'none' ? [] : [toward(SIDES[index], [3, 0, 0, 13, run === 'up' ? 16 : 1, 3])])),
]);

function wire(properties: Properties): Model {
  const { dot, arms, climbs } = wirePieces(properties.power);
  const runs = SIDES.map((side) => properties[FACE_NAMES[side]]);
  const [north, east, south, west] = runs.map((run) => run !== 'none');
  const isStraight = (north || south) !== (east || west);
  return {
    elements: [
      ...(isStraight ? [] : [dot]),
      ...arms.filter((_, index) => runs[index] !== 'none'),
      ...climbs.filter((_, index) => runs[index] === 'up'),
    ],
    shape: wireOutline(runs.join()),
    flatLit: true,
  };
}

function stubTorch(x: number, z: number, height: number, isLit: boolean): ModelElement {
  const texture = isLit ? 'redstone_torch' : 'redstone_torch_off';
  return piece([x, 2, z, x + 2, 2 + height, z + 2], {
    sides: cut(texture, 7, 6, 9, 6 + height),
    up: cut(texture, 7, 6, 9, 8),
  });
}

/** A stone board whose signal leaves to the north, with what `fittings` stands on it. */
function gate(name: string, fittings: (properties: Properties, isOn: boolean) => ModelElement[]): BlockDefinition {
  return {
    name,
    model: (properties) => ({
      elements: [
        piece(BOARD, { all: 'smooth_stone', up: name + when(properties.powered, '_on') }),
        ...fittings(properties, properties.powered === 'true'),
      ],
      shape: [BOARD],
      ...fromSouth(properties.facing),
    }),
    support: 'floor',
  };
}

const repeater = gate('repeater', ({ delay, locked }, isOn) => {
  const z = 4 + Number(delay) * 2;
  const slider = locked === 'true' ? piece([2, 2, z, 14, 4, z + 2], { all: 'bedrock', down: null }) : null;
  return [stubTorch(7, 2, 5, isOn), slider ?? stubTorch(7, z, 5, isOn)];
});

const comparator = gate('comparator', ({ mode }, isOn) => [
  stubTorch(7, 2, 3, mode === 'subtract'),
  stubTorch(4, 11, 5, isOn),
  stubTorch(10, 11, 5, isOn),
]);

export const CIRCUITS: Family = {
  Redstone: [
    { ...LAID, name: 'redstone_wire', link: { kind: 'wire' }, joinsWire: 'any', model: wire, shownAs: { power: '15' } },
    { ...repeater, joinsWire: 'ends' },
    { ...comparator, joinsWire: 'any' },
    {
      name: 'daylight_detector',
      sound: 'wood',
      joinsWire: 'any',
      model: ({ inverted }) => {
        const side = 'daylight_detector_side';
        return box([0, 0, 0, 16, 6, 16], side, `daylight_detector${when(inverted, '_inverted')}_top`, side);
      },
      stopsLightByShape: true,
    },
    rail('powered_rail'),
    { ...rail('detector_rail'), joinsWire: 'any' },
    rail('activator_rail'),
  ],
};
