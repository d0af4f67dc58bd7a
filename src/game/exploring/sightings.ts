// Remembers the landmarks that the player has seen, for the map.
import * as v from 'valibot';
import type { Game } from '../../api/game';
import type { Landmark } from '../../api/world';
import { LANDMARK_KINDS } from '../../content/terrain/common/landmarks';
import { lookAt } from '../../core/camera';
import { distanceAcross } from '../../core/coordinates';
import { turnBetween } from '../../core/math';

type Sighter = Pick<Game, 'getData' | 'setData' | 'player' | 'landmarksInSight'>;
export type Sighting = Pick<Landmark, 'kind' | 'position' | 'top'>;

const DATA_KEY = 'sunhewn:landmarks';
/** A world's data is written with every save, so the oldest are forgotten past this. */
const MAX_SIGHTINGS = 4000;
/** Farther off, a house is a few pixels high. */
const SIGHT_BLOCKS = 400;
/** Half the width of a usual screen. */
const SIGHT_DEGREES = 50;
const LOOK_TICKS = 30;

const POINT = v.tuple([v.number(), v.number(), v.number()]);
const STORED = v.fallback(v.array(v.tuple([v.picklist(LANDMARK_KINDS), POINT, POINT])), []);

export function sightingsOf(game: Pick<Game, 'getData'>): Sighting[] {
  return v.parse(STORED, game.getData(DATA_KEY)).map(([kind, position, top]) => ({ kind, position, top }));
}

/** Adds those that the player is in, or is facing with no hill in the way. */
export async function lookAround(game: Sighter): Promise<void> {
  const { position: eye, yaw } = game.player();
  const inView = (await game.landmarksInSight(eye, SIGHT_BLOCKS)).filter(({ position, radius, top }) => {
    const offCourse = Math.abs(turnBetween(yaw, lookAt(eye, top).yaw));
    return offCourse < SIGHT_DEGREES || distanceAcross(position, eye) <= radius;
  });
  if (inView.length === 0) return;
  const known = sightingsOf(game);
  const fresh = inView.filter(
    ({ position }) => !known.some((other) => other.position.every((part, axis) => part === position[axis])),
  );
  if (fresh.length === 0) return;
  const rows = [...known, ...fresh].slice(-MAX_SIGHTINGS).map(({ kind, position, top }) => [kind, position, top]);
  await game.setData(DATA_KEY, rows);
}

/** Looks around every so often, as long as the game runs and the player has moved or turned. */
export function watchForLandmarks(game: Game): void {
  let lastPose = '';
  game.on('tick', ({ tick }) => {
    if (tick % LOOK_TICKS !== 0) return;
    const { position, yaw } = game.player();
    const pose = [...position, yaw].map((part) => Math.round(part / 4)).join();
    if (pose === lastPose) return;
    lastPose = pose;
    // A save that cannot be written has its own banner, and a world that is closing has nothing to see.
    lookAround(game).catch(() => {});
  });
}
