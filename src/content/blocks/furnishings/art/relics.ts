import { colorize, ramp } from '../../painting/ink';
import { animated, type Texture } from '../../../../engine/blocks/texture';
import { flat, over, tile } from '../../painting/tones';
import { collage } from './palette';
import type { Recipes } from '../../../../engine/blocks/textures';

/** A cage of shell round the heart of the sea. */
const CONDUIT = '33244332 34322431 231ab122 42bcca21 42acba20 221aa121 23211211 12101100';

const PALE_STONE = ramp('a8a878 c0c28a d3d69a dfe2a8 e9eaba');
const VERDIGRIS = ramp('14262a 1f4040 33615a 477c6c 7aae8c', { gloss: 80 });
const EYE = ramp('14221f 1f5546 358560 6fbd80 bfe6b0', (step) => ({ gloss: 200, glow: step * 45 }));
const PITTED = '33233432 32123333 33332212 43333123 33213333 32123343 33333332 23433212';

const FRAME_SIDE = `
  deddeddddeddeddc
  ccbbbbbccbbbbbcb
  cb3443bdcb3443bb
  cb2332bcbb2332ba
  cbbbbbbcbbbbbbba
  bbccb11bb11bccba
  11bb1......1bb11`;

const FRAME_TOP = `
  eddddddeeddddddc
  dccccbbccbbccccb
  dc344443344443cb
  dc42bbbbbbbb32cb
  dc4baaaaaaaab2cb
  db4baaaaaaaac2bb
  db4baabbbbaac2bb
  ec3baabaabaac1cc
  ec3baabaabaac1cc
  db4baabbbbaac2bb
  db4baaaaaaaac2bb
  dc4baaaaaaaac2cb
  dc43cccccccc32cb
  dc322221122221cb
  dccccbbccbbccccb
  cbbbbbbccbbbbbba`;

const EYE_TOP = '11222211 12333321 23400332 23400322 23300322 23300221 12322211 11122111';

const STARLIGHT = ramp('14161f 172030 1d4a55 2f8a86 7fd8c4 5a62b0 d8eee6', (step) => ({ glow: step < 2 ? 40 : 230 }));
/** Far stars first. Each layer drifts its own way, by whole texels, and comes round again after sixteen frames. */
const STAR_LAYERS: { star: string; drift: [number, number]; places: number[] }[] = [
  { star: '11. 111 .11', drift: [0, 0], places: [0x12, 0x4b, 0xa5, 0xdd] },
  { star: '2', drift: [0, 0], places: [0x07, 0x2e, 0x53, 0x79, 0x91, 0xbc, 0xe4, 0xfa] },
  { star: '5', drift: [-1, 0], places: [0x35, 0xc9] },
  { star: '3', drift: [0, 1], places: [0x1c, 0x66, 0xb2] },
  { star: '2. .4', drift: [1, 1], places: [0x28, 0x9e] },
  { star: '6', drift: [1, 0], places: [0x84] },
];

function stars(): Texture {
  const frames = Array.from({ length: 16 }, (_, frame) => {
    const pieces = STAR_LAYERS.flatMap(({ star, drift, places }) =>
      places.map((texel): [string, number, number] => [
        star,
        (texel & 15) + drift[0] * frame,
        (texel >> 4) + drift[1] * frame,
      ]),
    );
    return colorize(collage(flat(0), ...pieces), STARLIGHT);
  });
  return animated(frames, 12, true);
}

export const RELIC_ART: Recipes = {
  conduit_shell: () =>
    colorize(tile(CONDUIT), ramp('57432f 7a6248 9c8566 b8a585 d2c4a6'), ramp('1f5f96 35a2cf a8e6f0', { glow: 230 })),
  end_portal_frame_side: () => colorize(over(tile(PITTED), FRAME_SIDE, 0, 3), PALE_STONE, VERDIGRIS),
  end_portal_frame_top: () => colorize(tile(FRAME_TOP), PALE_STONE, VERDIGRIS),
  end_portal_frame_eye: () => colorize(collage(flat(1), ['12233221 11222211 01111110', 4, 0], [EYE_TOP, 4, 4]), EYE),
  end_portal_stars: stars,
};
