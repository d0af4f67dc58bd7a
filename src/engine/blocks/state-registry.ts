// Gives every block state an id. A block's tables are filled in when it is first used: Minecraft has 36,000 states, and
// a world uses few.
import { HOST_NAME } from '../../core/host-name';
import { CodedError } from '../../core/input-error';
import { BUILT_IN_BLOCKS, STAND_IN } from './built-in';
import { type BlockDefinition, Fluid, type Properties } from './definition';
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
/** From here up to the foreign ids are those of games' own blocks. See `game-blocks.ts`. */
export const FIRST_GAME_STATE = 0x9400;
/** From here up, ids stand for states that Sunhewn does not know. See `foreign-states.ts`. */
export const FIRST_FOREIGN_STATE = 0xa400;
/** Every thread of a browser has a name. Elsewhere, one thread does the work of all. */
const isHost = ((globalThis as { name?: string }).name ?? HOST_NAME) === HOST_NAME;
/**
 * One past the last foreign id. An array that may hold them needs 32 bits. Room for them all takes 5 MB, so only the
 * host has it. Another thread meets them only as it upgrades the numbered blocks of Minecraft 1.12, which are fewer.
 */
export const ID_LIMIT = isHost ? FIRST_FOREIGN_STATE + 200_000 : STATE_LIMIT;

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

/** A named run of ids. Each block set has its own, so no id depends on which sets are loaded, or in what order. */
export interface IdRange {
  name: string;
  firstState: number;
  /** How many states there is room for. */
  capacity: number;
}

/** The names of the block sets in which a game's block names are looked up, besides the engine's own. */
export type BlockScope = ReadonlySet<string>;

export const BUILT_IN_RANGE: IdRange = { name: 'engine', firstState: 0, capacity: 16 };

interface Registration {
  block: BlockDefinition;
  firstState: number;
  range: IdRange;
}

const states = new Array<BlockState>(FIRST_FOREIGN_STATE);
const ranges = new Set<IdRange>();
const byFirstState = new Map<number, Registration>();
/** Two games on a page may each have a block of one name. */
const byName = new Map<string, Registration[]>();
const fluidSources: number[] = [];
const initialised = new Set<number>();
const initialisedInOrder: number[] = [];
const tablesById: Table<unknown>[] = [states];
const describers: ((state: BlockState) => void)[] = [];

/**
 * A state id is valid only after `initBlockStates` has run for its block on this thread. A foreign id has the entry,
 * and so the `id`, of the known state that it looks and behaves like.
 */
export const STATES: readonly BlockState[] = states;

/** The first state of each block that has been initialised on this thread, in that order. It only ever grows. */
export const INITIALISED_BLOCKS: readonly number[] = initialisedInOrder;

export function countStates({ properties = NO_PROPERTIES }: BlockDefinition): number {
  return Object.values(properties).reduce((count, { length }) => count * length, 1);
}

/** One past its last id. */
export function endOf({ firstState, capacity }: IdRange): number {
  return firstState + capacity;
}

export function isRegistered(range: IdRange): boolean {
  return ranges.has(range);
}

export function registeredRanges(): IdRange[] {
  return [...ranges].sort((a, b) => a.firstState - b.firstState);
}

function checkFits(range: IdRange, blocks: readonly BlockDefinition[]): void {
  const fail = (fault: string): never => {
    throw new CodedError(`The block set "${range.name}" ${fault}.`, 'invalid-definition');
  };
  const count = blocks.reduce((sum, block) => sum + countStates(block), 0);
  if (count > range.capacity) fail(`has ${count} states, and room for ${range.capacity}`);
  if (endOf(range) > FIRST_FOREIGN_STATE) fail(`has ids past ${FIRST_FOREIGN_STATE - 1}, the last`);
  for (const other of ranges)
    if (Math.max(other.firstState, range.firstState) < Math.min(endOf(other), endOf(range)))
      fail(`has some of the ids of "${other.name}"`);
}

/** Numbers the blocks' states in order, from the start of the range. A second call for one range does nothing. */
export function registerBlockSet(range: IdRange, blocks: readonly BlockDefinition[]): void {
  if (ranges.has(range)) return;
  checkFits(range, blocks);
  ranges.add(range);
  let { firstState } = range;
  for (const block of blocks) {
    const registration = { block, firstState, range };
    byFirstState.set(firstState, registration);
    byName.set(block.name, [...(byName.get(block.name) ?? []), registration]);
    if (block.flow && block.fluid) fluidSources[Fluid[block.fluid]] = firstState;
    firstState += countStates(block);
  }
}

/** Frees a set's names and ids. Its rows stay in the tables until another set takes the ids, for work still under way. */
export function unregisterBlockSet(range: IdRange): void {
  ranges.delete(range);
  for (const registration of byFirstState.values()) {
    const { block, firstState } = registration;
    if (registration.range !== range) continue;
    byFirstState.delete(firstState);
    initialised.delete(firstState);
    const others = byName.get(block.name)?.filter((other) => other !== registration);
    if (others?.length) byName.set(block.name, others);
    else byName.delete(block.name);
  }
}

function describeBlock(first: number, describe: (state: BlockState) => void): void {
  if (states[first].id !== first) return;
  const end = first + countStates(states[first].block);
  for (let id = first; id < end; id++) describe(states[id]);
}

/** Fills in every table for the block whose first state this is. An id of no block gets the stand-in's rows. */
export function initBlockStates(first: number): number {
  if (initialised.has(first)) return first;
  const block = byFirstState.get(first)?.block;
  if (!block) return initForeignState(first, standInState());
  numberingOf(block.properties ?? NO_PROPERTIES).combinations.forEach((properties, index) => {
    states[first + index] = { id: first + index, block, properties };
  });
  noteInitialised(first);
  for (const describe of describers) describeBlock(first, describe);
  return first;
}

function noteInitialised(first: number): void {
  if (!initialised.has(first)) initialisedInOrder.push(first);
  initialised.add(first);
}

function lookUp(name: string, scope?: BlockScope): Registration | undefined {
  return byName.get(name)?.findLast(({ range }) => !scope || range === BUILT_IN_RANGE || scope.has(range.name));
}

/** With no scope, it looks in every set on this thread. */
export function defaultStateOf(name: string, scope?: BlockScope): number | undefined {
  const found = lookUp(name, scope);
  return found && initBlockStates(found.firstState);
}

/** Looks a block up without initialising it. */
export function blockNamed(name: string): BlockDefinition | undefined {
  return lookUp(name)?.block;
}

/** A source of that fluid. If no loaded set has one, the stand-in. */
export function sourceState(fluid: number): number {
  return fluid in fluidSources ? initBlockStates(fluidSources[fluid]) : standInState();
}

export function standInState(): number {
  return defaultStateOf(STAND_IN.name) as number;
}

/** Gives a foreign id the rows of a known state in every table. */
export function initForeignState(id: number, known: number): number {
  noteInitialised(id);
  for (const table of tablesById) table[id] = table[known];
  return id;
}

export function isBlockName(name: string, scope?: BlockScope): boolean {
  return lookUp(name, scope) !== undefined;
}

/** In the order of their ids. */
export function registeredBlocks(): BlockDefinition[] {
  return [...byFirstState.values()].sort((a, b) => a.firstState - b.firstState).map(({ block }) => block);
}

/** Calls `describe` for every known state that is initialised, now or later. It may use what earlier describers have made. */
export function describeStates(describe: (state: BlockState) => void): void {
  for (const first of initialised) describeBlock(first, describe);
  describers.push(describe);
}

/** For when something that the describers read has changed. */
export function describeAfresh(): void {
  for (const describe of describers) for (const first of initialised) describeBlock(first, describe);
  tablesById.forEach(copyForeignRows);
}

function copyForeignRows(table: Table<unknown>): void {
  for (const id of initialised) if (id >= FIRST_FOREIGN_STATE) table[id] = table[states[id].id];
}

/** Keeps a table filled in for every initialised id, known or foreign. */
export function fillById<Value>(table: Table<Value>, valueOf: (state: BlockState) => Value): void {
  describeStates((state) => (table[state.id] = valueOf(state)));
  copyForeignRows(table);
  tablesById.push(table);
}

/** A value for each state, by its id. */
export function perState<Value>(valueOf: (state: BlockState, table: readonly Value[]) => Value): readonly Value[] {
  // Foreign ids are given out in order, so the array grows for them without leaving a gap.
  const table = new Array<Value>(FIRST_FOREIGN_STATE);
  fillById(table, (state) => valueOf(state, table));
  return table;
}

registerBlockSet(BUILT_IN_RANGE, BUILT_IN_BLOCKS);
initBlockStates(0);
