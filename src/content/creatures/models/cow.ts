import { drawn, fur, hair, type Paint, patches, plain, where } from './kit/paint';
import { type Leg, quadruped } from './kit/quadruped';
import { box, pair } from './kit/shape';
import type { Species } from './kit/species';

const [WHITE, BLACK, RED, FAWN, GINGER] = [
  fur('e6e1d6', 4),
  fur('443e44', 4),
  fur('824428'),
  fur('bf905a'),
  hair('a26234'),
];
const PINK = fur('e0a398', 4);

export const COW: Species<{
  hide: Paint;
  face: Paint;
  blaze?: Paint;
  socks?: Paint;
  muzzle?: Paint;
  isShaggy?: boolean;
}> = {
  size: [0.86, 1.45],
  scale: 1.1,
  coats: {
    pied: { hide: patches(3, 5, 0.52, BLACK, WHITE), face: BLACK, blaze: WHITE, socks: WHITE, weight: 4 },
    red_pied: { hide: patches(8, 5, 0.46, RED, WHITE), face: RED, blaze: WHITE, socks: WHITE, weight: 3 },
    fawn: { hide: FAWN, face: FAWN, blaze: fur('d9b684'), muzzle: fur('e2cfb0', 4), weight: 2 },
    belted: { hide: where(({ z }) => z > -5 && z < 3, WHITE, BLACK), face: BLACK, muzzle: fur('8b7f80', 4) },
    highland: { hide: GINGER, face: GINGER, muzzle: fur('d7a888', 4), isShaggy: true, suitsSnow: true },
  },
  design({ hide, face, blaze = face, socks = hide, muzzle = PINK, isShaggy }, isYoung) {
    const inks = { b: blaze, n: plain('6b4440'), p: PINK };
    const horn = fur('e0d5b4', 5);
    const horns = isShaggy
      ? [...pair(5, [22, 24], [12, 14], horn, 6), ...pair(1, [23, 27], [12.5, 13.5], horn, 8.5)]
      : [...pair(2, [22, 24], [12, 14], horn, 3.5), ...pair(1, [23, 26], [12.5, 13.5], horn, 4.5)];
    const fringe = drawn(hide, { front: '. . _.._._.._' });
    const leg = (z: number): Leg => ({
      pivot: [4, 11, z],
      boxes: [box(4, [5, 12], [z - 2, z + 2], hide, 3.8)],
      shin: {
        pivot: [4, 5.5, z],
        boxes: [
          box(
            3,
            [0, 6],
            [z - 1.5, z + 1.5],
            where(({ y }) => y < 1, plain('3a302c'), socks),
            4,
          ),
        ],
      },
    });
    return quadruped({
      body: {
        pivot: [0, 14, 0],
        boxes: [
          box(12, [9, 20], [-11, 9], hide),
          box(14, [isShaggy ? 7 : 8, 18], [-6, 4], hide),
          box(8, [19, 21], [-10, 8], hide),
          ...(isYoung || isShaggy
            ? []
            : [box(4, [6.5, 9], [-9, -5], PINK), ...pair(1, [5.5, 7], [-7.5, -6.5], PINK, 1.2)]),
        ],
      },
      neck: {
        pivot: [0, 16, 7],
        boxes: [
          box(6, [13, 20], [6, 12], face),
          ...(isShaggy
            ? []
            : [box(7, [12.5, 20.5], [9.5, 10.5], fur('7a3a26')), box(2, [10, 13], [9.2, 11.2], fur('dcae42', 12))]),
        ],
      },
      head: {
        pivot: [0, 18, 11],
        tilt: [8, 0, 0],
        boxes: [
          box(
            8,
            [15, 23],
            [11, 17],
            drawn(
              face,
              {
                front: '..bbbb.. ...bb... ew.bb.ew ee.bb.ee ..bbbb..',
                side: '. . .....e .....e',
                top: '. . . ...bb... ..bbbb.. ..bbbb..',
              },
              inks,
            ),
          ),
          box(8, [14, 18], [15, 20], drawn(muzzle, { front: '. .n....n.' }, inks)),
          isShaggy ? box(9, [21, 24], [12, 18], fringe) : box(4, [23, 24], [12, 16], blaze),
          ...(isYoung ? [] : horns),
        ],
      },
      ear: {
        pivot: [4, 20.5, 13],
        tilt: [0, 15, -12],
        boxes: [box(4, [19, 22], [12.5, 13.5], drawn(face, { front: '. ppp.' }, inks), 6)],
      },
      tail: { pivot: [0, 19.5, -11], tilt: [8, 0, 0], boxes: [box(1, [13, 20], [-12, -11], hide)] },
      tailTip: { pivot: [0, 13, -11.5], boxes: [box(2, [9, 13.5], [-12.5, -10.5], face)] },
      foreleg: leg(6),
      hindleg: leg(-8),
      seconds: { walk: 1.05, run: 0.65 },
      graze: { neck: 55, head: -12 },
      rest: 'lying',
      tailMotion: ['swish', 24],
    });
  },
};
