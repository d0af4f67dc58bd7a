import { encode } from 'fast-png';
import { parseLaunch, worldOptionsOf } from '../../client/launch';
import { loadGenerator } from '../../content/terrain/load-generator';
import { whenLoaded } from '../../core/not-loaded';
import { integerBetween } from '../../core/parse';
import { checkOutputPath, writeOutput } from './output';

const MAX_SIDE_PIXELS = 1024;

const parseMapSize = integerBetween(16, 1_000_000);

export async function mapCommand(options: {
  seed: string;
  generator?: string;
  size: string;
  output: string;
  json?: boolean;
}): Promise<void> {
  const sizeBlocks = parseMapSize('--size', options.size);
  const { world } = parseLaunch({ seed: options.seed, generator: options.generator }, (key) => `--${key}`);
  await checkOutputPath(options.output, '.png');
  const generator = await loadGenerator(worldOptionsOf(world));
  const sidePixels = Math.min(sizeBlocks, MAX_SIDE_PIXELS);
  const { rgba, summary } = await whenLoaded(() => generator.drawMap({ x: 0, z: 0, sizeBlocks, sidePixels }));
  await writeOutput(options.output, encode({ width: sidePixels, height: sidePixels, data: rgba }));
  if (options.json) console.log(JSON.stringify(summary));
}
