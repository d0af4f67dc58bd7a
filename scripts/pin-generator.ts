// npm run pin-generator
// Writes the fixture that holds the latest generator to its blocks and its spawn. Never run it for a released version.
import { writeFileSync } from 'node:fs';
import { BIOME_NAMES } from '../src/content/terrain/common/biome-names';
import { LANDMARK_KINDS } from '../src/content/terrain/common/landmarks';
import { loadGenerator } from '../src/content/terrain/load-generator';
import { registerContent } from '../src/content/register';
import { DEFAULT_CAVE_BIAS, LATEST_GENERATOR } from '../src/engine/world/generator';
import { fingerprint } from '../test/support/fingerprint';
import { sampleColumns } from '../test/support/sample-columns';

const WORLDS = [
  { seed: 'sunhewn', caveBias: DEFAULT_CAVE_BIAS, x: 0, z: 0 },
  { seed: 'Höhle 🏰', caveBias: 0, x: 10_000_000, z: -10_000_000 },
  { seed: 'quince', caveBias: 0.3, x: -20_000, z: 7000 },
];

registerContent();
const unmet = new Set<string>([...BIOME_NAMES, ...LANDMARK_KINDS]);
const pins = [];
for (const { x, z, ...natural } of WORLDS) {
  const options = { ...natural, terrain: 'natural' } as const;
  const generator = await loadGenerator({ ...options, generator: LATEST_GENERATOR });
  await generator.loadParts?.();
  const columns: Record<string, string> = {};
  for (const [name, [columnX, columnZ]] of sampleColumns(generator, x, z)) {
    unmet.delete(name);
    for (const step of [0, 1])
      columns[`${columnX + step},${columnZ + step}`] = fingerprint(generator.generate(columnX + step, columnZ + step));
  }
  pins.push({ options, spawn: generator.findView('spawn').position.join(), columns });
}
if (unmet.size > 0) throw new Error(`No sample has ${[...unmet].join(' or ')}. Add a world that does.`);
const path = `test/fixtures/generator-${LATEST_GENERATOR}.json`;
writeFileSync(path, `${JSON.stringify(pins, null, 2)}\n`);
console.log(`Wrote ${path}`);
