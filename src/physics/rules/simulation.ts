import { Fluid } from '../../blocks/definition';
import { FLUID, FLUID_LEVEL, tabulate } from '../../blocks/state-tables';
import { STATES, withProperty } from '../../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import { FACE_COUNT } from '../../core/faces';
import { IntQueue } from '../../core/int-queue';
import type { ColumnActivity, FallingBlock } from '../../world/activity';
import { UNLOADED } from '../../world/world';
import { FallingBlocks, isUndermined } from './falling-blocks';
import { BEHAVIOURS, canFlow, flow, quenched } from './flow';
import { isSource } from './flow-paths';
import { canReshape, isShapedBy, reshaped } from './joints';
import { beside, blockToward } from './neighbours';
import type { ChangeBlock, RuleWorld } from './rule-world';
import { areHalves, isSupported, otherHalfFace, remainsOf, supportFace } from './support';
import { TickSchedule } from './tick-schedule';

export type { RuleWorld };

export const MAX_UPDATES_PER_TICK = 2048;
const FALL_DELAY_TICKS = 2;
/** How long a block waits when too many are in the air already. */
const CROWDED_FALL_DELAY_TICKS = 10;

const FALLS = tabulate(Uint8Array, ({ block }) => block.falls === true);
/** 1 for the states whose shape or whose place depends on a neighbour. */
const LEANS = tabulate(Uint8Array, ({ id, block }) => block.support !== undefined || canReshape(id));

/** What blocks do by themselves: join, drop, flow and fall. */
export class Simulation {
  private readonly schedule: TickSchedule;
  private readonly falls: FallingBlocks;
  /** x, y, z of cells that the rules have changed, and whose neighbours have yet to hear of it. */
  private readonly changed = new IntQueue();

  constructor(private readonly world: RuleWorld) {
    this.schedule = new TickSchedule(world);
    this.falls = new FallingBlocks(world, this.change);
  }

  /** Nothing is scheduled or falling, even in columns that are not active. */
  get isIdle(): boolean {
    return this.schedule.isEmpty && this.falls.isEmpty;
  }

  /**
   * Call for each cell of a batch of edits, once all of them are written. Neighbours reshape or drop at once, and
   * what can move is scheduled. The cell itself is never dropped for lack of support.
   */
  blockChanged(x: number, y: number, z: number, reshapesItself: boolean): void {
    const cell: Vec3 = [x, y, z];
    const state = this.world.getBlock(x, y, z);
    if (state === UNLOADED) return;
    const shaped = reshapesItself ? reshaped(this.world, cell, state) : state;
    if (shaped !== state) this.world.setBlock(x, y, z, shaped);
    this.announce(cell, true);
    this.settle();
  }

  /** One tick at 20 Hz. Work beyond its limits waits for the next. */
  tick(): void {
    const due = this.schedule.advance(MAX_UPDATES_PER_TICK);
    this.falls.tick();
    this.settle();
    for (const cell of due) {
      this.update(cell);
      this.settle();
    }
  }

  falling(): Iterable<FallingBlock> {
    return this.falls.all();
  }

  /** A copy, to be saved with the column's blocks as they are now. */
  activityIn(columnX: number, columnZ: number): ColumnActivity {
    return { ticks: this.schedule.ticksIn(columnX, columnZ), falling: this.falls.blocksIn(columnX, columnZ) };
  }

  /** Call when a column has loaded. */
  restore(columnX: number, columnZ: number, { ticks, falling }: ColumnActivity): void {
    this.forget(columnX, columnZ);
    this.schedule.restore(ticks);
    this.falls.restore(falling);
  }

  /** Call when a column has unloaded. */
  forget(columnX: number, columnZ: number): void {
    this.schedule.forget(columnX, columnZ);
    this.falls.forget(columnX, columnZ);
  }

  private readonly change: ChangeBlock = (cell, state, event) => {
    if (event) this.world.onEvent({ kind: event, position: cell, state: this.world.getBlock(...cell) });
    this.world.setBlock(...cell, state);
    for (const coordinate of cell) this.changed.push(coordinate);
  };

  private settle(): void {
    const { changed } = this;
    while (!changed.isEmpty) this.announce([changed.shift(), changed.shift(), changed.shift()], false);
  }

  private announce(cell: Vec3, isEdit: boolean): void {
    const { world } = this;
    const state = world.getBlock(cell[0], cell[1], cell[2]);
    const isStillFluid = FLUID[state] !== Fluid.none && FLUID_LEVEL[state] === 0;
    this.wake(cell, state);
    for (let face = 0; face < FACE_COUNT; face++) {
      const neighbour = blockToward(world, cell, face);
      if (neighbour === UNLOADED) continue;
      if (LEANS[neighbour] && this.lean(beside(cell, face), neighbour, face ^ 1)) continue;
      // Like beside like gives neither a way to move, and a large fill is nearly all that.
      if (isEdit && (isStillFluid ? isSource(neighbour, FLUID[state]) : FALLS[state] && FALLS[neighbour])) continue;
      if (FALLS[neighbour] || FLUID[neighbour] !== Fluid.none) this.wake(beside(cell, face), neighbour);
    }
  }

  /** Answers a change in the cell toward `face`. Returns whether this one changed in turn. */
  private lean(cell: Vec3, state: number, face: number): boolean {
    const { world } = this;
    const cause = blockToward(world, cell, face);
    const isOtherHalf = face === otherHalfFace(state);
    if (isOtherHalf ? !areHalves(state, cause) : face === supportFace(state) && !isSupported(world, cell, state)) {
      this.change(cell, remainsOf(state), 'broke');
      return true;
    }
    if (!isOtherHalf && !isShapedBy(state, cause, face)) return false;
    const next = isOtherHalf
      ? withProperty(cause, 'half', STATES[state].properties.half)
      : reshaped(world, cell, state);
    if (next !== state) this.change(cell, next);
    return next !== state;
  }

  /** Schedules a cell if it can move. */
  private wake(cell: Vec3, state: number): void {
    const { world } = this;
    if (FALLS[state] && isUndermined(world, cell)) this.schedule.add(cell, FALL_DELAY_TICKS);
    if (FLUID[state] === Fluid.none) return;
    const cooled = quenched(world, cell, state);
    if (cooled !== state) this.change(cell, cooled, 'fizzed');
    else if (canFlow(world, cell, state)) this.schedule.add(cell, BEHAVIOURS[FLUID[state]].ticksPerStep);
  }

  private update(cell: Vec3): void {
    const state = this.world.getBlock(...cell);
    if (FLUID[state] !== Fluid.none) flow(this.world, cell, this.change);
    else if (!FALLS[state] || !isUndermined(this.world, cell)) return;
    else if (this.falls.hasRoom) this.falls.release(cell);
    else this.schedule.add(cell, CROWDED_FALL_DELAY_TICKS);
  }
}
