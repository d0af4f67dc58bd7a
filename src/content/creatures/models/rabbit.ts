import { below, drawn, fleece, fur, type Paint, patches, plain, where } from './kit/paint';
import { quadruped } from './kit/quadruped';
import { box } from './kit/shape';
import type { Species } from './kit/species';

const [WHITE, CREAM] = [fur('e9e7e2', 4), fur('e0d2b8', 4)];

export const RABBIT: Species<{ back: Paint; belly: Paint; tips?: Paint }> = {
  size: [0.55, 0.7],
  scale: 0.75,
  youngBody: 0.8,
  coats: {
    brown: { back: fur('94704a', 9), belly: CREAM, tips: fur('5a4330'), weight: 5 },
    sandy: { back: fur('cfab70', 7), belly: WHITE, weight: 2 },
    gray: { back: fur('8b8888', 8), belly: WHITE, weight: 2 },
    pied: { back: patches(5, 4, 0.5, fur('4c4445'), WHITE), belly: WHITE },
    snow: { back: WHITE, belly: WHITE, tips: fur('3b3638'), weight: 0.3, suitsSnow: true },
  },
  design({ back, belly, tips = back }) {
    const inks = { p: plain('de9a9a'), b: belly };
    const pelt = below(3, belly, back);
    return quadruped({
      body: {
        pivot: [0, 4, -1],
        boxes: [box(6, [1.5, 7.5], [-5, 1], pelt), box(5, [2, 7], [0, 4], pelt), box(4, [7, 8.5], [-4, 0], back)],
      },
      head: {
        pivot: [0, 6.5, 3],
        boxes: [
          box(
            5,
            [5.5, 10.5],
            [2, 7],
            drawn(back, { front: '. e...e e...e bb.bb bbbbb', side: '. ....w ....e . ..bbb' }, inks),
          ),
          box(3, [5.7, 7.7], [7, 8], drawn(belly, { front: '.p.', top: '.p.' }, inks)),
        ],
      },
      ear: {
        pivot: [1.4, 10, 3.5],
        tilt: [-12, 14, -9],
        boxes: [
          box(
            2,
            [10, 16],
            [3, 4],
            drawn(
              where(({ y }) => y > 15, tips, back),
              { front: '. p. p. p. p.' },
              inks,
            ),
            1.4,
          ),
        ],
      },
      tail: { pivot: [0, 4.5, -5], boxes: [box(3, [3.5, 6.5], [-7, -5], fleece('ebe8e0'))] },
      foreleg: { pivot: [1.4, 4, 2.5], boxes: [box(1.5, [0, 4], [1.7, 3.3], below(1, belly, back), 1.4)] },
      hindleg: {
        pivot: [2.6, 4, -2.5],
        boxes: [box(2, [1, 5], [-4.5, -0.5], back, 2.6), box(2, [0, 1], [-4, 1], belly, 2.6)],
      },
      seconds: { walk: 0.6, run: 0.36 },
      hops: true,
      graze: { head: 30 },
      rest: 'crouching',
      tailMotion: ['wag', 14],
    });
  },
};
