import { biped } from './kit/biped';
import { drawn, fur, hair, type Paint, plain, where } from './kit/paint';
import { box, type Cuboid, pair } from './kit/shape';
import type { Species } from './kit/species';
import { HAND, type Outfit, TRADES } from './villager-trades';

interface Person {
  skin: string;
  cheeks: string;
  lips: string;
  hair: string;
  style: 'short' | 'beard' | 'plaits' | 'bun';
}

const PEOPLE: Person[] = [
  { skin: 'e2b08a', cheeks: 'e0907a', lips: '9c5844', hair: 'a8552a', style: 'beard' },
  { skin: '8f5c3c', cheeks: '9c553f', lips: '542a22', hair: '2c2426', style: 'plaits' },
  { skin: 'c68e60', cheeks: 'c9765a', lips: '834630', hair: '44302a', style: 'short' },
  { skin: 'ebc4a2', cheeks: 'e89c8c', lips: 'a8604c', hair: 'd6ae58', style: 'plaits' },
  { skin: '805436', cheeks: '904e38', lips: '44221c', hair: 'c4c0ba', style: 'beard' },
  { skin: 'd6a476', cheeks: 'd9866c', lips: '90503a', hair: '5a3a28', style: 'bun' },
];

const HEAD = {
  front: 'hhhhhhhh hhh...hh h......h ..e..e.. ..e..e.. .cc..cc. ...mm...',
  side: 'hhhhhhh hhhhhhh hhhhh.h hhhh... hhh.... hh..... h',
};

function hairOf(style: Person['style'], locks: Paint): Cuboid[] {
  const ribbon = plain('c0463a');
  return {
    short: [],
    beard: [
      box(8, [18, 21], [1.5, 4], drawn(locks, { front: '...mm...' }, { m: plain('7a3c34') })),
      box(4, [17, 18], [2.5, 4], locks),
    ],
    plaits: pair(
      2,
      [16, 23],
      [-2.5, -0.5],
      where(({ y }) => y > 17 && y < 18, ribbon, locks),
      4.2,
    ),
    bun: [box(4, [21, 25], [-6, -3], locks)],
  }[style];
}

/** Each trade is followed by three of the people, and the next trade starts one further on. */
const coats = Object.entries(TRADES).flatMap(([trade, outfit], index) =>
  [0, 1, 2].map((place) => {
    const person = PEOPLE[(index + place * 2 + (place >> 1) * 3) % PEOPLE.length];
    return [`${trade}_${place + 1}`, { person, outfit, suitsSnow: outfit.isWarm }] as const;
  }),
);

export const VILLAGER: Species<{ person: Person; outfit: Outfit }> = {
  size: [0.6, 1.8],
  iconYaw: 25,
  youngBody: 0.75,
  coats: Object.fromEntries(coats),
  design({ person, outfit }, isYoung) {
    const [skin, locks] = [fur(person.skin, 3), hair(person.hair)];
    const isHairy = where(({ side, y }) => side === 'top' || (side === 'back' && y > 20), locks, skin);
    const face = drawn(isHairy, HEAD, { h: locks, c: plain(person.cheeks), m: plain(person.lips) });
    const style = isYoung && person.style === 'beard' ? 'short' : person.style;
    const boots = fur('4a3628');
    return biped({
      body: { pivot: [0, 9, 0], boxes: [box(9, [8, 19], [-3, 3], outfit.torso), ...outfit.over] },
      head: {
        pivot: [0, 19, 0],
        boxes: [
          box(8, [19, 27], [-3.5, 3.5], face),
          box(2, [21.4, 22.4], [3.5, 4.1], skin),
          ...pair(1, [21.5, 23.5], [0, 1], skin, 4.5),
          ...hairOf(style, locks),
          ...outfit.hat,
        ],
      },
      arm: {
        pivot: [5.5, 17.5, 0],
        tilt: [0, 0, 3],
        boxes: [
          box(3, [outfit.isWarm ? 11.5 : 13.5, 18.5], [-1.5, 1.5], outfit.sleeves, 6),
          box(2, [9, 14], [-1, 1], skin, 6),
        ],
      },
      leg: {
        pivot: [2.2, 9.5, 0],
        boxes: [
          box(4, [3, 10], [-2, 2], outfit.trousers, 2.2),
          box(3, [0, 3], [-1.5, 1.5], boots, 2.2),
          box(3, [0, 2], [1.5, 3], boots, 2.2),
        ],
      },
      swingsTool: outfit.swingsTool,
      tool: { pivot: HAND, boxes: isYoung ? [] : outfit.tool },
    });
  },
};
