// Spawners and vaults. A trial's embers are orange, or soul blue where it is ominous.
import { colorize, type Ramp, ramp } from '../../painting/ink';
import { over, tile, type Tones } from '../../painting/tones';
import { drawn, forEach, layered, mirrored, quartered, rings } from './drawing';
import { FIRE, SOUL_FIRE } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

const BARS = ramp('181c26 222c3a 2e3e4e 3e5464 587482', { gloss: 120, metallic: 160 });
const COLD_EMBERS = ramp('3c4c56 52646c 6c7e84 87979a a2aeae');
const BONE = ramp('4a4c48 6c6e66 94948a');

const SPAWNER = `
  3333333333333332
  3211211221121121
  31..2..21..2..21
  31..1..21..1..20
  3323432333234321
  31..2..21..2..20
  31..1..21..1..21
  3222322432232221
  3111211321121120
  31..2..21..2..21
  31..1..21..1..20
  3323432333234321
  31..2..21..2..20
  31..1..21..1..21
  3222222222222210
  2110110110110100`;

const TRIAL_SIDE = `
  cb444444
  b2222222
  31.3..3.
  31.2..2.
  31.2..2.
  31.2..2.
  34444443
  32bc2bd2
  31111111
  31.3..3.
  31.2..2.
  31.2..2.
  31.2..2.
  31.2..2.
  b3333333
  ba111111`;

const VAULT_SIDE = `
  44444444
  32222222
  21111111
  320.3..3
  320.2..2
  320.2..2
  32333433
  320.2..2
  320.2..2
  32333433
  320.2..2
  320.2..2
  34444444
  32211111
  3221bcdd
  1110abbb`;

const KEYHOLE = `
  .34444443.
  3433333321
  43cd33dc21
  43bc33cb21
  3333223321
  .33300321.
  .32000021.
  ..320021..
  ..320021..
  ..221111..`;

const HORNS = 'CB........BA BCB......CBA .BB......BA.';
const OPEN_JAW = '0000 0bb0 0cc0 0dd0 0000';
const CORNER_EMBERS = 'dc...... c.......';

function lid(isOpen: boolean): Tones {
  return isOpen ? rings('42100000', '13200000') : rings('42324231', '13232413');
}

function trial(ominous: string, fire: Ramp): Recipes {
  const paint =
    (draw: () => Tones, embers = fire): Recipes[string] =>
    () =>
      colorize(draw(), BARS, embers, BONE);
  const trialTop = (isOpen: boolean): Tones => layered(lid(isOpen), quartered(CORNER_EMBERS));
  const vaultSide = (): Tones => mirrored(VAULT_SIDE);
  const vaultFront = (): Tones => over(over(vaultSide(), KEYHOLE, 3, 2), ominous ? HORNS : '.', 2, 1);
  const faces: Recipes = {
    trial_spawner_side_inactive: paint(() => mirrored(TRIAL_SIDE), COLD_EMBERS),
    trial_spawner_side_active: paint(() => mirrored(TRIAL_SIDE)),
    trial_spawner_top_inactive: paint(() => trialTop(false), COLD_EMBERS),
    trial_spawner_top_active: paint(() => trialTop(false)),
    trial_spawner_top_ejecting_reward: paint(() => trialTop(true)),
    vault_side_off: paint(vaultSide, COLD_EMBERS),
    vault_side_on: paint(vaultSide),
    vault_front_off: paint(vaultFront, COLD_EMBERS),
    vault_front_on: paint(vaultFront),
    vault_front_ejecting: paint(() => over(vaultFront(), OPEN_JAW, 6, 7)),
    vault_top: paint(() =>
      layered(lid(false), quartered(ominous ? 'CB.....B B......B .......A' : '.......4 .......4 .......3')),
    ),
    vault_top_ejecting: paint(() => lid(true)),
    vault_bottom: paint(() => rings('21121111', '01101111')),
  };
  return forEach(faces, (name, recipe) => ({ [name + ominous]: recipe }));
}

export const CAGES: Recipes = {
  spawner: drawn(SPAWNER, BARS),
  trial_spawner_bottom: () => colorize(layered(tile('3221 2221 2221 1110'), rings('3.......', '1.......')), BARS),
  ...trial('', FIRE),
  ...trial('_ominous', SOUL_FIRE),
};
