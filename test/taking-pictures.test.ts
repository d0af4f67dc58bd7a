import { describe, expect, test } from 'vitest';
import { usePages } from './support/pages';
import { brightness, mean, Picture } from './support/picture';
import { GROUND, useStills } from './support/stills';

const draw = useStills();
const site = usePages();

/** The worst mean difference of brightness over squares of 8 pixels, which a seam shows in and noise does not. */
function worstPatch(a, b) {
  const patches = Array.from({ length: (a.width * a.height) / 64 }, (_, patch) => {
    const [left, top] = [(patch * 8) % a.width, Math.floor((patch * 8) / a.width) * 8];
    const places = Array.from({ length: 64 }, (__, at) => [left + (at % 8), top + (at >> 3)]);
    return Math.abs(mean(places.map((place) => brightness(a.pixel(...place)) - brightness(b.pixel(...place)))));
  });
  return Math.max(...patches);
}

describe('a picture in tiles is like one that is drawn whole', () => {
  /** A pond that mirrors a wall, which is in another tile. A dark roof would have each tile metered differently. */
  const POND = {
    boxes: [
      ['water', [-6, GROUND - 1, 1], [6, GROUND - 1, 9]],
      ['red_wool', [-1, GROUND + 4, 10], [1, GROUND + 8, 10]],
      ['black_wool', [3, GROUND, 10], [9, GROUND + 9, 10]],
    ],
    eye: [0.5, GROUND + 1.5, 0.5],
    target: [0.5, GROUND + 1, 10],
    quality: 'low',
    viewDistance: 1,
    size: [192, 192],
  };

  test.each([
    ['with reflections and bloom', { reflections: true, bloom: true }],
    ['without perspective', { camera: 'isometric' }],
  ])('%s', async (_, look) => {
    const whole = await draw({ ...POND, ...look });
    const tiled = await draw({ ...POND, ...look, picture: { tileSide: 128 } });
    expect(tiled.stats.quadsDrawn).not.toBe(0);
    expect(worstPatch(whole, tiled)).toBeLessThan(8);
  });
});

test('a panorama has the heading in its middle, the sky along its top, and one exposure', async () => {
  const picture = await draw({
    boxes: [
      ['red_wool', [-1, GROUND, 4], [1, GROUND + 3, 4]],
      ['yellow_wool', [-4, GROUND, -1], [-4, GROUND + 3, 1]],
      ['black_wool', [4, GROUND, -4], [4, GROUND + 9, 4]],
    ],
    eye: [0.5, GROUND + 1.5, 0.5],
    target: [0.5, GROUND, 4],
    quality: 'low',
    bloom: true,
    viewDistance: 1,
    size: [128, 64],
    picture: { isPanorama: true },
  });
  const [ahead, right, left] = [64, 96, 32].map((x) => picture.pixel(x, 32));
  expect(ahead[0]).toBeGreaterThan(ahead[1] * 2);
  expect(right[1]).toBeGreaterThan(right[2] * 2);
  expect(brightness(left)).toBeLessThan(50);
  // The sky crosses from the face behind to the one above at row 16, and from one edge of the picture to the other.
  const sky = Array.from({ length: 24 }, (_, y) => brightness(picture.pixel(0, y)));
  expect(Math.max(...sky.slice(1).map((value, y) => Math.abs(value - sky[y])))).toBeLessThan(6);
  expect(Math.abs(brightness(picture.pixel(127, 20)) - sky[20])).toBeLessThan(3);
  expect(picture.png.includes('<GPano:ProjectionType>equirectangular')).toBe(true);
});

test('screenshot() has no hand, leaves the canvas alone, holds the scene, and can be cancelled or finished early', async () => {
  const { page, game, screenshot } = await site.open({ time: '12:00', wind: false, daylightCycle: false, pitch: 30 });
  const withHand = await screenshot();
  await game.configurePlayer({ showsHand: false });
  expect((await screenshot()).shareChanged(withHand)).toBe(0);

  const outcome = await page.evaluate(async () => {
    const { sunhewn } = window;
    const canvas = document.querySelector('canvas');
    const size = { width: 32, height: 24 };
    const bytesOf = async (png) => [...new Uint8Array(await (await png).arrayBuffer())];
    const faultOf = (options) => sunhewn.screenshot(options).catch(({ code, message }) => `${code}: ${message}`);
    const plain = await bytesOf(sunhewn.screenshot(size));

    const [shares, widths] = [[], new Set([canvas.width])];
    function onProgress(share) {
      shares.push(share);
      widths.add(canvas.width);
      sunhewn.setTime('00:00');
    }
    const disturbed = await bytesOf(sunhewn.screenshot({ ...size, onProgress }));
    sunhewn.setTime('12:00');

    const [cancel, finish] = [new AbortController(), new AbortController()];
    const faults = await Promise.all([
      faultOf({ ...size, signal: cancel.signal, onProgress: () => cancel.abort() }),
      faultOf({ ...size, panorama: true }),
      faultOf({ ...size, denoise: false }),
      faultOf({ width: 32 }),
    ]);
    const stop = (share) => share > 0 && finish.abort();
    const traced = await bytesOf(
      sunhewn.screenshot({ ...size, trace: 65_536, finishSignal: finish.signal, onProgress: stop }),
    );
    return { plain, disturbed, traced, shares, widthCount: widths.size, faults };
  });
  const [plain, disturbed, traced] = [outcome.plain, outcome.disturbed, outcome.traced].map(
    (bytes) => new Picture(Uint8Array.from(bytes)),
  );
  expect(disturbed.shareChanged(plain)).toBe(0);
  expect(outcome.widthCount).toBe(1);
  expect(outcome.shares).toEqual([...outcome.shares.slice(0, -1).toSorted((a, b) => a - b), 1]);
  expect(outcome.shares.length).toBeGreaterThan(8);
  expect(outcome.faults).toEqual([
    'cancelled: Cancelled',
    expect.stringMatching(/^invalid-input: .*twice as wide/),
    'invalid-input: denoise needs trace',
    expect.stringMatching(/^invalid-input: height must be/),
  ]);
  expect(Math.min(...traced.pixels.map(brightness))).toBeGreaterThan(10);
});
