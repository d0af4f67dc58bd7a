import { encode } from 'fast-png';
import { integerBetween } from '../../core/parse';
import { drawMap } from '../../content/terrain/common/map';
import { NaturalTerrain } from '../../content/terrain/v1/terrain';
import { checkOutputPath, writeOutput } from './output';

const parseMapSize = integerBetween(16, 1_000_000);

export async function mapCommand(options: {
  seed: string;
  size: string;
  output: string;
  json?: boolean;
}): Promise<void> {
  const size = parseMapSize('--size', options.size);
  await checkOutputPath(options.output, '.png');
  const { width, height, rgba, summary } = drawMap(new NaturalTerrain(options.seed), size);
  await writeOutput(options.output, encode({ width, height, data: rgba }));
  if (options.json) console.log(JSON.stringify(summary));
}
