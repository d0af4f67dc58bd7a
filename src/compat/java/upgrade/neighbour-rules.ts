// Before 1.13, a block worked out much of its shape from its neighbours whenever it was drawn.
import { facingOf, leftOf, rightOf, SIDES } from '../../../engine/blocks/sides';
import { defaultStateOf } from '../../../engine/blocks/state-registry';
import { type BlockState, STATES, withProperties, withProperty } from '../../../engine/blocks/states';
import type { Vec3 } from '../../../core/coordinates';
import { Face, FACE_NAMES } from '../../../core/faces';
import { reshaped } from '../../../engine/rules/joints';
import { blockToward } from '../../../engine/rules/neighbours';
import { hasWholeFace } from '../../../engine/rules/solidity';
import type { BlockSource } from '../../../engine/world/world';

/** The world has air where it has nothing. */
type Rule = (world: BlockSource, cell: Vec3, state: number) => number;

function toward(world: BlockSource, cell: Vec3, face: number): BlockState {
  return STATES[blockToward(world, cell, face)];
}

/** The lower half stored which way it faces and whether it is open, and the upper half the rest. */
const door: Rule = (world, cell, state) => {
  const isUpper = STATES[state].properties.half === 'upper';
  const other = toward(world, cell, isUpper ? Face.down : Face.up);
  if (other.block !== STATES[state].block || (other.properties.half === 'upper') === isUpper) return state;
  const { facing, open, hinge, powered } = other.properties;
  return withProperties(state, isUpper ? { facing, open } : { hinge, powered });
};

/** An upper half did not store which plant it is. */
const tallPlant: Rule = (world, cell, state) => {
  const below = toward(world, cell, Face.down);
  const isPair = STATES[state].properties.half === 'upper' && below.properties.half === 'lower';
  return isPair && ruleFor(below.id) === tallPlant ? withProperty(below.id, 'half', 'upper') : state;
};

const chest: Rule = (world, cell, state) => {
  const { block, properties } = STATES[state];
  const isPartner = (side: number): boolean => {
    const other = toward(world, cell, side);
    return other.block === block && other.properties.facing === properties.facing;
  };
  if (properties.type !== 'single') return state;
  if (isPartner(rightOf(facingOf(properties)))) return withProperty(state, 'type', 'left');
  return isPartner(leftOf(facingOf(properties))) ? withProperty(state, 'type', 'right') : state;
};

const stem: Rule = (world, cell, state) => {
  const { block, properties } = STATES[state];
  const side = SIDES.find(
    (side) => `${toward(world, cell, side).block.name.replace('carved_', '')}_stem` === block.name,
  );
  if (side === undefined || properties.age !== '7') return state;
  return withProperty(defaultStateOf(`attached_${block.name}`) ?? state, 'facing', FACE_NAMES[side]);
};

const vine: Rule = (world, cell, state) =>
  withProperty(state, 'up', String(hasWholeFace(blockToward(world, cell, Face.up), Face.down)));

/** Fences, walls and the like are shaped as they are in play. */
const RULES: [names: RegExp, rule: Rule][] = [
  [
    /_(fence|gate|wall|pane|bars|stairs)$|^(grass_block|podzol|mycelium|redstone_wire|tripwire|chorus_plant)$/,
    reshaped,
  ],
  [/_door$/, door],
  [/^(sunflower|lilac|tall_grass|large_fern|rose_bush|peony)$/, tallPlant],
  [/^(trapped_)?chest$/, chest],
  [/^(melon|pumpkin)_stem$/, stem],
  [/^vine$/, vine],
];

export function ruleFor(state: number): Rule | undefined {
  return RULES.find(([names]) => names.test(STATES[state].block.name))?.[1];
}

/** Whether its rule looks sideways, and so may look into another chunk. */
export function looksSideways(state: number): boolean {
  const rule = ruleFor(state);
  return rule !== undefined && ![door, tallPlant, vine].includes(rule) && !STATES[state].properties.snowy;
}
