import type { PresetName } from '../../render/settings';

/** Leaves room in a 60 Hz frame for more terrain than has loaded, and for a busier view than the first. */
const BUDGET_MS = 11;
/** Nothing more is measured after this long, since compiling the next preset's shaders may take as long again. */
const PATIENCE_MS = 900;
/** Shaders that compile in the background are waited for only until this time. */
const LONGEST_WAIT_MS = 1600;

/** How many times as long a frame takes as at the preset before, by their counted work, and the least that it might. */
const STEPS: { preset: PresetName; usualFactor: number; leastFactor: number }[] = [
  { preset: 'low', usualFactor: 3, leastFactor: 1.8 },
  { preset: 'medium', usualFactor: 3, leastFactor: 1.5 },
  { preset: 'high', usualFactor: 1.6, leastFactor: 1.2 },
  // It differs mostly in terrain that has not loaded, so measuring it would say nothing.
  { preset: 'ultra', usualFactor: 3, leastFactor: 3 },
];

export interface PresetPick {
  preset: PresetName;
  /** The next one was turned down by an estimate. Another visit, with its shaders cached, may have time to measure it. */
  mayBeTooLow: boolean;
}

/**
 * The best preset that this machine draws smoothly. `measure` gives a preset's frame time in milliseconds, or null if
 * its shaders have not compiled by the time that it is given.
 */
export async function pickPreset(
  measure: (preset: PresetName, givesUpAtMs: number) => Promise<number | null>,
  highest: PresetName,
  nowMs: () => number = () => performance.now(),
): Promise<PresetPick> {
  const startMs = nowMs();
  let best: PresetName = 'minimal';
  let frameMs = (await measure(best, Infinity)) as number;
  for (const { preset, usualFactor, leastFactor } of STEPS) {
    if (best === highest || frameMs * leastFactor > BUDGET_MS) break;
    const measures = nowMs() < startMs + PATIENCE_MS && leastFactor < usualFactor;
    const measuredMs = measures ? await measure(preset, startMs + LONGEST_WAIT_MS) : null;
    frameMs = measuredMs ?? frameMs * usualFactor;
    if (frameMs > BUDGET_MS) return { preset: best, mayBeTooLow: measuredMs === null };
    best = preset;
  }
  return { preset: best, mayBeTooLow: false };
}
