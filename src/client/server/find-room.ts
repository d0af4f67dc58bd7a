import type { Game } from '../../api/game';
import { distanceAcross, type Vec3 } from '../../core/coordinates';
import { isObstructed, shifted } from '../../engine/physics/collision';
import { bodyBounds, EYE_HEIGHT } from '../../engine/physics/player-motion';
import type { Client } from '../client';

type Others = ReturnType<Game['players']>;

const ELBOW_ROOM_BLOCKS = 1.2;
const REACH_BLOCKS = 6;
/** Somebody who arrives at the same moment is heard of only a little later. */
const LOOK_MS = 500;
const LOOKS = 10;

/** Steps from the spawn, the nearest first. */
function stepsAside(): Vec3[] {
  const range = Array.from({ length: REACH_BLOCKS * 2 + 1 }, (_, index) => index - REACH_BLOCKS);
  const steps = range.flatMap((x) => range.flatMap((z) => [0, 1, -1, 2, -2].map((y): Vec3 => [x, y, z])));
  return steps.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
}

/** Moves the player to the nearest ground that is free of `others`, if one of `comeFirst` is standing here. */
function stepAside({ play: { player }, viewer: { nearby } }: Client, others: Others, comeFirst: Others): void {
  const { feet, flying } = player.body;
  const after = (step: Vec3): Vec3 => feet.map((part, axis) => part + step[axis]) as Vec3;
  const isTaken = (place: Vec3, by = others): boolean =>
    by.some(
      ({ position }) => distanceAcross(position, place) < ELBOW_ROOM_BLOCKS && Math.abs(position[1] - place[1]) < 2,
    );
  if (!isTaken(feet, comeFirst)) return;
  const step = stepsAside().find((aside) => {
    const bounds = shifted(bodyBounds(player.body), ...aside);
    const hasGround = flying || isObstructed(nearby, shifted(bounds, 0, -1, 0));
    return hasGround && !isObstructed(nearby, bounds) && !isTaken(after(aside));
  });
  if (!step) return;
  const [x, y, z] = after(step);
  player.placeAt({ ...player.pose, position: [x, y + EYE_HEIGHT, z] }, flying);
}

/** For a player's first seconds, and until they walk off, this keeps them out of the others. `id` is their visit's. */
export function findRoom(client: Client, game: Pick<Game, 'players'>, id: number, look = 0): void {
  const { view, play } = client;
  const others = game.players();
  // Two who both gave way would step to the same place, so at first only the later does.
  const isWaiting = look > 0 && look < LOOKS / 2;
  stepAside(client, others, isWaiting ? others.filter((other) => other.id < id) : others);
  const stood: Vec3 = [...play.player.body.feet];
  const hasStayed = (): boolean => !view.signal.aborted && distanceAcross(play.player.body.feet, stood) < 0.01;
  if (look < LOOKS) setTimeout(() => hasStayed() && findRoom(client, game, id, look + 1), LOOK_MS);
}
