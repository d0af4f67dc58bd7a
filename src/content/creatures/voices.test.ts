import { expect, test } from 'vitest';
import { SAMPLE_RATE } from '../../engine/sound/layers';
import { readRecipe } from '../../engine/sound/read-recipe';
import { synthesise } from '../../engine/sound/synthesise';
import { VOICES } from './voices';

function render(recipe) {
  const work = synthesise(readRecipe('sound', recipe), 1);
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** By autocorrelation, of 40 ms from that time. */
function pitchAt(samples, seconds) {
  const window = samples.subarray(seconds * SAMPLE_RATE, (seconds + 0.04) * SAMPLE_RATE);
  const likeness = (lag) => window.reduce((sum, sample, at) => sum + sample * (window[at + lag] ?? 0), 0);
  const lags = Array.from({ length: 400 }, (_, index) => index + 25);
  return SAMPLE_RATE / lags.map((lag) => [lag, likeness(lag)]).sort((a, b) => b[1] - a[1])[0][0];
}

test.each(Object.entries({ ...VOICES, chick: VOICES.chicken.young }))(
  '%s is heard, never clips, and does not click',
  (_, { calls, touched }) => {
    for (const recipe of [...calls, touched]) {
      const samples = render(recipe);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      expect(peak).toBeGreaterThan(recipe.level);
      expect(peak).toBeLessThan(0.7);
      expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.002);
    }
  },
);

test.each([
  ['cow', 0, 0.9, 120, 160],
  ['sheep', 0, 0.3, 220, 290],
  ['wolf', 1, 1.2, 420, 480],
  ['cat', 0, 0.3, 640, 780],
])('the %s calls at its own pitch', (kind, call, seconds, low, high) => {
  const hz = pitchAt(render(VOICES[kind].calls[call]), seconds);
  expect(hz).toBeGreaterThan(low);
  expect(hz).toBeLessThan(high);
});

test('notes keep their time and their pitch, and a recipe with no loudness is silent', () => {
  const note = { type: 'tone', seconds: 0.1, pitch: [500], start: 0.5, repeat: [2, 0.3] };
  const samples = render({ layers: [note] });
  expect(samples.findIndex((sample) => Math.abs(sample) > 0.01) / SAMPLE_RATE).toBeCloseTo(0.5, 2);
  expect(pitchAt(samples, 0.82)).toBe(500);
  expect(new Set(render({ layers: [{ ...note, gain: 0 }] }))).toEqual(new Set([0]));
});

test.each([
  ['sound.layers', []],
  ['sound.layers[0].type', [{ type: 'constructor' }]],
  ['sound.layers[0].pitch', [{ type: 'tone', seconds: 1, pitch: 440 }]],
  ['sound.layers[0].pitch[1]', [{ type: 'tone', seconds: 1, pitch: [440, NaN] }]],
  ['sound.layers[0].formants', [{ type: 'tone', seconds: 1, pitch: [440], formants: [[500]] }]],
  ['sound.layers[0].band', [{ type: 'noise', band: [900, 300], decay: 0.1 }]],
  ['sound.layers[0].ratios[1]', [{ type: 'ring', pitch: 9000, ratios: [1, 3], decay: 0.1 }]],
  ['sound', [{ type: 'ring', pitch: 440, decay: 5 }]],
  ['sound', [{ type: 'tone', seconds: 9, pitch: [440], repeat: [200, 0] }]],
])('a mistake in %s names it: %j', (field, layers) => {
  expect(() => readRecipe('sound', { layers })).toThrow(expect.objectContaining({ code: 'invalid-definition', field }));
});
