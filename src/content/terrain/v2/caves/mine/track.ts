/** Steps along x and z, in the order of the bits of a set of ways. */
export const WAYS = [
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 0],
] as const;
export const [SOUTH, WEST, NORTH, EAST] = [1, 2, 4, 8];

const BENDS: Record<number, string> = {
  [SOUTH | EAST]: 'south_east',
  [SOUTH | WEST]: 'south_west',
  [NORTH | WEST]: 'north_west',
  [NORTH | EAST]: 'north_east',
};

/** The level rail that joins a set of ways. At a junction it runs straight through. */
export function railJoining(ways: number): string {
  const isAlongX = (ways & (EAST | WEST)) === (EAST | WEST) || (ways & (NORTH | SOUTH)) === 0;
  return `rail[shape=${BENDS[ways] ?? (isAlongX ? 'east_west' : 'north_south')}]`;
}
