// Numbers every state, and describes those of a block when it is first met. There are 36,000, and a world meets few.
import { BLOCKS, STAND_IN } from '../../content/blocks/basic/blocks';
import type { BlockDefinition, Properties } from './definition';
import { memoize } from '../../core/memoize';

/** A block with a value for each of its properties. */
export interface BlockState {
  /** Its place in `STATES`: the same on every thread, but not across releases, so it is never saved. */
  id: number;
  block: BlockDefinition;
  properties: Properties;
}

/** The mesher, the first lighting of a column and the GPU hold 16 bits of a state, and so are given only known ones. */
export const STATE_LIMIT = 0x10000;
/** From here up, ids stand for states that Sunhewn does not know. See `foreign-states.ts`. */
export const FIRST_FOREIGN_STATE = 0x9000;
/** One past the last foreign id. An array that may hold them needs 32 bits. */
export const ID_LIMIT = FIRST_FOREIGN_STATE + 200_000;

type Table<Value> = { [id: number]: Value };
type PropertyValues = NonNullable<BlockDefinition['properties']>;

/** A block's states are numbered like digits: a step in one property's value moves the id by that property's stride. */
interface Numbering {
  /** Every combination of values, with the defaults first. */
  combinations: Properties[];
  strides: Record<string, number>;
}

export const NO_PROPERTIES: PropertyValues = {};

export const numberingOf = memoize((known: PropertyValues): Numbering => {
  const names = Object.keys(known).sort();
  const strides: Record<string, number> = {};
  const count = names.reduceRight((stride, name) => (strides[name] = stride) * known[name].length, 1);
  const combinations = Array.from({ length: count }, (_, index) => {
    const properties: Record<string, string> = {};
    for (const name of names) properties[name] = known[name][Math.floor(index / strides[name]) % known[name].length];
    return properties;
  });
  return { combinations, strides };
});

const states = new Array<BlockState>(FIRST_FOREIGN_STATE);
const blocksByFirstState = new Map<number, BlockDefinition>();
const firstStates = new Map<string, number>();
const met: number[] = [];
const tablesById: Table<unknown>[] = [states];
const describers: ((state: BlockState) => void)[] = [];
let nextFreeState = 0;

/**
 * Whatever gives out an id has met its block, and so has any thread that is sent one. A foreign id has the entry, and
 * so the `id`, of the known state that it looks and behaves like.
 */
export const STATES: readonly BlockState[] = states;

/** The first state of each block that this thread has met, in that order. */
export const INITIALISED_BLOCKS: readonly number[] = met;

/** Every thread must register the same blocks in the same order. */
export function registerBlocks(blocks: readonly BlockDefinition[]): void {
  for (const block of blocks) {
    blocksByFirstState.set(nextFreeState, block);
    firstStates.set(block.name, nextFreeState);
    nextFreeState += Object.values(block.properties ?? NO_PROPERTIES).reduce((count, { length }) => count * length, 1);
  }
}

function describeBlock(first: number, describe: (state: BlockState) => void): void {
  if (first >= FIRST_FOREIGN_STATE) return;
  const { length } = numberingOf(states[first].block.properties ?? NO_PROPERTIES).combinations;
  for (let id = first; id < first + length; id++) describe(states[id]);
}

export function initBlockStates(first: number): number {
  if (states[first]) return first;
  const block = blocksByFirstState.get(first);
  if (!block) return initForeignState(first, standInState());
  numberingOf(block.properties ?? NO_PROPERTIES).combinations.forEach((properties, index) => {
    states[first + index] = { id: first + index, block, properties };
  });
  met.push(first);
  for (const describe of describers) describeBlock(first, describe);
  return first;
}

export function defaultStateOf(name: string): number | undefined {
  const first = firstStates.get(name);
  return first === undefined ? first : initBlockStates(first);
}

export function standInState(): number {
  return defaultStateOf(STAND_IN.name) as number;
}

/** Gives a foreign id the rows of a known state in every table. */
export function initForeignState(id: number, known: number): number {
  if (!states[id]) met.push(id);
  for (const table of tablesById) table[id] = table[known];
  return id;
}

export function isBlockName(name: string): boolean {
  return firstStates.has(name);
}

export function registeredBlocks(): BlockDefinition[] {
  return [...blocksByFirstState.values()];
}

/** Calls `describe` for every known state that has been met or ever is. It may use what earlier describers have made. */
export function describeStates(describe: (state: BlockState) => void): void {
  for (const first of met) describeBlock(first, describe);
  describers.push(describe);
}

/** For when something that the describers read has changed. */
export function describeAfresh(): void {
  for (const describe of describers) for (const first of met) describeBlock(first, describe);
  tablesById.forEach(copyForeignRows);
}

function copyForeignRows(table: Table<unknown>): void {
  for (const id of met) if (id >= FIRST_FOREIGN_STATE) table[id] = table[states[id].id];
}

/** Keeps a table filled in for every id that is met, known or foreign. */
export function fillById<Value>(table: Table<Value>, valueOf: (state: BlockState) => Value): void {
  describeStates((state) => (table[state.id] = valueOf(state)));
  copyForeignRows(table);
  tablesById.push(table);
}

/** A value for each state, by its id. */
export function perState<Value>(valueOf: (state: BlockState, table: readonly Value[]) => Value): readonly Value[] {
  // Foreign ids are met in order, so the array grows for them without leaving a gap.
  const table = new Array<Value>(FIRST_FOREIGN_STATE);
  fillById(table, (state) => valueOf(state, table));
  return table;
}

registerBlocks(BLOCKS);
initBlockStates(0);
