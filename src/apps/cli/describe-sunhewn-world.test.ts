import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openLocalWorld } from '../../../test/support/local-host';
import { bytesInput } from '../../io/files';
import { decodeWorldFile, encodeWorldFile } from '../../engine/storage/world-file';
import { ColumnMemory } from '../../client/saves/column-memory';
import { embeddedFiles } from '../../compat/loading/choose';
import { describeSunhewnWorld } from './describe-sunhewn-world';

test.each([1, 2])('a file of format %i holds the same blocks once it has been migrated', async (version) => {
  const bytes = readFileSync(`test/fixtures/version-${version}.sunhewn`);
  const file = decodeWorldFile('', bytes);
  const { options, source } = file.record;
  const columns = new ColumnMemory(file.columns);
  const world = openLocalWorld({ options, columns, source: source && { ...source, files: embeddedFiles(file) } });
  for (const { x, z } of file.columns) await world.blockAt(x * 16, 0, z * 16);
  const migrated = await Promise.all(file.columns.map(({ x, z }) => columns.read(x, z)));
  expect(migrated.map((column) => column.bytes[8])).toEqual(file.columns.map(() => 3));

  const describe = (stored) => describeSunhewnWorld(bytesInput('a.sunhewn', stored), [[4, 15, 3]]);
  const before = await describe(bytes);
  expect(before.nonAir).toBeGreaterThan(4000);
  expect(await describe(encodeWorldFile({ ...file, columns: migrated }))).toEqual(before);
});
