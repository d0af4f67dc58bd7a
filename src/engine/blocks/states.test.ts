import { expect, test } from 'vitest';
import { allStates } from '../../../test/support/blocks';
import { stateFromText, stateToText } from './foreign-states';
import { formatState, parseState, STATES } from './states';

test('every state reads back from its name', async () => {
  expect((await allStates()).filter(({ id }) => parseState(formatState(id)) !== id)).toEqual([]);
});

test('a state may be typed loosely', () => {
  for (const text of ['oak_log', ' Minecraft:OAK_LOG ', 'oak_log[]', 'oak_log [ axis = y ]']) {
    expect(formatState(parseState(text))).toBe('minecraft:oak_log[axis=y]');
  }
});

test.each([
  ['granite_log', 'no block named "granite_log"'],
  ['oak_log[axis=w]', 'axis must be one of y, x, z, not "w"'],
  ['oak_log[constructor=y]', 'no property "constructor"'],
  ['oak_log[axis=x,axis=y]', 'twice'],
  ['oak_log[axis', 'not a block state'],
])('%s is refused with its cause', (text, cause) => {
  expect(() => parseState(text)).toThrow(cause);
});

test('a block from a mod keeps its name and properties, and is drawn as the stand-in', () => {
  const texts = ['create:belt[facing=east,part=end]', 'create:belt[facing=west,part=end]', 'minecraft:not_yet_made'];
  expect(texts.map(stateFromText).map(stateToText)).toEqual(texts);
  expect(texts.map((text) => STATES[stateFromText(text)].block.name)).toEqual(Array(3).fill('sunhewn:unknown'));
});

test('a known block from a file keeps a property that it does not have, and behaves as it would without', () => {
  const state = stateFromText('minecraft:oak_log[axis=x,bark=thick]');
  expect([stateToText(state), formatState(state)]).toEqual([
    'minecraft:oak_log[axis=x,bark=thick]',
    'minecraft:oak_log[axis=x]',
  ]);
});
