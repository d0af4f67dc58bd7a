import type { Game } from '../../api/game';
import { distanceAcross, type Vec3 } from '../../core/coordinates';
import { isObstructed, shifted } from '../../engine/physics/collision';
import { bodyBounds, EYE_HEIGHT } from '../../engine/physics/player-motion';
import type { Client } from '../client';

const ELBOW_ROOM_BLOCKS = 1.2;
const REACH_BLOCKS = 6;

/** Steps from the spawn, the nearest first. */
function stepsAside(): Vec3[] {
  const range = Array.from({ length: REACH_BLOCKS * 2 + 1 }, (_, index) => index - REACH_BLOCKS);
  const steps = range.flatMap((x) => range.flatMap((z) => [0, 1, -1, 2, -2].map((y): Vec3 => [x, y, z])));
  return steps.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
}

/** Moves a new player to the nearest free ground, if somebody is standing on the spawn. */
export function findRoom({ play: { player }, viewer: { nearby } }: Client, game: Pick<Game, 'players'>): void {
  const others = game.players();
  const { feet, flying } = player.body;
  const after = (step: Vec3): Vec3 => feet.map((part, axis) => part + step[axis]) as Vec3;
  const isTaken = (place: Vec3): boolean =>
    others.some(
      ({ position }) => distanceAcross(position, place) < ELBOW_ROOM_BLOCKS && Math.abs(position[1] - place[1]) < 2,
    );
  if (!isTaken(feet)) return;
  const step = stepsAside().find((aside) => {
    const bounds = shifted(bodyBounds(player.body), ...aside);
    const hasGround = flying || isObstructed(nearby, shifted(bounds, 0, -1, 0));
    return hasGround && !isObstructed(nearby, bounds) && !isTaken(after(aside));
  });
  if (!step) return;
  const [x, y, z] = after(step);
  player.placeAt({ ...player.pose, position: [x, y + EYE_HEIGHT, z] }, flying);
}
