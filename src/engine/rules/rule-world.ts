import type { Vec3 } from '../../core/coordinates';
import type { EntityWorld } from '../entities/entity-world';
import type { WorldEvent } from '../world/activity';
import type { BlockSource } from '../world/world';

/** What the rules need of a world. `getBlock` may give `UNLOADED`. */
export interface RuleWorld extends BlockSource {
  readonly minY: number;
  readonly maxY: number;
  readonly entities: EntityWorld;
  /** Only writes: it never calls back into the blockUpdates. */
  setBlock(x: number, y: number, z: number, state: number): void;
  /** Whether it and its eight neighbours are loaded. Ticks and falls elsewhere wait. */
  isActive(columnX: number, columnZ: number): boolean;
  /** Its ticks were added to or removed, so it must be saved. A mere countdown is not reported. */
  onActivityChanged(columnX: number, columnZ: number): void;
  onEvent(event: WorldEvent): void;
}

/** Writes a cell and lets its neighbours know. `event` is what befell the block that was there. */
export type ChangeBlock = (cell: Vec3, state: number, event?: WorldEvent['kind']) => void;
