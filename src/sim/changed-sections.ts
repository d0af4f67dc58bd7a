import { columnKey } from '../core/coordinates';
import type { AtSection } from '../protocol/host-messages';
import type { VerticalRange } from '../engine/world/column';

export type SectionPosition = Omit<AtSection<never>, 'value'>;

/** Along one axis, the same for any two cells that lie in or touch the same sections. */
function reachOf(coordinate: number): number {
  return ((coordinate - 1) >> 4) + ((coordinate + 1) >> 4);
}

/** Notes the sections whose look may have changed: those that hold a changed cell or touch one. */
export class ChangedSections {
  private readonly columns = new Map<number, { x: number; z: number; indices: Set<number> }>();
  /** The last cell's `reachOf` along each axis. Light changes cell after cell, and most mark the same sections. */
  private readonly lastReach = [NaN, NaN, NaN];

  constructor(private readonly range: VerticalRange) {}

  markCell(cellX: number, cellY: number, cellZ: number): void {
    const { lastReach } = this;
    if (reachOf(cellX) === lastReach[0] && reachOf(cellY) === lastReach[1] && reachOf(cellZ) === lastReach[2]) return;
    lastReach[0] = reachOf(cellX);
    lastReach[1] = reachOf(cellY);
    lastReach[2] = reachOf(cellZ);
    const { minSection, sectionCount } = this.range;
    const lowest = Math.max(((cellY - 1) >> 4) - minSection, 0);
    const highest = Math.min(((cellY + 1) >> 4) - minSection, sectionCount - 1);
    for (let z = (cellZ - 1) >> 4; z <= (cellZ + 1) >> 4; z++) {
      for (let x = (cellX - 1) >> 4; x <= (cellX + 1) >> 4; x++) {
        let column = this.columns.get(columnKey(x, z));
        if (!column) this.columns.set(columnKey(x, z), (column = { x, z, indices: new Set() }));
        column.indices.add(lowest).add(highest);
      }
    }
  }

  take(): SectionPosition[] {
    const sections = [...this.columns.values()].flatMap(({ x, z, indices }) =>
      [...indices].map((index) => ({ x, z, index })),
    );
    this.columns.clear();
    this.lastReach.fill(NaN);
    return sections;
  }
}
