import { below, drawn, fur, type Paint, plain, scales, speckled, striped, where } from './kit/paint';
import { box } from './kit/shape';
import type { Species } from './kit/species';
import { swimmer } from './kit/swimmer';

/** A fin: rays, cut to an outline. */
const fin = (hex: string, outline: string): Paint => drawn(fur(hex, 10, 1), { side: outline });

export const COD: Species<{ back: string; fins: string }> = {
  size: [0.55, 0.4],
  scale: 0.8,
  youngBody: 0.9,
  iconYaw: 65,
  coats: { olive: { back: '8a8450', fins: '6f6a44', weight: 2 }, russet: { back: 'a3764a', fins: '7f5a3a' } },
  design({ back, fins }) {
    const mottled = speckled(0.2, plain(fins), scales(back));
    const skin = where(
      ({ y }) => y < 2,
      scales('dfdac6'),
      where(({ y, z }) => y > 3 && y < 4 && z < 3, plain('c9c4a0'), mottled),
    );
    return swimmer({
      body: {
        pivot: [0, 3, 1],
        boxes: [
          box(3, [1, 6], [-2, 4], skin),
          box(0, [6, 8], [-2, 4], fin(fins, '_.._.. ......')),
          box(0, [0, 1], [-2, 0], fur(fins)),
        ],
      },
      head: {
        pivot: [0, 3, 4],
        boxes: [
          box(3, [1, 5], [3, 7], drawn(skin, { side: '. .we.' })),
          box(2, [1, 4], [7, 8], skin),
          box(0, [0, 1], [6, 7], plain('dfdac6')),
        ],
      },
      rear: {
        pivot: [0, 3, -2],
        boxes: [box(2, [2, 5], [-6, -1], skin), box(0, [5, 7], [-6, -3], fin(fins, '_.. ...'))],
      },
      tail: { pivot: [0, 3, -6], boxes: [box(0, [1, 6], [-9, -5], fin(fins, '..__ ..._ .... ..._ ..__'))] },
      fin: { pivot: [1.5, 2, 3], tilt: [0, -35, 0], boxes: [box(0, [1, 3], [0, 3], fin(fins, '... _..'), 1.5)] },
    });
  },
};

export const SALMON: Species<{ flank: string; back: string; head: string }> = {
  size: [0.6, 0.45],
  scale: 0.85,
  youngBody: 0.9,
  iconYaw: 65,
  coats: {
    red: { flank: 'c4453a', back: '9c2f2e', head: '6d8550', suitsSnow: true },
    silver: { flank: 'c4ccd0', back: '4f7080', head: '7b939c', suitsSnow: true },
  },
  design({ flank, back, head }) {
    const skin = below(2, scales('e2cfc4'), below(4.6, scales(flank), speckled(0.15, plain('33302f'), scales(back))));
    const face = below(2.6, fur('dcdcc8'), fur(head));
    return swimmer({
      body: {
        pivot: [0, 3, 1],
        boxes: [
          box(3, [1, 6], [-3, 5], skin),
          box(2, [6, 7], [-2, 4], skin),
          box(0, [7, 9], [-2, 2], fin(back, '__.. _...')),
          box(0, [0, 1], [-2, 0], fur(back)),
        ],
      },
      head: {
        pivot: [0, 3, 5],
        boxes: [
          box(3, [1.5, 5.5], [4, 8], drawn(face, { side: '. .we.' })),
          box(2, [3, 4.5], [8, 10], face),
          box(2, [1.6, 2.6], [8, 10], face),
        ],
      },
      rear: {
        pivot: [0, 3, -3],
        boxes: [
          box(2, [2, 5], [-8, -2], skin),
          box(0, [5, 6], [-7, -6], fur(back)),
          box(0, [0, 2], [-6, -3], fin(back, '... ..._')),
        ],
      },
      tail: {
        pivot: [0, 3, -8],
        boxes: [box(0, [0, 7], [-12, -7], fin(head, '..___ ...__ _.... __... _.... ...__ ..___'))],
      },
      fin: { pivot: [1.5, 2, 4], tilt: [0, -35, 0], boxes: [box(0, [1, 3], [1, 4], fin(head, '... _..'), 1.5)] },
    });
  },
};

const banded = (bands: number[], band: string, base: string): Paint =>
  where(({ z }) => bands.includes(Math.floor(z)), fur(band, 4), scales(base));

export const TROPICAL_FISH: Species<{ skin: Paint; fins: string; isTall?: boolean }> = {
  size: [0.5, 0.55],
  scale: 0.65,
  youngBody: 0.9,
  iconYaw: 70,
  coats: {
    clown: { skin: banded([-4, -1, 2], 'f0eee8', 'ee7a1e'), fins: 'd85a18' },
    blue_tang: { skin: where(({ y, z }) => y > 5 && y < 7 && z < 2, fur('1c2460'), scales('2f62e0')), fins: 'f0d030' },
    yellow_tang: { skin: scales('f0d428'), fins: 'eebc20', isTall: true },
    idol: {
      skin: where(({ z }) => z < -1 && z > -3, scales('f0d440'), banded([-4, 1, 2], '26242c', 'eeece2')),
      fins: '34323a',
      isTall: true,
    },
    gramma: { skin: where(({ z }) => z > -1, scales('b040d0'), scales('f0c028')), fins: 'f0a828' },
    emperor: { skin: striped('y', 2, plain('f0dc50'), scales('2c58c8')), fins: 'f0b428', isTall: true },
    parrot: { skin: speckled(0.22, plain('ee7cb0'), scales('28c8b0')), fins: 'd860b0' },
  },
  design({ skin, fins, isTall }) {
    const [bottom, top] = isTall ? [1.5, 8.5] : [2.5, 7.5];
    const sails = isTall
      ? [
          box(0, [8.5, 12.5], [-4, 2], fin(fins, '..____ _...__ _...._ __....')),
          box(0, [-0.5, 1.5], [-3, 1], fin(fins, '.... ..__')),
        ]
      : [box(0, [7.5, 9.5], [-3, 2], fin(fins, '_..._ .....')), box(0, [1.5, 2.5], [-3, 0], fur(fins))];
    return swimmer({
      body: { pivot: [0, 5, 0], boxes: [box(2, [bottom, top], [-3, 3], skin), ...sails] },
      head: {
        pivot: [0, 5, 2],
        boxes: [
          box(2, [3, 7], [2, 5], drawn(skin, { side: '. .we' })),
          box(1, [3.5, 5], [5, isTall ? 7 : 6], fur(fins)),
        ],
      },
      rear: { pivot: [0, 5, -3], boxes: [box(1, [3.5, 6.5], [-5, -2], skin)] },
      tail: { pivot: [0, 5, -5], boxes: [box(0, [2.5, 7.5], [-8, -4], fin(fins, '..__ ..._ _... ..._ ..__'))] },
      fin: { pivot: [1, 4, 2], tilt: [0, -35, 0], boxes: [box(0, [3, 5], [0, 2], fur(fins), 1)] },
    });
  },
};
