import { expect, test } from 'vitest';
import { drawTiles } from './tiles';

/** Each pixel that it draws holds its own place in the picture, or 0 if it is near an edge of its tile that shows. */
async function drawn(picture, part, blurReach) {
  const tiles = [];
  const reach = 32 + blurReach * picture.height;
  const isSpoilt = (at, from, length, whole) =>
    (from > 0 && at < reach) || (from + length < whole && at >= length - reach);
  const still = {
    blurReach,
    overviewPixels: 100,
    drawOverview: async (_, progress) => progress(1),
    async drawTile(_, tile, progress) {
      const { left, top, width, height } = tile;
      tiles.push(tile);
      progress(1);
      const places = Uint32Array.from({ length: width * height }, (__, at) => {
        const [x, y] = [at % width, Math.floor(at / width)];
        const isLost = isSpoilt(x, left, width, picture.width) || isSpoilt(y, top, height, picture.height);
        return isLost ? 0 : 1 + (top + y) * picture.width + left + x;
      });
      return new Uint8Array(places.buffer);
    },
  };
  const [places, shares] = [[], []];
  for await (const band of drawTiles(still, picture, part, 200, (share) => shares.push(share)))
    for (const place of new Uint32Array(band.slice().buffer)) places.push(place);
  return { places, tiles, shares };
}

test.each([
  ['odd sides', { width: 401, height: 251 }, {}, 0],
  ['one row', { width: 700, height: 1 }, {}, 0],
  ['a blur', { width: 300, height: 400 }, {}, 0.05],
  ['the middle of a view', { width: 300, height: 300 }, { left: 30, top: 30, width: 240, height: 240 }, 0],
])('tiles of one small size give every pixel, from well inside them: %s', async (_, picture, chosen, blurReach) => {
  const part = { left: 0, top: 0, ...picture, ...chosen };
  const { places, tiles, shares } = await drawn(picture, part, blurReach);
  const wanted = (at) => 1 + (part.top + Math.floor(at / part.width)) * picture.width + part.left + (at % part.width);
  expect(places).toHaveLength(part.width * part.height);
  expect(places.findIndex((place, at) => place !== wanted(at))).toBe(-1);
  expect(new Set(tiles.map(({ width, height }) => `${width}x${height}`)).size).toBe(1);
  expect(Math.max(tiles[0].width, tiles[0].height)).toBeLessThanOrEqual(200);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1);
});
