import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byte, nbtBody, type Tags } from '../../../test/support/minecraft-nbt';
import { decorationOf } from './decorations';

const decorate = (id: string, dataVersion: number, tags: Tags) =>
  decorationOf({ id: `minecraft:${id}`, position: [0, 0, 0], dataVersion, nbt: nbtBody(tags) });

test.each([
  [0, 'plain {text', [{ text: 'plain {text' }]],
  [1343, '"quoted"', [{ text: 'quoted' }]],
  [1343, '[Shop]', [{ text: '[Shop]' }]],
  [
    1343,
    '{"text":"a§cb§lc§rd§ze"}',
    [{ text: 'a' }, { text: 'b', color: 'ff5555' }, { text: 'c', color: 'ff5555', bold: true }, { text: 'de' }],
  ],
  [
    2586,
    '{"text":"","bold":true,"extra":["a",{"text":"b","color":"#A0B1C2","extra":[{"text":"c","bold":false}]}]}',
    [
      { text: 'a', bold: true },
      { text: 'b', color: 'a0b1c2', bold: true },
      { text: 'c', color: 'a0b1c2' },
    ],
  ],
  [3465, '[{"text":"a","color":"gold"},7]', [{ text: 'a7', color: 'ffaa00' }]],
  [4325, '"as typed"', [{ text: '"as typed"' }]],
  [4325, { '': 'wrapped' }, [{ text: 'wrapped' }]],
  [
    4325,
    { text: 'a', color: 'blue', bold: byte(1), extra: [{ translate: 'key', fallback: 'b', color: 'constructor' }] },
    [{ text: 'ab', color: '5555ff', bold: true }],
  ],
])('in version %i, a sign reads %j', (dataVersion, line, runs) => {
  const tags = dataVersion < 3465 ? { Text1: line } : { front_text: { messages: [line] } };
  expect(decorate('sign', dataVersion, tags).front.lines).toEqual([runs, [], [], []]);
});

test('each side of a sign has its dye and its glow', () => {
  expect(decorate('sign', 2730, { Text4: '"a"', Color: 'lime', GlowingText: byte(1) })).toMatchObject({
    front: { dye: 'lime', glows: true },
    back: { dye: 'black', glows: false },
  });
  const back_text = { messages: ['""', '"b"'], color: 'red', has_glowing_text: byte(1) };
  expect(decorate('hanging_sign', 3465, { back_text }).back).toEqual({
    lines: [[], [{ text: 'b' }], [], []],
    dye: 'red',
    glows: true,
  });
});

test.each([
  [1343, { Patterns: [{ Pattern: 'cre', Color: 1 }] }],
  [2586, { Patterns: [{ Pattern: 'cre', Color: 14 }] }],
  [3837, { patterns: [{ pattern: 'minecraft:creeper', color: 'red' }] }],
  [3837, { patterns: [{ pattern: { asset_id: 'minecraft:creeper', translation_key: 'a' }, color: 'red' }] }],
])('version %i’s banner has a red creeper', (dataVersion, tags) => {
  expect(decorate('banner', dataVersion, tags)).toEqual({
    kind: 'banner',
    layers: [{ pattern: 'creeper', dye: 'red' }],
  });
});

test.each([
  { sherds: ['minecraft:brick', 'minecraft:archer_pottery_sherd'] },
  { shards: ['minecraft:brick', 'minecraft:pottery_shard_archer'] },
  { sherds: { left: { id: 'minecraft:archer_pottery_sherd', count: 1 }, front: { id: 'minecraft:brick' } } },
  { sherds: { left: 'minecraft:archer_pottery_sherd' } },
  {
    sherds: {
      left: { id: 'minecraft:stick', components: { 'minecraft:provides_pottery_pattern': 'minecraft:archer' } },
    },
  },
])('a pot has four sides', (tags) => {
  expect(decorate('decorated_pot', 3465, tags)).toEqual({
    kind: 'pot',
    sherds: ['brick', 'archer_pottery_sherd', 'brick', 'brick'],
  });
});

test("26.3's named sides are those of the older list", () => {
  const [back, left, right, front] = ['angler', 'heart', 'skull', 'blade'].map((name) => `${name}_pottery_sherd`);
  expect(decorate('decorated_pot', 5023, { sherds: { front, right, left, back } })).toEqual({
    kind: 'pot',
    sherds: [back, left, right, front],
  });
});

test.each([
  ['sign', { Text1: '{"text":""}', Text2: 'null', Text3: '" "' }],
  ['sign', { Text1: '['.repeat(9000) + ']'.repeat(9000) }],
  ['banner', { Base: 3 }],
  ['decorated_pot', { sherds: ['minecraft:brick'] }],
  ['chest', { Text1: '"a"' }],
])('a blank %s has none', (id, tags) => {
  expect(decorate(id, 1343, tags)).toBeNull();
});

test('damaged tags give a decoration or null', () => {
  const nbt = nbtBody({ Text1: '{"extra":["a"]}', Patterns: [{ Pattern: 'bs', Color: 1 }], sherds: ['a'] });
  fc.assert(
    fc.property(
      fc.constantFrom('sign', 'banner', 'decorated_pot'),
      fc.nat(nbt.length - 1),
      fc.nat(255),
      (id, at, value) => {
        const decoration = decorationOf({
          id: `minecraft:${id}`,
          position: [0, 0, 0],
          dataVersion: 1343,
          nbt: nbt.with(at, value),
        });
        return decoration === null || id.endsWith(decoration.kind);
      },
    ),
    { seed: 3, numRuns: 500 },
  );
});
