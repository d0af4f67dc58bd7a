// Sixteen patterns. Most are a quarter of a motif, which four tiles complete when they are turned about a corner.
import { colorize, ramp } from '../../painting/ink';
import { grid, type Tones } from '../../painting/tones';
import { mirrored, recipesFor } from './patterns';
import type { Recipes } from '../../../../engine/blocks/textures';

/** A texel's middle, as seen from a corner of the tile. */
interface Place {
  /** Its distances from the two edges that meet there, the lesser first. */
  near: number;
  far: number;
  radius: number;
  /** From 0 on either edge to 1 on the diagonal. */
  sweep: number;
}

/** Bands of tones, a digit to each texel of distance. Past the last digit, and at a dot, it shows what is below. */
type Motif = [bands: string, distance: (place: Place) => number];

const round = ({ radius }: Place): number => radius;
const square = ({ far }: Place): number => far;
const diamond = ({ near, far }: Place): number => near + far - 1;
const cross = ({ near }: Place): number => near;
const spoke = ({ near, far }: Place): number => far - near;
const octagon = ({ near, far }: Place): number => Math.max(far, (near + far) * 0.72);

/** `count` petals to a whole turn. The greater `depth` is, the deeper the notches; if negative, they change places. */
function petals(count: number, depth: number): Motif[1] {
  return ({ radius, sweep }) => radius * (1 + depth * Math.cos((sweep * Math.PI * count) / 4));
}

/** Points along the edges and, the greater `spread` is, less between them. */
function star(spread: number): Motif[1] {
  return ({ near, far }) => far + near * spread;
}

/** Layers motifs about the top left corner over others about the bottom right, on a ground of tone 0. */
function quarter(topLeft: Motif[], bottomRight: Motif[]): () => Tones {
  const toneOf = (motifs: Motif[], x: number, y: number): string | undefined => {
    const [near, far] = [Math.min(x, y) + 0.5, Math.max(x, y) + 0.5];
    const place = { near, far, radius: Math.hypot(near, far), sweep: Math.atan2(near, far) / (Math.PI / 4) };
    return motifs.map(([bands, distance]) => bands.charAt(distance(place))).find((band) => /\d/.test(band));
  };
  return () => grid((x, y) => Number(toneOf(topLeft, x, y) ?? toneOf(bottomRight, 15 - x, 15 - y) ?? 0));
}

/** Builders point the way with this one. */
const ARROW = `
  11111111
  12222222
  12000001
  12000013
  12000134
  12001344
  12013444
  12133333
  12111113
  12000013
  12000013
  12000013
  12000013
  12000011
  12222222
  11111111`;

const MASK = `
  11111111
  12202202
  12000000
  10033333
  12344444
  12311444
  10341114
  12344114
  12344444
  10344444
  12341111
  12341441
  10034444
  12003333
  12202202
  11111111`;

/** The colours of each, the ground first. */
const GLAZES: Record<string, [colors: string, pattern: () => Tones]> = {
  white: [
    'e6eae4 3f98cc 8ccce0 ecc840 f0e6a0',
    quarter(
      [
        ['44433', round],
        ['....333', petals(16, 0.22)],
        ['..........2112', round],
      ],
      [['11222.1', diamond]],
    ),
  ],
  orange: [
    'e07a20 1c9496 46c0b8 ece8dc b4541a',
    quarter(
      [
        ['003', round],
        ['22222111133', petals(8, -0.2)],
      ],
      [
        ['3322114.4', round],
        ['4', cross],
      ],
    ),
  ],
  magenta: ['d064c2 9c3896 e08ed4 ecb8e4 e6a2dc', () => mirrored(ARROW)],
  light_blue: [
    '4ea4d6 27549c 82cce6 e6eeee 357cbc',
    quarter(
      [
        ['33221133..44', diamond],
        ['.............13', diamond],
      ],
      [
        ['11332.4', square],
        ['22', spoke],
      ],
    ),
  ],
  yellow: [
    'ecc24e a87a38 f0e29a d89c2c f0ecd0',
    quarter(
      [
        ['1134', round],
        ['2222222223', petals(16, 0.14)],
        ['............131', round],
      ],
      [['44331', diamond]],
    ),
  ],
  lime: [
    '92c42c 5a9a1e e4dc50 ecf0b4 3f7a1e',
    quarter(
      [
        ['3322224', petals(4, 0.35)],
        ['.........1221', octagon],
      ],
      [
        ['223341', round],
        ['1', spoke],
      ],
    ),
  ],
  pink: [
    'ec9cb8 d06c94 f0c4d4 a8a4a4 f0e2e6',
    quarter(
      [
        ['331', round],
        ['4442222221', petals(4, 0.42)],
      ],
      [
        ['44221..1', round],
        ['3', cross],
      ],
    ),
  ],
  gray: [
    '4e5559 33383c 70797d 98a0a2 5f676b',
    quarter(
      [
        ['331122', octagon],
        ['.......1331', round],
        ['..2', cross],
      ],
      [
        ['2211441', square],
        ['1', spoke],
      ],
    ),
  ],
  light_gray: [
    '9ba5a6 2c8c94 cdd3d2 6c7679 62b4b6',
    quarter(
      [
        ['22114', diamond],
        ['.....22223', petals(8, 0.16)],
        ['............41', round],
      ],
      [['3322.3', square]],
    ),
  ],
  cyan: ['1f7c86 2c3c42 48aab0 1a5c68 5c9c9e', () => mirrored(MASK)],
  purple: [
    '7430a4 2e2438 a45cd0 cc9ce4 54227e',
    quarter(
      [
        ['3322221', star(0.2)],
        ['...........141', diamond],
      ],
      [
        ['112', round],
        ['33322222221', star(2.2)],
        ['21', spoke],
      ],
    ),
  ],
  blue: [
    '2e3c92 1e2050 4470c8 86b4e6 262e74',
    quarter(
      [
        ['113', round],
        ['3322222222211', star(1.4)],
        ['...........4224', round],
      ],
      [['32211', octagon]],
    ),
  ],
  brown: [
    '7c5636 2a8488 b08c60 d6bc94 4e3622',
    quarter(
      [
        ['3311114', round],
        ['.......222224', petals(8, -0.14)],
      ],
      [
        ['114433.11', diamond],
        ['1', cross],
      ],
    ),
  ],
  green: [
    '62822c 3e5820 94ac44 d4d8cc 7a9834',
    quarter(
      [
        ['223', square],
        ['44422222133', petals(4, -0.3)],
      ],
      [
        ['3311..331', round],
        ['2', spoke],
      ],
    ),
  ],
  red: [
    'b4342e 86221f d85a48 e88c74 9e2a26',
    quarter([['3322110022110044', ({ radius, sweep }) => radius + sweep * 2]], [['33221', round]]),
  ],
  black: [
    '222024 942422 c8382c 3c383e 5c1e1e',
    quarter(
      [
        ['2201114', diamond],
        ['.........1214', star(0.45)],
        ['3', spoke],
      ],
      [['21.41.3', square]],
    ),
  ],
};

export const GLAZED: Recipes = recipesFor(GLAZES, (dye, [colors, pattern]) => ({
  [`${dye}_glazed_terracotta`]: () => colorize(pattern(), ramp(colors, { gloss: 190 })),
}));
