import { columnKey, type Vec3 } from '../../core/coordinates';
import type { ColumnActivity } from '../world/activity';
import type { RuleWorld } from './rule-world';

interface ColumnTicks {
  x: number;
  z: number;
  dueByCell: Map<number, number>;
  /** Cells in the order that they were added. One whose tick was brought forward also stays at its old time. */
  cellsByDue: Map<number, number[]>;
}

function packCell([x, y, z]: Vec3): number {
  return (y << 8) | ((z & 15) << 4) | (x & 15);
}

function unpackCell({ x, z }: ColumnTicks, cell: number): Vec3 {
  return [x * 16 + (cell & 15), cell >> 8, z * 16 + ((cell >> 4) & 15)];
}

/** The cells that are to be looked at again, by column. A cell has at most one tick: the earliest that was asked for. */
export class TickSchedule {
  private readonly columns = new Map<number, ColumnTicks>();
  private now = 0;

  constructor(private readonly world: RuleWorld) {}

  get isEmpty(): boolean {
    return this.columns.size === 0;
  }

  /** The `columnKey` of each column that has any. */
  get columnKeys(): Iterable<number> {
    return this.columns.keys();
  }

  add(cell: Vec3, delay: number): void {
    if (this.insert(cell, delay)) this.world.onActivityChanged(cell[0] >> 4, cell[2] >> 4);
  }

  /** Moves on a tick, and takes up to `limit` of the cells that are due in active columns. */
  advance(limit: number): Vec3[] {
    this.now++;
    const taken: Vec3[] = [];
    for (const [key, column] of [...this.columns]) {
      if (taken.length === limit) break;
      const times = [...column.cellsByDue.keys()].filter((due) => due <= this.now);
      if (times.length === 0 || !this.world.isActive(column.x, column.z)) continue;
      for (const due of times.sort((a, b) => a - b)) takeDue(column, due, taken, limit);
      // It goes to the back, so that under load the columns take turns.
      this.columns.delete(key);
      if (column.dueByCell.size > 0) this.columns.set(key, column);
      this.world.onActivityChanged(column.x, column.z);
    }
    return taken;
  }

  ticksIn(columnX: number, columnZ: number): ColumnActivity['ticks'] {
    const column = this.columns.get(columnKey(columnX, columnZ));
    if (!column) return [];
    return [...column.dueByCell].map(([cell, due]) => ({
      position: unpackCell(column, cell),
      delay: Math.max(due - this.now, 1),
    }));
  }

  restore(ticks: ColumnActivity['ticks']): void {
    for (const { position, delay } of ticks) this.insert(position, delay);
  }

  forget(columnX: number, columnZ: number): void {
    this.columns.delete(columnKey(columnX, columnZ));
  }

  private insert(position: Vec3, delay: number): boolean {
    const [x, z] = [position[0] >> 4, position[2] >> 4];
    let column = this.columns.get(columnKey(x, z));
    if (!column) this.columns.set(columnKey(x, z), (column = { x, z, dueByCell: new Map(), cellsByDue: new Map() }));
    const cell = packCell(position);
    const due = this.now + delay;
    if ((column.dueByCell.get(cell) ?? Infinity) <= due) return false;
    column.dueByCell.set(cell, due);
    const cells = column.cellsByDue.get(due);
    if (cells) cells.push(cell);
    else column.cellsByDue.set(due, [cell]);
    return true;
  }
}

function takeDue(column: ColumnTicks, due: number, taken: Vec3[], limit: number): void {
  const cells = column.cellsByDue.get(due) ?? [];
  for (const cell of cells.splice(0, limit - taken.length)) {
    if (column.dueByCell.get(cell) !== due) continue;
    column.dueByCell.delete(cell);
    taken.push(unpackCell(column, cell));
  }
  if (cells.length === 0) column.cellsByDue.delete(due);
}
