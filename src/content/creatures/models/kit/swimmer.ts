// The skeleton and the animations of a fish.
import { type Design, type Motion, pulse, wave } from './motion';
import type { Pose } from './pose';
import { bothSides, HEAD_PART as HEAD, type Part, type Piece } from './shape';

/** The fin is the left one. */
export type Swimmer = Record<'body' | 'head' | 'rear' | 'tail' | 'fin', Piece>;

/** A fish goes about this share of its length with each beat of its tail. */
const LENGTHS_PER_BEAT = 0.7;

/** A wave runs down the body, and grows as it goes. */
function undulate(pose: Pose, phase: number, degrees: number): void {
  pose.turn('body', 0, -0.25 * degrees * wave(phase + 0.1)).turn(HEAD, 0, -0.15 * degrees * wave(phase + 0.2));
  pose.turn('rear', 0, degrees * wave(phase)).turn('tail', 0, 1.3 * degrees * wave(phase - 0.17));
}

export function swimmer({ body, head, rear, tail, fin }: Swimmer): Design {
  const motions: Design['motions'] = (parts: Part[]) => {
    const ends = parts.flatMap(({ boxes }) => boxes.flatMap(({ bounds }) => [bounds[2], bounds[5]]));
    const length = Math.max(...ends) - Math.min(...ends);
    const swimming = (seconds: number, degrees: number, finDegrees: number): Motion => ({
      seconds,
      keyframes: 12,
      speed: (length * LENGTHS_PER_BEAT) / seconds,
      arrange: (pose, phase) => undulate(pose.turnBoth('Fin', 0, finDegrees + 8 * wave(phase)), phase, degrees),
    });
    const hovering = (seconds: number, pitch: number): Motion => ({
      seconds,
      keyframes: 24,
      arrange(pose, phase) {
        undulate(pose.turnBoth('Fin', 0, 22 * wave(phase * 3)), phase * 2, 8);
        pose.turn('body', pitch).move('body', 0, 0.3 + 0.3 * wave(phase), pitch && pulse((phase * 3) % 1, 0, 0.6));
        pose.keepAboveGround('body', HEAD);
      },
    });
    const cruise = swimming(0.7, 17, 10);
    return {
      idle: hovering(2.6, 0),
      walk: cruise,
      swim: cruise,
      run: swimming(0.22, 24, 25),
      graze: hovering(2, 28),
      rest: hovering(5, 0),
      flop: {
        seconds: 1.1,
        keyframes: 24,
        arrange(pose, phase) {
          const thrash = pulse(phase, 0, 0.6, 0.1);
          pose.turn('body', 0, 0, 90).turnBoth('Fin', 0, 25);
          undulate(pose, phase * 4, 30 * thrash);
          pose.ground('body', HEAD, 'rear', 'tail').raise('body', 3 * pulse(phase, 0.1, 0.5));
        },
      },
    };
  };
  return {
    parts: [
      { name: 'body', ...body },
      { name: HEAD, parent: 'body', ...head },
      { name: 'rear', parent: 'body', ...rear },
      { name: 'tail', parent: 'rear', ...tail },
      ...bothSides('Fin', 'body', fin),
    ],
    motions,
  };
}
