import { expect, test } from 'vitest';
import { TEXTURE_NAMES } from './art';
import { blockTextureNames } from './baked-states';
import { BLOCKS } from './catalog';
import { formatState, parseState, STATES } from './states';

test('every state reads back from its name', () => {
  expect(STATES.map(({ id }) => parseState(formatState(id)))).toEqual(STATES.map(({ id }) => id));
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

test('there are at least 60 blocks, and each has its art', () => {
  expect(BLOCKS.length).toBeGreaterThanOrEqual(60);
  expect(blockTextureNames().filter((name) => !TEXTURE_NAMES.includes(name))).toEqual([]);
});
