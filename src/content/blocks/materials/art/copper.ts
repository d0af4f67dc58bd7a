// Each form of copper is drawn once, and then weathered.
import { type DoorDesign, doorRecipes } from '../../joinery/art/doors';
import { colorize, METAL, type Ramp, ramp } from '../../painting/ink';
import { BARS } from '../../joinery/art/joinery';
import { plate } from '../../building/art/masonry';
import { emboss, framed, scatter } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { CLEAR, flat, over, tile, type Tones } from '../../painting/tones';
import { mirrored, recipesFor } from './patterns';
import type { Recipes } from '../../../../engine/blocks/textures';

const TARNISH = { gloss: 110, metallic: 160 };
const PATINA = { gloss: 50 };

/** By the prefix of its names: the metal, what it is blotched with, and how bright its lit bulb looks. */
const PHASES: Record<string, [metal: Ramp, blotches: Ramp | null, glow: number]> = {
  '': [ramp('874832 9c563a b96b49 c87c56 df9d76', METAL), null, 255],
  exposed_: [
    ramp('705446 876654 9f7964 ae8972 c4a48a', TARNISH),
    ramp('5c6450 6f7a60 859072 95a181 abb697', PATINA),
    220,
  ],
  weathered_: [
    ramp('46674d 567d5a 68956c 78a579 93bb90', PATINA),
    ramp('615a45 786e52 8f8262 9e916f b3a785', TARNISH),
    180,
  ],
  oxidized_: [
    ramp('346c5a 40846b 4f9d80 5dae8e 7ac6a5', PATINA),
    ramp('31665c 3b7b6d 479281 54a390 6dbaa6', PATINA),
    140,
  ],
};

const BLOTCHES = ['.11. 1111 .11.', '11 1.', '.', '111. .111', '.1 11 1.', '.'];

const CUT = '44444443 43333321 43343221 43432221 43322221 43222321 32222221 10000000';
const GRATE = '44434443 4..24..2 3..13..1 32113210';
const CHISELLED = '33333333 3....... 3.333.33 3.333.33 3.33..33 3....333 3.33333. 3.3333..';

/** A cage, with the third ramp for the lamp within. */
const BULB = '33333333 32222222 32111311 321AA3AB 321AB3BC 32333333 321AB3CD 321BC3DD';
const DARK_LAMP = ramp('33241f 422e26 533a2e 654938', { gloss: 200 });
const PILOT_LIGHT = ramp('c41e18 f0482c', { glow: 255 });

const DOOR: DoorDesign = {
  upper: `
    2211111122
    2199439912
    1999439994
    1999439994
    1444444444
    1222332224
    1999439994
    1999439994
    2199439942
    2244444422`,
  lower:
    '1111111114 1332222334 1323333234 1233443324 1234224324 1234214324 1233443324 1323333234 1332222334 4444444444',
  hatch:
    '2199339912 1999439994 9999439999 9994444999 3444224443 2224214222 9994444999 9999439999 1999439994 2499339942',
};

function stageRecipes(stage: string, [metal, blotches, glow]: (typeof PHASES)[string]): Recipes {
  const weathered = (tones: Tones, ...more: Ramp[]): Texture => {
    const isBlotched = scatter(flat(0), blotches ? BLOTCHES : ['.'], 'dense');
    const blotched = tones.map((tone, texel) => (tone !== CLEAR && tone < 10 ? tone + isBlotched[texel] * 10 : tone));
    return colorize(blotched, metal, blotches ?? metal, ...more);
  };
  const bulb = (lamp: Ramp, isPowered: boolean) => (): Texture => {
    const cage = framed(mirrored(BULB), 4, 0);
    // The pilot light takes the steps after the lamp's four.
    return weathered(isPowered ? over(cage, 'FE EE', 7, 7) : cage, [...lamp, ...PILOT_LIGHT]);
  };
  const litLamp = ramp('e08a3a eeb055 f0d280 f0e8b8', { glow });
  return {
    ...(stage && { [`${stage}copper`]: () => weathered(plate()) }),
    [`${stage}cut_copper`]: () => weathered(tile(CUT)),
    [`${stage}chiseled_copper`]: () => weathered(framed(emboss(mirrored(CHISELLED)), 4, 0)),
    [`${stage}copper_grate`]: () => weathered(tile(GRATE)),
    [`${stage}copper_bars`]: () => weathered(BARS),
    [`${stage}copper_bulb`]: bulb(DARK_LAMP, false),
    [`${stage}copper_bulb_powered`]: bulb(DARK_LAMP, true),
    [`${stage}copper_bulb_lit`]: bulb(litLamp, false),
    [`${stage}copper_bulb_lit_powered`]: bulb(litLamp, true),
    ...doorRecipes(`${stage}copper`, DOOR, metal, blotches ?? metal),
  };
}

export const COPPER: Recipes = recipesFor(PHASES, stageRecipes);
