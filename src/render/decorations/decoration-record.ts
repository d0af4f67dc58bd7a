import type { Decoration, DecorationQuad } from '../../engine/blocks/decoration';
import { defineBitLayout } from '../../core/bit-layout';
import { type DecoratedCell, QUAD_RECORD } from '../../engine/meshing/quad-record';
import { decorationQuads } from '../../engine/blocks/textures';

/**
 * A letter or half a banner. It starts as a quad record does, so the same shader code places it. One light serves all
 * four corners, which leaves room for a colour, so text needs no texture for each colour that it comes in.
 */
export const DECORATION_RECORD = defineBitLayout(
  { cell: QUAD_RECORD.cell.bits, template: QUAD_RECORD.template.bits },
  { slot: QUAD_RECORD.slot.bits },
  { light: 16 },
  { color: 24, glow: 8 },
);

export function quadsOf({ state, json }: DecoratedCell): DecorationQuad[] {
  return decorationQuads(state, JSON.parse(json) as Decoration);
}
