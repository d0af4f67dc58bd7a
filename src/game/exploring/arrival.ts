import type { Game } from '../../api/game';
import { IS_BURIED } from '../../content/terrain/common/landmarks';
import { lookAt, type Pose } from '../../core/camera';
import { clamp } from '../../core/math';
import { EYE_HEIGHT } from '../../engine/physics/player-motion';
import type { Sighting } from './sightings';

/** Someone who looked straight at a spire would see nothing but sky. A village lies all round, and the rest often uphill. */
const STEEPEST_PITCH = { village: 15, other: 30 };

/** Standing at a landmark, and facing its top. */
export async function arrivalAt(game: Pick<Game, 'findGround'>, { kind, position, top }: Sighting): Promise<Pose> {
  // A landmark knows only the land's shape, and snow, a rock or a tree may stand there.
  const [x, y, z] = IS_BURIED[kind] ? position : await game.findGround(position[0], position[2]);
  const pose = lookAt([Math.floor(x) + 0.5, y + EYE_HEIGHT, Math.floor(z) + 0.5], top);
  const steepest = STEEPEST_PITCH[kind === 'village' ? kind : 'other'];
  return { ...pose, pitch: clamp(pose.pitch / 2, -steepest, steepest) };
}
