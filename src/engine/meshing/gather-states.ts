import { BAKED_STATES } from '../blocks/baked-states';
import { STATE_LIMIT } from '../blocks/state-registry';
import { IS_OPAQUE, KNOWN_STATE } from '../blocks/state-tables';
import { AIR } from '../blocks/states';
import { SECTION_VOLUME } from '../../core/coordinates';
import type { PalettedBlocks } from '../world/paletted-blocks';
import { kernel, kernelArray, tabulateForKernel } from './kernel';
import { OPAQUE_BIT, PADDED_LAYER, PADDED_SIZE, SHAPED_BIT } from './padded-layout';
import { asWords, fillPart, type Part } from './padded-parts';
import { states } from './padded-section';

tabulateForKernel(Int32Array, 'ROW_BITS', (state) => {
  if (!IS_OPAQUE[state]) return state === AIR ? 0 : SHAPED_BIT;
  return BAKED_STATES[state].isCube ? OPAQUE_BIT : OPAQUE_BIT | SHAPED_BIT;
});

const statePairs = asWords(states);
const kernelPalette = kernelArray(Uint16Array, 'PALETTE', STATE_LIMIT);
const byteIndices = kernelArray(Uint8Array, 'INDICES', SECTION_VOLUME);
const wideIndices = kernelArray(Uint16Array, 'INDICES', SECTION_VOLUME);

/** Fills a part's `states` and, if they are whole rows of the section or beside it, their masks. */
export function gatherStates(part: Part, { palette, indices }: PalettedBlocks): void {
  if (part.isEdge) {
    if (indices) unpackEdge(part, palette, indices);
    else fillPart(part, KNOWN_STATE[palette[0]], states, statePairs);
    return;
  }
  // The kernel can read only its own memory.
  for (let place = 0; place < palette.length; place++) kernelPalette[place] = KNOWN_STATE[palette[place]];
  const indexBytes = indices instanceof Uint16Array ? 2 : 1;
  if (indices) (indexBytes === 1 ? byteIndices : wideIndices).set(indices);
  else byteIndices.fill(0);

  const { from, to, firstRow, height, depth } = part;
  if (part.isWide) kernel.unpackRows(from, firstRow, height, depth, indexBytes, palette.length);
  else kernel.unpackEnds(from, to, height, depth, indexBytes);
}

/** An edge is one line of cells, too few to copy their section for. */
function unpackEdge(
  { from, to, isWide, height, depth }: Part,
  palette: number[],
  indices: Uint8Array | Uint16Array,
): void {
  const count = isWide ? 16 : height * depth;
  const fromStep = isWide ? 1 : depth > 1 ? 16 : 256;
  const toStep = isWide ? 1 : depth > 1 ? PADDED_SIZE : PADDED_LAYER;
  for (let cell = 0; cell < count; cell++)
    states[to + cell * toStep] = KNOWN_STATE[palette[indices[from + cell * fromStep]]];
}
