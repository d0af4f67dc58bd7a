import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bigEndian,
  byte,
  double,
  float,
  nbtBody,
  nbtBytes,
  Raw,
  short,
  type Tags,
} from '../../../../test/support/minecraft-nbt';
import { readNbt } from './read-nbt';
import { decodeText, encodeText } from './tags';

const read = (tags: Tags) => readNbt([nbtBytes(tags)].values());

test('every kind of tag reads back, however the stream is cut into pieces', () => {
  const bytes = nbtBytes({
    numbers: { a: byte(-1), b: short(-2), c: -3, d: -(2n ** 40n), e: float(0.5), f: double(0.1) },
    cell: Int32Array.of(1, -2, 3),
    lists: [[{ text: 'é' }], []],
    longs: BigUint64Array.of(258n),
  });
  const root = readNbt(Array.from(bytes, (value) => Uint8Array.of(value)).values());
  expect(Object.fromEntries(root.compound('numbers').entries())).toEqual({
    a: -1,
    b: -2,
    c: -3,
    d: -(2 ** 40),
    e: 0.5,
    f: 0.1,
  });
  expect(root.cell('cell')).toEqual([1, -2, 3]);
  expect([...root.list('lists')].map((list) => [...list].map((item) => item.string('text')))).toEqual([['é'], []]);
  expect(root.array('longs').bytes).toEqual(bigEndian(258, 8));
  expect([root.string('cell'), root.compound('constructor')]).toEqual([undefined, undefined]);
});

test('a body keeps its other tags byte for byte', () => {
  const rest = { Items: [{ id: 'a', x: 1 }], Lock: '' };
  expect(read({ id: 'chest', ...rest, x: 4 }).bodyWithout(['id', 'x'])).toEqual(nbtBody(rest));
});

test('text is modified UTF-8, and may be standard UTF-8', () => {
  expect([...encodeText('\0🏰')]).toEqual([0xc0, 0x80, 0xed, 0xa0, 0xbc, 0xed, 0xbf, 0xb0]);
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) =>
      [encodeText(text), Buffer.from(text)].every((bytes) => decodeText(bytes, 0, bytes.length) === text),
    ),
    { seed: 2 },
  );
  expect(decodeText(Uint8Array.of(0x80, 65, 0xe2, 0x82), 0, 4)).toBe('�A�');
});

test.each([
  ['is nested too deeply', Array.from({ length: 600 }).reduce((inner) => [inner], [])],
  ['is too large, or damaged', new Raw(12, [bigEndian(2 ** 31 - 1, 4)])],
  ['is too large: it has over', new Raw(9, [Uint8Array.of(10), bigEndian(2 ** 31 - 1, 4)])],
  ['negative length', new Raw(7, [bigEndian(-1, 4)])],
  ['unknown type 0', new Raw(9, [Uint8Array.of(0), bigEndian(1000, 4)])],
  ['unknown type 13', new Raw(13, [])],
  ['is cut short', new Raw(7, [bigEndian(1000, 4)])],
])('it refuses with "%s"', (message, value) => {
  expect(() => read({ value })).toThrow(message);
});
