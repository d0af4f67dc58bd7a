import { describe, expect, test } from 'vitest';
import { HAS_MINECRAFT_DATA, invalidStates, minecraftTable } from '../../../test/support/exported-schematics';
import { expectedOfSamples, HAS_SAMPLES, sampleInput } from '../../../test/support/minecraft-samples';
import { openFirstDimension } from '../../../test/support/minecraft-worlds';
import { bytesInput } from '../../io/files';
import { downgradeState } from '../../compat/java/export/downgrade-state';
import { releaseNamed } from '../../compat/java/export/releases';
import { Target } from '../../compat/java/export/target';
import { describeInput } from '../../compat/java/info';
import { readSchematic } from '../../compat/java/schematics/read-schematic';
import { convertInput } from './convert-input';

const SAMPLES = expectedOfSamples();
const SCHEMATICS = [
  ...SAMPLES.filter(({ size }) => size).map(({ file }) => file),
  'entities/all_items.litematic',
  'entities/storage_thingy.litematic',
];
const WORLDS = [
  ...SAMPLES.filter(({ size }) => !size).map(({ file, probes }) => [file, probes.at(-1)]),
  ['entities/gallery-1.19.4.zip', { pos: [0, -64, 0], name: 'minecraft:bedrock' }],
];

async function convertAndCheck(file, box?) {
  const { bytes, version, losses } = await convertInput(sampleInput(file), { box }, () => {});
  // Sponge 2 has only one biome for each column.
  expect(Object.keys(losses).filter((loss) => !loss.includes('top of its column'))).toEqual([]);
  const copy = bytesInput('copy', bytes);
  const { palette } = await readSchematic('copy', copy.files.get('copy'));
  // The cottage's fences have a mod's diagonals, which are kept.
  const plain = palette.map((state) => state.replace(/(north|south)_(east|west)=\w+,/g, ''));
  expect(invalidStates(plain, minecraftTable(version, 'blocks'))).toEqual([]);
  return { copy, version };
}

async function statesIn(file) {
  const dimension = await openFirstDimension(sampleInput(file));
  const states = new Set<string>();
  for (const [x, z] of dimension.regions) {
    for (let slot = 0; slot < 1024; slot++) {
      const column = await dimension.skimColumn(x * 32 + (slot & 31), z * 32 + (slot >> 5));
      for (const { palette } of column?.sections ?? []) for (const state of palette) states.add(state);
    }
  }
  return [...states];
}

describe.skipIf(!HAS_SAMPLES || !HAS_MINECRAFT_DATA)('minecraft-data’s table for its version has the states', () => {
  test.each(SCHEMATICS)('of %s, once converted', async (file) => {
    await convertAndCheck(file);
  });

  // Converting every world whole would take over a minute.
  test.each(WORLDS)('of a box of %s, and of the rest as they would be written', async (file, { pos, name }) => {
    const box = { low: pos.map((at) => at - 24), high: pos.map((at) => at + 24) };
    const { copy, version } = await convertAndCheck(file, box);
    expect((await describeInput(copy, [[24, 24, 24]])).at).toEqual([name]);
    const target = new Target(releaseNamed(version).dataVersion);
    const written = (await statesIn(file)).map((state) => downgradeState(state, target));
    expect([invalidStates(written, minecraftTable(version, 'blocks')), target.losses.toTally()]).toEqual([[], {}]);
  });
});
