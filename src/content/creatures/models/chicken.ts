import { type Gait, type Motion, type Motions, placeFoot, pulse, step, strideOf, wave } from './kit/motion';
import { drawn, EYE, feathers, fur, hair, type Paint, plain, speckled } from './kit/paint';
import type { Pose } from './kit/pose';
import { bothSides, box, HEAD_PART as HEAD, pair, type Part } from './kit/shape';
import type { Species } from './kit/species';

const [RED, HORN] = [fur('cf3a30', 6), plain('f0bc3c')];
const DOWN = fur('ecd060', 5);
const LEGS = ['leftLeg', 'rightLeg'];

function motions(parts: Part[]): Motions {
  const stand = (pose: Pose): void => LEGS.forEach((leg) => placeFoot(pose, leg));
  function strut(gait: Gait, sway: Motion['arrange']): Motion {
    const { length, speed } = strideOf(parts, LEGS[0], gait);
    const arrange: Motion['arrange'] = (pose, phase) => {
      sway(pose, phase);
      LEGS.forEach((leg, index) => step(pose, leg, phase + index / 2, gait, length));
    };
    return { seconds: gait.seconds, keyframes: 24, speed, arrange };
  }
  /** A bird's head moves in jerks, and is still between them. */
  const glance = (pose: Pose, phase: number): Pose =>
    pose.turn(
      HEAD,
      0,
      30 * pulse(phase, 0.1, 0.32, 0.025) - 34 * pulse(phase, 0.5, 0.7, 0.025),
      14 * pulse(phase, 0.6, 0.85, 0.025),
    );
  return {
    idle: {
      seconds: 5,
      keyframes: 40,
      arrange(pose, phase) {
        glance(pose, phase).move('body', 0, 0.1 * (wave(phase * 3) - 1));
        pose
          .turnBoth('Wing', 0, 0, 30 * pulse(phase, 0.88, 0.98))
          .turn('tail', 0, 14 * wave(phase * 10) * pulse(phase, 0.8, 1));
        stand(pose);
      },
    },
    walk: strut({ seconds: 0.6, duty: 7 / 12, degrees: 30, lift: 0.22 }, (pose, phase) => {
      pose
        .turn('body', 4, 0, 3 * wave(phase))
        .move(HEAD, 0, 0, 0.8 * wave(phase * 2))
        .turn('tail', 0, 8 * wave(phase));
    }),
    run: strut({ seconds: 0.3, duty: 5 / 12, degrees: 42, lift: 0.3 }, (pose, phase) => {
      pose
        .turn('body', 16)
        .move('body', 0, 0.3 * wave(phase * 2))
        .turn(HEAD, -8);
      pose.turnBoth('Wing', 0, 0, 55 + 35 * wave(phase * 2));
    }),
    graze: {
      seconds: 2.4,
      keyframes: 40,
      arrange(pose, phase) {
        const peck = pulse(phase, 0.1, 0.25) + pulse(phase, 0.25, 0.4) + pulse(phase, 0.6, 0.75);
        pose.turn('body', 20 + 12 * peck).turn(HEAD, 20 + 36 * peck, 14 * wave(phase));
        pose.raise(HEAD, -peck * pose.lowest(HEAD));
        stand(pose);
      },
    },
    swim: {
      seconds: 0.5,
      keyframes: 12,
      arrange(pose, phase) {
        pose.turn('body', -8).turnBoth('Wing', 0, 0, 50 + 35 * wave(phase * 2));
        LEGS.forEach((leg, index) => pose.turn(leg, 20 + 35 * wave(phase + index / 2)));
      },
    },
    rest: {
      seconds: 7,
      keyframes: 40,
      arrange(pose, phase) {
        glance(pose, phase)
          .ground('body')
          .move(HEAD, 0, 0.1 * wave(phase * 3) - 1);
        pose.turnBoth('Wing', 0, 0, 10 + 3 * wave(phase * 3));
        LEGS.forEach((leg) => pose.ground(leg));
      },
    },
  };
}

export const CHICKEN: Species<{ plumage: Paint; hackles: Paint; wings: Paint; tail: Paint; isRooster?: boolean }> = {
  size: [0.55, 0.85],
  scale: 0.8,
  youngBody: 0.62,
  iconYaw: 55,
  coats: {
    brown: {
      plumage: feathers('b0642f'),
      hackles: fur('bd7038'),
      wings: feathers('8d4a26'),
      tail: hair('573423'),
      weight: 4,
    },
    white: {
      plumage: feathers('e6e2d8'),
      hackles: fur('ebe8e0', 4),
      wings: feathers('d6d0c2'),
      tail: hair('dcd8cf'),
      weight: 3,
      suitsSnow: true,
    },
    speckled: {
      plumage: speckled(0.3, plain('d9d6d0'), feathers('55535a')),
      hackles: fur('b9b6b4', 12),
      wings: feathers('47454c'),
      tail: hair('38363c'),
      weight: 2,
    },
    rooster: {
      plumage: feathers('353a42'),
      hackles: hair('cc6c26'),
      wings: feathers('a8432a'),
      tail: hair('22604f'),
      isRooster: true,
      weight: 1.5,
    },
  },
  design(coat, isYoung) {
    const { plumage, hackles, wings, tail } = isYoung
      ? { plumage: DOWN, hackles: DOWN, wings: fur('dfba48'), tail: DOWN }
      : coat;
    const isRooster = coat.isRooster && !isYoung;
    const comb = [
      box(1, [14, 15], [2, 6], RED),
      ...[2, 4].map((z) => box(1, [15, isRooster ? 17 : 16], [z + 0.5, z + 1.5], RED)),
      box(1, [isRooster ? 8.5 : 9.5, 11], [5.5, 6.5], RED),
    ];
    const sickles = drawn(tail, { side: '__....__ _......_ ...__... ..___... ..__.... ._.._... __._.... ____....' });
    const parts: Part[] = [
      {
        name: 'body',
        pivot: [0, 5, 0],
        boxes: [box(6, [3.5, 9.5], [-4, 4], plumage), box(4, [3, 8.5], [-3, 5], plumage)],
      },
      {
        name: HEAD,
        parent: 'body',
        // A chick has no neck.
        pivot: isYoung ? [0, 12.5, 4] : [0, 8, 3],
        boxes: [
          box(4, [isYoung ? 10 : 9, 14], [2, 6], hackles),
          ...pair(1, [12, 13], [4.8, 5.8], EYE, 1.9),
          box(2, [11, 12], [6, isYoung ? 7 : 8], HORN),
          ...(isYoung ? [] : [box(5, [7, 10], [1, 5.5], hackles), ...comb]),
        ],
      },
      {
        name: 'tail',
        parent: 'body',
        pivot: [0, 8, -3],
        tilt: isRooster ? [0, 0, 0] : [-28, 0, 0],
        boxes: isRooster
          ? [box(3, [7, 12], [-6, -3], tail), ...[-0.8, 0.8].map((x) => box(0, [7, 15], [-11, -3], sickles, x))]
          : [box(4, [7, 11], [-5, -2], plumage), ...(isYoung ? [] : [box(2, [9, 14], [-5.5, -2.5], tail)])],
      },
      ...bothSides('Wing', 'body', {
        pivot: [3, 8.5, 0],
        boxes: [box(1, [4.5, 8.5], [-2, 3], wings, 3.5), box(1, [5.5, 8.5], [-4, -2], tail, 3.5)],
      }),
      ...bothSides('Leg', 'body', {
        pivot: [1.5, 4.5, 0],
        boxes: [
          box(1, [0, 4.5], [-0.5, 0.5], HORN, 1.5),
          box(3, [0.1, 0.1], [-1, 2], drawn(HORN, { top: '_._ ... ._.', bottom: '_._ ... ._.' }), 1.5),
        ],
      }),
    ];
    return { parts, motions };
  },
};
