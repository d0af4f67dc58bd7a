// What each trade wears and carries. The torso is 9 pixels by 11, from y = 8 to 19, and the head ends at y = 27.
import type { Vec3 } from '../../../api/common';
import { drawn, fleece, fur, type Paint, plain, speckled, striped, weave, where } from './kit/paint';
import { box, type Cuboid } from './kit/shape';

export interface Outfit {
  torso: Paint;
  sleeves: Paint;
  trousers: Paint;
  /** What is worn over the torso. */
  over: Cuboid[];
  hat: Cuboid[];
  tool: Cuboid[];
  swingsTool?: boolean;
  /** It has long sleeves, and suits a cold place. */
  isWarm?: boolean;
}

export const HAND: Vec3 = [-6, 10, 0];

const cloth = (hex: string): Paint => fur(hex, 5, 1);
const [LINEN, WHITE, DENIM, MOSS, PLUM, OILSKIN] = ['dccfae', 'e9e5da', '48699a', '5d7a45', '6d3c5c', 'e0b030'].map(
  cloth,
);
const [WOOD, IRON, LEATHER, STRAW, BRASS] = [
  fur('8a6238'),
  fur('85898f', 8),
  fur('74492c'),
  weave('d8b860'),
  plain('dcb048'),
];
const CHECK = striped('x', 2, cloth('a83a32'), striped('y', 2, cloth('a83a32'), cloth('d9806a')));
const JERSEY = striped('y', 2, cloth('33507c'), WHITE);
const DOTTED = speckled(0.2, WHITE, cloth('c2463c'));

const held = (width: number, heights: [number, number], depths: [number, number], paint: Paint): Cuboid =>
  box(width, heights, depths, paint, HAND[0]);
const staff = (bottom: number, top: number): Cuboid => held(1, [bottom, top], [0.7, 1.7], WOOD);
const basket = (filling: Paint): Cuboid[] => [
  held(4, [4, 7], [-3, 3], weave('ab8046')),
  held(3, [7, 8], [-2.5, 2.5], filling),
  held(0, [7, 11], [-3, 3], drawn(WOOD, { side: '_...._ .____. .____. .____.' })),
];
const APRON =
  '..a...a.. ..a...a.. ..aaaaa.. ..aaaaa.. ..aaaaa.. ..aaaaa.. aaaaaaaaa .aaaaaaa. .aaaaaaa. .aaaaaaa. .aaaaaaa.';
const aproned = (shirt: Paint, apron: Paint): Paint =>
  drawn(
    shirt,
    { front: APRON, side: '. . . . . . aaaaaa', back: '. . . . . . aaaaaaaaa ...a.a... ...a.a...' },
    { a: apron },
  );

export const TRADES: Record<string, Outfit> = {
  farmer: {
    torso: drawn(
      where(({ y }) => y < 12, DENIM, CHECK),
      {
        front: '..d...d.. ..d...d.. ..b...b.. ..ddddd.. ..ddddd.. ..ddddd.. .ddddddd.',
        back: '..d...d.. ..d...d.. ...d.d... ....d.... ...d.d... ..d...d.. ..d...d..',
      },
      { d: DENIM, b: BRASS },
    ),
    sleeves: CHECK,
    trousers: DENIM,
    over: [],
    hat: [
      box(14, [26, 27], [-6.5, 6.5], STRAW),
      box(
        8,
        [27, 30],
        [-4, 4],
        where(({ y }) => y < 28, cloth('a83a32'), STRAW),
      ),
    ],
    tool: [staff(2, 23), held(3, [22, 23], [1.7, 5], IRON)],
    swingsTool: true,
  },
  shepherd: {
    torso: where(({ y }) => y > 10 && y < 11, LEATHER, MOSS),
    sleeves: MOSS,
    trousers: cloth('6b5a48'),
    over: [
      box(
        11,
        [15, 19.5],
        [-4, 4],
        drawn(fleece('e0d8c2'), { front: '. .....b..... . ....___.... ...._____..' }, { b: BRASS }),
      ),
    ],
    hat: [box(9, [26, 28], [-4, 4], cloth('7a6a52')), box(7, [26, 27], [4, 6], cloth('655641'))],
    tool: [staff(1, 28), held(1, [28, 29], [0.7, 4.7], WOOD), held(1, [25, 28], [3.7, 4.7], WOOD)],
    isWarm: true,
  },
  baker: {
    torso: aproned(cloth('8fb0c4'), WHITE),
    sleeves: cloth('8fb0c4'),
    trousers: cloth('7b6652'),
    over: [],
    hat: [box(9, [26, 28], [-4, 4], WHITE), box(10, [28, 31], [-5, 4.5], fleece('e9e5da'))],
    tool: basket(striped('z', 2, plain('e8c888'), fur('bd7c38'))),
  },
  smith: {
    torso: aproned(cloth('77787e'), LEATHER),
    sleeves: cloth('77787e'),
    trousers: cloth('403c40'),
    over: [],
    hat: [box(8.4, [25, 26], [-3.7, 3.7], cloth('b03c32')), box(2, [23, 26], [-4.7, -3.7], cloth('b03c32'))],
    tool: [staff(8, 16), held(2, [15, 18], [-1, 4], IRON)],
    swingsTool: true,
  },
  fisher: {
    torso: JERSEY,
    sleeves: JERSEY,
    trousers: OILSKIN,
    over: [box(6, [9, 14], [-6, -3], weave('ab8046'))],
    hat: [
      box(11, [26, 27], [-6.5, 5], OILSKIN),
      box(9, [27, 29], [-4, 4], OILSKIN),
      box(6, [29, 30], [-3, 3], OILSKIN),
    ],
    tool: [
      staff(7, 31),
      held(0, [23, 31], [1.7, 4.7], drawn(WHITE, { side: '... __. __. __. __. __. __r __r' }, { r: plain('d04438') })),
    ],
    isWarm: true,
  },
  gardener: {
    torso: aproned(LINEN, MOSS),
    sleeves: LINEN,
    trousers: cloth('8a5a48'),
    over: [],
    hat: [
      box(9, [25.5, 27.5], [-4, 3], DOTTED),
      box(9, [22, 25.5], [-4, -1], DOTTED),
      box(3, [20, 22], [-5, -3.5], DOTTED),
    ],
    tool: basket(speckled(0.3, plain('e86a8c'), speckled(0.55, plain('f0d048'), fur('5a9440')))),
  },
  scholar: {
    torso: drawn(
      PLUM,
      { front: '...www... ....w.... ....b.... . ....b.... . ....b.... . ....d.... ....d.... ....d....' },
      { b: BRASS, d: cloth('403c40') },
    ),
    sleeves: PLUM,
    trousers: cloth('403c40'),
    over: [box(10, [17.5, 19.5], [-3.7, 3.7], cloth('d09a3c')), box(2, [12.5, 17.5], [3, 4], cloth('d09a3c'), 2.5)],
    hat: [
      box(10, [26, 28], [-5, 4.5], PLUM),
      box(0, [27, 32], [-5, 0], drawn(WHITE, { side: '..___ ...__ _..._ __... ___..' }), 4),
    ],
    tool: [
      held(
        2,
        [8, 13],
        [0.5, 4.5],
        drawn(cloth('35605a'), { front: 'ww ww ww ww ww', top: '. ww ww ww', side: '. .bb.' }, { b: BRASS }),
      ),
    ],
    isWarm: true,
  },
};
