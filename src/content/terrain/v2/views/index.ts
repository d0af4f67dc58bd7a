// The views that a player does not start at.
import type { Pose } from '../../../../core/camera';
import type { ViewName } from '../../../../engine/world/generator';
import { CLOSE_VIEWS, foundView } from '../../common/views';
import { findForest } from '../../common/views/forest';
import { Scout } from '../../common/views/scout';
import type { NaturalWorld } from '../natural-world';
import { findPeaks } from './peaks';
import { findVista } from './vista';

/** The nearest forest may be kilometres away. */
const FOREST_SEARCH_STEP = 36;
const FINDERS = {
  ...CLOSE_VIEWS,
  forest: (scout: Scout) => findForest(scout, FOREST_SEARCH_STEP),
  peaks: findPeaks,
  vista: findVista,
};
const SIGHT_BLOCKS = 2400;

export function findView(world: NaturalWorld, name: Exclude<ViewName, 'spawn'>): Pose {
  return foundView(name, FINDERS[name](new Scout(world, name in CLOSE_VIEWS ? undefined : SIGHT_BLOCKS)));
}
