import { below, drawn, EYE, fur, type Paint, plain, where } from './kit/paint';
import { type Leg, quadruped } from './kit/quadruped';
import { box, pair } from './kit/shape';
import type { Species } from './kit/species';

const shaggy = (hex: string): Paint => fur(hex, 9, 3);

export const WOLF: Species<{ saddle: Paint; flank: Paint; belly: Paint }> = {
  size: [0.7, 1],
  scale: 0.9,
  coats: {
    gray: { saddle: shaggy('5d5c63'), flank: shaggy('918f90'), belly: fur('dad5ca'), weight: 5, suitsSnow: true },
    timber: { saddle: shaggy('57463a'), flank: shaggy('9a7c58'), belly: fur('dcc9a6'), weight: 3 },
    black: { saddle: shaggy('302d32'), flank: shaggy('48444a'), belly: fur('858083') },
    snow: { saddle: shaggy('c3c6cc'), flank: fur('dfe0e0'), belly: fur('ecebe6', 4), suitsSnow: true },
  },
  design({ saddle, flank, belly }) {
    const inks = { b: belly, s: saddle, a: plain('dba73a') };
    const pelt = below(9, belly, below(13, flank, saddle));
    const leg = (z: number, thigh: number): Leg => ({
      pivot: [2.2, 10, z],
      boxes: [
        box(2, [0, 7], [z - 1, z + 1], below(3, belly, flank), 2.2),
        box(2, [0, 1], [z + 1, z + 2], belly, 2.2),
        box(3, [6, 11], [z - thigh, z + thigh], flank, 2.2),
      ],
    });
    return quadruped({
      body: {
        pivot: [0, 11, 0],
        boxes: [box(6, [8, 14], [-9, 1], pelt), box(8, [7, 15], [0, 7], pelt), box(6, [8, 14], [7, 8.5], belly)],
      },
      head: {
        pivot: [0, 14, 7],
        boxes: [
          box(
            7,
            [12, 18],
            [6, 12],
            drawn(
              flank,
              {
                front: '..sss.. .b.s.b. ae.s.ea b.....b bb...bb bbbbbbb',
                side: '. . .....s . ...bbb ..bbbb',
                top: 'sssssss .sssss. .sssss. ..sss.. ..sss.. ..sss..',
              },
              inks,
            ),
          ),
          box(
            3,
            [12.2, 15.2],
            [12, 16],
            where(({ y }) => y < 14.2, belly, flank),
          ),
          box(2, [14.2, 15.4], [15.2, 16.4], EYE),
          ...pair(1, [11.5, 15.5], [6, 10], belly, 4),
        ],
      },
      ear: {
        pivot: [2.2, 18, 8],
        tilt: [0, 22, -6],
        boxes: [
          box(3, [17.5, 19.5], [7, 8.5], drawn(saddle, { front: '.b. .b.' }, inks), 2.2),
          box(2, [19.5, 20.8], [7.5, 8.5], saddle, 2.2),
        ],
      },
      tail: { pivot: [0, 13, -8.5], tilt: [-42, 0, 0], boxes: [box(2, [12, 14], [-12, -8], saddle)] },
      tailTip: {
        pivot: [0, 13, -11.5],
        tilt: [-8, 0, 0],
        boxes: [box(3, [11.5, 14.5], [-17, -11], flank), box(2, [12, 14], [-19, -17], saddle)],
      },
      foreleg: leg(4.5, 1.5),
      hindleg: leg(-6.5, 2),
      seconds: { walk: 0.65, run: 0.42 },
      graze: { head: 45 },
      rest: 'sitting',
      tailMotion: ['wag', 20],
    });
  },
};
