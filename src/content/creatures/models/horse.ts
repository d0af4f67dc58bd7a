import { drawn, fur, hair, type Paint, patches, plain, where } from './kit/paint';
import { type Leg, quadruped } from './kit/quadruped';
import { box } from './kit/shape';
import type { Species } from './kit/species';

const [WHITE, DARK, CHESTNUT] = [fur('e4e0d6', 4), fur('332c2c', 4), fur('8e5430', 5)];
const [BLACK_HAIR, FLAXEN] = [hair('2e2828'), hair('e2d3ac')];

export const HORSE: Species<{ hide: Paint; mane: Paint; socks: Paint; blaze?: Paint; nose?: string }> = {
  // Narrow enough to be led through a gate.
  size: [0.95, 1.8],
  youngBody: 0.8,
  iconYaw: 55,
  coats: {
    bay: { hide: fur('663e28', 5), mane: BLACK_HAIR, socks: DARK, blaze: WHITE, weight: 3 },
    chestnut: { hide: CHESTNUT, mane: hair('5a3020'), socks: WHITE, blaze: WHITE, weight: 3 },
    palomino: { hide: fur('cfa05c', 5), mane: FLAXEN, socks: WHITE, blaze: WHITE, nose: '8d6e58', weight: 2 },
    dapple: {
      hide: patches(4, 1.6, 0.55, fur('c9c9c8', 4), fur('9a9ba0', 4)),
      mane: hair('55545a'),
      socks: fur('5f5e63'),
      suitsSnow: true,
    },
    pinto: { hide: patches(6, 6, 0.52, WHITE, CHESTNUT), mane: FLAXEN, socks: WHITE, blaze: WHITE, weight: 2 },
    black: { hide: fur('3f393d', 4), mane: hair('242124'), socks: DARK, blaze: WHITE },
    white: { hide: WHITE, mane: hair('cfc8ba'), socks: WHITE, nose: 'a8918c', suitsSnow: true },
  },
  design({ hide, mane, socks, blaze = hide, nose = '4c3d3a' }) {
    const inks = { b: blaze };
    const muzzle = where(({ z }) => z > 15, fur(nose, 4), drawn(hide, { top: '.bb. .bb. .bb. .bb.' }, inks));
    const leg = (z: number, thigh: number): Leg => ({
      pivot: [3, 17, z],
      boxes: [box(3, [7.5, 14], [z - 1.5, z + 1.5], hide, 3), box(4, [12, 19], [z - thigh, z + thigh], hide, 3.3)],
      shin: {
        pivot: [3, 8, z],
        boxes: [
          box(
            2,
            [2, 8.5],
            [z - 1, z + 1],
            where(({ y }) => y < 6, socks, hide),
            3,
          ),
          box(
            3,
            [0, 3],
            [z - 1.5, z + 1.5],
            where(({ y }) => y < 2, fur('433934', 4), socks),
            3,
          ),
        ],
      },
    });
    return quadruped({
      body: {
        pivot: [0, 19, 0],
        boxes: [box(10, [14, 23], [-11, 10], hide), box(8, [15, 24], [-12, 11], hide), box(8, [13, 15], [-4, 6], hide)],
      },
      neck: {
        pivot: [0, 20, 8],
        tilt: [30, 0, 0],
        boxes: [
          box(6, [18, 27], [4, 11], hide),
          box(4, [27, 33], [4, 10], hide),
          box(2, [23, 35], [2, 5], drawn(mane, { side: '_ . . _ . . _ . . _' })),
        ],
      },
      head: {
        pivot: [0, 32, 7],
        tilt: [4, 0, 0],
        boxes: [
          box(
            6,
            [30, 36],
            [4, 11],
            drawn(hide, { side: '. ....we. ....ee.', top: '. . . . ..bb.. ..bb.. ..bb..', front: '..bb..' }, inks),
          ),
          box(4, [30.5, 35.5], [11, 17], drawn(muzzle, { front: '. e..e' })),
          box(2, [35, 37], [3, 9], mane),
        ],
      },
      ear: {
        pivot: [2, 36, 5.5],
        tilt: [-18, 0, -10],
        boxes: [box(2, [35.5, 39.5], [5, 6], drawn(hide, { front: '. d. d.' }, { d: plain(nose) }), 2)],
      },
      tail: { pivot: [0, 23, -11.5], tilt: [35, 0, 0], boxes: [box(2, [18, 23.5], [-13, -11], mane)] },
      tailTip: { pivot: [0, 19, -12], tilt: [-28, 0, 0], boxes: [box(3, [9, 19.5], [-14, -10], mane)] },
      foreleg: leg(7, 2),
      hindleg: leg(-8.5, 3),
      seconds: { walk: 1.1, run: 0.62 },
      graze: { neck: 82, head: -48 },
      rest: 'lying',
      tailMotion: ['swish', 16],
    });
  },
};
