// States by the names that files give them. One that Sunhewn does not know keeps its name, and is drawn as a stand-in.
// The names stay on the thread that read them, which is the host. To the others such an id is a stand-in and no more.
import { InputError } from '../core/input-error';
import { defaultStateOf, FIRST_FOREIGN_STATE, meetBlock, STATE_LIMIT } from './state-registry';
import { formatState, NAMESPACE, withProperty } from './states';

const statesByText = new Map<string, number>();
const foreignTexts: string[] = [];

/** `minecraft:oak_log` of `minecraft:oak_log[axis=y]`. */
export function nameIn(text: string): string {
  return text.split('[', 1)[0];
}

export function propertiesIn(text: string): [key: string, value: string][] {
  const list = text.slice(nameIn(text).length + 1, -1);
  return list ? list.split(',').map((pair) => pair.split('=', 2) as [string, string]) : [];
}

function knownState(text: string): number | undefined {
  const state = defaultStateOf(nameIn(text).slice(text.startsWith(NAMESPACE) ? NAMESPACE.length : 0));
  if (state === undefined) return state;
  return propertiesIn(text).reduce((changed, [key, value]) => withProperty(changed, key, value), state);
}

function addForeignState(text: string): number {
  if (FIRST_FOREIGN_STATE + foreignTexts.length === STATE_LIMIT)
    throw new InputError(`has more than ${foreignTexts.length.toLocaleString('en')} states of unknown blocks`);
  return meetBlock(FIRST_FOREIGN_STATE + foreignTexts.push(text) - 1);
}

/** Call `loadAllBlocks` first. As in Minecraft, a known block ignores a property or value that it does not have. */
export function stateFromText(text: string): number {
  let state = statesByText.get(text);
  if (state === undefined) statesByText.set(text, (state = knownState(text) ?? addForeignState(text)));
  return state;
}

export function stateToText(state: number): string {
  return foreignTexts[state - FIRST_FOREIGN_STATE] ?? formatState(state);
}

export function isForeign(state: number): boolean {
  return state >= FIRST_FOREIGN_STATE;
}
