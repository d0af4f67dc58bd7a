import { KNOWN_STATE } from '../engine/blocks/state-tables';
import { columnKey, type ColumnPosition } from '../core/coordinates';
import type { SendToPage, Viewpoint } from '../protocol/host-messages';
import { columnBuffers } from '../engine/world/column';
import { copySection, type Section } from '../engine/world/section';
import type { World } from '../engine/world/world';
import type { SectionPosition } from '../sim/changed-sections';

/** The fastest flight takes over a second to cross this many columns. */
const COPY_RADIUS_COLUMNS = 2;

/** The page has no names for foreign states, so it is given those that they behave like. */
function asKnown(section: Section): Section {
  return { ...section, palette: section.palette.map((state) => KNOWN_STATE[state]) };
}

/** Keeps the page's copy of the blocks round the player, which it needs to move and aim without waiting. */
export class CopyStream {
  private readonly copied = new Map<number, ColumnPosition>();
  private readonly stale = new Set<number>();

  constructor(
    private readonly world: World,
    private readonly send: SendToPage,
  ) {}

  follow({ columnX, columnZ, copyRadius = 0 }: Viewpoint): void {
    const radius = Math.max(copyRadius, COPY_RADIUS_COLUMNS);
    for (const [key, { x, z }] of this.copied) {
      if (Math.max(Math.abs(x - columnX), Math.abs(z - columnZ)) <= radius && this.world.column(x, z)) continue;
      this.copied.delete(key);
      this.send({ type: 'copyDropped', x, z });
    }
    for (let z = columnZ - radius; z <= columnZ + radius; z++) {
      for (let x = columnX - radius; x <= columnX + radius; x++) {
        const column = this.world.column(x, z);
        if (!column || (!this.stale.delete(columnKey(x, z)) && this.copied.has(columnKey(x, z)))) continue;
        this.copied.set(columnKey(x, z), { x, z });
        // Copied here and transferred, so that the page's thread has nothing to copy.
        const copy = {
          x,
          z,
          sections: column.sections.map(copySection).map(asKnown),
          biomes: column.biomes,
          tints: column.tints,
        };
        this.send({ type: 'columnCopied', column: copy }, columnBuffers(copy));
      }
    }
  }

  /** The next `follow` sends the column afresh. */
  invalidate({ x, z }: ColumnPosition): void {
    if (this.copied.has(columnKey(x, z))) this.stale.add(columnKey(x, z));
  }

  refresh(changed: SectionPosition[]): void {
    const sections = changed.flatMap((position) => {
      const value = this.world.column(position.x, position.z)?.sections[position.index];
      return value && this.copied.has(columnKey(position.x, position.z)) ? { ...position, value: asKnown(value) } : [];
    });
    if (sections.length > 0) this.send({ type: 'sectionsCopied', sections });
  }
}
