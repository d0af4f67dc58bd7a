import { below, drawn, fur, type Paint, patches, plain, striped } from './kit/paint';
import { type Leg, quadruped } from './kit/quadruped';
import { box } from './kit/shape';
import type { Species } from './kit/species';

const [WHITE, BLACK, GINGER, SEAL] = [fur('ebe7de', 4), fur('37333a', 4), fur('dc8f40', 5), fur('57433a', 4)];
const [GREEN, AMBER, BLUE] = ['8fc04a', 'e4b638', '6fb4e4'];

interface CatCoat {
  pelt: Paint;
  stripes?: Paint;
  /** Of the muzzle, the chest and the paws. */
  bib: Paint;
  /** Of the ears and the tail. */
  points?: Paint;
  eyes: string;
}

export const CAT: Species<CatCoat> = {
  size: [0.6, 0.8],
  scale: 0.75,
  coats: {
    ginger: { pelt: GINGER, stripes: fur('b3622a', 4), bib: WHITE, eyes: GREEN, weight: 2 },
    tabby: { pelt: fur('948672'), stripes: fur('54493f', 4), bib: fur('ddd2bd', 4), eyes: GREEN, weight: 2 },
    tuxedo: { pelt: BLACK, bib: WHITE, eyes: AMBER, weight: 2 },
    calico: { pelt: patches(2, 4, 0.58, GINGER, patches(9, 4, 0.56, BLACK, WHITE)), bib: WHITE, eyes: AMBER },
    siamese: { pelt: fur('e0d0b4', 4), bib: SEAL, points: SEAL, eyes: BLUE },
    gray: { pelt: fur('7e8592', 5), bib: fur('9ea5b0', 4), eyes: AMBER },
    white: { pelt: WHITE, bib: WHITE, eyes: BLUE, suitsSnow: true },
  },
  design({ pelt, stripes = pelt, bib, points, eyes }) {
    const inks = { b: bib, s: stripes, i: plain(eyes), p: plain('df9797') };
    const ringed = striped('y', 2, stripes, pelt);
    const leg = (z: number): Leg => ({
      pivot: [1.4, 6.5, z],
      boxes: [box(2, [0, 7], [z - 1, z + 1], below(1.6, bib, ringed), 1.4)],
    });
    return quadruped({
      body: {
        pivot: [0, 7, 0],
        boxes: [
          box(
            5,
            [4.5, 9.5],
            [-6, 5],
            drawn(striped('z', 2, stripes, pelt), { front: points ? '' : '. .bbb. .bbb. .bbb. ..b..' }, inks),
          ),
        ],
      },
      head: {
        pivot: [0, 9, 4],
        boxes: [
          box(
            7,
            [8.5, 13.5],
            [3, 8],
            drawn(
              pelt,
              {
                front: '..s.s.. ie...ei ie.b.ei ..bbb.. .bbbbb.',
                top: '..s.s.. ..s.s.. . ..s.s.. ..s.s..',
                side: '. ....i .ss.i . .sss.',
              },
              inks,
            ),
          ),
          box(3, [8.7, 10.7], [8, 9], drawn(bib, { front: '.p.', top: '.p.' }, inks)),
        ],
      },
      ear: {
        pivot: [2.4, 13.5, 5.5],
        tilt: [0, 22, -6],
        boxes: [
          box(2, [13, 15], [4.4, 6], drawn(points ?? pelt, { front: 'p. p.' }, inks), 2.4),
          box(1, [15, 16], [5, 6], points ?? pelt, 2.9),
        ],
      },
      tail: { pivot: [0, 9, -5.5], tilt: [-38, 0, 0], boxes: [box(1.4, [8.5, 14.5], [-6.2, -4.8], points ?? ringed)] },
      tailTip: {
        pivot: [0, 14, -5.5],
        tilt: [40, 0, 0],
        boxes: [box(1.4, [14, 19], [-6.2, -4.8], below(17.5, points ?? ringed, bib))],
      },
      foreleg: leg(3.5),
      hindleg: leg(-4.5),
      seconds: { walk: 0.55, run: 0.34 },
      graze: { head: 35 },
      rest: 'sitting',
      tailMotion: ['swish', 14],
    });
  },
};
