// The blocks that map makers hide in their builds. Each kind has its colour, and a sign for its mode.
import { colorize, ramp, rampAround } from '../../painting/ink';
import { framed } from '../../painting/painters';
import { over, type Tones } from '../../painting/tones';
import { forEach, layered, mirrored, quartered, rings } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

const CONSOLE = ramp('3c3a42 908e94 b2b0b2 d0cecc');
const LAMPS = ramp('d04830 e8b040 58b85c', { glow: 170 });
const SLATE = ramp('1c171f 2a232e 3c3340 524658');
const CHALK = ramp('8c7490 b89cbc dcc4dc');

const COMMAND_COLORS = { command_block: 'bc7c54', chain_command_block: '6ca48c', repeating_command_block: '7058b8' };
const CIRCUIT = '22222222 24123232 21022222 22213331 23232222 22232222 23232222 22212222';
const BUTTONS = 'AB..CA ...... C.AB.B ...... BA..AC';

/** The left half of each face's console, from the third row. */
const CONSOLES = {
  front: '......aa ....aadd ...adccc ...adccc ..adcccc ..adcccc ..accccc ..accccc ...acccc ...abccc ....aabb ......aa',
  back: '........ ...aaaaa ...adddd ...adccc ...adccc ...acccc ...acccc ...acccc ...acccc ...abbbb ...aaaaa',
  side: '.......a ......ad .....adc ....adcc ...adccc ..adcccc ..aacccc ...acccc ...acccc ...acccc ...abbbb ...aaaaa',
  conditional:
    '.......a ......ad .....adc ....adcc ...adccc ..adcccc ..aacccc ...acccc ...acccc ...acccb ...abbba ...aaaa.',
};

const RUNE_RING = 'b2222222 21111bbb 211bb111 21b11111 21b11111 2b111111 2b111111 2b111111';

const STRUCTURE_SIGNS = {
  save: '..cb.. ..cb.. ccccbb .cccb. ..cb.. bbbbaa',
  load: '..cb.. .cccb. ccccbb ..cb.. ..cb.. bbbbaa',
  corner: 'cccccb cbbbba cb.... cb.... cb..cb ba..ba',
  data: 'cb..cb ba..ba ..cb.. ..ba.. cb..cb ba..ba',
};

const JIGSAW_PIECE = `
  ...ccb....
  ...ccb....
  cccccccb..
  cccccccb..
  ..cccccccb
  ..cccccbba
  cccccccb..
  cccbbccb..
  ccb..ccb..
  bba..bba..`;

const JIGSAW_ARROW = '...cb... ..cccb.. .cccccb. ccccccbb bbbcbaaa ...cb... ...cb... ...cb... ...cb... ...ba...';

const TEST_SIGNS: Record<string, [color: string, sign: string]> = {
  test_block_start: ['b88c58', '.bb..... .bbbb... .bbbbbb. .bbbbbbb .bbbbbba .bbbbaa. .bbaa... .aa.....'],
  test_block_log: ['74a0d0', 'bbbbbbbb bbbbbbbb b1b1b1bb bbbbbbbb bbbbbbba abbaaaa. .ba..... .a......'],
  test_block_fail: ['6c5ca4', 'bb....bb abb..bba .abbbba. ..abba.. ..bbbb.. .bbaabb. bba..abb aa....aa'],
  test_block_accept: ['70b460', '.......b ......bb .....bba b...bba. bb.bba.. abbba... .aba.... ..a.....'],
  test_instance_block: ['6c6562', '.bbbbbb. .abaaba. ..b..b.. ..b..b.. .bbbbbb. bbbbbbbb bbbbbbbb aaaaaaaa'],
};

function slate(): Tones {
  return rings('30111111', '02111111');
}

export const MAP_MAKING: Recipes = {
  ...forEach(COMMAND_COLORS, (block, color) =>
    forEach(CONSOLES, (side, half) => ({
      [`${block}_${side}`]: () => {
        const panel = layered(framed(quartered(CIRCUIT), 4, 0), mirrored(half, 2));
        return colorize(over(panel, BUTTONS, 5, 6), rampAround(color, 16), CONSOLE, LAMPS);
      },
    })),
  ),
  ...forEach(STRUCTURE_SIGNS, (mode, sign) => ({
    [`structure_block_${mode}`]: () => colorize(over(quartered(RUNE_RING), sign, 5, 5), SLATE, CHALK),
  })),
  jigsaw_top: () => colorize(over(slate(), JIGSAW_PIECE, 3, 3), SLATE, CHALK),
  jigsaw_side: () => colorize(over(slate(), JIGSAW_ARROW, 4, 3), SLATE, CHALK),
  jigsaw_lock: () => colorize(over(slate(), 'cb cb cb cb cb cb ba', 7, 0), SLATE, CHALK),
  jigsaw_bottom: () => colorize(slate(), SLATE),
  ...forEach(TEST_SIGNS, (name, [color, sign]) => ({
    [name]: () =>
      colorize(over(rings('41222222', '03222222'), sign, 4, 4), rampAround(color, 14), ramp('b8b8b8 ecece8')),
  })),
};
