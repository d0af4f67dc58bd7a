import type { Decoration, DecorationQuad, SignSide } from '../../../engine/blocks/decoration';
import { memoize } from '../../../core/memoize';
import { STATES } from '../../../engine/blocks/states';
import { type BannerLayer, bannerTexture } from './art/banner-cloth';
import { PATTERNS } from './art/banner-patterns';
import { CLOTH_COLORS } from './art/palette';
import { SHERDS } from './art/pottery';
import { STANDING_CLOTH, WALL_CLOTH } from './banners';
import { overlayOn, type Rectangle } from './overlay';
import { turnsOf } from './parts';
import { type Typesetting, writeSide } from './sign-text';
import { HANGING_BOARD, STANDING_BOARD, WALL_BOARD } from './signs';
import { POT_BODY } from './vessels';

const SIGN_SETTING: Typesetting = { sixteenthsPerPixel: 1 / 6, lineHeight: 10, lineWidth: 90 };
const HANGING_SETTING: Typesetting = { sixteenthsPerPixel: 0.225, lineHeight: 9, lineWidth: 60 };
const BANNER_LAYER_LIMIT = 16;
/** To the back, left, right and front of a pot, from the way that it faces. That is away from whoever placed it. */
const POT_SIDE_TURNS = [0, 3, 1, 2];

function signQuads(name: string, turns: number, sides: Record<'front' | 'back', SignSide>): DecorationQuad[] {
  const hangs = name.endsWith('_hanging_sign');
  const board = hangs ? HANGING_BOARD : name.endsWith('_wall_sign') ? WALL_BOARD : STANDING_BOARD;
  return (['front', 'back'] as const).flatMap((side) =>
    writeSide(sides[side], overlayOn(board, turns, side), hangs ? HANGING_SETTING : SIGN_SETTING),
  );
}

function bannerQuads(name: string, turns: number, layers: BannerLayer[]): DecorationQuad[] {
  const known = layers
    .slice(0, BANNER_LAYER_LIMIT)
    .filter(({ pattern, dye }) => PATTERNS.has(pattern) && CLOTH_COLORS.has(dye));
  if (known.length === 0) return [];
  const cloth = name.endsWith('_wall_banner') ? WALL_CLOTH : STANDING_CLOTH;
  const dyed = [{ pattern: 'base', dye: name.replace(/(_wall)?_banner$/, '') }, ...known];
  const [top, bottom] = [bannerTexture('top', dyed), bannerTexture('bottom', dyed)];
  const size = cloth[3] - cloth[0];
  return (['front', 'back'] as const).flatMap((side) => {
    const overlay = overlayOn(cloth, turns, side);
    // The dye goes right through, so the back is the front's mirror image.
    const uv: Rectangle = side === 'front' ? [0, 0, 16, 16] : [16, 0, 0, 16];
    return [overlay(top, [-size / 2, -size, size / 2, 0], uv), overlay(bottom, [-size / 2, 0, size / 2, size], uv)];
  });
}

/** Pots share these, so that any number of them takes the same few templates. */
const sherdQuad = memoize((turns: number) =>
  memoize((motif: string) => overlayOn(POT_BODY, turns)(`${motif}_pottery_pattern`, [-7, -8, 7, 8], [1, 0, 15, 16])),
);

function potQuads(turns: number, sherds: string[]): DecorationQuad[] {
  return POT_SIDE_TURNS.flatMap((sideTurns, side) => {
    const motif = sherds[side]?.replace(/_pottery_sherd$/, '');
    if (!SHERDS.includes(motif)) return [];
    return sherdQuad(turns + sideTurns)(motif);
  });
}

/** The quads that are drawn, alpha-tested, on top of a state's own. None if the decoration is not for that block. */
export function decorate(state: number, decoration: Decoration): DecorationQuad[] {
  const { block, properties } = STATES[state];
  if (!block.name.endsWith(`_${decoration.kind}`) || !(properties.facing ?? properties.rotation)) return [];
  const turns = turnsOf(properties);
  switch (decoration.kind) {
    case 'sign':
      return signQuads(block.name, turns, decoration);
    case 'banner':
      return bannerQuads(block.name, turns, decoration.layers);
    case 'pot':
      return potQuads(turns, decoration.sherds);
  }
}
