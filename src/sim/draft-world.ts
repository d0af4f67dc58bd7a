import { type Column, isWithin } from '../engine/world/column';
import type { Section } from '../engine/world/section';
import { World } from '../engine/world/world';

/**
 * The lit columns, and drafts beside them. A **draft** is a column that is loaded only for a large change or a copy to
 * pass through. Nobody sees it, so it has no light, and it need have only the sections that the work lies in.
 */
export class DraftWorld extends World {
  /** `complete` must give a draft all its sections at once. It is for the rare rule that reaches past the work. */
  constructor(
    private readonly lit: World,
    private readonly complete: (draft: Column) => void,
  ) {
    super(lit.range);
  }

  draft(columnX: number, columnZ: number): Column | undefined {
    return super.column(columnX, columnZ);
  }

  override column(columnX: number, columnZ: number): Column | undefined {
    return this.lit.column(columnX, columnZ) ?? this.draft(columnX, columnZ);
  }

  override section(sectionX: number, sectionY: number, sectionZ: number): Section | undefined {
    const column = this.column(sectionX, sectionZ);
    if (column?.heights && !isWithin(column.heights, sectionY) && isWithin(this.range, sectionY)) this.complete(column);
    return column?.sections[sectionY - this.range.minSection];
  }
}
