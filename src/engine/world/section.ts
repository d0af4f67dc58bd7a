import { SECTION_VOLUME } from '../../core/coordinates';
import type { PalettedBlocks } from './paletted-blocks';

/** A 16³ piece of the world. */
export interface Section extends PalettedBlocks {
  /** Each cell's packed light, or null when every cell has `uniformLight`. */
  light: Uint16Array | null;
  uniformLight: number;
}

export function unlitSection({ palette, indices }: PalettedBlocks): Section {
  return { palette, indices, light: null, uniformLight: 0 };
}

export function lightAt(section: Section, cell: number): number {
  return section.light ? section.light[cell] : section.uniformLight;
}

export function setLightAt(section: Section, cell: number, light: number): void {
  section.light ??= new Uint16Array(SECTION_VOLUME).fill(section.uniformLight);
  section.light[cell] = light;
}

export function copySection({ palette, indices, light, uniformLight }: Section): Section {
  return { palette: [...palette], indices: indices && indices.slice(), light: light && light.slice(), uniformLight };
}
