import { expect, test } from 'vitest';
import { openLocalWorld } from '../../../test/support/local-host';
import { parseState } from '../../engine/blocks/states';

test("a world's very first large change is saved compressed", async () => {
  const { client, columns } = openLocalWorld();
  // Stripes have no runs, so they would take a byte each.
  const cells = Uint16Array.from({ length: 4096 }, (_, cell) => cell % 2);
  const palette = ['stone', 'dirt'].map((name) => parseState(name));
  await client.ask('setBlocks', { corner: [0, 160, 0], size: [16, 16, 16], palette, cells });
  const { bytes } = await columns.read(0, 0);
  expect(bytes.length).toBeGreaterThan(0);
  expect(bytes.length).toBeLessThan(500);
});
