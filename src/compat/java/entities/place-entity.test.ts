import { expect, test } from 'vitest';
import { byte, double, plainTags } from '../../../../test/support/minecraft-nbt';
import {
  litematic,
  litematicRegion,
  mcEdit,
  openSchematic,
  sponge,
  structure,
} from '../../../../test/support/minecraft-schematics';

const SIZE = [4, 3, 2];
const STONE = Array(24).fill('stone');
const at = (...position) => position.map(double);
// It is 2×2 and faces south. It hangs in the cell 1, 0, 1 of a build that stood at 100, 60, −200.
const PAINTING = { variant: 'minecraft:bust', facing: byte(0), TileX: 101, TileY: 60, TileZ: -199 };
const [id, Id] = Array(2).fill('minecraft:painting');
const Offset = Int32Array.of(100, 60, -200);

test.each([
  [
    'WorldEdit’s Sponge 2',
    sponge(2, SIZE, STONE, { more: { Offset, Entities: [{ Id, Pos: at(101, 60, -199), ...PAINTING }] } }),
  ],
  [
    'Sponge 2 as specified',
    sponge(2, SIZE, STONE, { more: { Offset, Entities: [{ Id, Pos: at(2, 1, 1.03125), ...PAINTING }] } }),
  ],
  [
    'Sponge 3',
    sponge(3, SIZE, STONE, {
      more: { Entities: [{ Id, Pos: at(1, 0, 1), Data: { Pos: at(102, 61, -198.96875), ...PAINTING } }] },
    }),
  ],
  [
    'a litematic',
    litematic([
      litematicRegion([9, 9, 9], [4, 3, -2], STONE, { Entities: [{ id, Pos: at(2, 1, 0.03125), ...PAINTING }] }),
    ]),
  ],
  [
    'a structure',
    {
      ...structure(SIZE, STONE),
      entities: [{ pos: at(2, 1, 1.03125), nbt: { id, Pos: at(102, 61, -198.96875), ...PAINTING } }],
    },
  ],
  [
    'WorldEdit 6’s schematic',
    mcEdit(SIZE, '1 '.repeat(24), {
      WEOriginX: 100,
      WEOriginY: 60,
      WEOriginZ: -200,
      Entities: [{ id: 'Painting', Pos: at(102, 61, -198.96875), ...PAINTING }],
    }),
  ],
])('a painting in %s hangs where it did', async (_, tags) => {
  const { entities } = (await openSchematic(tags)).build;
  expect(entities).toMatchObject([{ id, position: [2, 1, 1.03125] }]);
  expect(plainTags(entities[0].nbt)).toEqual({ variant: 'minecraft:bust', facing: 0, TileX: 1, TileY: 0, TileZ: 1 });
});

test('riders come into the build with what they ride', async () => {
  const cart = { id: 'minecraft:minecart', Passengers: [{ id: 'minecraft:cow', Pos: at(101.5, 60.25, -199.5) }] };
  const files = [
    sponge(2, SIZE, STONE, { more: { Offset, Entities: [{ ...cart, Pos: at(101.5, 60, -199.5) }] } }),
    litematic([litematicRegion([0, 0, 0], SIZE, STONE, { Entities: [{ ...cart, Pos: at(1.5, 0, 0.5) }] })]),
  ];
  const builds = await Promise.all(files.map(async (tags) => (await openSchematic(tags)).build));
  expect(builds.map(({ entities }) => plainTags(entities[0].nbt).Passengers[0].Pos)).toEqual([
    [1.5, 0.25, 0.5],
    [1.5, 0, 0.5],
  ]);
});
