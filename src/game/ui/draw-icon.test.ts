import { beforeAll, expect, test } from 'vitest';
import { itemModel } from '../../engine/blocks/item-model';
import { findState } from '../../engine/blocks/states';
import { drawIcon, ICON_PIXELS } from './draw-icon';
import { loadBlockSets } from '../../engine/blocks/block-sets';

beforeAll(() => loadBlockSets());

function paintedPixels(name) {
  const pixels = drawIcon(itemModel(findState(name)));
  return Array.from({ length: ICON_PIXELS ** 2 }, (_, at) => ({
    place: [at % ICON_PIXELS, Math.floor(at / ICON_PIXELS)],
    color: [...pixels.subarray(at * 4, at * 4 + 4)],
  })).filter(({ color }) => color[3] > 0);
}

test.each(['stone', 'red_banner', 'red_bed', 'oak_door', 'copper_golem_statue', 'dragon_head', 'creeper_head'])(
  '%s fills its icon without touching the edge',
  (name) => {
    const places = paintedPixels(name).flatMap(({ place }) => place);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    expect([least > 0, most < ICON_PIXELS - 1, most - least > ICON_PIXELS * 0.75]).toEqual([true, true, true]);
  },
);

test("a banner's cloth hides its pole", () => {
  const middle = paintedPixels('blue_banner').filter(({ place }) => Math.abs(place[1] - ICON_PIXELS * 0.55) < 10);
  expect(new Set(middle.map(({ color: [red, , blue] }) => blue > red))).toEqual(new Set([true]));
});
