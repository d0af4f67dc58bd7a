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
