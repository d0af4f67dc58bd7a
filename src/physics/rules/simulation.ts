/* eslint-disable @typescript-eslint/no-unused-vars */
import type { ColumnActivity, FallingBlock } from '../../world/activity';
import type { RuleWorld } from './rule-world';

export type { RuleWorld };

/** What blocks do by themselves. */
export class Simulation {
  constructor(private readonly world: RuleWorld) {}

  get isIdle(): boolean {
    return true;
  }

  blockChanged(x: number, y: number, z: number, reshapesItself: boolean): void {}

  tick(): void {}

  falling(): Iterable<FallingBlock> {
    return [];
  }

  activityIn(columnX: number, columnZ: number): ColumnActivity {
    return { ticks: [], falling: [] };
  }

  restore(columnX: number, columnZ: number, activity: ColumnActivity): void {}

  forget(columnX: number, columnZ: number): void {}
}
