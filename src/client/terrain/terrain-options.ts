import type { GameOptions } from '../../api/options';
import { fetched } from '../../core/fetched';
import { InputError } from '../../core/input-error';
import { rangeOver } from '../../engine/world/column';
import type { CustomTerrain } from '../../protocol/host-messages';
import type { Launch } from '../launch';
import { integerBetween, refuse } from '../../core/parse';
import { pagePainter, type Painter } from './painter';

const DEFAULT_HEIGHTS = [-64, 319];
/** As far as Minecraft's worlds may reach. */
const parseHeight = integerBetween(-2032, 2031);

/** Checks the options for a game's own terrain. Null if it has none. */
export async function readTerrain(
  options: Pick<GameOptions, 'generate' | 'terrainWorker' | 'heights' | 'seaLevel' | 'terrain'>,
  launch: Launch,
  signal: AbortSignal,
): Promise<{ shape: CustomTerrain; painter: Painter } | null> {
  const { generate, terrainWorker, heights = DEFAULT_HEIGHTS, seaLevel } = options;
  const isCustom = generate !== undefined || terrainWorker !== undefined;
  const field = (isCustom ? (['terrain'] as const) : (['heights', 'seaLevel'] as const)).find(
    (key) => options[key] !== undefined,
  );
  const problem = isCustom ? "is only for Sunhewn's own terrain" : 'needs generate or terrainWorker';
  if (field) throw new InputError(`${field} ${problem}`, 'invalid-input', { field });
  if (!isCustom) return null;

  const key = generate === undefined ? 'terrainWorker' : 'generate';
  if (typeof options[key] !== 'function') refuse(key, 'a function', options[key]);
  if (!Array.isArray(heights) || heights.length !== 2 || heights[0] > heights[1])
    refuse('heights', 'the lowest y and then the highest', heights);
  const range = rangeOver(heights.map((y) => parseHeight('heights', y) >> 4));
  return {
    shape: {
      range,
      seaLevel: seaLevel === undefined ? undefined : parseHeight('seaLevel', seaLevel),
      start: launch.position,
    },
    painter: generate
      ? pagePainter(generate, range, signal)
      : (await fetched(import('./worker-painter'))).workerPainter(terrainWorker as () => Worker, range, signal),
  };
}
