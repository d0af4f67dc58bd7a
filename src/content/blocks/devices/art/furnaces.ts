// Furnaces, and the machines that are built in a furnace's casing.
import { colorize, type Ramp, ramp } from '../../painting/ink';
import { emboss, framed } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { over, tile, type Tones, TONES_PER_RAMP } from '../../painting/tones';
import { layered, mirrored, quartered } from './drawing';
import { FIRE, SOOT, STONE } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

const COURSES = `
  ................
  .33333.44444.33.
  .33333.44444.33.
  .33333.44444.33.
  .3333...444..33.
  .....333........
  .444.33333.4444.
  .444.33333.4444.
  .444.33333.4444.
  .444..333..4444.
  .........44.....
  .333333.4444.33.
  .333333.4444.33.
  .333333.4444.33.
  .333333.4444.33.
  ................`;

const PLINTH = `
  55555555555555
  44454444445443
  44444443444443
  43344444444333
  44444444334443
  33333333333332`;

const FURNACE_MOUTHS = `
  ...555555554..
  ..5baaaaaab3..
  ..4aaaaaaaa2..
  ..4bcbbbbcb2..
  ..1111111111..
  ..............
  55555555555555
  44332111123343
  4431aaaaaa1343
  431aaaaaaaa143
  42aaaaaaaaaa53
  42abaabbaaba53`;

const FLAMES = `
  ...B...A..
  ..BC.A.BA.
  .ACDBBBCB.
  ACDEDCDDCA`;

const BLAST_SIDE = `
  55555555
  42333333
  43222112
  43211222
  42222222
  43221122
  42333333
  11111111
  55555555
  45444444
  41444434
  44444444
  33333333
  00000000
  23313333
  11101111`;

const GRATE = `
  .5555555554.
  554444444432
  54aa4aa4aa32
  54aa4aa4aa32
  54ab4ab4ab32
  54bb4bb4bb32
  543333333322
  .2111111111.`;

const GRATE_FIRE = 'AB.BA.AB BC.CB.BC CD.DC.CD DE.ED.DE';

/** Log posts and beams, in the second ramp, round the stonework. */
const SMOKER_FRAME = `
  efefffef
  ddeddedd
  fe000000
  ed......
  fe......
  ed......
  fd......
  ed......
  feffefff
  eddeddde
  fe000000
  ed......
  fd......
  ed......
  fe......
  dd111111`;

const SMOKER_HATCH = '5555555554 5aaaaaaaa2 4abbbbbba2 4bccccccb2 3222222221';
const SMOKER_PIT = 'aaaaaaaaaa aaaaaaaaaa a2aa22aa2a b1bb11bb1b';
const FLUE = '........ ........ ........ ...45555 ...54222 ...52bbb ...52baa ...52baa';
const SMOKED_LOGS = [...SOOT, ...ramp('46341f 62492b 7c6038')];

const DISPENSER_FACE = `
  .5555555554.
  54aa4444aa32
  54ab4444ab32
  544444444432
  544431134432
  54431aa13432
  5441aaaa5432
  5441abba5432
  54443bb54332
  .2222222221.`;

const DROPPER_FACE = `
  .5555555554.
  54aa4444aa32
  54ab4444ab32
  544444444432
  544111111432
  544aaaaaa532
  5444abba5432
  54444bb54432
  544444544332
  .2222222221.`;

const ROUND_PORT = '..5555.. .541143. 54aaaa32 51aaaa52 51aaaa52 54abba52 .435542. ..2221..';
const SQUARE_PORT = '55555554 54111132 51aaaa52 51aaaa52 51abba52 54555532 42222221';

export function casing(): Tones {
  return framed(emboss(tile(COURSES)), 2, 0);
}

function furnaceSide(): Tones {
  return over(casing(), PLINTH, 1, 9);
}

function furnaceFront(): Tones {
  return over(furnaceSide(), FURNACE_MOUTHS, 1, 3);
}

function blastFront(): Tones {
  return over(mirrored(BLAST_SIDE), GRATE, 2, 5);
}

function smokerSide(): Tones {
  return layered(casing(), mirrored(SMOKER_FRAME));
}

function smokerFront(): Tones {
  return over(over(smokerSide(), SMOKER_HATCH, 3, 3), SMOKER_PIT, 3, 11);
}

/** The same stonework, a step darker. */
function sooty(tones: Tones): Tones {
  return tones.map((tone) => (tone < TONES_PER_RAMP ? Math.max(tone - 1, 0) : tone));
}

function masonry(tones: Tones, fittings: Ramp = SOOT): Texture {
  return colorize(tones, STONE, fittings, FIRE);
}

export const FURNACES: Recipes = {
  furnace_top: () => masonry(casing()),
  furnace_side: () => masonry(furnaceSide()),
  furnace_front: () => masonry(furnaceFront()),
  furnace_front_on: () => masonry(over(furnaceFront(), FLAMES, 3, 11)),
  blast_furnace_top: () => masonry(framed(sooty(sooty(casing())), 3, 0)),
  blast_furnace_side: () => masonry(mirrored(BLAST_SIDE)),
  blast_furnace_front: () => masonry(blastFront()),
  blast_furnace_front_on: () => masonry(over(blastFront(), GRATE_FIRE, 4, 7)),
  smoker_top: () => masonry(layered(sooty(casing()), quartered(FLUE))),
  smoker_bottom: () => masonry(casing()),
  smoker_side: () => masonry(smokerSide(), SMOKED_LOGS),
  smoker_front: () => masonry(smokerFront(), SMOKED_LOGS),
  smoker_front_on: () => masonry(over(smokerFront(), FLAMES, 3, 11), SMOKED_LOGS),
  dispenser_front: () => masonry(over(furnaceSide(), DISPENSER_FACE, 2, 3)),
  dropper_front: () => masonry(over(furnaceSide(), DROPPER_FACE, 2, 3)),
  dispenser_front_vertical: () => masonry(over(casing(), ROUND_PORT, 4, 4)),
  dropper_front_vertical: () => masonry(over(casing(), SQUARE_PORT, 4, 4)),
};
