import { FULL_SKY } from '../../core/light-value';
import { standInState } from '../blocks/state-registry';
import { AIR } from '../blocks/states';
import type { Column } from '../world/column';
import type { Section } from '../world/section';
import { addEmitters, addSource, flood, type Sections } from './flood';
import { SPAN_CELLS } from './flood-layout';

/** Above the world. It is opaque, so that block light cannot leave the world and come back. */
const SKY: Section = { palette: [standInState()], indices: null, light: null, uniformLight: FULL_SKY };

/** Lights a column as if nothing stood beside it. `LightEngine.joinColumn` adds what crosses its borders. */
export function lightColumn({ sections }: Column): void {
  const filledCount = sections.findLastIndex(({ palette, indices }) => indices !== null || palette[0] !== AIR) + 1;
  sections.forEach((section, index) => {
    section.light = null;
    section.uniformLight = index < filledCount ? 0 : FULL_SKY;
  });
  const alone: Sections = {
    section: (x, y, z) => (x !== 0 || z !== 0 || y < 0 ? undefined : y < sections.length ? sections[y] : SKY),
  };
  for (let place = 0; place < 256; place += SPAN_CELLS) addSource(alone, place & 15, filledCount * 16, place >> 4);
  for (let y = 0; y < filledCount; y++) addEmitters(alone, 0, y, 0);
  flood();
}
