import { colorize, ramp } from '../../painting/ink';
import { over, tile } from '../../painting/tones';
import { OAK_TIMBER } from '../../trees/art/wood';
import type { Recipes } from '../../../../engine/blocks/textures';

/** Book spines come in pairs, shaded then lit: red, blue, green and tan, then gilt and the dark of the shelf. */
const BINDINGS = ramp('74302b 944035 334668 455f8a 3c5633 527342 9c855c bfac82 c4a04e 2b1f18');
const DARK_TIMBER = ramp('33241a 46311f 5a4027 6f5132');
const TOOL_STEEL = ramp('6d727b 9ba0a7 c8cbce', { gloss: 170, metallic: 255 });

const BOOKSHELF = `
  3444334443344432
  3jjjjjjjjjjjjjj1
  3bajjjfejjjjdcj1
  3iidcjfehgjjdcb1
  3badcbfehgfjiib1
  3badcbgghgfjdcb1
  3badcafeggejdca1
  3444433444334441
  2111111211111111
  3jjjjjjjjjjjjjj1
  3jfejjbajjjjjhg1
  3dfehgiidjjjjhg1
  3dgghgbadjjjjba1
  3dfehgbadbbbbhg1
  3cfeggbacfffehg1
  2222122222122221`;

const WORKBENCH_SIDE = `
  4443444434444433
  3332333323333322
  0000000000000000
  dcaaaaaaaaaaaacb
  dc1221211221c1cb
  dc2CCCB2122d2dcb
  dc2BBBA0122ddccb
  dc21d002122CCBcb
  dc22d021222CBAcb
  dc22d021222CB0cb
  dc22c021222CA0cb
  dc222021222B02cb
  dc111111111111cb
  dcddddddddddddcb
  dcbbbbbbbbbbbbcb
  cb011101110110ba`;

/** Shears and a square, which hang where the side has its hammer and saw. */
const FRONT_TOOLS = `
  1221211221d1
  2C22B22122C0
  2CB2B02122C0
  22CB022122C0
  22BA022122B0
  2d02d021CCB0
  2cc2cc212000
  222022212222`;

const WORKBENCH_TOP = `
  CBdddddccdddddCB
  BAccccccccccccBA
  dc444334443344cb
  dc433133331332cb
  dc433143321432cb
  dc311111111112cb
  dc433144331442cb
  dc433143331432cb
  cc333133331332cb
  dc432133221322cb
  dc411111111112cb
  dc333144331432cb
  dc433143321322cb
  dc322222222222cb
  CBccccccccccccCB
  BAbbbbbaabbbbbBA`;

export const FURNITURE: Recipes = {
  bookshelf: () => colorize(tile(BOOKSHELF), OAK_TIMBER, BINDINGS),
  crafting_table_side: () => colorize(tile(WORKBENCH_SIDE), OAK_TIMBER, DARK_TIMBER, TOOL_STEEL),
  crafting_table_front: () =>
    colorize(over(tile(WORKBENCH_SIDE), FRONT_TOOLS, 2, 4), OAK_TIMBER, DARK_TIMBER, TOOL_STEEL),
  crafting_table_top: () => colorize(tile(WORKBENCH_TOP), OAK_TIMBER, DARK_TIMBER, TOOL_STEEL),
};
