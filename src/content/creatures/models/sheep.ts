import { drawn, fleece, fur, plain, striped, where } from './kit/paint';
import { type Leg, quadruped } from './kit/quadruped';
import { box, pair } from './kit/shape';
import type { Species } from './kit/species';

const [PALE, TAN, SOOT] = ['dcb694', 'b98d66', '5c504e'];

export const SHEEP: Species<{ wool: string; face: string; isDark?: boolean; hasHorns?: boolean }> = {
  size: [0.9, 1.2],
  scale: 0.95,
  coats: {
    white: { wool: 'e6e1d3', face: PALE, weight: 6, suitsSnow: true },
    black_faced: { wool: 'e4dcc8', face: SOOT, isDark: true, weight: 5, suitsSnow: true },
    ram: { wool: 'dcd0b4', face: TAN, hasHorns: true, weight: 2, suitsSnow: true },
    gray: { wool: '97959a', face: 'ddd6cc', weight: 1.5 },
    brown: { wool: '86603f', face: 'd2b08a', weight: 1.5 },
    black: { wool: '3d383b', face: '6a5d59', isDark: true },
    pink: { wool: 'e8aebb', face: 'ecd8c8', weight: 0.05 },
  },
  design(coat, isYoung) {
    const [wool, skin] = [fleece(coat.wool), fur(coat.face, 4)];
    const inks = { p: plain('d9908c'), m: plain(coat.isDark ? '3a3132' : 'b08672') };
    const horn = striped('z', 2, plain('8d7a5c'), fur('b3a07c'));
    const horns = [
      ...pair(2, [17, 20], [6, 10], horn, 4.5),
      ...pair(2, [13, 18], [5, 7], horn, 5.5),
      ...pair(2, [12, 14], [6, 11], horn, 6),
    ];
    const leg = (z: number): Leg => ({
      pivot: [3, 8, z],
      boxes: [
        box(
          2,
          [0, 8],
          [z - 1, z + 1],
          where(({ y }) => y < 1, plain('352c2a'), skin),
          3,
        ),
        box(4, [4, 8], [z - 2, z + 2], wool, 3),
      ],
    });
    return quadruped({
      body: {
        pivot: [0, 10, 0],
        boxes: [
          box(12, [6, 16], [-8, 7], wool),
          box(10, [5, 17], [-7, 6], wool),
          box(14, [8, 14], [-6, 5], wool),
          box(8, [8, 14], [-9, 8], wool),
        ],
      },
      head: {
        pivot: [0, 13, 7],
        tilt: [6, 0, 0],
        boxes: [
          box(
            6,
            [11, 18],
            [7, 13],
            drawn(skin, { front: coat.isDark ? '. . ew..ew ee..ee' : '. . .e..e. .e..e. p....p' }, inks),
          ),
          box(4, [11, 14], [13, 15], drawn(skin, { front: '.pp. .mm.', top: '. .pp.' }, inks)),
          box(8, [17, 20], [6, 12], wool),
          box(4, [18, 21], [7, 13], wool),
          box(8, [11, 17], [5, 9], wool),
          ...(coat.hasHorns && !isYoung ? horns : []),
        ],
      },
      ear: {
        pivot: [3, 16, 10],
        tilt: [0, 18, -16],
        boxes: [box(4, [15, 17], [9.5, 10.5], drawn(skin, { front: '. .pp.' }, inks), 5)],
      },
      tail: { pivot: [0, 14, -9], tilt: [20, 0, 0], boxes: [box(3, [10, 14], [-10.5, -8.5], wool)] },
      foreleg: leg(4),
      hindleg: leg(-5),
      seconds: { walk: 0.75, run: 0.5 },
      graze: { head: 42 },
      rest: 'lying',
      tailMotion: ['swish', 28],
    });
  },
};
