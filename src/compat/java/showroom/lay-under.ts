// Puts a build's column and the ground's together.
import { SECTION_VOLUME } from '../../../core/coordinates';
import { Fluid } from '../../../engine/blocks/definition';
import { FLUID } from '../../../engine/blocks/state-tables';
import { AIR } from '../../../engine/blocks/states';
import type { Column } from '../../../engine/world/column';
import { blockAt, packBlocks, unpackBlocks } from '../../../engine/world/paletted-blocks';
import { unlitSection } from '../../../engine/world/section';
import { type BuildColumns, voidState } from '../clipboard/build-columns';

type Span = [first: number, last: number];

/** Tells the inside of a hull or a cellar from the water round it. Unlike a flood fill, it is not fooled by one gap. */
export class Hull {
  /** The ends of the build's blocks along each row, and along each file, of each layer. */
  private readonly rows = new Map<number, Span>();
  private readonly files = new Map<number, Span>();

  constructor(
    columns: BuildColumns,
    private readonly waterLevel: number,
  ) {
    const empty = voidState();
    for (const [corner, blocks] of columns.placedSections()) {
      if (blocks.palette.every((state) => state === AIR || state === empty)) continue;
      for (let cell = 0; cell < SECTION_VOLUME && corner[1] + (cell >> 8) < waterLevel; cell++) {
        const state = blockAt(blocks, cell);
        if (state === AIR || state === empty) continue;
        const [x, y, z] = [corner[0] + (cell & 15), corner[1] + (cell >> 8), corner[2] + ((cell >> 4) & 15)];
        widen(this.rows, z * waterLevel + y, x);
        widen(this.files, x * waterLevel + y, z);
      }
    }
  }

  /** Whether the build has blocks on all four sides of a cell. */
  encloses(x: number, y: number, z: number): boolean {
    const { rows, files, waterLevel } = this;
    return y < waterLevel && holds(rows.get(z * waterLevel + y), x) && holds(files.get(x * waterLevel + y), z);
  }
}

function widen(spans: Map<number, Span>, key: number, place: number): void {
  const span = spans.get(key);
  if (!span) spans.set(key, [place, place]);
  else [span[0], span[1]] = [Math.min(span[0], place), Math.max(span[1], place)];
}

function holds(span: Span | undefined, place: number): boolean {
  return span !== undefined && span[0] < place && place < span[1];
}

const states = new Int32Array(SECTION_VOLUME);

/** Gives `column` the ground that lies under its lowest blocks, and the water that can reach it. None of its own change. */
export function layUnder(column: Column, ground: Column, minSection: number, hull: Hull): void {
  const empty = voidState();
  const isCovered = new Uint8Array(256);
  const groundCount = ground.sections.findLastIndex(({ palette }) => palette.some((state) => state !== AIR)) + 1;
  for (let index = 0; index < groundCount; index++) {
    unpackBlocks(column.sections[index], states);
    for (let cell = 0; cell < SECTION_VOLUME; cell++) {
      if (states[cell] !== AIR && states[cell] !== empty) {
        isCovered[cell & 255] = 1;
        continue;
      }
      const state = blockAt(ground.sections[index], cell);
      if (state === AIR) continue;
      const y = (minSection + index) * 16 + (cell >> 8);
      const isOpen = (): boolean => !hull.encloses(column.x * 16 + (cell & 15), y, column.z * 16 + ((cell >> 4) & 15));
      if (!isCovered[cell & 255] || (FLUID[state] === Fluid.water && isOpen())) states[cell] = state;
    }
    column.sections[index] = unlitSection(packBlocks(states));
  }
  // The ground has the build's colours near it, if the build has any.
  Object.assign(column, { biomes: ground.biomes, tints: ground.tints });
}
