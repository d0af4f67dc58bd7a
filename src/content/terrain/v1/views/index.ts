import type { Pose } from '../../../../core/camera';
import { InputError } from '../../../../core/input-error';
import type { ViewName } from '../../../../engine/world/generator';
import type { NaturalWorld } from '../natural-world';
import { findCave } from '../../common/views/cave';
import { findForest } from '../../common/views/forest';
import { findLake } from '../../common/views/lake';
import { findPeaks } from './peaks';
import { Scout } from '../../common/views/scout';
import { findSpawn } from './spawn';
import { findUnderwater } from '../../common/views/underwater';
import { findVista } from './vista';

// Each finder gathers places from the terrain alone, which is cheap, and then rates the best few as pictures.
const FINDERS: Record<ViewName, (scout: Scout) => Pose | undefined> = {
  spawn: findSpawn,
  peaks: findPeaks,
  forest: findForest,
  lake: findLake,
  underwater: findUnderwater,
  cave: findCave,
  vista: findVista,
};

export function findView(world: NaturalWorld, name: ViewName): Pose {
  const pose = FINDERS[name](new Scout(world));
  if (pose) return pose;
  const hint = name === 'cave' ? '; a lower cave bias opens more caves' : '';
  throw new InputError(`this world has no place for the "${name}" view${hint}`);
}
