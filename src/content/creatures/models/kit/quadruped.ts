// The skeleton and the animations of everything that goes on four legs.
import { RADIANS_PER_DEGREE } from '../../../../core/math';
import { type Design, type Gait, type Motion, type Motions, placeFoot, pulse, step, strideOf, wave } from './motion';
import type { Pose } from './pose';
import { bothSides, HEAD_PART as HEAD, type Part, type Piece } from './shape';

/** Its pivot is the hip or the shoulder, and lies over the middle of the foot. */
export interface Leg extends Piece {
  shin?: Piece;
}

/** The ear and the legs are the left ones. */
export interface Quadruped {
  body: Piece;
  neck?: Piece;
  head: Piece;
  ear: Piece;
  tail: Piece;
  tailTip?: Piece;
  foreleg: Leg;
  hindleg: Leg;
  /** How long one stride takes. */
  seconds: { walk: number; run: number };
  /** It goes with both hind feet together, even when it is slow. */
  hops?: boolean;
  /** The degrees by which the neck, and the head on it, turn down to the ground. */
  graze: { neck?: number; head: number };
  rest: 'lying' | 'sitting' | 'crouching';
  /** A hanging tail swishes, and one that is held out wags. The degrees are those of its idling. */
  tailMotion: [kind: 'swish' | 'wag', degrees: number];
}

const LEGS = ['leftForeleg', 'rightForeleg', 'leftHindleg', 'rightHindleg'];
/** When each of `LEGS` comes down. A walk is in lateral sequence, and a gallop has the hind pair and then the fore. */
const FOOTFALLS = { walk: [0.25, 0.75, 0, 0.5], gallop: [0.42, 0.54, 0, 0.12], hop: [0.5, 0.5, 0, 0] };
const isFore = (leg: string): boolean => leg.endsWith('Foreleg');

function partsOf({ body, neck, head, ear, tail, tailTip, foreleg, hindleg }: Quadruped): Part[] {
  const legs = (name: string, leg: Leg): Part[] => [
    ...bothSides(name, 'body', leg),
    ...(leg.shin ? bothSides(`${name}Shin`, name, leg.shin) : []),
  ];
  return [
    { name: 'body', ...body },
    ...(neck ? [{ name: 'neck', parent: 'body', ...neck }] : []),
    { name: HEAD, parent: neck ? 'neck' : 'body', ...head },
    ...bothSides('Ear', HEAD, ear),
    { name: 'tail', parent: 'body', ...tail },
    ...(tailTip ? [{ name: 'tailTip', parent: 'tail', ...tailTip }] : []),
    ...legs('Foreleg', foreleg),
    ...legs('Hindleg', hindleg),
  ];
}

function motionsOf(animal: Quadruped, parts: Part[]): Motions {
  const [tailKind, tailDegrees] = animal.tailMotion;
  const neck = animal.neck ? 'neck' : HEAD;
  const legPixels = (parts.find(({ name }) => name === LEGS[0]) as Part).pivot[1];

  function swingTail(pose: Pose, phase: number, strength: number): void {
    const [root, tip] = [wave(phase), wave(phase - 0.2)].map((it) => it * strength * tailDegrees);
    if (tailKind === 'wag') pose.turn('tail', 0, root).turn('tailTip', 0, tip);
    else pose.turn('tail', 0, 0, root).turn('tailTip', 0, 0, tip);
  }

  /** What goes on while it stays in one place: each ear flicks once, and the tail stirs. */
  function fidget(pose: Pose, phase: number): void {
    pose.turn('leftEar', 0, 0, -26 * pulse(phase, 0.2, 0.28)).turn('rightEar', 0, 0, 26 * pulse(phase, 0.7, 0.78));
    swingTail(pose, phase * 5, 0.2 + 0.8 * pulse(phase, 0.3, 0.8, 0.1));
  }

  const stand = (pose: Pose): void => LEGS.forEach((leg) => placeFoot(pose, leg));
  const liftTail = (pose: Pose): Pose => pose.turnWhile('tail', 1, () => pose.lowest('tail', 'tailTip') < 0);

  function travel(gait: Gait, footfalls: number[], bend: number, sway: Motion['arrange']): Motion {
    const { length, speed } = strideOf(parts, LEGS[0], gait);
    const arrange: Motion['arrange'] = (pose, phase) => {
      sway(pose, phase);
      liftTail(pose);
      LEGS.forEach((leg, index) => {
        const knee = animal.foreleg.shin ? bend * (isFore(leg) ? 1 : 0.5) : 0;
        step(pose, leg, phase - footfalls[index], gait, length, knee);
      });
    };
    return { seconds: gait.seconds, keyframes: 24, speed, arrange };
  }

  /** The body rocks, nose up as the hind feet push, and is highest as they leave the ground. */
  function bound(seconds: number, duty: number, footfalls: number[], height: number): Motion {
    return travel({ seconds, duty, degrees: 38, lift: 0.2 + height }, footfalls, 85, (pose, phase) => {
      const pitch = -(animal.hops ? 13 : 6) * wave(phase);
      const rise = height * (1 + wave(phase - 0.12)) - 0.06;
      pose.turn('body', pitch).move('body', 0, legPixels * rise);
      pose.turn(neck, 8 - pitch).turnBoth('Ear', -18 + 12 * wave(phase - 0.3));
      pose
        .turn('tail', (tailKind === 'swish' ? 40 : 8) + 12 * wave(phase - 0.3))
        .turn('tailTip', 12 * wave(phase - 0.5));
    });
  }

  const amble = { seconds: animal.seconds.walk, duty: 7 / 12, degrees: 27, lift: 0.11 };
  const walk = animal.hops
    ? bound(animal.seconds.walk, 1 / 3, FOOTFALLS.hop, 0.18)
    : travel(amble, FOOTFALLS.walk, 55, (pose, phase) => {
        pose.move('body', 0, legPixels * (0.015 * wave(phase * 2) - 0.03));
        pose.turn(neck, 3 + 2.5 * wave(phase * 2 + 0.3)).turnBoth('Ear', 0, 0, 5 * wave(phase * 2));
        swingTail(pose, phase, 0.45);
      });

  function lie(pose: Pose): void {
    pose.ground('body').raise('body', -0.2);
    for (const leg of LEGS) {
      const outward = leg.startsWith('left') ? 1 : -1;
      // A foreleg with a knee folds under the chest, and one without lies out in front.
      if (!isFore(leg)) pose.turn(leg, -90, 24 * outward);
      else if (animal.foreleg.shin) pose.turn(leg, -75).turn(`${leg}Shin`, 165);
      else pose.turn(leg, -90);
      pose.ground(leg, `${leg}Shin`);
    }
  }

  function crouch(pose: Pose): void {
    stand(pose.ground('body').turnBoth('Ear', -55).move(HEAD, 0, -1));
  }

  function sit(pose: Pose): void {
    const [shoulder, hip] = [LEGS[0], LEGS[2]].map((leg) => pose.joint(leg).part.pivot[2]);
    const pitch = Math.min(Math.asin(Math.min((legPixels * 0.85) / (shoulder - hip), 1)) / RADIANS_PER_DEGREE, 44);
    pose.turn('body', -pitch).ground('body').raise('body', -0.2).turn(neck, pitch);
    for (const leg of LEGS) {
      if (isFore(leg)) pose.turn(leg, pitch - 4);
      else pose.turn(leg, pitch - 90, leg.startsWith('left') ? 14 : -14);
      pose.ground(leg, `${leg}Shin`);
    }
    pose.turn('tail', pitch);
  }

  return {
    idle: {
      seconds: 6,
      keyframes: 50,
      arrange(pose, phase) {
        pose.move('body', 0, 0.12 * (wave(phase * 2) - 1)).turn(neck, 1.5 * wave(phase * 2 + 0.2));
        pose.turn(HEAD, 0, 0, 8 * pulse(phase, 0.45, 0.85, 0.08));
        fidget(pose, phase);
        liftTail(pose);
        stand(pose);
      },
    },
    walk,
    run: animal.hops
      ? bound(animal.seconds.run, 1 / 6, FOOTFALLS.hop, 0.42)
      : bound(animal.seconds.run, 7 / 24, FOOTFALLS.gallop, 0.07),
    graze: {
      seconds: 4,
      keyframes: 50,
      arrange(pose, phase) {
        const nibble = wave(phase * 7) * pulse(phase, 0, 0.75, 0.08);
        pose.turn('body', 7).move('body', 0, -0.05 * legPixels);
        pose.turn('neck', animal.graze.neck ?? 0).turn(HEAD, animal.graze.head + 4 * nibble, 9 * wave(phase));
        pose.raise(neck, 0.5 + 0.3 * nibble + pulse(phase, 0.72, 1) - pose.lowest(HEAD));
        fidget(pose, phase);
        stand(pose);
      },
    },
    swim: {
      seconds: 0.7,
      keyframes: 12,
      arrange(pose, phase) {
        pose.turn('body', -12).move('body', 0, 0.3 * wave(phase * 2));
        pose.turn(neck, -4).turnBoth('Ear', -20).turn('tail', 25);
        swingTail(pose, phase, 0.5);
        LEGS.forEach((leg, index) => {
          const time = phase - FOOTFALLS.walk[index];
          pose.turn(leg, 32 * wave(time) + (isFore(leg) ? -18 : 25)).turn(`${leg}Shin`, 35 - 35 * wave(time + 0.25));
        });
      },
    },
    rest: {
      seconds: 8,
      keyframes: 50,
      arrange(pose, phase) {
        ({ lying: lie, sitting: sit, crouching: crouch })[animal.rest](pose);
        pose.turn(neck, 2 * wave(phase * 2)).move(neck, 0, 0.12 * wave(phase * 2));
        pose.turn(HEAD, 0, 12 * pulse(phase, 0.35, 0.8, 0.1)).keepAboveGround(HEAD);
        fidget(pose, phase);
        liftTail(pose);
      },
    },
  };
}

export function quadruped(animal: Quadruped): Design {
  return { parts: partsOf(animal), motions: (parts) => motionsOf(animal, parts) };
}
