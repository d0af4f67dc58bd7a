import { colorize, ramp } from '../../painting/ink';
import { tile } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

const CACTUS = [ramp('2d562e 396a33 497f39 5b9342 72a750'), ramp('b5ae78 dcd5a2')];

const CACTUS_SIDE = `
  .23103421342032.
  b23103b21332032.
  .a3103a11332132.
  .23113321342032.
  .2310342133203ab
  .231034213b2031.
  .231133213a1032.
  .23103321332132.
  ba3103421342032.
  .13103b21342032.
  .23103a11332032.
  .2311332133213ab
  .23103421342031.
  .231034213b2032.
  .231033213a1032.
  .23113321332132.`;

const CACTUS_END = `
  ................
  .22123321332122.
  .23213b213b1231.
  .12321321321321.
  .21232332313211.
  .3b1233333321b2.
  .33323344333222.
  .2113344b433111.
  .222334ba332221.
  .33333333323332.
  .3b1233322321b1.
  .21232132123211.
  .12321321321320.
  .23213b213b1220.
  .11101110111000.
  ................`;

export const CACTI: Recipes = {
  cactus_side: () => colorize(tile(CACTUS_SIDE), ...CACTUS),
  cactus_top: () => colorize(tile(CACTUS_END), ...CACTUS),
  cactus_bottom: () => colorize(tile(CACTUS_END), ramp('3a5f33 52783f 759654 90ac68 a8be7c'), ramp('6b8c4c 86a360')),
};
