import type { Pose } from '../../../../core/camera';
import { InputError } from '../../../../core/input-error';
import type { ViewName } from '../../../../engine/world/generator';
import { findCave } from './cave';
import { findForest } from './forest';
import { findLake } from './lake';
import type { Scout } from './scout';
import { findUnderwater } from './underwater';

/** Each gathers places from the terrain alone, which is cheap, and then rates the best few as pictures. */
export type ViewFinder = (scout: Scout) => Pose | undefined;

/** The views of what is close by, which are the same whatever the land's scale. */
export const CLOSE_VIEWS = { forest: findForest, lake: findLake, underwater: findUnderwater, cave: findCave };

export function foundView(name: ViewName, pose: Pose | undefined): Pose {
  if (pose) return pose;
  const hint = name === 'cave' ? '; a lower cave bias opens more caves' : '';
  throw new InputError(`this world has no place for the "${name}" view${hint}`);
}
