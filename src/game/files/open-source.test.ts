import { describe, expect, test } from 'vitest';
import { openLocalWorld } from '../../../test/support/local-host';
import { localThreads } from '../../../test/support/local-threads';
import { memoryStorage } from '../../../test/support/memory-storage';
import { nbtFile } from '../../../test/support/minecraft-nbt';
import { sponge } from '../../../test/support/minecraft-schematics';
import { chunk, levelDat, region } from '../../../test/support/minecraft-worlds';
import { chosenFolder } from '../../../test/support/small-imports';
import { wholeColumn } from '../../../test/support/whole-columns';
import { encodeWorldFile } from '../../engine/storage/world-file';
import { Notices } from '../notices';
import { Library } from '../saves/library';
import { fromBlob } from '../../compat/loading/choose';
import { FileOpener } from './file-opener';
import { identify } from '../../compat/loading/identify';
import { OfferedSource } from './open-source';

const ground = (block) => (_, y) => (y >= 0 && y < 8 ? block : undefined);
const regionOf = (block) => region([chunk(0, 0, ground(block))]);
const worldOf = (block, level = {}) =>
  chosenFolder({
    'level.dat': levelDat(level),
    'region/r.0.0.mca': regionOf(block),
    'DIM-1/region/r.0.0.mca': regionOf(block),
  });
const bareRegion = (block) => fromBlob('r.0.0.mca', new Blob([regionOf(block)]));
const schematic = (block) => fromBlob('hut.schem', new Blob([nbtFile(sponge(3, [2, 1, 1], [block, block]))]));
const { signal } = new AbortController();

/** A browser's worlds, and a player who answers any question with the choice that matches `answer`. */
function browser() {
  const storage = memoryStorage();
  const library = new Library(storage);
  const asked = [];
  const offered = [];
  let wanted;
  const questions = {
    ask: async ({ text, choices }) => (
      asked.push(text),
      offered.push(choices.map(({ label, detail }) => `${label}: ${detail}`)),
      choices.find(({ label }) => wanted?.test(label))?.value ?? null
    ),
  };
  const services = { library, questions, startHost: localThreads().startHost };
  const offer = async (files, dimension?) => OfferedSource.of(services, files, await identify(files, null, dimension));

  /** Plays a save, perhaps placing a block at 0, 9, 0. Returns what is there, and the ground. */
  async function play(save, placed?) {
    const { source } = save.record;
    const files = await library.sources.find(source, signal);
    const world = openLocalWorld({ source: { files, dimension: source.dimension }, columns: save });
    if (placed) await world.edit([placed, [0, 9, 0]]);
    const seen = [await world.blockAt(0, 9, 0), await world.blockAt(1, 0, 0)];
    world.client.stop();
    save.updateRecord({ hours: save.record.hours + 0.001 });
    await library.putAway(save);
    return seen;
  }
  return {
    storage,
    library,
    asked,
    offered,
    play,
    /** Chooses several files on the title screen. Returns what is said of them. */
    async openTogether(...chosen) {
      const notices = new Notices();
      const switchTo = async (openSave) => void (await play(await openSave({ lifetime: { signal } })));
      await new FileOpener({ ...services, notices, switchTo, value: { screen: { name: 'title' } } }).open(chosen);
      return notices.value.message;
    },
    offer,
    answering: (answer) => (wanted = answer),
    async open(files, { answer = undefined, placed = undefined, dimension = undefined } = {}) {
      wanted = answer;
      const openSave = await (await offer(files, dimension)).choose();
      return openSave && play(await openSave(signal), placed);
    },
    named: async (name) => (await library.list()).find((entry) => entry.name === name).id,
  };
}

describe.each([
  ['a backup with the same name and seed', worldOf('stone'), worldOf('bricks')],
  ['a renamed world', worldOf('stone'), worldOf('bricks', { LevelName: 'Other' })],
  ['a bare region that was saved again', bareRegion('stone'), bareRegion('bricks')],
  ['a schematic that was saved again', schematic('stone'), schematic('bricks')],
])('%s', (_, first, second) => {
  async function edited() {
    const one = browser();
    await one.open(first, { placed: 'gold_block' });
    expect([await one.open(first), one.asked]).toEqual([['gold_block', 'stone'], []]);
    return one;
  }

  test('changes nothing if the question is dismissed, or if it is opened separately', async () => {
    const { open, asked, library, storage, play } = await edited();
    const [{ id }] = await library.list();
    expect(await open(second)).toBeNull();
    expect(await open(second, { answer: /separately/ })).toEqual(['air', 'bricks']);
    expect(await play(await library.open(id))).toEqual(['gold_block', 'stone']);
    expect([await open(second), await open(first), asked.length]).toEqual([
      ['air', 'bricks'],
      ['gold_block', 'stone'],
      2,
    ]);
    expect(new Set((await library.list()).map(({ name }) => name)).size).toBe(2);
    await library.remove(id);
    expect([storage.shelves.size, await open(second)]).toEqual([1, ['air', 'bricks']]);
  });

  test('takes the edits, and the place of the kept copy, if the player carries on', async () => {
    const { open, storage } = await edited();
    expect(await open(second, { answer: /Carry on/ })).toEqual(['gold_block', 'bricks']);
    expect([storage.records.size, storage.shelves.size]).toEqual([1, 1]);
  });
});

test('another world of the same name is not asked about', async () => {
  const { open, asked } = browser();
  await open(worldOf('stone'), { placed: 'gold_block' });
  expect([await open(worldOf('bricks', { RandomSeed: 7n })), asked]).toEqual([['air', 'bricks'], []]);
});

test("carrying on takes a world's other dimensions along, and leaves its duplicate", async () => {
  const { open, library, play, named, storage } = browser();
  await open(worldOf('stone'), { placed: 'gold_block' });
  await library.duplicate(await named('Home'));
  await open(worldOf('stone'), { placed: 'glass', dimension: 'nether' });
  expect(await open(worldOf('bricks'), { answer: /Carry on with “Home”/, dimension: 'overworld' })).toEqual([
    'gold_block',
    'bricks',
  ]);
  expect(await open(worldOf('bricks'), { dimension: 'nether' })).toEqual(['glass', 'bricks']);
  expect(await play(await library.open(await named('Home (2)')))).toEqual(['gold_block', 'stone']);
  expect(storage.shelves.size).toBe(2);
});

test('a file that lacks the dimension that was played last can still take the edits of another', async () => {
  const { open } = browser();
  await open(worldOf('stone'), { placed: 'gold_block' });
  await open(worldOf('stone'), { placed: 'glass', dimension: 'nether' });
  const overworld = chosenFolder({ 'level.dat': levelDat({}), 'region/r.0.0.mca': regionOf('bricks') });
  expect(await open(overworld, { answer: /Carry on/ })).toEqual(['gold_block', 'bricks']);
  expect(await open(worldOf('stone'), { dimension: 'nether' })).toEqual(['glass', 'stone']);
});

test('a change of source that is cancelled while the new one is copied leaves no copy behind', async () => {
  const { open, offer, answering, storage } = browser();
  await open(worldOf('stone'), { placed: 'gold_block' });
  const before = [...storage.shelves.keys()];
  const [opening, { keep }] = [new AbortController(), storage];
  storage.keep = (...kept) => (opening.abort(), keep(...kept));
  answering(/Carry on/);
  await expect((await (await offer(worldOf('bricks'))).choose())(opening.signal)).rejects.toThrow();
  expect([[...storage.shelves.keys()], await open(worldOf('stone'))]).toEqual([before, ['gold_block', 'stone']]);
});

test('a kept copy that can no longer be read is asked for, and kept afresh', async () => {
  const { open, storage, library, play, named } = browser();
  await open(schematic('stone'), { placed: 'gold_block' });
  const [{ entries }] = storage.shelves.values();
  entries[0].from = { slice: () => ({ arrayBuffer: () => Promise.reject(new DOMException('Gone', 'NotFoundError')) }) };
  const { source } = await library.readRecord(await named('hut'));
  await expect(library.sources.find(source, signal)).rejects.toThrow('Open it again');
  await open(schematic('stone'));
  expect(await play(await library.open(await named('hut')))).toEqual(['gold_block', 'stone']);
});

test('a save can be pointed at any source of its kind that opens, and at no other', async () => {
  const { open, offer, play, named, answering, library, asked } = browser();
  await open(schematic('stone'), { placed: 'gold_block' });
  const id = await named('hut');
  answering(/Carry on/);
  const pointAt = async (files) => play(await (await (await offer(files)).chooseFor(id))(signal));
  const whole = nbtFile(sponge(3, [2, 1, 1], ['glass', 'glass']));
  await expect(pointAt(fromBlob('cut.schem', new Blob([whole.slice(0, -30)])))).rejects.toThrow('cut.schem');
  expect(await play(await library.open(id))).toEqual(['gold_block', 'stone']);
  expect(await pointAt(fromBlob('shed.schem', new Blob([whole])))).toEqual(['gold_block', 'glass']);
  expect(asked.at(-1)).toContain('does not look like');
});

test("an export's copy of its source does not give way to another of the same identity", async () => {
  const { open, library, play, named } = browser();
  await open(worldOf('stone'), { placed: 'gold_block' });
  const contents = await library.contents(await named('Home'));
  const other = browser();
  await other.open(worldOf('bricks'));
  const id = await other.library.importFile({
    ...contents,
    sourceFiles: await library.sources.bytesOf(contents.record.source),
  });
  expect(await other.play(await other.library.open(id))).toEqual(['gold_block', 'stone']);
  expect(await play(await library.open(await named('Home')))).toEqual(['gold_block', 'stone']);
});

test('the original of an edited schematic opens beside it, and the file goes on opening the edits', async () => {
  const { open, library, play } = browser();
  await open(schematic('stone'), { placed: 'gold_block' });
  const [{ record }] = await library.list();
  for (let time = 0; time < 2; time++)
    expect(await play(await library.openSource('hut', record.source, true))).toEqual(['air', 'stone']);
  expect([await open(schematic('stone')), (await library.list()).length]).toEqual([['gold_block', 'stone'], 2]);
});

test('a file that has been edited in several saves asks which to open', async () => {
  const { open, library, play, offered } = browser();
  await open(schematic('stone'), { placed: 'gold_block' });
  const [{ record }] = await library.list();
  await play(await library.openSource('hut (original)', record.source, true), 'glass');
  expect(await open(schematic('stone'))).toBeNull();
  expect(offered[0]).toEqual([
    expect.stringMatching(/^Open “hut \(original\)”: Edits in 1 chunk, last played .*\d/),
    expect.stringMatching(/^Open “hut”: Edits in 1 chunk, last played .*\d/),
  ]);
  expect(await open(schematic('stone'), { answer: /“hut”/ })).toEqual(['gold_block', 'stone']);
  expect(await open(schematic('stone'), { answer: /original/ })).toEqual(['glass', 'stone']);
  // Either can be carried on to a later version, and not only the last played.
  expect(await open(schematic('bricks'), { answer: /Carry on with “hut”/ })).toEqual(['gold_block', 'bricks']);
});

test('the saves that could be carried on say which have edits, in all their dimensions', async () => {
  const { open, offered } = browser();
  await open(worldOf('stone'), { placed: 'gold_block' });
  await open(worldOf('stone'), { placed: 'glass', dimension: 'nether' });
  await open(worldOf('bricks'), { answer: /separately/ });
  await open(worldOf('sandstone'));
  expect(offered.at(-1)).toEqual([
    expect.stringMatching(/“Home”: Edits in 2 chunks, last played .*\d.* Your edits move/),
    expect.stringMatching(/“Home \(2\)”: No edits, last played .*\d.* It moves/),
    expect.stringContaining('separately'),
  ]);
});

test.each([
  ['is a schematic, but the source of “Home” must be a Minecraft world', worldOf('stone'), schematic('stone')],
  ['is a Minecraft world, but the source of “hut” must be a schematic', schematic('stone'), worldOf('stone')],
  ['lacks that save’s dimension, minecraft:the_nether', worldOf('stone'), bareRegion('stone'), 'nether'],
])('a source is refused before any question: %s', async (message, first, second, dimension = undefined) => {
  const { open, offer, library, asked } = browser();
  await open(first, { dimension });
  const [{ id }] = await library.list();
  await expect((await offer(second)).chooseFor(id)).rejects.toThrow(message);
  expect(asked).toEqual([]);
});

describe('of several files', () => {
  const renamed = (name, block) => fromBlob(name, schematic(block).entries[0].from);
  const namesIn = async (library) => (await library.list()).map(({ name }) => name).sort();

  test('a renamed copy of a known one is not said to be added', async () => {
    const { open, openTogether, library } = browser();
    await open(schematic('stone'));
    expect(await openTogether(bareRegion('stone'), renamed('copy.schem', 'stone'), renamed('new.schem', 'glass'))).toBe(
      'copy.schem is already in Worlds as “hut”.\nAdded new.schem to Worlds.',
    );
    expect(await namesIn(library)).toHaveLength(3);
  });

  test('nor is a copy of the one that opens', async () => {
    const { openTogether, library } = browser();
    expect(await openTogether(schematic('stone'), renamed('copy.schem', 'stone'))).toBe(
      'copy.schem is the same as hut.schem.',
    );
    expect(await namesIn(library)).toEqual(['hut']);
  });

  test('nor is an export that was opened before', async () => {
    const { openTogether, library } = browser();
    const id = await library.create('Isle', { seed: 'a', caveBias: 0, terrain: 'flat', generator: 2 });
    const bytes = encodeWorldFile({ ...(await library.contents(id)), sourceFiles: [] });
    const exports = ['a.sunhewn', 'b.sunhewn'].map((name) => fromBlob(name, new Blob([bytes])));
    expect(await openTogether(schematic('stone'), ...exports)).toBe(
      'Added a.sunhewn to Worlds.\nb.sunhewn is already in Worlds as “Isle (2)”.',
    );
  });
});

describe('a save of format 2', () => {
  async function released() {
    const one = browser();
    const files = worldOf('stone');
    const { source } = await identify(files, null, 'overworld');
    const record = {
      formatVersion: 2,
      generatorVersion: 1,
      options: { seed: '', caveBias: 0, terrain: 'flat' },
      source,
      name: 'Home',
    };
    const built = (x, y, z) => (x + z === 0 && y === 9 ? 'gold_block' : ground('stone')(x, y));
    await one.storage.write('old', { record, columns: [wholeColumn(0, 0, built)] });
    await one.storage.keep('sources', source.identity, files);
    return one;
  }

  test('knows its own source again', async () => {
    const { open, asked, storage } = await released();
    expect([await open(worldOf('stone'), { dimension: 'overworld' }), asked]).toEqual([['gold_block', 'stone'], []]);
    expect(storage.shelves.size).toBe(1);
  });

  test('is cut down to its edits before its source changes, so that the new one shows', async () => {
    const { open } = await released();
    expect(await open(worldOf('bricks'), { answer: /Carry on/, dimension: 'overworld' })).toEqual([
      'gold_block',
      'bricks',
    ]);
  });
});
