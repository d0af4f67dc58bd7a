import { animated } from '../../../../engine/blocks/texture';
import type { Recipes } from '../../../../engine/blocks/textures';
import { FIRE } from '../../devices/art/inks';
import { colorize, type Ramp, ramp } from '../../painting/ink';
import { CLEAR, grid, over, tile, type Tones } from '../../painting/tones';

/** Bark, then a log's end, then ashes. */
const CAMPFIRE_LOG = `
  3343322333433233
  2211232212223321
  1222110122211122
  0110001100011000
  2332011000110011
  3541............
  3441............
  1110............
  bcbabbcbbabcbbab
  abbcbaabcbbaabcb
  cbaabcbbaabcbbaa
  babbbabcbbbabcbb
  bbcbabbaabcbbaab
  aabbcbabbbaabcbb
  bcbaabbcbabbbaba
  abbbabaabbabaabb`;

const SMOULDER = `
  ................
  ......A...A.....
  ....AABA.ABA....
  ...ABCCBABCBA...
  1101ABBAABBA0110
  2211011A01102211
  1222110122A11122
  0110001100011000
  ....A..AB..A....
  ...ABA.BCA.BA...
  ..ABCBACDCBCBA..
  ...ACDBBCDBA.A..
  ..A.BBA.BCA.B...
  .....A...A......`;

export const BARK = ramp('33261b 4a3722 624a2c 7a5e38 a3804d c09f66');

const ASH = ramp('232328 36373d 505158');

const FLAME_HEIGHTS = [0, 0, 3, 6, 9, 10, 12, 14, 13, 11, 10, 8, 6, 3, 0, 0];

const FLAME_FRAMES = 8;

/** Tongues that climb as the frames go by, hottest low in the middle. */
function flame(frame: number): Tones {
  const phase = (frame / FLAME_FRAMES) * 2 * Math.PI;
  return grid((x, y) => {
    const height = 15 - y;
    const column = Math.round(x + (Math.sin(height * 0.55 - phase) * height) / 9);
    const reach = FLAME_HEIGHTS[column] ?? 0;
    const depth = reach * (1 + 0.2 * Math.sin(column * 2.1 + phase)) - height;
    return depth <= 0 ? CLEAR : Math.min(Math.floor(depth / 2.3), 4);
  });
}

export function campfire(name: string, fire: Ramp): Recipes {
  return {
    [`${name}_fire`]: () =>
      animated(
        Array.from({ length: FLAME_FRAMES }, (_, frame) => colorize(flame(frame), fire)),
        2,
      ),
    [`${name}_log_lit`]: () => colorize(over(tile(CAMPFIRE_LOG), SMOULDER), BARK, ASH, fire),
  };
}

export const CAMPFIRE: Recipes = {
  campfire_log: () => colorize(tile(CAMPFIRE_LOG), BARK, ASH),
  ...campfire('campfire', FIRE),
};
