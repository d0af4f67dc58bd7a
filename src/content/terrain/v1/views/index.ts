import type { Pose } from '../../../../core/camera';
import type { ViewName } from '../../../../engine/world/generator';
import { CLOSE_VIEWS, foundView, type ViewFinder } from '../../common/views';
import { Scout } from '../../common/views/scout';
import type { NaturalWorld } from '../natural-world';
import { findPeaks } from './peaks';
import { findSpawn } from './spawn';
import { findVista } from './vista';

const FINDERS: Record<ViewName, ViewFinder> = { ...CLOSE_VIEWS, spawn: findSpawn, peaks: findPeaks, vista: findVista };

export function findView(world: NaturalWorld, name: ViewName): Pose {
  return foundView(name, FINDERS[name](new Scout(world)));
}
