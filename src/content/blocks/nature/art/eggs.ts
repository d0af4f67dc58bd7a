import { ramp, rampAround } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import { flat, over, tile, type Tones } from '../../painting/tones';
import { paint, shifted, strewn } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

/** A shell with none, some or all of its cracks, which take the third ramp. */
function cracked(shell: Tones, hatch: number): Tones {
  const early = hatch > 0 ? strewn(shell, 'A.. .A. .AA A..', 2, 4, 9, 9) : shell;
  return hatch > 1 ? strewn(early, '..A. AA.. ..A. ..AA', 7, 1, 3, 10, 0, 0, 11, 5) : early;
}

const TURTLE_EGGS = ['', '_slightly_cracked', '_very_cracked'].map((suffix, hatch): Recipes => ({
  [`turtle_egg${suffix}`]: () =>
    paint(
      cracked(scatter(tile('2222 2122 2222 2221'), ['b', 'ba', 'b a'], 'medium'), hatch),
      'cfcba6 dedab8 eae8cc',
      '5fae94 8ccbac',
      '8f8462',
    ),
}));

const SNIFFER_SIDE = `
  2333223332233322
  3443234432344323
  3332123321333212
  2211b12211b2211b
  1bccb11bccb1bccb
  bcddcbbcdccbcdcb
  bccbbabccbbacbba
  1baa111baa11baa1
  2112332112332112
  3223443223443223
  2122332122332122
  1bcb221bccb221bc
  bccbb1bcdcba1bcc
  1baa111bbaa111ba
  1111211111121111
  0100110010011001`;

const SNIFFER_INKS = ['451a1a 61231f 7d3025 96402b ab5634', '23483a 2c6247 3a7f55 55a068', '241618'];

const SNIFFER_EGGS = ['not', 'slightly', 'very'].flatMap((cracks, hatch) => {
  const faces: Record<string, () => Tones> = {
    ...Object.fromEntries(
      ['north', 'east', 'south', 'west'].map((side, turn) => [side, () => shifted(tile(SNIFFER_SIDE), turn * 3, 0)]),
    ),
    top: () => scatter(flat(3), ['.cc. cddb .bba', '.44. 4332 .22.'], 'medium'),
    bottom: () => scatter(flat(0), ['.11. 1221 .11.'], 'sparse'),
  };
  return Object.entries(faces).map(([face, draw]): Recipes => ({
    [`sniffer_egg_${cracks}_cracked_${face}`]: () => paint(cracked(draw(), hatch), ...SNIFFER_INKS),
  }));
});

/** From parched and frowning to plump and smiling. */
const GHAST_FACES = [
  'aa....aa .aa..aa. .0....0. ........ ..aaaa.. .a....a.',
  '........ aaa..aaa .0....0. .0....0. ...aa... ..a..a..',
  '........ aaa..aaa .0....0. ........ ..aaaa.. ........',
  '........ aaa..aaa ........ ........ ..a..a.. ...aa...',
];

const DRIED_GHASTS = ['9c8f8f', 'b1a6a6', 'c6bfbf', 'e2e0de'].flatMap((color, hydration) => {
  const wrinkles = (): Tones =>
    scatter(flat(2), ['333. .111', '3. 31 .1', '.33 110'], hydration < 2 ? 'dense' : 'sparse');
  const gills = (): Tones => strewn(wrinkles(), '000 333', 4, 3, 4, 6);
  const faces = {
    north: () =>
      over(over(wrinkles(), Array<string>(6).fill('22222222').join(' '), 1, 3), GHAST_FACES[hydration], 1, 3),
    east: gills,
    west: gills,
    south: wrinkles,
    top: wrinkles,
    bottom: wrinkles,
    tentacles: () => tile('10 12'),
  };
  return Object.entries(faces).map(([face, draw]): Recipes => ({
    [`dried_ghast_hydration_${hydration}_${face}`]: () =>
      paint(draw(), rampAround(color, 13 - hydration * 2), '453c3e'),
  }));
});

export const EGGS: Recipes = {
  ...Object.fromEntries(
    [...TURTLE_EGGS, ...SNIFFER_EGGS, ...DRIED_GHASTS].flatMap((recipes) => Object.entries(recipes)),
  ),
  dragon_egg: () =>
    paint(
      strewn(scatter(flat(0), ['.22. 2111 1..1'], 'dense'), 'b. .a', 3, 4, 10, 2, 7, 8, 12, 10, 2, 12),
      ramp('141418 18161f 211b2b', { gloss: 150 }),
      ramp('3a1650 5c1f7a', { glow: 90 }),
    ),
};
