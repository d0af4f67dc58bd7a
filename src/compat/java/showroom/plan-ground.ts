import { sizeOfBounds } from '../../../core/coordinates';
import { TINT_KINDS, tintIndex } from '../../../engine/world/column';
import type { GroundPlan, OutdoorGround } from '../../../engine/world/ground';
import type { Subject } from '../../../protocol/subject';
import type { BuildColumns } from '../clipboard/build-columns';
import { distancesFrom, enclosedBy, surfaceThrough } from './fields';
import { findFooting, type Footing, quantile } from './footing';
import { MARGIN_BLOCKS, readFootprint } from './footprint';

/** On land, lakes lie this far under the lowest of a build's edge. */
const FREEBOARD_BLOCKS = 4;
/** What rests on less of itself than this, as a pier or an island in the sky does, stands in the sea with no islet. */
const LEAST_RESTING_SHARE = 0.06;

function tintsOf(columns: BuildColumns, { parts }: Subject): number[] | null {
  const { low } = parts[parts.length >> 1];
  const { tints, imported } = columns.at(low[0] >> 4, low[2] >> 4);
  if (!imported?.biomes.size) return null;
  return Array.from({ length: TINT_KINDS }, (_, kind) => {
    const at = tintIndex(kind, low[0], low[2]);
    return (tints[at] << 16) | (tints[at + 1] << 8) | tints[at + 2];
  });
}

/** On stilts, with its feet wet. */
function inShallows(footing: Footing): Footing {
  const edge = new Map([...footing.edge].map(([at, height]) => [at, height - 12]));
  return { ...footing, edge, level: footing.level - 12, waterLevel: footing.level + 1 };
}

export function planGround(
  ground: OutdoorGround,
  columns: BuildColumns,
  subject: Subject,
): { plan: GroundPlan } & Pick<Subject, 'surfaceY' | 'blendsIn'> {
  const footprint = readFootprint(columns, subject, subject.parts);
  const { grid, feet } = footprint;
  // A schematic may be all air.
  if (feet.size === 0) {
    const at = (grid.depth >> 1) * grid.width + (grid.width >> 1);
    feet.set(at, { at, bottom: 0, solidTop: 0, groundTop: 0, top: 1, cover: null, waterTop: null });
  }
  let footing = findFooting(footprint, ground === 'water');
  if (ground === 'water' && footing.waterLevel === null && footing.resting.length < feet.size * LEAST_RESTING_SHARE)
    footing = inShallows(footing);
  const { edge, resting, level, cover } = footing;
  const lowest = quantile([...edge.values()], ground === 'water' ? 0.1 : 0);
  const restingPlaces = resting.map(({ at }) => at);
  const plan = {
    ...grid,
    ...columns.range,
    ground,
    heights: surfaceThrough(edge, grid.width, grid.depth),
    distances: distancesFrom(ground === 'water' ? enclosedBy(restingPlaces, grid) : feet.keys(), grid),
    level,
    margin: MARGIN_BLOCKS,
    waterLevel: footing.waterLevel ?? lowest - (ground === 'water' ? 0 : FREEBOARD_BLOCKS),
    span: Math.hypot(...sizeOfBounds(subject.detail ?? subject)),
    cover: cover ?? 'grass',
    tints: tintsOf(columns, subject),
  };
  // A lawn blends into land, and the water round a hull into any water.
  const blendsIn = footing.hasOpenWater || (cover !== null && ground !== 'water');
  return { plan, blendsIn, surfaceY: Math.max(quantile([...edge.values()], 0.1), plan.waterLevel) };
}
