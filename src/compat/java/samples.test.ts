import { describe, expect, test } from 'vitest';
import { expectedOfSamples, HAS_SAMPLES, sampleInput } from '../../../test/support/minecraft-samples';
import { stateAt } from '../../../test/support/minecraft-schematics';
import { blockIn, openFirstDimension } from '../../../test/support/minecraft-worlds';
import { describeInput } from './info';
import { openInput } from './open';
import { splitState } from './state-text';
import { isCurrentBlock } from './upgrade/upgrade-state';

const nameOf = (state) => `minecraft:${splitState(state).name}`.replace('minecraft:create:', 'create:');

test.skipIf(!HAS_SAMPLES)('the real files in ../shared/samples are listed', () => {
  expect(expectedOfSamples().length).toBeGreaterThan(0);
});

describe.each(expectedOfSamples())(
  '$file',
  ({ file, format, dataVersion, size = null, chunks = null, nonAir, top, probes, fullOnly }) => {
    const positions = probes.map(({ pos }) => pos);
    const names = probes.map(({ name }) => name);

    test('info gives the expected values', async () => {
      const info = await describeInput(sampleInput(file), positions);
      expect(info).toMatchObject({ format, dataVersion, size, chunks, nonAir, at: names, problems: [] });
      expect(Object.entries(info.blocks).slice(0, 5)).toEqual(top.map(({ name, count }) => [name, count]));
      expect(Object.keys(info.unsupported).filter((name) => !name.startsWith('create:'))).toEqual([]);
    });

    if (size)
      test('it opens with today’s blocks', async () => {
        const { build } = (await openInput(sampleInput(file))).schematic;
        expect(positions.map((cell) => nameOf(stateAt(build, cell)))).toEqual(names);
        expect(
          build.palette.filter((state) => !state.startsWith('create:') && !isCurrentBlock(splitState(state).name)),
        ).toEqual([]);
      });
    else
      test('it opens on a finished chunk, and hides the others', async () => {
        const dimension = await openFirstDimension(sampleInput(file));
        for (const { pos, name } of probes) expect(nameOf(await blockIn(dimension, pos))).toBe(name);
        expect(await blockIn(dimension, (await dimension.findStart()).position.map(Math.floor))).toBe('air');
        let shown = 0;
        for (const [x, z] of dimension.regions)
          for (let slot = 0; slot < 1024; slot++)
            if (await dimension.readColumn(x * 32 + (slot & 31), z * 32 + (slot >> 5))) shown++;
        expect(shown).toBe(fullOnly.chunks);
      });
  },
);

describe.skipIf(!HAS_SAMPLES)('files that other tools misread', () => {
  test.each([
    ['both-layouts.zip', { 'minecraft:lime_wool': 256 }, 1],
    ['jeid-1.12.mca', { 'minecraft:stone': 256, 'minecraft:grass_block': 256 }, 0],
    ['forge-1.12-names.zip', { 'testmod:marble': 256 }, 0],
    ['no-gzip-trailer.schem', { 'minecraft:stone': 32, 'minecraft:dirt': 32 }, 1],
  ])('%s holds %j', async (file, blocks, noteCount) => {
    const info = await describeInput(sampleInput(`reported/${file}`), []);
    expect([info.blocks, info.problems.length]).toEqual([blocks, noteCount]);
  });

  test('mixed-height.zip is as tall as its data pack says', async () => {
    const dimension = await openFirstDimension(sampleInput('reported/mixed-height.zip'));
    expect([dimension.range, await blockIn(dimension, [24, 339, 8])]).toEqual([
      { minSection: -4, sectionCount: 32 },
      'gold_block',
    ]);
  });

  test('linear.zip is refused by its format’s name', async () => {
    await expect(openInput(sampleInput('reported/linear.zip'))).rejects.toThrow('in the Linear format');
  });
});
