import { drawn, fur, type Paint, patches, plain, where } from './kit/paint';
import { type Leg, quadruped } from './kit/quadruped';
import { box } from './kit/shape';
import type { Species } from './kit/species';

const [PINK, SLATE, GINGER] = [fur('e6ab9c', 4), fur('4f4549', 4), fur('c27a42')];
const SNOUT = fur('d9827f', 3);

export const PIG: Species<{ hide: Paint; face: Paint; ears: Paint }> = {
  size: [0.85, 0.9],
  scale: 0.92,
  coats: {
    pink: { hide: PINK, face: PINK, ears: fur('dc958b', 4), weight: 5 },
    spotted: { hide: patches(2, 3, 0.64, SLATE, PINK), face: PINK, ears: SLATE, weight: 3 },
    saddleback: { hide: where(({ z }) => z > 0, PINK, SLATE), face: fur('6a5c5e', 4), ears: SLATE },
    ginger: { hide: GINGER, face: GINGER, ears: fur('a35f34'), weight: 2, suitsSnow: true },
  },
  design({ hide, face, ears }) {
    const inks = { n: plain('7d4044'), c: SNOUT };
    const leg = (z: number): Leg => ({
      pivot: [3, 6, z],
      boxes: [
        box(
          3,
          [0, 7],
          [z - 1.5, z + 1.5],
          where(({ y }) => y < 1, plain('75524c'), hide),
          3,
        ),
      ],
    });
    return quadruped({
      body: {
        pivot: [0, 8, 0],
        boxes: [box(10, [4, 13], [-8, 6], hide), box(12, [5, 12], [-7, 4], hide), box(8, [4, 14], [-6, 4], hide)],
      },
      head: {
        pivot: [0, 9, 5],
        boxes: [
          box(
            8,
            [5, 12],
            [5, 11],
            drawn(face, { front: '. . .e....e. .e....e. c......c', side: '. . . . ....cc' }, inks),
          ),
          box(4, [5.5, 8.5], [11, 13], drawn(SNOUT, { front: '. n..n' }, inks)),
          box(6, [4, 5], [6, 11], face),
        ],
      },
      ear: {
        pivot: [3, 12, 8.5],
        tilt: [30, 25, -22],
        boxes: [box(3, [11, 14], [8, 9], ears, 3), box(3, [13, 14], [9, 11], ears, 3)],
      },
      tail: { pivot: [0, 11, -8], boxes: [box(0, [10, 14], [-12, -8], drawn(SNOUT, { side: '..._ ._._ _... __._' }))] },
      foreleg: leg(3.5),
      hindleg: leg(-5.5),
      seconds: { walk: 0.6, run: 0.42 },
      graze: { head: 32 },
      rest: 'lying',
      tailMotion: ['wag', 30],
    });
  },
};
