// NBT that is whole opens with a note, however its stream ends. A checksum that is there must be right.
import { constants, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openLocalWorld } from '../../../test/support/local-host';
import { join, longRuns, nbtBytes, nbtFile } from '../../../test/support/minecraft-nbt';
import { sponge } from '../../../test/support/minecraft-schematics';
import {
  blockIn,
  chunk,
  flatGround,
  folderInput,
  levelDat,
  lz4,
  openChunks,
  openFirstDimension,
  openWorld,
  region,
} from '../../../test/support/minecraft-worlds';
import { describeFindings } from '../../game/files/describe-findings';
import { fromBlob } from '../loading/choose';
import { bytesInput } from '../../io/files';
import { describeInput } from './info';
import { openInput } from './open';

const TAGS = sponge(2, [2, 1, 1], ['stone', 'dirt']);
const NBT = nbtBytes(TAGS);
const CHUNK = chunk(0, 0, flatGround);
const noted = (subject) => [expect.stringMatching(new RegExp(`^${subject} was read whole, but .* ends badly`))];
const openFile = async (bytes) => (await openInput(bytesInput('a', bytes))).schematic;
const flipped = (bytes, at) => Uint8Array.from(bytes, (byte, place) => (place === bytes.length + at ? byte ^ 1 : byte));
const UNFINISHED = { finishFlush: constants.Z_SYNC_FLUSH };

test.each([
  ['gzip with no trailer', gzipSync(NBT).subarray(0, -8)],
  ['gzip with half a sum', gzipSync(NBT).subarray(0, -6)],
  ['gzip with no length', gzipSync(NBT).subarray(0, -4)],
  ['stored gzip with no trailer', gzipSync(NBT, { level: 0 }).subarray(0, -8)],
  ['gzip that was flushed and never closed', gzipSync(NBT, UNFINISHED)],
  ['the same, padded', join([gzipSync(join([NBT, 100]), UNFINISHED), 100])],
  ['zlib with no sum', deflateSync(NBT).subarray(0, -4)],
])('a schematic in %s opens with a note', async (_, bytes) => {
  const [clean, found] = await Promise.all([gzipSync(NBT), bytes].map(openFile));
  expect([clean.notes, found.notes]).toEqual([[], noted('a')]);
  expect(found.build).toEqual(clean.build);
  expect(await describeInput(bytesInput('a', bytes), [])).toMatchObject({ nonAir: 2, problems: noted('a') });
});

test.each([0, 1, 9])('a schematic at level %i that is cut anywhere is either whole or refused', async (level) => {
  const file = gzipSync(NBT, { level });
  const { build } = await openFile(file);
  for (let length = 4; length < file.length; length++) {
    const found = await openFile(file.subarray(0, length)).catch((error) => error.message);
    if (typeof found === 'string')
      expect([found, length < file.length - 8]).toEqual([expect.stringContaining('is cut short'), true]);
    else expect([found.build, length > file.length - 12]).toEqual([build, true]);
  }
});

test.each([
  ['gzip', flipped(gzipSync(NBT), -8)],
  ['gzip that has lost its length', flipped(gzipSync(NBT), -8).subarray(0, -4)],
  ['zlib', flipped(deflateSync(NBT), -1)],
  ['gzip with a megabyte of padding', flipped(gzipSync(join([NBT, 1 << 20])), -8)],
  ['gzip of 80 MB', flipped(nbtFile({ ...TAGS, Spare: longRuns([80 << 20]) }), -8)],
])('a wrong checksum in %s is refused', async (_, bytes) => {
  await expect(openFile(bytes)).rejects.toThrow('a is damaged: its checksum does not match');
});

test('the page is told of it, whether the schematic is opened or pasted', async () => {
  const files = fromBlob('a', new Blob([gzipSync(NBT).subarray(0, -8)]));
  const world = openLocalWorld({ source: { files, dimension: null } });
  world.moveTo(0);
  await world.settle();
  for (const findings of [world.client.findings.value, await world.client.ask('loadClipboard', files)])
    expect(describeFindings(findings)).toEqual(noted('a'));
});

test('NBT that only seems to end is refused', async () => {
  await expect(openFile(gzipSync(join([NBT, NBT])).subarray(0, -9))).rejects.toThrow('a is cut short');
});

test.each([
  ['gzip', 1, gzipSync(CHUNK.bytes).subarray(0, -8)],
  ['zlib', 2, deflateSync(CHUNK.bytes).subarray(0, -1)],
  ['LZ4', 4, lz4(CHUNK.bytes).subarray(0, -21)],
])('a chunk in unfinished %s is shown, with a note', async (_, compression, stored) => {
  const dimension = await openChunks({ ...CHUNK, compression, stored });
  expect(await blockIn(dimension, [0, 0, 0])).toBe('stone');
  expect((await dimension.readColumn(0, 0)).notes).toEqual(noted('r.mca: chunk 0, 0'));
});

test('so is the last chunk of a region that lost its last bytes', async () => {
  const info = await describeInput(bytesInput('r.mca', region([CHUNK]).subarray(0, -4)), []);
  expect(info).toMatchObject({ nonAir: 1024, problems: noted('r.mca: chunk 0, 0') });
});

test.each([
  ['Home', levelDat().subarray(0, -8), noted('world: level.dat')],
  ['Old', flipped(levelDat(), -8), ['world: level.dat is damaged: its checksum does not match']],
])('a level.dat is read or passed over, with a note (%s)', async (name, level, notes) => {
  const input = folderInput({
    'level.dat': level,
    'level.dat_old': levelDat({ LevelName: 'Old' }),
    'region/r.0.0.mca': region([CHUNK]),
  });
  expect([(await openWorld(input)).name, (await openFirstDimension(input)).notes]).toEqual([name, notes]);
  expect((await describeInput(input, [])).problems).toEqual(notes);
});

test('a chunk whose entities are damaged is shown without them, with a note', async () => {
  const stored = flipped(deflateSync(nbtBytes({ Entities: [] })), -1);
  const input = folderInput({
    'region/r.0.0.mca': region([CHUNK]),
    'entities/r.0.0.mca': region([{ ...CHUNK, stored }]),
  });
  expect((await (await openFirstDimension(input)).readColumn(0, 0)).notes).toEqual([
    'world: chunk 0, 0 in entities/r.0.0.mca is damaged: its checksum does not match',
  ]);
});
