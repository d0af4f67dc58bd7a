import { type Motion, type Motions, pulse, wave } from './kit/motion';
import { drawn, fur, plain, scales, speckled, striped, where } from './kit/paint';
import type { Pose } from './kit/pose';
import { bothSides, box, HEAD_PART as HEAD, type Part } from './kit/shape';
import type { Species } from './kit/species';

const FLIPPERS = ['leftFlipper', 'rightFlipper', 'leftPaddle', 'rightPaddle'];
/** How far a flipper sweeps each way on land, in radians. */
const SWEEP = 0.55;

function motions(parts: Part[]): Motions {
  const flipper = parts.find(({ name }) => name === FLIPPERS[0]) as Part;
  const reach = Math.max(...flipper.boxes.map(({ bounds }) => bounds[3])) - flipper.pivot[0];
  const sprawl = (pose: Pose): void => FLIPPERS.forEach((name) => pose.ground(name));
  /** It rows itself along with both flippers at once. */
  const crawl = (seconds: number): Motion => ({
    seconds,
    keyframes: 16,
    speed: (4 * reach * Math.sin(SWEEP)) / seconds,
    arrange(pose, phase) {
      const push = Math.max(0, wave(phase + 0.25));
      pose.move('body', 0, 0.6 * push).move(HEAD, 0, 0, 0.5 * wave(phase));
      pose.turnBoth('Flipper', 0, (SWEEP * 180 * wave(phase)) / Math.PI, 14 * Math.max(0, -wave(phase + 0.25)));
      sprawl(pose.turnBoth('Paddle', 0, 18 * wave(phase + 0.4)));
    },
  });
  const still = (seconds: number, arrange: Motion['arrange']): Motion => ({
    seconds,
    keyframes: 24,
    arrange(pose, phase) {
      arrange(pose, phase);
      sprawl(pose.keepAboveGround(HEAD));
    },
  });
  return {
    idle: still(6, (pose, phase) => pose.turn(HEAD, -12 * pulse(phase, 0.2, 0.7, 0.15), 8 * wave(phase))),
    walk: crawl(2),
    run: crawl(1.1),
    graze: still(3, (pose, phase) => pose.turn(HEAD, 22 + 6 * wave(phase * 3), 10 * wave(phase)).ground(HEAD)),
    swim: {
      seconds: 2.2,
      keyframes: 16,
      arrange(pose, phase) {
        pose.turn('body', 3 * wave(phase)).move('body', 0, 2 - 0.5 * wave(phase));
        pose.turnBoth('Flipper', 18 * wave(phase + 0.25), 14 * wave(phase - 0.25), 36 * wave(phase));
        pose.turnBoth('Paddle', 10 * wave(phase - 0.2)).turn(HEAD, -3 * wave(phase));
      },
    },
    rest: still(7, (pose, phase) => pose.move(HEAD, 0, -0.8, 0.2 * wave(phase) - 2.2).turnBoth('Flipper', 0, 35)),
  };
}

export const TURTLE: Species<{ shell: string; seams: string; skin: string }> = {
  size: [0.95, 0.5],
  youngBody: 0.75,
  coats: {
    green: { shell: '5a6a30', seams: '353f22', skin: '74985c', weight: 3 },
    hawksbill: { shell: '84582e', seams: '52301c', skin: 'a8965c' },
  },
  design(coat) {
    const [plate, seam, belly] = [fur(coat.shell, 8, 1), fur(coat.seams, 5), fur('ddd2a0', 5)];
    // A row of plates down the spine, and one to each side that is set off by half a plate.
    const shell = where(
      ({ x, z }) => Math.floor(Math.abs(x)) === 2 || Math.floor(z + (Math.abs(x) < 2 ? 66 : 64)) % 4 === 0,
      seam,
      plate,
    );
    const rim = where(({ side }) => side === 'bottom', belly, striped('z', 3, seam, plate));
    const skin = where(({ side }) => side === 'bottom', belly, speckled(0.25, plain(coat.shell), scales(coat.skin)));
    const face = drawn(
      fur(coat.skin),
      { side: '. ....e ....e bbbbb', front: '. e..e e..e bmmb', top: '. .ss. s..s .ss.' },
      { b: belly, m: plate, s: plate },
    );
    const parts: Part[] = [
      {
        name: 'body',
        pivot: [0, 2, 0],
        boxes: [
          box(10, [0, 2], [-6, 6], belly),
          box(14, [2, 3], [-7, 6], rim),
          box(10, [2, 3], [-9, 7], rim),
          box(12, [3, 5], [-7, 6], shell),
          box(10, [5, 7], [-6, 5], shell),
          box(6, [7, 8], [-4, 3], shell),
          box(2, [1, 2], [-11, -6], skin),
        ],
      },
      {
        name: HEAD,
        parent: 'body',
        pivot: [0, 2.5, 6],
        tilt: [-8, 0, 0],
        boxes: [box(3, [1.2, 4.2], [4, 9], skin), box(4, [1.5, 5.5], [8, 13], face)],
      },
      ...bothSides('Flipper', 'body', {
        pivot: [5, 1.4, 4],
        tilt: [0, 5, -4],
        boxes: [box(7, [0.9, 1.9], [2.5, 6.5], skin, 8), box(3, [0.9, 1.9], [1, 5], skin, 12.5)],
      }),
      ...bothSides('Paddle', 'body', {
        pivot: [3.5, 1.2, -5.5],
        tilt: [0, -30, 0],
        boxes: [box(3, [0.7, 1.7], [-11, -5], skin, 3.5)],
      }),
    ];
    return { parts, motions };
  },
};
