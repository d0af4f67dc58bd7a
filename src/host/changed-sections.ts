import { columnKey } from '../core/coordinates';
import type { AtSection } from '../protocol/host-messages';
import type { VerticalRange } from '../world/column';

export type SectionPosition = Omit<AtSection<never>, 'value'>;

/** Notes the sections whose look may have changed: those that hold a changed cell or touch one. */
export class ChangedSections {
  private readonly columns = new Map<number, { x: number; z: number; indices: Set<number> }>();

  constructor(private readonly range: VerticalRange) {}

  markCell(cellX: number, cellY: number, cellZ: number): void {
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
    return sections;
  }
}
