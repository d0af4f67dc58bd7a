// Finds where things may live, and room for them there, so that none is inside a block or under water.
import type { AmbientBlock, AmbientColumn, AmbientConditions, Box, Vec3 } from '../../api';
import { smoothstep } from '../../core/math';

export const tagged =
  (tag: string) =>
  ({ tags, fluid }: AmbientBlock): boolean =>
    fluid === null && tags.includes(tag);

export const isOpen = ({ isSolid, fluid }: AmbientBlock): boolean => !isSolid && fluid === null;

/** 1 while it is dry, and 0 once it rains or snows at all hard. */
export const dryness = ({ precipitation }: AmbientConditions): number => 1 - smoothstep(0, 0.25, precipitation);

function isClear(column: AmbientColumn, [west, bottom, north, east, top, south]: Box): boolean {
  for (let y = bottom; y < top; y++)
    for (let z = north; z < south; z++)
      for (let x = west; x < east; x++) if (!isOpen(column.block(x, y, z))) return false;
  return true;
}

/** Pushes a box's walls out through open cells, each by up to so many. The walls are in the order of a box's numbers. */
export function grown(column: AmbientColumn, start: Box, reach: Readonly<Box>): Box {
  const box: Box = [...start];
  const left = [...reach];
  while (left.some((steps) => steps > 0)) {
    for (let wall = 0; wall < 6; wall++) {
      if (left[wall]-- <= 0) continue;
      const moved = box[wall] + (wall < 3 ? -1 : 1);
      const layer: Box = [...box];
      layer[(wall + 3) % 6] = box[wall];
      layer[wall] = moved;
      if (isClear(column, layer)) box[wall] = moved;
      else left[wall] = 0;
    }
  }
  return box;
}

/** The open air round a cell, as a list of one box, or of none if the cell is not open. */
export function airAround(column: AmbientColumn, [x, y, z]: Vec3, across: number, down: number, up: number): Box[] {
  if (!isOpen(column.block(x, y, z))) return [];
  return [grown(column, [x, y, z, x + 1, y + 1, z + 1], [across, down, across, across, up, across])];
}

export const volumeOf = (box: Box): number => (box[3] - box[0]) * (box[4] - box[1]) * (box[5] - box[2]);

export const isSeaside = ({ biome }: AmbientColumn): boolean => /ocean|beach|shore/.test(biome.name);
export const isTropical = ({ biome }: AmbientColumn): boolean => biome.temperature > 0.9 && biome.downfall > 0.7;
export const isWarm = ({ biome }: AmbientColumn): boolean => biome.temperature >= 0.3;

/** At most so many of these cells, which are the same ones each time. */
export function someOf(column: AmbientColumn, cells: Vec3[], most: number): Vec3[] {
  return cells.toSorted((a, b) => column.random(...a) - column.random(...b)).slice(0, most);
}

/** The cells of the blocks with a tag that stand under the sky, or under nothing but leaves. */
export function outOfDoors(column: AmbientColumn, tag: string, share: number): Vec3[] {
  return column.find(tagged(tag), share).filter(([x, y, z]) => {
    for (let above = column.top(x, z) - 1; above > y; above--) {
      const { isSolid, tags } = column.block(x, above, z);
      if (isSolid && !tags.includes('above_ground')) return false;
    }
    return true;
  });
}
