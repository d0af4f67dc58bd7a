import type { Vec3 } from '../../api/common';
import { columnKey, distanceAcross } from '../../core/coordinates';

/** Up to this many, looking at all of them is quicker than a grid. */
const FEW = 8;

/** Watchers or players on a grid, so that finding those near a place does not take longer the more there are elsewhere. */
export class Crowd<Member> {
  members: readonly Member[] = [];
  private cells: Map<number, Member[]> | null = null;

  constructor(
    private readonly cellBlocks: number,
    private readonly positionOf: (member: Member) => Vec3,
  ) {}

  /** Call again once they have moved. */
  set(members: readonly Member[]): void {
    this.members = members;
    this.cells = null;
  }

  /** Every one that is within `blocks` of a place, and some others. */
  around(position: Vec3, blocks: number): readonly Member[] {
    if (this.members.length <= FEW) return this.members;
    const cells = (this.cells ??= this.sort());
    const [x, , z] = position;
    const found: Member[] = [];
    for (let south = this.cellOf(z - blocks); south <= this.cellOf(z + blocks); south++) {
      for (let east = this.cellOf(x - blocks); east <= this.cellOf(x + blocks); east++) {
        const cell = cells.get(columnKey(east, south));
        if (cell) found.push(...cell);
      }
    }
    return found;
  }

  /** Null if none is within `blocks`. */
  nearest(position: Vec3, blocks: number): { member: Member; distance: number } | null {
    let nearest: { member: Member; distance: number } | null = null;
    for (const member of this.around(position, blocks)) {
      const distance = distanceAcross(this.positionOf(member), position);
      if (distance < (nearest?.distance ?? blocks)) nearest = { member, distance };
    }
    return nearest;
  }

  private cellOf(at: number): number {
    return Math.floor(at / this.cellBlocks);
  }

  private sort(): Map<number, Member[]> {
    const cells = new Map<number, Member[]>();
    for (const member of this.members) {
      const [x, , z] = this.positionOf(member);
      const key = columnKey(this.cellOf(x), this.cellOf(z));
      if (!cells.get(key)?.push(member)) cells.set(key, [member]);
    }
    return cells;
  }
}
