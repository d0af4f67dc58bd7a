// A game's own blocks. They are plain data, so that the page can send them to its workers.
import { definitionError } from '../../core/definition-checks';
import { type BlockDefinition, FACINGS } from './definition';
import type { Model, Turns } from './model';
import {
  countStates,
  defaultStateOf,
  endOf,
  FIRST_FOREIGN_STATE,
  FIRST_GAME_STATE,
  type IdRange,
  registerBlockSet,
  registeredRanges,
} from './state-registry';

/** For each property that placing sets: how each of its values turns the model. The first is the default. */
const TURNS = {
  facing: Object.fromEntries(FACINGS.map((side, index) => [side, { turnsY: [0, 2, 3, 1][index] }])),
  axis: { y: {}, x: { turnsX: 1, turnsY: 1 }, z: { turnsX: 1 } },
} satisfies Record<string, Record<string, Turns>>;

/** Nothing in it may be a function. */
export interface GameBlock extends BlockDefinition {
  model: Model;
  /** The one property that it has, which turns its model. */
  turnedBy?: keyof typeof TURNS;
}

/** Of all the games on a page together. */
export const MAX_GAME_STATES = FIRST_FOREIGN_STATE - FIRST_GAME_STATE;

export interface GameBlockSet extends IdRange {
  blocks: GameBlock[];
}

const PROPERTIES = { facing: { facing: FACINGS }, axis: { axis: Object.keys(TURNS.axis) } };

function toDefinition({ turnedBy, ...block }: GameBlock): BlockDefinition {
  if (!turnedBy) return block;
  const turns: Record<string, Turns> = TURNS[turnedBy];
  return {
    ...block,
    properties: PROPERTIES[turnedBy],
    model: (properties) => ({ ...block.model, ...turns[properties[turnedBy]] }),
  };
}

export function isGameState(state: number): boolean {
  return state >= FIRST_GAME_STATE && state < FIRST_FOREIGN_STATE;
}

/** Gives them the first ids that no other game on this thread has. Register them before any other set is numbered. */
export function numberGameBlocks(name: string, blocks: GameBlock[]): GameBlockSet {
  const capacity = blocks.reduce((sum, block) => sum + countStates(toDefinition(block)), 0);
  let firstState = FIRST_GAME_STATE;
  for (const taken of registeredRanges())
    if (taken.firstState < firstState + capacity) firstState = Math.max(firstState, endOf(taken));
  if (firstState + capacity <= FIRST_FOREIGN_STATE) return { name, firstState, capacity, blocks };
  const left = FIRST_FOREIGN_STATE - firstState;
  const problem = `has ${capacity} states. The games on a page may have ${MAX_GAME_STATES} between them, and ${left} are left`;
  throw definitionError('blocks', problem);
}

/** They are all initialised at once, so threads need not tell each other which they use. */
export function registerGameBlocks(set: GameBlockSet): void {
  registerBlockSet(set, set.blocks.map(toDefinition));
  const scope = new Set([set.name]);
  for (const { name } of set.blocks) defaultStateOf(name, scope);
}
