import type { Generator, GeneratorVersion, NaturalOptions, WorldOptions } from '../../engine/world/generator';

const VERSIONS: Record<GeneratorVersion, () => Promise<{ createGenerator(options: NaturalOptions): Generator }>> = {
  1: () => import('./v1/generator'),
  2: () => import('./v2/generator'),
};

/** Fetches only the code that this world is made by. */
export async function loadGenerator(options: WorldOptions): Promise<Generator> {
  if (options.terrain === 'flat') return (await import('./flat-generator')).createFlatGenerator();
  return (await VERSIONS[options.generator]()).createGenerator(options);
}
