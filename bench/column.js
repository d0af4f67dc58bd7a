// Generates, lights and meshes columns, taking turns with noa, which only meshes them.
import { parseGenerator } from '../src/client/launch';
import {
  filledSections,
  generatePatches,
  innerColumns,
  lightPatches,
  meshPatches,
  prepareNoa,
  timeInTurns,
} from './patches';
import { rounded } from './support';

export async function measure({ generator }) {
  const version = generator === undefined ? undefined : parseGenerator('--generator', generator);
  let world = lightPatches(await generatePatches(version));
  const meshWithNoa = prepareNoa(world, filledSections(world));
  const generated = [...world.columns()].length;
  const meshed = innerColumns(world);

  const ms = await timeInTurns({
    generate: async () => (world = await generatePatches(version)),
    light: () => (world = lightPatches(world)),
    mesh: () => meshPatches(world),
    noa: meshWithNoa,
  });
  const [generateMs, lightMs] = [ms.generate / generated, ms.light / generated];
  const [meshMs, noaMs] = [ms.mesh / meshed.length, ms.noa / meshed.length];
  return {
    generateMs: rounded(generateMs),
    lightMs: rounded(lightMs),
    meshMs: rounded(meshMs),
    noaMs: rounded(noaMs),
    ratioToNoaMeshing: rounded((generateMs + lightMs + meshMs) / noaMs),
  };
}
