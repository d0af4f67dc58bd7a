import { colorize, ramp } from '../../painting/ink';
import { framed } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { flat, over, tile, type Tones } from '../../painting/tones';
import { OAK_TIMBER } from '../../trees/art/wood';
import { collage } from './palette';
import type { Recipes } from '../../../../engine/blocks/textures';

/** The dark of a recess in three steps, then gilt and a red ribbon's shade and light. */
const FITTINGS = ramp('261c16 36281c 4a3823 d6b04e 862a26 a63a30');
/** Shaded then lit: teal, green, violet, red and blue. */
const BINDINGS = ramp('22666a 338a88 456a2c 62903c 5a3580 7c4ea4 8a2f35 b24848 2e4680 4466a8');

const EMPTY_ROW = `
  4444344444434443
  3aaaaaaaaaaaaaa1
  3abbbaabbbaabbb1
  3abcbaabcbaabcb1
  3abcbaabcbaabcb1
  3abccbabccbabcc1
  3bcccbbcccbbccc1
  2222122222212221`;
const BOOKS = `
  BBBA......FFFE
  dddd.DDDC.dddd
  BBAA.dddd.FFEE
  BBAA.DDCC.FFEE
  dddd.DDCC.FddE
  BAAA.DCCC.FEEE
  ..............
  ..............
  .....FFFE.....
  HHHG.FddE.JJJI
  HddG.FFEE.dddd
  HHGG.FFEE.JJII
  HHGG.dddd.JJII
  HGGG.FEEE.JIII`;

const CARVED_PANEL = '44444443 43333332 43111132 43123432 43133432 43244432 43333332 32222221';
const CASE_SIDE = `
  4444344444434443
  4333333333333332
  4311111111111132
  4312332233323432
  4313333333333432
  4324444444444432
  4333333333333332
  2222122222212221`;

const GRAIN = '3344333333443333 3333322333333323 2333333332233333 2221122222222112';
const DESK_EDGE = '4444444444444444 3333233333323333 3222222222222221 1111111111111111';
const RUNNER = 'effffe efddfe effffe effffe dedded';
const DESK = `
  111111111111
  123333233334
  133333333334
  133223333234
  133333333334
  132333322334
  133333333334
  133333333334
  444444444444
  000000000000`;

/** The front of the lectern's post, with a cubby for books. */
const POST_FRONT = `
  00000000
  11111110
  32222221
  3aaaaaa1
  3aaDaaa1
  3HaDJaB1
  3ddCddA1
  3GHCIJA1
  44444443
  32222221
  32333221
  32222221
  21111110`;
const POST_BACK = `11111110 ${'32332221 32322321 32232221 '.repeat(4)}`;

function oak(draw: () => Tones): () => Texture {
  return () => colorize(draw(), OAK_TIMBER, FITTINGS, BINDINGS);
}

const OBSIDIAN = ramp('16141e 1c1729 261d39 372952 54407a', { gloss: 170 });
const ALTAR_CLOTH = ramp('541c2a 74222c 962b2e ae3a36 c9a04a');
const DIAMOND = ramp('2fa8a6 5cd6cc a4ece0 e0f0ec', (step) => ({ gloss: 220, glow: 30 + step * 20 }));
const FLAKES = '10011210 01123100 11232101 21011012 10001123 01101232 12210111 23100100';

const TABLE_SIDE = `
  DDCBccddddccDDCB
  DCBAbccccccbDCBA
  CBBAabeccebaCBBA
  BAA..abeeba..AAA
  ......abba......
  .......aa.......`;

const TABLE_TOP = `
  DDCBbccddccbDDCB
  DCBAcdddcccbDCBA
  CBBAdcceecccCBBA
  BAAbceebbeecbAAA
  bcdcebbaabbeccbb
  cdcebaaaaaabeccb
  cdcebaabbaabeccb
  ddebaabaabaabecb
  ddebaabaabaabecb
  cdcebaabbaabeccb
  cdcebaaaaaabeccb
  bcccebbaabbecbbb
  DDCbceebbeecbDCB
  DCBAccceecccDCBA
  CBBAbccccccbCBBA
  BAAAbbbbbbbbBAAA`;

const COVER = '222224 211112 211112 211412 214142 214142 211412 211112 211112 100004';
const PAGE = 'bcccc bdddd baadd bdddd badad bdddd bdaad bcccc';

export const LIBRARY_ART: Recipes = {
  chiseled_bookshelf_empty: oak(() => tile(EMPTY_ROW)),
  chiseled_bookshelf_occupied: oak(() => over(tile(EMPTY_ROW), BOOKS, 1, 1)),
  chiseled_bookshelf_side: oak(() => tile(CASE_SIDE)),
  chiseled_bookshelf_top: oak(() => tile(CARVED_PANEL)),
  lectern_base: oak(() => over(tile(GRAIN), RUNNER, 5, 11)),
  lectern_top: oak(() => framed(over(tile(GRAIN), DESK, 2, 3), 4, 1)),
  lectern_front: oak(() => collage(flat(1), [POST_FRONT, 0, 0], [POST_BACK, 8, 3])),
  lectern_sides: oak(() => over(tile(GRAIN), `${DESK_EDGE} ${DESK_EDGE}`)),
  enchanting_table_bottom: () => colorize(tile(FLAKES), OBSIDIAN),
  enchanting_table_side: () => colorize(over(tile(FLAKES), TABLE_SIDE, 0, 4), OBSIDIAN, ALTAR_CLOTH, DIAMOND),
  enchanting_table_top: () => colorize(tile(TABLE_TOP), OBSIDIAN, ALTAR_CLOTH, DIAMOND),
  open_book: () =>
    colorize(
      collage(flat(12), [COVER, 0, 0], [PAGE, 7, 0]),
      ramp('4a2c1a 6b4022 85552b a06c34 d6b04e'),
      ramp('8d8069 c4b996 ddd4b2 ebe4c8'),
    ),
};
