import { expect, test } from 'vitest';
import { call, withPage } from '../bench/browser';
import { mean, Picture } from './support/picture';
import { PLAIN } from './support/stills';

const LINK = {
  ...PLAIN,
  terrain: 'natural',
  generator: 1,
  creatures: false,
  seed: 'medlar',
  view: 'forest',
  preset: 'high',
  viewDistance: 1,
  fov: 40,
};

test('a picture that TAA upscales is far nearer to one drawn at full size than a stretched one is', () =>
  withPage('walk', async (open) => {
    async function walkAndRest(antialiasing, scale) {
      const page = await open({ ...LINK, antialiasing }, { width: 160, height: 120 });
      const after = async (frames, pace) =>
        new Picture(Buffer.from(await call(page, 'picture', frames, pace, scale), 'base64'));
      return [await after(10, 1), await after(antialiasing === 'taa' ? 16 : 1, 0)];
    }
    const [full, upscaled, stretched] = [
      await walkAndRest('taa', 1),
      await walkAndRest('taa', 0.75),
      await walkAndRest('off', 0.75),
    ];
    for (const moment of [0, 1]) {
      const [near, far] = [upscaled, stretched].map((pictures) => mean(pictures[moment].differences(full[moment])));
      expect(near).toBeLessThan(far * [0.8, 0.6][moment]);
    }
  }));
