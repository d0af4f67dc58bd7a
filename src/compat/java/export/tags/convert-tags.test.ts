import { describe, expect, test } from 'vitest';
import { byte, double, float, nbtBody, plainTags, short } from '../../../../../test/support/minecraft-nbt';
import { readTree, writeTree } from '../../nbt/tag-tree';
import { releaseNamed } from '../releases';
import { Target } from '../target';
import { convertTags } from './convert-tags';

const versionOf = (name) => (name === '1.12' ? 1343 : releaseNamed(name).dataVersion);

function convert(thing, tags, from, to) {
  const [tree, target] = [readTree(nbtBody(tags)), new Target(versionOf(to))];
  const isKept = convertTags(thing, tree, versionOf(from), target);
  return { tree, tags: isKept ? plainTags(writeTree(tree)) : null, losses: target.losses.toTally() };
}

const text = (words) => JSON.stringify({ text: words });
const chest = (item) => ({ id: 'minecraft:chest', Items: [{ Slot: byte(3), ...item }] });
const old = (name, tag?) => ({ id: `minecraft:${name}`, Count: byte(1), tag });
const modern = (name, components?) => ({
  id: `minecraft:${name}`,
  count: 1,
  components:
    components && Object.fromEntries(Object.entries(components).map(([key, value]) => [`minecraft:${key}`, value])),
});
const UUID = Int32Array.of(1, 2, 3, -1);
const side = (messages, color = 'black') => ({ messages, color, has_glowing_text: byte(0) });

// Each row is one thing as two releases have it, down to the types of its numbers.
const PAIRS = {
  blockEntity: [
    [
      'a sign',
      '1.19.4',
      {
        id: 'minecraft:sign',
        Text1: '{"text":"Inn","bold":true}',
        Text2: text(''),
        Text3: text(''),
        Text4: text(''),
        Color: 'red',
        GlowingText: byte(0),
      },
      '1.21.5',
      {
        id: 'minecraft:sign',
        front_text: side([{ text: 'Inn', bold: byte(1) }, { '': '' }, { '': '' }, { '': '' }], 'red'),
        back_text: side(['', '', '', '']),
        is_waxed: byte(0),
      },
    ],
    [
      'a name that can be clicked',
      '1.21.4',
      { id: 'minecraft:chest', CustomName: '{"text":"a","clickEvent":{"action":"run_command","value":"/b"}}' },
      '1.21.5',
      { id: 'minecraft:chest', CustomName: { text: 'a', click_event: { action: 'run_command', command: '/b' } } },
    ],
    [
      'a banner',
      '1.13.2',
      { id: 'minecraft:banner', Patterns: [{ Pattern: 'bs', Color: 14 }] },
      '26.3',
      { id: 'minecraft:banner', patterns: [{ pattern: 'minecraft:stripe_bottom', color: 'red' }] },
    ],
    [
      'a skull',
      '1.15.2',
      {
        id: 'minecraft:skull',
        Owner: { Name: 'a', Id: '00000001-0000-0002-0000-0003ffffffff', Properties: { textures: [{ Value: 'b' }] } },
      },
      '1.21',
      { id: 'minecraft:skull', profile: { name: 'a', id: UUID, properties: [{ name: 'textures', value: 'b' }] } },
    ],
    [
      'a pot',
      '1.19.4',
      {
        id: 'minecraft:decorated_pot',
        shards: ['minecraft:pottery_shard_archer', ...Array(3).fill('minecraft:brick')],
      },
      '26.3',
      {
        id: 'minecraft:decorated_pot',
        sherds: {
          back: { id: 'minecraft:archer_pottery_sherd' },
          left: { id: 'minecraft:brick' },
          right: { id: 'minecraft:brick' },
          front: { id: 'minecraft:brick' },
        },
      },
    ],
    [
      'a spawner',
      '1.15.2',
      { id: 'minecraft:mob_spawner', SpawnData: { id: 'minecraft:zombie_pigman' } },
      '1.18',
      { id: 'minecraft:mob_spawner', SpawnData: { entity: { id: 'minecraft:zombified_piglin' } } },
    ],
    [
      'a beacon',
      '1.20.1',
      { id: 'minecraft:beacon', Primary: 3 },
      '1.20.2',
      { id: 'minecraft:beacon', primary_effect: 'minecraft:haste' },
    ],
    [
      'a lock',
      '1.21.1',
      { id: 'minecraft:chest', Lock: 'key' },
      '1.21.5',
      { id: 'minecraft:chest', lock: { components: { 'minecraft:custom_name': 'key' } } },
    ],
    ['a renamed item', '1.20.1', chest(old('grass')), '1.21', chest(modern('short_grass'))],
    [
      'a sword',
      '1.13.2',
      chest(
        old('iron_sword', {
          Damage: 5,
          Enchantments: [{ id: 'minecraft:sweeping', lvl: short(2) }],
          display: { Name: text('Sting'), Lore: ['old'] },
          quest: 7,
        }),
      ),
      '26.1',
      chest(
        modern('iron_sword', {
          damage: 5,
          enchantments: { 'minecraft:sweeping_edge': 2 },
          custom_name: 'Sting',
          lore: ['old'],
          custom_data: { quest: 7 },
        }),
      ),
    ],
    [
      'a shulker box of potions',
      '1.16.5',
      chest(
        old('shulker_box', {
          BlockEntityTag: { Items: [{ Slot: byte(2), ...old('potion', { Potion: 'minecraft:luck' }) }] },
        }),
      ),
      '1.21.4',
      chest(
        modern('shulker_box', {
          container: [{ slot: 2, item: modern('potion', { potion_contents: { potion: 'minecraft:luck' } }) }],
        }),
      ),
    ],
    [
      'a shield',
      '1.20.4',
      chest(old('shield', { BlockEntityTag: { Base: 11, Patterns: [{ Pattern: 'cr', Color: 0 }] } })),
      '1.20.5',
      chest(
        modern('shield', { base_color: 'blue', banner_patterns: [{ pattern: 'minecraft:cross', color: 'white' }] }),
      ),
    ],
    [
      'a book',
      '1.16.5',
      chest(old('written_book', { title: 'T', author: 'A', pages: [text('p')] })),
      '1.21.5',
      chest(
        modern('written_book', { written_book_content: { title: { raw: 'T' }, author: 'A', pages: [{ raw: 'p' }] } }),
      ),
    ],
    [
      'a book and quill',
      '1.16.5',
      chest(old('writable_book', { pages: ['{p'] })),
      '1.21.5',
      chest(modern('writable_book', { writable_book_content: { pages: [{ raw: '{p' }] } })),
    ],
    [
      'a rocket',
      '1.20.4',
      chest(
        old('firework_rocket', {
          Fireworks: { Flight: byte(2), Explosions: [{ Type: byte(2), Colors: Int32Array.of(255) }] },
        }),
      ),
      '1.21',
      chest(
        modern('firework_rocket', {
          fireworks: { flight_duration: byte(2), explosions: [{ shape: 'star', colors: Int32Array.of(255) }] },
        }),
      ),
    ],
  ],
  entity: [
    [
      'a frame',
      '1.19.3',
      { id: 'minecraft:item_frame', TileX: 1, TileY: 2, TileZ: 3, Item: old('filled_map', { map: 4 }) },
      '1.21.5',
      { id: 'minecraft:item_frame', block_pos: Int32Array.of(1, 2, 3), Item: modern('filled_map', { map_id: 4 }) },
    ],
    [
      'a painting',
      '1.18.2',
      { id: 'minecraft:painting', Motive: 'minecraft:bust', Facing: byte(1) },
      '1.19',
      { id: 'minecraft:painting', variant: 'minecraft:bust', facing: byte(1) },
    ],
    [
      'an armour stand',
      '1.15.2',
      {
        id: 'minecraft:armor_stand',
        ArmorItems: [{}, {}, {}, old('leather_helmet', { display: { color: 9 } })],
        Attributes: [{ Name: 'generic.maxHealth', Base: double(20) }],
        FallDistance: float(1),
      },
      '26.1',
      {
        id: 'minecraft:armor_stand',
        equipment: { head: modern('leather_helmet', { dyed_color: 9 }) },
        attributes: [{ id: 'minecraft:max_health', base: double(20) }],
        fall_distance: double(1),
      },
    ],
    [
      'a tame cat in a boat',
      '1.15.2',
      {
        id: 'minecraft:boat',
        Type: 'dark_oak',
        Passengers: [
          {
            id: 'minecraft:cat',
            CatType: 3,
            OwnerUUID: '00000001-0000-0002-0000-0003ffffffff',
            Leash: { X: 1, Y: 2, Z: 3 },
          },
        ],
      },
      '1.21.2',
      {
        id: 'minecraft:dark_oak_boat',
        Passengers: [{ id: 'minecraft:cat', variant: 'minecraft:siamese', Owner: UUID, leash: Int32Array.of(1, 2, 3) }],
      },
    ],
    [
      'a donkey’s chest',
      '1.20.4',
      { id: 'minecraft:donkey', Items: [{ Slot: byte(2), ...old('apple') }] },
      '1.20.5',
      { id: 'minecraft:donkey', Items: [{ Slot: byte(0), ...modern('apple') }] },
    ],
    [
      'a displayed block',
      '1.20.1',
      { id: 'minecraft:block_display', block_state: { Name: 'minecraft:grass' } },
      '26.3',
      { id: 'minecraft:block_display', block_state: { id: 'minecraft:short_grass' } },
    ],
  ],
};

describe.each(Object.entries(PAIRS))('%s', (thing, pairs) => {
  // Through bytes, so that both sides wrap a mixed list alike.
  const typed = (tree) => readTree(writeTree(tree));
  test.each(pairs)('%s goes from %s and back', (_, older, olderTags, newer, newerTags) => {
    const [up, down] = [convert(thing, olderTags, older, newer), convert(thing, newerTags, newer, older)];
    expect([up.tags, down.tags]).toEqual([newerTags, olderTags].map((tags) => plainTags(nbtBody(tags))));
    expect([up.tree, down.tree].map(typed)).toEqual([newerTags, olderTags].map((tags) => readTree(nbtBody(tags))));
    expect([up.losses, down.losses]).toEqual([{}, {}]);
  });
});

const numeric = (id, damage, tag?) => ({ id, Count: byte(1), Damage: short(damage), tag });

test.each([
  ['blockEntity', chest(numeric('minecraft:wool', 14)), chest(old('red_wool'))],
  ['blockEntity', chest(numeric('minecraft:stone_slab', 0)), chest(old('stone_slab'))],
  [
    'blockEntity',
    chest(numeric(short(276), 9, { ench: [{ id: short(16), lvl: short(5) }], display: { Name: 'Sting' } })),
    chest(
      old('diamond_sword', {
        Damage: 9,
        Enchantments: [{ id: 'minecraft:sharpness', lvl: 5 }],
        display: { Name: text('Sting') },
      }),
    ),
  ],
  [
    'blockEntity',
    chest(numeric('minecraft:spawn_egg', 0, { EntityTag: { id: 'minecraft:evocation_illager' } })),
    chest(old('evoker_spawn_egg', { EntityTag: { id: 'minecraft:evoker' } })),
  ],
  [
    'blockEntity',
    { id: 'minecraft:banner', Base: 1, Patterns: [{ Pattern: 'bs', Color: 1 }] },
    { id: 'minecraft:banner', Patterns: [{ Pattern: 'bs', Color: 14 }] },
  ],
  [
    'blockEntity',
    { id: 'minecraft:sign', Text1: 'Inn', Text2: text('a') },
    { id: 'minecraft:sign', Text1: text('Inn'), Text2: text('a') },
  ],
  [
    'entity',
    { id: 'minecraft:item_frame', Facing: byte(0), Item: numeric('minecraft:filled_map', 7) },
    { id: 'minecraft:item_frame', Facing: 3, Item: old('filled_map', { map: 7 }) },
  ],
  [
    'entity',
    { id: 'minecraft:painting', Motive: 'BurningSkull' },
    { id: 'minecraft:painting', Motive: 'minecraft:burning_skull' },
  ],
  [
    'entity',
    { id: 'minecraft:villager_golem', CustomName: 'Bob' },
    { id: 'minecraft:iron_golem', CustomName: text('Bob') },
  ],
])('1.12’s tags become 1.13’s (%#)', (thing, before, after) => {
  expect(convert(thing, before, '1.12', '1.13.2')).toMatchObject({ losses: {} });
  expect(convert(thing, before, '1.12', '1.13.2').tags).toEqual(plainTags(nbtBody(after)));
});

test('what an older version cannot hold is left out and counted, and the rest stays', () => {
  const Items = [
    modern('mace'),
    modern('shulker_box', {
      container: [
        { slot: 0, item: modern('cherry_log') },
        { slot: 1, item: modern('apple') },
      ],
    }),
    modern('iron_boots', { enchantments: { 'minecraft:swift_sneak': 1 }, glider: {}, max_stack_size: 2 }),
  ];
  const { tags, losses } = convert('blockEntity', { id: 'minecraft:chest', Items }, '26.1', '1.18.2');
  const left = [
    old('shulker_box', { BlockEntityTag: { Items: [{ Slot: 1, ...old('apple') }] } }),
    old('iron_boots', { Enchantments: [] }),
  ];
  expect(tags.Items).toEqual(plainTags(nbtBody({ left })).left);
  expect(Object.keys(losses)).toEqual([
    'component minecraft:glider, left out',
    'component minecraft:max_stack_size, left out',
    'enchantment minecraft:swift_sneak, left out',
    'item minecraft:cherry_log, left out',
    'item minecraft:mace, left out',
  ]);
});

test('a trade goes with what it sold, and a slot of armour stays in its place', () => {
  const Recipes = ['mace', 'apple'].map((name) => ({ buy: modern('emerald'), sell: modern(name) }));
  const villager = {
    id: 'minecraft:villager',
    Offers: { Recipes },
    equipment: { feet: modern('copper_boots'), head: modern('iron_helmet') },
  };
  expect(convert('entity', villager, '26.1', '1.20.1').tags).toMatchObject({
    Offers: { Recipes: [{ sell: { id: 'minecraft:apple' } }] },
    ArmorItems: [{}, {}, {}, { id: 'minecraft:iron_helmet' }],
  });
});

test('a sign loses its back and its exact colours, and says so', () => {
  const lines = (first) => [first, '""', '""', '""'];
  const sign = {
    id: 'minecraft:sign',
    front_text: side(lines('{"text":"a","color":"#fe5050"}')),
    back_text: side(lines('"b"')),
  };
  expect(convert('blockEntity', sign, '1.20.1', '1.15.2')).toMatchObject({
    tags: { Text1: '{"text":"a","color":"red"}' },
    losses: { 'text on the back of a sign': 1, 'hex colour in a text, now the nearest named one': 1 },
  });
});

test.each([
  [{ id: 'minecraft:allay' }, 'entity minecraft:allay, left out'],
  [{ id: 'minecraft:painting', variant: 'minecraft:orb' }, 'painting minecraft:orb, left out'],
])('an entity that the version lacks is left out (%#)', (entity, loss) => {
  expect(convert('entity', entity, '1.21', '1.18.2')).toMatchObject({ tags: null, losses: { [loss]: 1 } });
});

/** Copies of some tags, each with one value replaced. */
function* withOneWrong(value, wrong) {
  yield wrong;
  if (!Array.isArray(value) && value?.constructor !== Object) return;
  // A list's items must stay of one type.
  const keys = Array.isArray(value) ? (value[0]?.constructor === Object ? [0] : []) : Object.keys(value);
  for (const key of keys)
    for (const inner of [...withOneWrong(value[key], wrong)].slice(Array.isArray(value) ? 1 : 0))
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: inner });
}

test.each([[-7], ['{"extra":[null,{"clickEvent":{"action":"open_url"}}]}'], [[{}]]])(
  'a tag that is %j in place of its own kind stops nothing',
  (wrong) => {
    for (const [thing, pairs] of Object.entries(PAIRS)) {
      for (const [, older, olderTags, newer, newerTags] of pairs) {
        for (const [tags, from, to] of [
          [olderTags, older, newer],
          [newerTags, newer, older],
        ])
          for (const damaged of [...withOneWrong(tags, wrong)].slice(1))
            expect(convert(thing, damaged, from, to).tags).not.toBeNull();
      }
    }
  },
);
