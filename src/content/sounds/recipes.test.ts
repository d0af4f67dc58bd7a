import { expect, test } from 'vitest';
import { EVENT_RECIPES } from './event-recipes';
import { SAMPLE_RATE } from '../../engine/sound/layers';
import { MATERIAL_RECIPES } from './material-recipes';
import { type Recipe, synthesise } from '../../engine/sound/synthesise';

const RECIPES: [string, Recipe][] = [
  ...Object.entries(EVENT_RECIPES),
  ...Object.entries(MATERIAL_RECIPES).flatMap(([material, uses]) =>
    Object.entries(uses).map(([use, recipe]): [string, Recipe] => [`${material} ${use}`, recipe]),
  ),
];

function take(recipe: Recipe, seed: number): Float32Array {
  const work = synthesise(recipe, seed);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const peak = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

test('every recipe is short, unclipped and free of offset, and starts and ends without a click', () => {
  for (const [seed, [name, recipe]] of RECIPES.entries()) {
    const samples = take(recipe, seed);
    const most = peak(samples);
    expect(samples.length / SAMPLE_RATE, name).toBeLessThan(1.1);
    expect(most, name).toBeGreaterThan(recipe.level);
    expect(most, name).toBeLessThan(0.71);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length), name).toBeLessThan(most / 100);
    expect(Math.abs(samples[0]), name).toBeLessThan(most / 100);
    expect(peak(samples.subarray(-32)), name).toBeLessThan(most / 500);
  }
});
