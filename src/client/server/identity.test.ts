import { beforeEach, expect, test, vi } from 'vitest';
import { Identity } from './identity';
import { readJoinLink, socketOf } from './join-link';

const items = new Map();
const helloOf = (given, socket = 'ws://a/socket') => new Identity(socket, given).hello;

beforeEach(() => {
  items.clear();
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) });
  vi.stubGlobal('location', new URL('https://example.org/play/'));
});

test('each server and each name has a key of its own, which lasts', () => {
  const keys = () => [helloOf({}), helloOf({ name: 'Ann' }), helloOf({}, 'ws://b/socket')].map(({ key }) => key);
  const first = keys();
  expect([new Set(first).size, keys()]).toEqual([3, first]);
});

test("what was chosen outweighs the same link, but not a link's new colour, and is offered to a new server", () => {
  new Identity('ws://a/socket', { name: 'Ann', color: 'red' }).change({ name: 'Anna', color: 'teal' });
  expect(helloOf({ name: 'Ann', color: 'red' })).toMatchObject({ name: 'Anna', color: 'teal' });
  expect(helloOf({ name: 'Ann', color: 'pink' })).toMatchObject({ name: 'Anna', color: 'pink' });
  expect(helloOf({}).name).toBeUndefined();
  new Identity('ws://a/socket', {}).change({ name: 'Bob' });
  expect(helloOf({}, 'ws://b/socket').name).toBe('Bob');
});

test('damaged or blocked storage makes a new player', () => {
  const { key } = helloOf({});
  for (const item of items.keys()) items.set(item, '{"key":"short"}');
  const afterDamage = helloOf({}).key;
  vi.stubGlobal('localStorage', undefined);
  expect(new Set([key, afterDamage, helloOf({}).key]).size).toBe(3);
  expect(afterDamage).toHaveLength(32);
});

test('a link gives its secret and a socket beside it, and a refusal never quotes it', () => {
  const link = readJoinLink('https://example.org/worlds/one/?name=Ann#join=a-b_C).');
  expect([link.secret, socketOf(link)]).toEqual(['a-b_C', 'wss://example.org/worlds/one/socket']);
  expect(socketOf(readJoinLink('#join=abc'))).toBe('wss://example.org/play/socket');
  expect(() => readJoinLink('https://example.org/#join=')).toThrow('lost its end');
  expect(() => readJoinLink('http://example.net/#join=abc')).toThrow('plain http');
  expect(() => readJoinLink('ftp://example.org/#join=abc')).toThrow(/^server must be a link like [^ ]+SECRET$/);
});
