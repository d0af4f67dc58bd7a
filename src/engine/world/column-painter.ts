// `sunhewn/worker` is little more than this file, so it must not import the block registry: states stay text here.
import type { ColumnWriter, Generate } from '../../api/terrain';
import { cellIndex, SECTION_VOLUME } from '../../core/coordinates';
import type { VerticalRange } from './column';

/** A column as a game's own generator left it. It is plain data, so it crosses threads as it is. */
export interface PaintedColumn<State = string> {
  /** The first is air. */
  palette: State[];
  /** From the bottom up: each cell's place in the palette, or one place for a whole section. */
  sections: (Uint16Array | number)[];
}

export function paintedBuffers({ sections }: PaintedColumn<unknown>): ArrayBuffer[] {
  return sections.flatMap((cells) => (typeof cells === 'number' ? [] : (cells.buffer as ArrayBuffer)));
}

function whole(coordinate: number): number {
  if (typeof coordinate !== 'number' || Number.isNaN(coordinate))
    throw new TypeError(`a coordinate must be a number, not ${String(coordinate)}`);
  return Math.floor(coordinate);
}

/** The part of a span, whose ends may come in either order, that lies from `least` to `most`. */
function clip(a: number, b: number, least: number, most: number): [number, number] {
  return [Math.max(Math.min(whole(a), whole(b)), least), Math.min(Math.max(whole(a), whole(b)), most)];
}

/** Runs a generator on an empty column. It rejects with whatever the generator throws. */
export async function paintColumn(
  generate: Generate,
  columnX: number,
  columnZ: number,
  { minSection, sectionCount }: VerticalRange,
): Promise<PaintedColumn> {
  const palette = ['air'];
  const places = new Map([['air', 0]]);
  const sections = Array<Uint16Array | number>(sectionCount).fill(0);
  const [minY, maxY] = [minSection * 16, (minSection + sectionCount) * 16 - 1];
  const isInside = (x: number, y: number, z: number): boolean =>
    x >= 0 && x < 16 && z >= 0 && z < 16 && y >= minY && y <= maxY;

  function placeOf(state: string): number {
    let place = places.get(state);
    if (place !== undefined) return place;
    if (typeof state !== 'string') throw new TypeError(`a block must be a name such as "stone", not ${String(state)}`);
    places.set(state, (place = palette.push(state) - 1));
    return place;
  }

  function cellsAt(y: number): Uint16Array {
    const index = (y >> 4) - minSection;
    const cells = sections[index];
    return typeof cells === 'number' ? (sections[index] = new Uint16Array(SECTION_VOLUME).fill(cells)) : cells;
  }

  const column: ColumnWriter = {
    x: columnX * 16,
    z: columnZ * 16,
    set(x, y, z, state) {
      if (isInside((x = whole(x)), (y = whole(y)), (z = whole(z)))) cellsAt(y)[cellIndex(x, y, z)] = placeOf(state);
    },
    get(x, y, z) {
      if (!isInside((x = whole(x)), (y = whole(y)), (z = whole(z)))) return 'air';
      const cells = sections[(y >> 4) - minSection];
      return palette[typeof cells === 'number' ? cells : cells[cellIndex(x, y, z)]];
    },
    fill(x1, y1, z1, x2, y2, z2, state) {
      const [west, east] = clip(x1, x2, 0, 15);
      const [north, south] = clip(z1, z2, 0, 15);
      const [bottom, top] = clip(y1, y2, minY, maxY);
      if (west > east || north > south || bottom > top) return;
      const place = placeOf(state);
      const coversLayers = east - west === 15 && south - north === 15;
      for (let y = bottom; y <= top; y++) {
        if (coversLayers && (y & 15) === 0 && y + 15 <= top) {
          sections[(y >> 4) - minSection] = place;
          y += 15;
          continue;
        }
        const cells = cellsAt(y);
        for (let z = north; z <= south; z++) for (let x = west; x <= east; x++) cells[cellIndex(x, y, z)] = place;
      }
    },
  };
  await generate(column);
  return { palette, sections };
}
