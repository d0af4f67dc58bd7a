import type { PresetName } from '../protocol/settings';

/** Leaves room in a 60 Hz frame for a busier view than the first. */
const BUDGET_MS = 13;
/** No machine that needs this long for `low` can run `high`, and finding that out would take it a long time. */
const HOPELESS_LOW_MS = 9;
/** `ultra` draws over twice the terrain of `high`. */
const ULTRA_COST_FACTOR = 3;

/** The best preset that this machine draws smoothly. `measure` gives a preset's frame time in milliseconds. */
export async function pickPreset(measure: (preset: PresetName) => Promise<number>): Promise<PresetName> {
  if ((await measure('low')) > HOPELESS_LOW_MS) return 'low';
  const highMs = await measure('high');
  if (highMs <= BUDGET_MS) return highMs * ULTRA_COST_FACTOR <= BUDGET_MS ? 'ultra' : 'high';
  return (await measure('medium')) <= BUDGET_MS ? 'medium' : 'low';
}
