import { describe, expect, test } from 'vitest';
import { readExport } from '../../../../test/support/exported-schematics';
import { expectedOfSamples, HAS_SAMPLES, sampleInput } from '../../../../test/support/minecraft-samples';
import { bytesInput } from '../../../io/files';
import { decorationOf } from '../decorations';
import { describeInput } from '../info';
import { openInput } from '../open';
import { exportBuild } from './export-build';

/** deepslate makes an object of every byte. */
const MAX_DEEPSLATE_VOLUME = 1e6;

const buildIn = async (input) => (await openInput(input)).schematic.build;
const reopen = (bytes) => buildIn(bytesInput('copy', bytes));
const placed = (things) => things.map(({ id, position }) => `${id} ${position}`);

describe.skipIf(!HAS_SAMPLES)('real schematics', () => {
  test.each(expectedOfSamples().filter(({ size }) => size))(
    '$file comes through with its own version’s names, and all that it holds',
    async ({ file, format, dataVersion, size, nonAir, top, probes }) => {
      const build = await buildIn(sampleInput(file));
      const { bytes, losses } = exportBuild(build);
      expect(losses).toEqual({});
      const info = await describeInput(
        bytesInput('copy', bytes),
        probes.map(({ pos }) => pos),
      );
      expect(info).toMatchObject({ size, nonAir, at: probes.map(({ name }) => name) });
      expect(Object.entries(info.blocks).slice(0, 5)).toEqual(top.map(({ name, count }) => [name, count]));
      if (dataVersion > 1631) expect(info.dataVersion).toBe(dataVersion);
      if (format !== 'mcedit-schematic')
        expect(info.blocks).toEqual((await describeInput(sampleInput(file), [])).blocks);

      const copy = await reopen(bytes);
      expect([placed(copy.entities), placed(copy.blockEntities)]).toEqual([
        placed(build.entities),
        placed(build.blockEntities),
      ]);
      if (size[0] * size[1] * size[2] > MAX_DEEPSLATE_VOLUME) return;
      const { states, entities } = readExport(bytes);
      expect([states.length, entities.length]).toEqual([size[0] * size[1] * size[2], build.entities.length]);
      expect(states.filter((state) => !/:(air|structure_void)$/.test(state)).length).toBe(nonAir);
    },
  );

  test.each(['schematics/large-19640.litematic', 'schematics/legacy-12727.schematic'])(
    'the signs and banners of %s look the same in the newest version, and back in 1.16',
    async (file) => {
      const looksOf = ({ blockEntities }) => blockEntities.map(decorationOf).filter(Boolean);
      const build = await buildIn(sampleInput(file));
      const newest = await reopen(exportBuild(build, '26.3').bytes);
      expect([looksOf(newest), looksOf(await reopen(exportBuild(newest, '1.16.5').bytes))]).toEqual([
        looksOf(build),
        looksOf(build),
      ]);
      expect(newest.entities.length).toBe(build.entities.length);
    },
  );
});
