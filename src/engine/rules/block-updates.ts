import { Fluid } from '../blocks/definition';
import { isSide, SIDES } from '../blocks/sides';
import { FLUID, FLUID_LEVEL, IS_FLUID_BLOCK, tabulate } from '../blocks/state-tables';
import { AIR, STATES, withProperty } from '../blocks/states';
import { type Bounds, isInBounds, type Vec3 } from '../../core/coordinates';
import { Face, FACE_COUNT, NO_FACE } from '../../core/faces';
import { IntQueue } from '../../core/int-queue';
import type { ColumnActivity, FallingBlock } from '../world/activity';
import { UNLOADED } from '../world/world';
import { FallingBlocks, isUndermined } from './falling-blocks';
import { canFlow, flow, flowOf, quenched } from './flow';
import { isSource } from './flow-paths';
import { canReshape, isShapedBy, joinsByKind, reshaped } from './joints';
import { IS_WIRE } from './links';
import { beside, blockToward } from './neighbours';
import type { ChangeBlock, RuleWorld } from './rule-world';
import { areHalves, isSupported, otherHalfFace, otherHalfOf, remainsOf, supportFace } from './support';
import { TickSchedule } from './tick-schedule';

export type { RuleWorld };

export const MAX_UPDATES_PER_TICK = 2048;
const FALL_DELAY_TICKS = 2;
/** How long a block waits when too many are in the air already. */
const CROWDED_FALL_DELAY_TICKS = 10;

const FALLS = tabulate(Uint8Array, ({ block }) => block.falls === true);
/** 1 for the states whose shape or whose place depends on a neighbour. */
const DEPENDS_ON_NEIGHBOUR = tabulate(
  Uint8Array,
  ({ id, block }) => block.support !== undefined || otherHalfFace(id) !== NO_FACE || canReshape(id),
);

const JOINS_BY_KIND = tabulate(Uint8Array, ({ id }) => joinsByKind(id));

/** 1 for the states that can answer a change. Where there are none, `blockChanged` does nothing. */
export const REACTS_TO_UPDATES = tabulate(
  Uint8Array,
  ({ id }) => (DEPENDS_ON_NEIGHBOUR[id] | FALLS[id] | IS_WIRE[id] | FLUID[id]) !== 0,
);

/** 1 for the states that react to updates, but not in a cell that has the same state on every side. */
export const RESTS_AMONG_ITS_LIKE = tabulate(
  Uint8Array,
  ({ id }) => !DEPENDS_ON_NEIGHBOUR[id] && (FALLS[id] === 1 || (IS_FLUID_BLOCK[id] === 1 && FLUID_LEVEL[id] === 0)),
);

/** Why a cell changed. A block that only took another shape holds up whatever it did before. */
const Cause = { edit: 0, rule: 1, reshaping: 2 };

/** What blocks do by themselves: join, drop, flow and fall. */
export class BlockUpdates {
  private readonly schedule: TickSchedule;
  private readonly falls: FallingBlocks;
  /** x, y, z and `Cause` of cells that the rules have changed, and whose neighbours have yet to hear of it. */
  private readonly changed = new IntQueue();

  constructor(private readonly world: RuleWorld) {
    this.schedule = new TickSchedule(world);
    this.falls = new FallingBlocks(world, this.change);
  }

  /** Nothing is scheduled or falling, even in columns that are not active. */
  get isIdle(): boolean {
    return this.schedule.isEmpty && this.falls.isEmpty;
  }

  /** The `columnKey` of each loaded column in which a tick is scheduled. */
  get scheduledColumns(): Iterable<number> {
    return this.schedule.columnKeys;
  }

  /**
   * Call for each cell of a batch of edits, once all of them are written. Neighbours reshape or drop at once, and
   * what can move is scheduled. The cell itself is never dropped for lack of support, and nor is a neighbour in
   * `filled`, the box that the batch has filled.
   */
  blockChanged(x: number, y: number, z: number, reshapesItself: boolean, filled?: Bounds): void {
    const cell: Vec3 = [x, y, z];
    const state = this.world.getBlock(x, y, z);
    if (state === UNLOADED) return;
    const shaped = reshapesItself ? reshaped(this.world, cell, state) : state;
    if (shaped !== state) this.world.setBlock(x, y, z, shaped);
    this.announce(cell, Cause.edit, filled, reshapesItself && JOINS_BY_KIND[state] === 1);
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

  readonly fallingIn = (columnX: number, columnZ: number): FallingBlock[] => this.falls.blocksIn(columnX, columnZ);

  replaceFalling(columnX: number, columnZ: number, falling: FallingBlock[]): void {
    this.falls.removeIn(columnX, columnZ);
    this.falls.add(falling);
  }

  /** A copy, to be saved with the column's blocks as they are now. */
  activityIn(columnX: number, columnZ: number): ColumnActivity {
    return { ticks: this.schedule.ticksIn(columnX, columnZ) };
  }

  /** Call when a column has loaded. `falling` is what a record of format 1 or 2 held. */
  restore(columnX: number, columnZ: number, { ticks }: ColumnActivity, falling: FallingBlock[] = []): void {
    this.schedule.forget(columnX, columnZ);
    this.schedule.restore(ticks);
    this.falls.add(falling);
  }

  /** Call when a column has unloaded. */
  forget(columnX: number, columnZ: number): void {
    this.schedule.forget(columnX, columnZ);
  }

  private readonly change: ChangeBlock = (cell, state, event) => {
    const before = this.world.getBlock(...cell);
    if (event) this.world.onEvent({ kind: event, position: cell, state: before });
    this.world.setBlock(...cell, state);
    for (const coordinate of cell) this.changed.push(coordinate);
    const isSameBlock = STATES[before].block === STATES[state].block && !IS_FLUID_BLOCK[state];
    this.changed.push(isSameBlock ? Cause.reshaping : Cause.rule);
  };

  private settle(): void {
    const { changed } = this;
    while (!changed.isEmpty) this.announce([changed.shift(), changed.shift(), changed.shift()], changed.shift());
  }

  /** With `sidesJoinThemselves`, the cells beside it in `filled` are left to take their shape when their own turn comes. */
  private announce(cell: Vec3, cause: number, filled?: Bounds, sidesJoinThemselves = false): void {
    const { world } = this;
    const isEdit = cause === Cause.edit;
    const state = world.getBlock(cell[0], cell[1], cell[2]);
    const isStillFluid = FLUID[state] !== Fluid.none && FLUID_LEVEL[state] === 0;
    this.wake(cell, state);
    if (IS_WIRE[state] || (state === AIR && blockToward(world, cell, Face.down) !== AIR)) this.tellWireOnSteps(cell);
    for (let face = 0; face < FACE_COUNT; face++) {
      const neighbour = blockToward(world, cell, face);
      if (neighbour === UNLOADED) continue;
      const hasOwnTurn = sidesJoinThemselves && filled && isSide(face) && isInBounds(filled, ...beside(cell, face));
      if (
        DEPENDS_ON_NEIGHBOUR[neighbour] &&
        !hasOwnTurn &&
        this.neighbourChanged(beside(cell, face), neighbour, face ^ 1, cause, filled)
      )
        continue;
      // Like beside like gives neither a way to move, and a large fill is nearly all that.
      if (isEdit && (isStillFluid ? isSource(neighbour, FLUID[state]) : FALLS[state] && FALLS[neighbour])) continue;
      if (FALLS[neighbour] || FLUID[neighbour] !== Fluid.none) this.wake(beside(cell, face), neighbour);
    }
  }

  /** Wire also joins wire that is a step up or down, which is no neighbour of its. */
  private tellWireOnSteps(cell: Vec3): void {
    for (const side of SIDES) {
      for (const level of [Face.down, Face.up]) {
        const step = beside(beside(cell, side), level);
        const state = this.world.getBlock(...step);
        if (IS_WIRE[state]) this.neighbourChanged(step, state, side ^ 1, Cause.reshaping);
      }
    }
  }

  /** Answers a change in the cell toward `face`. Returns whether this one changed in turn. */
  private neighbourChanged(cell: Vec3, state: number, face: number, cause: number, filled?: Bounds): boolean {
    const { world } = this;
    const neighbour = blockToward(world, cell, face);
    const isOtherHalf = face === otherHalfFace(state);
    const isLetGo =
      cause !== Cause.reshaping &&
      !(filled && isInBounds(filled, ...cell)) &&
      (isOtherHalf ? !areHalves(state, neighbour) : face === supportFace(state) && !isSupported(world, cell, state));
    if (isLetGo) {
      this.change(cell, remainsOf(state), 'broke');
      return true;
    }
    let next = state;
    if (isOtherHalf && cause === Cause.edit)
      next = withProperty(otherHalfOf(neighbour), 'waterlogged', STATES[state].properties.waterlogged);
    else if (isShapedBy(state, neighbour, face)) next = reshaped(world, cell, state, face);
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
    else if (canFlow(world, cell, state)) this.schedule.add(cell, flowOf(FLUID[state]).ticksPerStep);
  }

  private update(cell: Vec3): void {
    const state = this.world.getBlock(...cell);
    if (FLUID[state] !== Fluid.none) flow(this.world, cell, this.change);
    else if (!FALLS[state] || !isUndermined(this.world, cell)) return;
    else if (this.falls.hasRoom) this.falls.release(cell);
    else this.schedule.add(cell, CROWDED_FALL_DELAY_TICKS);
  }
}
