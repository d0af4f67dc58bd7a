// How each kind of creature moves and spends its day. Lengths are in blocks.
import type { CreatureId } from './models';

export interface Species {
  /** A walker keeps out of deep water unless it is led. A swimmer cannot walk, and only flops toward water. */
  moves: 'walks' | 'walksAndSwims' | 'swims';
  /** How far it strays from its home, and how far it goes at a time. */
  range: number;
  stroll: number;
  /** How far it keeps from the leader of its herd. With 0 it goes its own way. */
  spread: number;
  /** The seconds that it stays in one place. */
  pause: [least: number, most: number];
  /** The share of its pauses in which it feeds, and of its strolls that it runs. */
  grazes: number;
  runs: number;
  /** A wild one flees from a player who comes this close at more than a creep. */
  shyness: number;
  /** It rests at midday, and not by night. */
  isNocturnal: boolean;
  /** A wild one is there while somebody watches from this close. Further off, it would be a few pixels. */
  sight: number;
}

const GRAZER: Species = {
  moves: 'walks',
  range: 12,
  stroll: 7,
  spread: 4,
  pause: [3, 11],
  grazes: 0.6,
  runs: 0,
  shyness: 0,
  isNocturnal: false,
  sight: 104,
};
const SMALL: Species = { ...GRAZER, range: 10, stroll: 5, pause: [1.5, 6], sight: 72 };
const PROWLER: Species = { ...SMALL, range: 18, stroll: 11, pause: [2, 8], grazes: 0.25, runs: 0.12, sight: 80 };
const FISH: Species = { ...SMALL, moves: 'swims', stroll: 8, spread: 2.3, pause: [0.1, 0.8], shyness: 3, sight: 56 };

export const SPECIES: Record<CreatureId, Species> = {
  sheep: GRAZER,
  cow: { ...GRAZER, spread: 5, pause: [5, 14] },
  pig: { ...GRAZER, pause: [2, 8] },
  chicken: { ...SMALL, stroll: 4, spread: 3 },
  horse: { ...GRAZER, range: 20, stroll: 13, spread: 6, runs: 0.15 },
  rabbit: { ...SMALL, spread: 0, runs: 0.2, shyness: 4.5 },
  fox: { ...PROWLER, spread: 0, shyness: 9, isNocturnal: true },
  wolf: { ...PROWLER, isNocturnal: true },
  cat: { ...PROWLER, range: 14, stroll: 8, spread: 0, pause: [4, 14], isNocturnal: true, sight: 72 },
  cod: FISH,
  salmon: { ...FISH, range: 14, stroll: 10, spread: 2.6 },
  tropical_fish: { ...FISH, range: 7, stroll: 5, spread: 2 },
  turtle: { ...SMALL, moves: 'walksAndSwims', range: 12, spread: 0, pause: [5, 15], grazes: 0.3, sight: 88 },
  villager: { ...GRAZER, range: 20, stroll: 14, spread: 0, pause: [2, 9], grazes: 0.15 },
};

export type { CreatureId };

export const CREATURE_IDS = Object.keys(SPECIES) as CreatureId[];

/** As an entity's `kind`. */
export function kindOf(id: CreatureId): string {
  return `minecraft:${id}`;
}
