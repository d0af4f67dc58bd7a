import { NbtFile } from 'deepslate/nbt';
import { expect, test } from 'vitest';
import { nbtBody } from '../../../test/support/minecraft-nbt';
import { cellsOf, openSchematic, sponge, statesOf } from '../../../test/support/minecraft-schematics';
import { CURRENT_DATA_VERSION } from '../../blocks/extras/block-table';
import { decorationOf } from './decorations';
import { writeSponge } from './sponge-writer';

const SIZE = [20, 35, 18];
const STATES = cellsOf(SIZE).map(([x, y, z]) =>
  y > 15 && y < 32 ? 'air' : `mod:block[n=${(x * 7 + y * 3 + z * 11) % 200}]`,
);
const { build } = await openSchematic(sponge(2, SIZE, STATES));
const entity = (x: number, dataVersion: number, id = 'mod:box', tags = { Lock: 'clé', Pos: 4 }) => ({
  position: [x, 2, 3],
  id,
  dataVersion,
  nbt: nbtBody(tags),
});
const readBack = (blockEntities) =>
  NbtFile.read(writeSponge({ ...build, blockEntities })).root.getCompound('Schematic');

test('deepslate reads back the same blocks and block entities', () => {
  const root = readBack([entity(1, 3465)]);
  expect(['Version', 'DataVersion', 'Width', 'Height', 'Length'].map((name) => root.getNumber(name))).toEqual([
    3,
    3465,
    ...SIZE,
  ]);
  const blocks = root.getCompound('Blocks');
  const palette = [];
  blocks
    .getCompound('Palette')
    .forEach((state, index) => (palette[index.getAsNumber()] = state.replace('minecraft:', '')));
  const bytes = blocks.getByteArray('Data').map((item) => item.getAsNumber());
  const states = [];
  for (let at = 0; at < bytes.length;)
    states.push(palette[bytes[at] & 128 ? (bytes[at++] & 127) | (bytes[at++] << 7) : bytes[at++]]);
  expect(states).toEqual(STATES);
  expect(blocks.getList('BlockEntities').toSimplifiedJson()).toEqual([
    { Pos: [1, 2, 3], Id: 'mod:box', Data: { Lock: 'clé', Pos: 4 } },
  ]);
});

test('Sunhewn reads it back equal', async () => {
  const blockEntities = [
    entity(1, 3955),
    entity(2, 3955, 'minecraft:chest', { Items: new Uint8Array(100_000).fill(7) }),
  ];
  const { build: copy } = await openSchematic(writeSponge({ ...build, blockEntities }));
  expect([statesOf(copy), copy.blockEntities]).toEqual([STATES, blockEntities]);
});

test.each([
  [[], CURRENT_DATA_VERSION],
  [[4325, 3120, 3120], 3120],
  [[1343], 2586],
])('block entities of %j give version %i', (versions, expected) => {
  expect(readBack(versions.map((version, x) => entity(x, version))).getNumber('DataVersion')).toBe(expected);
});

test('a banner from 1.12 keeps its colours', async () => {
  const banner = entity(0, 1343, 'minecraft:banner', { Patterns: [{ Pattern: 'bs', Color: 1 }] });
  const { build: copy } = await openSchematic(writeSponge({ ...build, blockEntities: [banner] }));
  expect([copy.blockEntities[0], banner].map((each) => decorationOf(each).layers[0].dye)).toEqual(['red', 'red']);
});
