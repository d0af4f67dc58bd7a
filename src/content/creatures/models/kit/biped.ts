// The skeleton and the animations of a person.
import { type Design, type Gait, type Motion, type Motions, placeFoot, pulse, step, strideOf, wave } from './motion';
import type { Pose } from './pose';
import { bothSides, HEAD_PART as HEAD, type Part, type Piece } from './shape';

/** The arm and the leg are the left ones. The tool is in the right hand. */
export type Biped = Record<'body' | 'head' | 'arm' | 'leg' | 'tool', Piece> & { swingsTool?: boolean };

const LEGS = ['leftLeg', 'rightLeg'];

function motionsOf(parts: Part[], swingsTool: boolean): Motions {
  const stand = (pose: Pose): void => LEGS.forEach((leg) => placeFoot(pose, leg));
  /** Keeps the tool upright, and out of the ground. */
  function carry(pose: Pose, lean = 0): void {
    pose.turn('tool', lean - pose.joint('rightArm').rotation[0] - pose.joint('body').rotation[0]);
    pose.keepAboveGround('tool');
  }
  function travel(gait: Gait, lean: number, armDegrees: number): Motion {
    const { length, speed } = strideOf(parts, LEGS[0], gait);
    const arrange: Motion['arrange'] = (pose, phase) => {
      const swing = wave(phase + 0.25);
      pose
        .turn('body', lean)
        .move('body', 0, -0.3 - 0.3 * wave(phase * 2 + 0.2))
        .turn(HEAD, -lean / 2, 0, 1.5 * swing);
      pose.turn('leftArm', armDegrees * swing).turn('rightArm', -15 - armDegrees * swing * 0.5);
      carry(pose, lean + 6);
      LEGS.forEach((leg, index) => step(pose, leg, phase + index / 2, gait, length));
    };
    return { seconds: gait.seconds, keyframes: 24, speed, arrange };
  }
  function breathe(pose: Pose, phase: number): void {
    pose.move('body', 0, 0.1 * (wave(phase) - 1)).turnBoth('Arm', 0, 0, 1.5 * wave(phase));
    carry(pose.turn('rightArm', -25));
    stand(pose);
  }
  return {
    idle: {
      seconds: 7,
      keyframes: 28,
      arrange: (pose, phase) => breathe(pose.turn(HEAD, 0, 0, 5 * pulse(phase, 0.4, 0.8, 0.1)), phase * 2),
    },
    walk: travel({ seconds: 0.8, duty: 7 / 12, degrees: 29, lift: 0.08 }, 2, 26),
    run: travel({ seconds: 0.55, duty: 1 / 3, degrees: 40, lift: 0.2 }, 10, 50),
    graze: {
      seconds: 1.5,
      keyframes: 24,
      arrange(pose, phase) {
        const stroke = wave(phase) + 0.25 * wave(phase * 2);
        if (swingsTool) pose.turn('body', 16 + 6 * stroke).turnBoth('Arm', -58 + 20 * stroke, -20);
        // Any other tool is held up, and the free hand is busy with it.
        else
          pose
            .turn('body', 5)
            .turn('rightArm', -58, 20)
            .turn('leftArm', -60 + 10 * stroke, -34 + 10 * stroke);
        carry(pose.turn(HEAD, 14), swingsTool ? 78 + 36 * stroke : 12);
        stand(pose);
      },
    },
    greet: {
      seconds: 0.7,
      keyframes: 12,
      arrange: (pose, phase) => breathe(pose.turn('leftArm', -25, 0, 128 + 18 * wave(phase)).turn(HEAD, -3, 0, 5), 0),
    },
    swim: {
      seconds: 1.2,
      keyframes: 12,
      arrange(pose, phase) {
        pose
          .turn('body', 14)
          .turn(HEAD, -16)
          .turnBoth('Arm', -75, 35 + 30 * wave(phase));
        LEGS.forEach((leg, index) => pose.turn(leg, 25 * wave(phase + index / 2)));
        carry(pose);
      },
    },
    rest: {
      seconds: 8,
      keyframes: 24,
      arrange(pose, phase) {
        pose
          .turn('body', -4 + wave(phase * 2))
          .ground('body')
          .turn(HEAD, 5, 14 * pulse(phase, 0.3, 0.75, 0.1));
        pose.turnBoth('Leg', -86, 12).turnBoth('Arm', -42);
        LEGS.forEach((leg) => pose.ground(leg));
        carry(pose, -8);
      },
    },
  };
}

export function biped({ body, head, arm, leg, tool, swingsTool = false }: Biped): Design {
  const parts = [
    { name: 'body', ...body },
    { name: HEAD, parent: 'body', ...head },
    ...bothSides('Arm', 'body', arm),
    ...bothSides('Leg', 'body', leg),
    { name: 'tool', parent: 'rightArm', ...tool },
  ];
  return { parts, motions: (fitted) => motionsOf(fitted, swingsTool) };
}
