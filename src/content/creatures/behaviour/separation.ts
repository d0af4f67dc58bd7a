// Keeps creatures out of each other. Each is an upright cylinder, and those that overlap are shoved apart.
import type { Animal } from './animal';

/** Call once a tick. It sorts them from west to east, so that each is held against its neighbours alone. */
export function separate(crowd: { animal: Animal }[]): void {
  crowd.sort((a, b) => westOf(a.animal) - westOf(b.animal));
  for (let index = 0; index < crowd.length; index++) {
    const { animal } = crowd[index];
    const east = westOf(animal) + animal.build.width;
    for (let next = index + 1; next < crowd.length && westOf(crowd[next].animal) < east; next++)
      part(animal, crowd[next].animal, next);
  }
}

function westOf({ body, build }: Animal): number {
  return body.position[0] - build.width / 2;
}

/** Two in the very same place have no line between them, and part along `anyAngle`. */
function part(one: Animal, other: Animal, anyAngle: number): void {
  const [from, to] = [other.body.position, one.body.position];
  const reach = (one.build.width + other.build.width) / 2;
  const south = to[2] - from[2];
  if (Math.abs(south) >= reach || one.isGone || other.isGone) return;
  if (to[1] >= from[1] + other.height || from[1] >= to[1] + one.height) return;
  const east = to[0] - from[0];
  const gap = Math.sqrt(east * east + south * south);
  if (gap >= reach) return;
  const half = (reach - gap) / 2;
  const awayEast = (gap > 0 ? east / gap : Math.cos(anyAngle)) * half;
  const awaySouth = (gap > 0 ? south / gap : Math.sin(anyAngle)) * half;
  one.body.shove(awayEast, awaySouth);
  other.body.shove(-awayEast, -awaySouth);
}
