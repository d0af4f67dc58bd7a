// States by the names that files give them. One that Sunhewn does not know keeps its name, and is drawn as a stand-in.
// A known block keeps any properties that a mod gave it, and is drawn as itself. These names stay on the thread that
// read them, which is the host.
import { InputError } from '../../core/input-error';
import { memoize } from '../../core/memoize';
import { defaultStateOf, FIRST_FOREIGN_STATE, ID_LIMIT, initForeignState, standInState } from './state-registry';
import { formatState, NAMESPACE, STATES, withProperty } from './states';

const statesByText = new Map<string, number>();
const foreignTexts: string[] = [];

/** Nothing is wrong with what was being read, and a later visit can read it. */
export class OutOfIdsError extends InputError {}

/** `minecraft:oak_log` of `minecraft:oak_log[axis=y]`. */
export function nameIn(text: string): string {
  return text.split('[', 1)[0];
}

function propertiesIn(text: string): [key: string, value: string][] {
  const list = text.slice(nameIn(text).length + 1, -1);
  return list ? list.split(',').map((pair) => pair.split('=', 2) as [string, string]) : [];
}

function knownState(text: string): number | undefined {
  const state = defaultStateOf(nameIn(text).slice(text.startsWith(NAMESPACE) ? NAMESPACE.length : 0));
  if (state === undefined) return state;
  return propertiesIn(text).reduce((changed, [key, value]) => withProperty(changed, key, value), state);
}

/**
 * On this thread it looks and behaves like `known`, and `KNOWN_STATE` gives that for sending to another. An id is never
 * used for a second name, since the undo history and the clipboard may still hold it.
 */
function addForeignState(text: string, known = standInState()): number {
  if (FIRST_FOREIGN_STATE + foreignTexts.length === ID_LIMIT)
    throw new OutOfIdsError(
      `brings the states of unknown blocks met since this world was opened to over ${foreignTexts.length.toLocaleString('en')}; reload the page to start again from none`,
    );
  return initForeignState(FIRST_FOREIGN_STATE + foreignTexts.push(text) - 1, known);
}

/** What a state looks and behaves like, for code that need not name it again. It uses up no foreign id. */
export const knownStateFromText = memoize((text: string) => knownState(text) ?? standInState());

/** The properties of the text that the known state does not have. */
function modProperties(text: string, known: number): [key: string, value: string][] {
  return propertiesIn(text).filter(([key, value]) => STATES[known].properties[key] !== value);
}

/** Call `loadBlockSets` first. */
export function stateFromText(text: string): number {
  let state = statesByText.get(text);
  if (state !== undefined) return state;
  const known = knownState(text);
  state = known !== undefined && modProperties(text, known).length === 0 ? known : addForeignState(text, known);
  statesByText.set(text, state);
  return state;
}

/** Whether `stateFromText` would have to remember more than so many texts, were it given this one. */
export function wouldRememberOver(count: number, text: string): boolean {
  return statesByText.size >= count && !statesByText.has(text);
}

/** `state`, with whatever a mod had given to `before`, if the two are of one block. */
export function keepingModProperties(before: number, state: number): number {
  if (!isForeign(before) || isForeign(state) || STATES[before].block !== STATES[state].block) return state;
  const properties = new Map([
    ...Object.entries(STATES[state].properties),
    ...modProperties(stateToText(before), before),
  ]);
  const pairs = [...properties.keys()].sort().map((key) => `${key}=${properties.get(key)}`);
  return isUnknown(before) ? state : stateFromText(`${nameIn(formatState(state))}[${pairs.join(',')}]`);
}

export function stateToText(state: number): string {
  return foreignTexts[state - FIRST_FOREIGN_STATE] ?? formatState(state);
}

function isForeign(state: number): boolean {
  return state >= FIRST_FOREIGN_STATE;
}

/** Whether it is drawn as the stand-in. */
export function isUnknown(state: number): boolean {
  return isForeign(state) && STATES[state].id === standInState();
}
