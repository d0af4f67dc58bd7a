// Whatever is done to a file, it opens or gives an `InputError` that starts with its name.
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { double, nbtBytes, nbtFile } from '../../../test/support/minecraft-nbt';
import { litematic, litematicRegion, mcEdit, sponge, structure } from '../../../test/support/minecraft-schematics';
import { blocksAt, chunk, folderInput, levelDat, region } from '../../../test/support/minecraft-worlds';
import { InputError } from '../../core/input-error';
import { bytesInput, type Input } from '../../io/files';
import { describeInput } from './info';
import { openInput } from './open';

const STATES = ['stone', 'oak_wall_sign[facing=east]', 'air', 'brick_wall[north=true]'];
const SIGN = { id: 'minecraft:sign', x: 1, y: 0, z: 0, Text1: '"a"' };
const SKULL = { id: 'Skull', x: 1, y: 0, z: 0, SkullType: 2, Rot: 3 };
const POS = { Pos: Int32Array.of(1, 0, 0), Id: 'minecraft:sign' };
const NAMED = blocksAt({ '0 0 0': STATES[0], '1 0 0': STATES[1] });
const MODERN = chunk(0, 0, NAMED, { biomes: { palette: ['minecraft:desert'] }, more: { block_entities: [SIGN] } });
const OLDER = chunk(0, 0, NAMED, { dataVersion: 1976, more: { Biomes: new Int32Array(256) } });
const NUMERIC = chunk(0, 0, blocksAt({ '0 0 0': '85', '1 0 0': '144' }), {
  dataVersion: 1343,
  more: { TileEntities: [SKULL] },
});
const LEVEL = { LevelName: 'a', SpawnX: 1, SpawnY: 2, SpawnZ: 3, Player: { Pos: [1, 2, 3].map(double), Dimension: 0 } };

const asFile = (bytes) => bytesInput('input', bytes);
const asChunk = (bytes) => asFile(region([{ ...MODERN, compression: 3, bytes }]));
const asLevel = (bytes) => folderInput({ 'level.dat': bytes, 'region/r.0.0.mca': region([MODERN]) }, 'input');

async function readAll(input: Input): Promise<void> {
  await describeInput(input, [[1, 0, 0]]);
  const contents = await openInput(input);
  if (contents.kind !== 'world') return;
  const dimension = await contents.world.openDimension(contents.world.dimensions[0]);
  expect((await dimension.findStart()).position.every(Number.isFinite)).toBe(true);
  await dimension.readColumn(0, 0);
}

test.each([
  ['Sponge 2', nbtBytes(sponge(2, [2, 2, 1], STATES, { entities: [POS] })), asFile],
  ['Sponge 3', nbtBytes(sponge(3, [2, 2, 1], STATES, { firstIndex: 126, entities: [{ ...POS, Data: SIGN }] })), asFile],
  [
    'a litematic',
    nbtBytes(litematic([litematicRegion([0, 0, 0], [2, -2, 1], STATES, { TileEntities: [SIGN] })])),
    asFile,
  ],
  ['a structure', nbtBytes(structure([2, 1, 1], ['planks[variant=oak]', 'chest[facing=north]'], 1343)), asFile],
  [
    'MCEdit’s',
    nbtBytes(mcEdit([2, 2, 1], '64 144 64:8 55', { AddBlocks: new Uint8Array(2), TileEntities: [SKULL] })),
    asFile,
  ],
  ['gzip', nbtFile(sponge(2, [2, 2, 1], STATES)), asFile],
  ['a chunk', MODERN.bytes, asChunk],
  ['an older chunk', OLDER.bytes, asChunk],
  ['a numeric chunk', NUMERIC.bytes, asChunk],
  ['a region', region([MODERN]), asFile],
  ['LZ4', region([{ ...MODERN, compression: 4 }]), asFile],
  ['level.dat', nbtBytes({ Data: LEVEL }), asLevel],
  ['a zip', zipSync({ 'level.dat': levelDat(), 'region/r.0.0.mca': region([MODERN]) }), asFile],
])('%s survives mutation', async (_, original, toInput) => {
  await readAll(toInput(original));
  // Bytes amid zeros are only block data or padding.
  const places = [...original.keys()].filter((at) => original.subarray(at, at + 4).some(Boolean));
  const change = fc.tuple(fc.noBias(fc.constantFrom(...places)), fc.oneof(fc.nat(255), fc.nat(12)));
  const cut = fc.option(fc.constantFrom(...places), { nil: undefined, freq: 2 });
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 2 }), fc.nat(7), cut, async (changes, chance, end) => {
      const bytes = original.slice(0, chance === 3 ? end : undefined);
      for (const [at, value] of changes) bytes[at] = value;
      await readAll(toInput(bytes)).catch((error) => {
        if (!(error instanceof InputError) || !error.message.startsWith('input')) throw error;
      });
    }),
    { seed: 5, numRuns: 120 },
  );
});
