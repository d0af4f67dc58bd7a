import { below, drawn, fur, type Paint, plain, where } from './kit/paint';
import { type Leg, quadruped } from './kit/quadruped';
import { box, pair } from './kit/shape';
import type { Species } from './kit/species';

const [WHITE, SOOT] = [fur('ebe6dc', 4), fur('3b2f2e', 4)];

export const FOX: Species<{ back: Paint; points: Paint }> = {
  size: [0.65, 0.8],
  scale: 0.85,
  coats: {
    red: { back: fur('c85c20', 6), points: SOOT, weight: 8 },
    silver: { back: fur('6a6870', 10), points: SOOT },
    snow: { back: fur('dfe3e8', 5), points: fur('aab2be'), weight: 0.2, suitsSnow: true },
  },
  design({ back, points }) {
    const inks = { b: WHITE, d: points, n: plain('241e20') };
    const leg = (z: number): Leg => ({
      pivot: [1.7, 7, z],
      boxes: [box(1.6, [0, 7], [z - 0.8, z + 0.8], below(3.2, points, back), 1.7)],
    });
    return quadruped({
      body: {
        pivot: [0, 8, 0],
        boxes: [box(6, [5, 10], [-6, 5], below(6, WHITE, back)), box(4, [5, 10], [4, 6.5], WHITE)],
      },
      head: {
        pivot: [0, 10, 5],
        boxes: [
          box(
            7,
            [9, 14],
            [4, 9],
            drawn(back, { front: '. .e...e. be...eb bb...bb bbbbbbb', side: '. . ....b ..bbb .bbbb' }, inks),
          ),
          box(
            3,
            [9.2, 11.2],
            [9, 12],
            drawn(
              where(({ y }) => y < 10.2, WHITE, back),
              { front: '.n.', top: '. . .n.' },
              inks,
            ),
          ),
          ...pair(1, [9.5, 11.5], [5, 8], WHITE, 4),
        ],
      },
      ear: {
        pivot: [2.2, 14, 6],
        tilt: [0, 22, -10],
        boxes: [
          box(3, [13, 16], [5, 6.5], drawn(back, { front: '.b. .b.', back: 'ddd' }, inks), 2.2),
          box(2, [16, 17.4], [5.5, 6.5], points, 2.2),
        ],
      },
      tail: {
        pivot: [0, 9, -6],
        tilt: [-28, 0, 0],
        boxes: [box(2, [8, 10], [-8, -5], back), box(4, [7, 11], [-12, -7.5], back)],
      },
      tailTip: {
        pivot: [0, 9, -11.5],
        tilt: [16, 0, 0],
        boxes: [
          box(
            4,
            [7, 11],
            [-15, -11],
            where(({ z }) => z < -14, WHITE, back),
          ),
          box(2, [8, 10], [-17, -15], WHITE),
        ],
      },
      foreleg: leg(3.5),
      hindleg: leg(-4.5),
      seconds: { walk: 0.5, run: 0.36 },
      graze: { head: 38 },
      rest: 'sitting',
      tailMotion: ['wag', 14],
    });
  },
};
