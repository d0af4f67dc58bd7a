import { colorize, type Ramp, ramp } from '../blocks/painting/ink';
import type { Texture } from '../../engine/blocks/texture';
import { at, flat, grid, over, tile } from '../blocks/painting/tones';
import type { Recipes } from '../../engine/blocks/textures';

const SKIN = ramp('8a563a a56b46 b97d52 c88f60');

/** Four steps of sun-bleached hair, the headband's shade and light, then the eye's two tones. */
export const HEAD = ramp('7d6238 9c7d46 b89a5a d0b674 8f3128 b5452f 2a1f1c 4a3326');

/** Four steps of linen, then the scarf's shade and light. */
const CLOTH = ramp('a39576 bcae8c d0c4a2 dfd5b7 8f3128 b5452f');

/** Four steps of leather, a brass buckle, then three steps of olive canvas. */
const GEAR = ramp('35251c 4d3423 68472c 835d38 d0a84a 3d4733 4c573c 5d6847');

const LINEN_TONE = 12;
const CANVAS_TONE = 26;

const FACE = 'bcddcdcb cdccbccb fdcfffee c3c3322b 23g32g21 23h32h21 22322211 12200211';
const HEAD_SIDE = 'bccddcdc bcbccdcc eeefffff abcbcb33 abb21b32 aab11232 aab12222 0a011211';
const HEAD_BACK = 'bcdccdcb bccbdcbb efffffee bcbfecbb bbcefbba abbebeba aababbaa 0aa11aa0';
const HEAD_TOP = 'bbccbcbb bcddccdb cdcbddcb ccdcbcdc bdccdbcc cdbcddcb bcddccdb bcdccdcb';
const PLAIN_SKIN = '22222222 23322222 22332222 22222222 22222332 22222222 22112222 22222222';

const TORSO_FRONT = `
  ff1221fe
  dff11fee
  Dcfffecb
  CDcfecbb
  dCDeccbb
  ddCDdccb
  cddCDccb
  cdccCDbb
  bccbbCDa
  BCCEECBB
  cdcbcDDC
  bcbabCBB`;

const TORSO_BACK = `
  efffffee
  dceffecD
  dCcdccCb
  dDDDDDCb
  cDDDDCCb
  cBBEEBBb
  cDCBBCBb
  cDCCCCBa
  bBBBBBAa
  BCCCCCBB
  cdcbcdcb
  bcbabcba`;

const ARM = 'dddc ddcc dccb ddcc bbaa 2211 3322 3322 DCCB 3322 3332 2221';
const LEG = 'HHGG HHGF HGGF HHGF GHHG GGGF HGFF DDDC CCBB CECB CCBB AAAA';

/** The head is 8 pixels a side, so each of its pixels covers 2×2 texels. */
function head(map: string, inks: Ramp): () => Texture {
  return () => {
    const pixels = tile(map);
    return colorize(
      grid((x, y) => at(pixels, x >> 1, y >> 1)),
      SKIN,
      inks,
    );
  };
}

function body(map: string, unusedTone: number, cloth: Ramp): () => Texture {
  return () => colorize(over(flat(unusedTone), map), SKIN, cloth, GEAR);
}

export function playerArt(headInks = HEAD, cloth = CLOTH, arm = ARM): Recipes {
  return {
    player_face: head(FACE, headInks),
    player_head_side: head(HEAD_SIDE, headInks),
    player_head_back: head(HEAD_BACK, headInks),
    player_head_top: head(HEAD_TOP, headInks),
    player_skin: head(PLAIN_SKIN, headInks),
    player_torso_front: body(TORSO_FRONT, LINEN_TONE, cloth),
    player_torso_back: body(TORSO_BACK, LINEN_TONE, cloth),
    player_arm: body(arm, LINEN_TONE, cloth),
    player_leg: body(LEG, CANVAS_TONE, cloth),
  };
}

export const PLAYER_ART = playerArt();
