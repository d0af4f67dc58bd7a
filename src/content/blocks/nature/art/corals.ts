import { ramp } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import { flat, over, standing, tile, type Tones } from '../../painting/tones';
import { BLANK, paint, strewn } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

const TUBES = `
  ......444.......
  ......403..444..
  .444..332..403..
  .403..321..332..
  .332..321..321..
  .321..3214441...
  .321444214031444
  ..324031.3321403
  ..323321.321.332
  ...2321.2321.321
  ...232132321321.
  ....2212121121..
  .....11111110...
  ......10100.....`;

const TUBE_FAN = `
  ....44..44......
  .44.30..30..44..
  .30.32..32..30..
  ..32.32.32.32.44
  44.32.2.2.32..30
  30..22212221.32.
  .322.2112211221.
  ...2211111111...
  ......1001......`;

const BRAIN = `
  .....34433......
  ...344212432....
  ..34123321232...
  ..42341.34132.3.
  .3413.12321.1432
  .32132.1213.3212
  343.1232.321.21.
  4123.211.21.321.
  3212..2.21.321..
  .1232.221.221...
  ...121.2121.....
  .....11211......
  .......11.......
  ......1100......`;

const BRAIN_FAN = `
  .....344443.....
  ...3442112433...
  ..342134431232..
  .3413421.243132.
  34134.13321.3121
  3213.132.132.121
  .22132.121.2211.
  ...1221211211...
  .....111111.....
  .......10.......`;

const FIRE = `
  .......4........
  ...4...3....4...
  ...3..43....3...
  4..32.32.4.32...
  3...2.32.3.32..4
  32..3232.322...3
  .32..321.32..432
  .32..321321..32.
  ..3213212...321.
  4..2221321.321..
  33..22121.221...
  .322.2211221....
  ...21121111.....
  ......111.......
  ......100.......`;

const FIRE_FAN = `
  ....4...4.......
  .4..3..43...4...
  .3..32.32..43..4
  .32.32.32.32..43
  4.3232.32.32.32.
  33.322322321.32.
  .32.2212212.321.
  ..222121211221..
  ....11111111....
  ......1001......`;

const HORN = `
  ..44.......44...
  ..43...44..43...
  ..32...43..32...
  ..332..32.332.44
  44.32..32.32..43
  43.332.32332..32
  32..32.3232..332
  332.3323221.332.
  .332.32221.3321.
  ..3222221.2221..
  ....12212221....
  ......2111......
  ......211.......
  ......100.......`;

const HORN_FAN = `
  ...44..44..44...
  ...43..43..43...
  44.32..32..32.44
  43.332.32.332.43
  332.32.32.32.332
  .33233232332332.
  ..222221222221..
  ....11211111....
  ......1001......`;

const BRAIN_FOLDS = `
  3443134433213443
  3212132112313213
  4213443213413413
  3213211134213321
  3113213443211112
  4433213211134431
  2111113213432132
  1344432113211142
  1321132134213432
  1421332132113211
  1321111142134213
  1344334432132114
  2111221111142133
  3443213443432111
  3112113211211343
  3213443213443212`;

const BUBBLE = '.33. 3442 3421 .21.';

function bubbles(stalks: string, ...places: number[]): Tones {
  return strewn(standing(stalks), BUBBLE, ...places);
}

interface Coral {
  colors: string;
  plant: () => Tones;
  fan: () => Tones;
  block: () => Tones;
}

const CORALS: Record<string, Coral> = {
  tube: {
    colors: '1f3190 2844b2 3158ce 4270de 6896ea',
    plant: () => standing(TUBES),
    fan: () => standing(TUBE_FAN),
    block: () => scatter(flat(2), ['.43. 4002 3011 .21.', '343 302 221'], 'medium'),
  },
  brain: {
    colors: '96356f b24585 c9599b dc73b0 ea98c6',
    plant: () => standing(BRAIN),
    fan: () => standing(BRAIN_FAN),
    block: () => tile(BRAIN_FOLDS),
  },
  bubble: {
    colors: '64166e 821888 a11ca0 bd32b8 d862d0',
    plant: () =>
      bubbles(
        '..1..1..1. ..1..1.1.. ...1.1.1.. 1..1211..1 .1..21..1. ..112111.. ....21.... ....10....',
        6,
        3,
        2,
        5,
        10,
        4,
        0,
        9,
        12,
        8,
        6,
        8,
      ),
    fan: () => bubbles('1..1..1..1 .1.1..1.1. ..112111.. ....10....', 4, 6, 8, 6, 0, 8, 12, 8, 2, 10, 10, 10, 6, 9),
    block: () => scatter(flat(1), [BUBBLE, '.333. 34432 34322 23221 .210.'], 'dense'),
  },
  fire: {
    colors: '691924 871d29 a5242f c43938 e2634a',
    plant: () => standing(FIRE),
    fan: () => standing(FIRE_FAN),
    block: () => scatter(flat(2), ['4.3 331 .20 .1.', '.4. 432 1.1', '3.. 231 .10'], 'dense'),
  },
  horn: {
    colors: '9c8028 b99f30 d0b93c e0ce4c ece478',
    plant: () => standing(HORN),
    fan: () => standing(HORN_FAN),
    block: () => scatter(flat(2), ['443.. 33332 .1110', '.43 332 321 10.', '43 31'], 'dense'),
  },
};

const BLEACHED = '5c5553 706965 837b77 968f89 aca59e';

/** Its sprout, its rim and its mouth are along the top, and its sides below. */
function seaPickle(): Tones {
  const sides = strewn(BLANK, '3432 2321 3231 2321 2412 1221 1110', 0, 5, 4, 5, 8, 5, 12, 5);
  return strewn(over(sides, '44433aa3 4..2abba 3..2abba 32213aa2', 4, 1), 'c. cb .b cb ba', 1, 0, 13, 0);
}

export const SEA_LIFE: Recipes = {
  ...Object.fromEntries(
    Object.entries(CORALS).flatMap(([kind, { colors, plant, fan, block }]) =>
      Object.entries({ coral: plant, coral_fan: fan, coral_block: block }).flatMap(([form, draw]) => [
        [`${kind}_${form}`, () => paint(draw(), colors)],
        [`dead_${kind}_${form}`, () => paint(draw(), BLEACHED)],
      ]),
    ),
  ),
  sea_pickle: () =>
    paint(seaPickle(), '3a421d 4a5322 5b6428 6f7831 8a9340', ramp('9cb864 c6e096 e4f0c8', { glow: 200 })),
  frogspawn: () =>
    paint(
      strewn(BLANK, '.22. 2ba1 2aa1 .10.', 1, 1, 5, 0, 9, 2, 4, 4, 12, 5, 0, 7, 8, 7, 4, 9, 11, 10, 7, 12, 1, 12),
      ramp('6f6a66 878179 a39d92', { gloss: 210 }),
      '2b2220 463832',
    ),
};
