// Loaded only when a build stands outdoors.
import { columnKey } from '../../../core/coordinates';
import { Surroundings } from '../../../content/terrain/grounds/surroundings';
import { lightColumn } from '../../../engine/light/light-column';
import type { OutdoorGround } from '../../../engine/world/ground';
import type { Subject } from '../../../protocol/subject';
import type { WorldSource } from '../../../sim/sources/world-source';
import type { WorkerPool } from '../../../sim/worker-pool';
import type { BuildColumns } from '../clipboard/build-columns';
import { Hull, layUnder } from './lay-under';
import { planGround } from './plan-ground';

export interface Outdoors extends Pick<WorldSource, 'load' | 'far'> {
  surface: Pick<Subject, 'surfaceY' | 'blendsIn'>;
  waterLevel: number;
  /** The y just above the land or the water at a place. */
  heightAt(x: number, z: number): number;
}

/** The pool's workers generate the ground, and the build is laid over it here. */
export function openOutdoors(
  ground: OutdoorGround,
  columns: BuildColumns,
  subject: Subject,
  pool: WorkerPool,
): Outdoors {
  const { plan, ...surface } = planGround(ground, columns, subject);
  const { waterLevel, minSection } = plan;
  const terrain = new Surroundings(plan);
  const hull = new Hull(columns, waterLevel);
  const built = new Set(subject.parts.map(({ low }) => columnKey(low[0] >> 4, low[2] >> 4)));
  pool.setUpAll({ type: 'useGround', input: plan });
  return {
    surface,
    heightAt: (x, z) => Math.max(terrain.heightAt(x, z) + 1 - terrain.lift, waterLevel),
    waterLevel,
    load(x, z, handlers) {
      pool.run('generate', { world: 'ground', x, z }, [], {
        ...handlers,
        done(bare) {
          const column = columns.at(x, z);
          // Entities may stand where the build has no blocks.
          if (!built.has(columnKey(x, z))) return handlers.done({ ...bare, imported: column.imported });
          layUnder(column, bare, minSection, hull);
          lightColumn(column);
          handlers.done(column);
        },
      });
    },
    far: {
      jobLimit: pool.size + 1,
      columnsPerTile: 12,
      meshTile: (tile, patches, handlers) => pool.run('meshTile', { world: 'ground', tile, patches }, [], handlers),
    },
  };
}
