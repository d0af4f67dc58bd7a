import type { Floor } from '../../api/floors';
import type { Game } from '../../api/game';
import type { Presence } from '../../api/server';
import { lookAt } from '../../core/camera';
import { distanceAcross, type Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { RADIANS_PER_DEGREE } from '../../core/math';
import { EYE_HEIGHT } from '../../engine/physics/player-motion';
import { isolated } from './chat-log';

const REACH_BLOCKS = 5;
const BEST_BLOCKS = 3;
const ELBOW_ROOM_BLOCKS = 1.2;
const BODY_BLOCKS = 1.8;
/** What each drawback of a place counts as, in blocks. */
const COSTS = { behind: 1, inAir: 3, underWater: 4, outOfSight: 12 };
const SIGHT_SAMPLES = 24;

/** Undefined where it is not known. */
type FloorsAt = (x: number, z: number) => Floor[] | undefined;

const eyeOf = ([x, y, z]: Vec3): Vec3 => [x, y + EYE_HEIGHT, z];

/** Whether nothing solid and no lava is between a height and so far above it. With no floor at all, it is the void. */
function isClear(floors: Floor[] | undefined, y: number, height: number): boolean {
  const holds = (floor: Floor): boolean =>
    y >= floor.y + (floor.fluid === 'lava' ? floor.depth : 0) && y + height <= floor.y + floor.headroom;
  return floors !== undefined && (floors.length === 0 || floors.some(holds));
}

function canSee(floorsAt: FloorsAt, from: Vec3, to: Vec3): boolean {
  return Array.from({ length: SIGHT_SAMPLES }, (_, step) => step / SIGHT_SAMPLES).every((share) => {
    const [x, y, z] = from.map((start, axis) => start + (to[axis] - start) * share);
    return isClear(floorsAt(Math.floor(x), Math.floor(z)), y, 0);
  });
}

/** Where feet best go to meet somebody: on the ground before them, in sight, and in no block or player. `taken` has theirs too. */
export function placeBeside(floorsAt: FloorsAt, friend: Vec3, yaw: number, taken: Vec3[]): Vec3 | undefined {
  const ahead = [-Math.sin(yaw * RADIANS_PER_DEGREE), Math.cos(yaw * RADIANS_PER_DEGREE)];
  let best: { feet: Vec3; cost: number } | undefined;

  function consider(feet: Vec3, drawbacks: number): void {
    const isTaken = (other: Vec3): boolean =>
      distanceAcross(other, feet) < ELBOW_ROOM_BLOCKS && Math.abs(other[1] - feet[1]) < BODY_BLOCKS;
    const distance = distanceAcross(friend, feet);
    const facing = ((feet[0] - friend[0]) * ahead[0] + (feet[2] - friend[2]) * ahead[1]) / (distance || 1);
    let cost = drawbacks + Math.abs(distance - BEST_BLOCKS) + Math.abs(feet[1] - friend[1]);
    cost += (1 - facing) * COSTS.behind;
    if ((best && cost >= best.cost) || taken.some(isTaken)) return;
    if (!canSee(floorsAt, eyeOf(feet), eyeOf(friend))) cost += COSTS.outOfSight;
    if (!best || cost < best.cost) best = { feet, cost };
  }

  const [middleX, , middleZ] = friend.map(Math.floor);
  for (let x = middleX - REACH_BLOCKS; x <= middleX + REACH_BLOCKS; x++)
    for (let z = middleZ - REACH_BLOCKS; z <= middleZ + REACH_BLOCKS; z++) {
      const floors = floorsAt(x, z);
      for (const { y, headroom, fluid, depth, isNarrow } of floors ?? [])
        if (headroom >= BODY_BLOCKS && fluid !== 'lava' && !isNarrow)
          consider([x + 0.5, y, z + 0.5], depth > 1 ? COSTS.underWater : 0);
      for (const y of [friend[1], friend[1] + 2])
        if (isClear(floors, y, BODY_BLOCKS)) consider([x + 0.5, y, z + 0.5], COSTS.inAir);
    }
  return best?.feet;
}

async function readFloorsRound(game: Game, [x, , z]: Vec3): Promise<FloorsAt> {
  const keyOf = (cellX: number, cellZ: number): string => `${cellX >> 4} ${cellZ >> 4}`;
  const sides = [-REACH_BLOCKS, REACH_BLOCKS];
  const corners = sides.flatMap((east) => sides.map((south) => [Math.floor(x) + east, Math.floor(z) + south]));
  const read = corners.map(async ([cellX, cellZ]) => {
    // Reading a block loads its column. Past the edge of the world there is none.
    const floors = await game
      .getBlock(cellX, game.world().minY, cellZ)
      .then(() => game.getFloors(cellX, cellZ))
      .catch(() => null);
    return [keyOf(cellX, cellZ), floors] as const;
  });
  const columns = new Map(await Promise.all(read));
  return (cellX, cellZ) => columns.get(keyOf(cellX, cellZ))?.at(cellX, cellZ);
}

/** Takes the player to another, and resolves to what to tell them. */
export async function goTo(game: Game, { id, name }: Pick<Presence, 'id' | 'name'>): Promise<string> {
  const find = (): Vec3 | undefined => game.players().find((other) => other.id === id)?.position;
  const first = find();
  if (!first) throw new InputError(`${isolated(name)} is not in the world just now`);
  const { position, yaw, pitch, flying } = game.player();
  // Land stays loaded only round the player, who waits for it above the friend's head.
  if (!(await game.getFloors(first[0], first[2])))
    await game.teleport({ position: eyeOf([first[0], first[1] + 2, first[2]]), flying: true });
  const floorsAt = await readFloorsRound(game, find() ?? first);
  const friend = find() ?? first;
  const body = game
    .entities()
    .find((entity) => entity.kind === 'minecraft:player' && distanceAcross(entity.position, friend) < 0.1);
  const taken = [friend, ...game.players().map((other) => other.position)];
  const feet = placeBeside(floorsAt, friend, body?.yaw ?? 0, taken);
  if (!feet) {
    await game.teleport({ position, yaw, pitch, flying });
    throw new InputError(`There is no room beside ${isolated(name)}`);
  }
  await game.teleport({ ...lookAt(eyeOf(feet), eyeOf(friend)), flying: 'ifInAir' });
  return `Went to ${isolated(name)}`;
}
