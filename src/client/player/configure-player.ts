import type { PlayerOptions } from '../../api/player';
import { isBlockName } from '../../engine/blocks/state-registry';
import { NAMESPACE } from '../../engine/blocks/states';
import {
  FLY_ACCELERATION_PER_SPEED,
  type Movement,
  TICKS_PER_SECOND,
  WALK_ACCELERATION_PER_SPEED,
} from '../../engine/physics/player-motion';
import { numberBetween, parseBoolean, refuse } from '../../core/parse';
import { checkKeys, readTexts } from '../game/read-arguments';
import type { Play } from './play';
import { type Hotbar, MAX_SLOTS } from './hotbar';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';
import type { ScriptEvents } from '../game/script-events';
import { InputError, withCode } from '../../core/input-error';

/** The page holds the blocks within 32 of the player. */
const MAX_REACH = 32;

/** For each option, the constant that it sets, its greatest value, and the factor that brings it to blocks and ticks. */
const MOVEMENT = {
  walkSpeed: ['groundAcceleration', 200, WALK_ACCELERATION_PER_SPEED / TICKS_PER_SECOND],
  sprintFactor: ['sprintFactor', 10, 1],
  jumpSpeed: ['jumpSpeed', 200, 1 / TICKS_PER_SECOND],
  gravity: ['gravity', 1000, 1 / TICKS_PER_SECOND ** 2],
  airControl: ['airControl', 1, 1],
  flySpeed: ['flyAcceleration', 200, FLY_ACCELERATION_PER_SPEED / TICKS_PER_SECOND],
} satisfies Partial<Record<keyof PlayerOptions, [keyof Movement, number, number]>>;

function readHotbar(given: unknown): string[] {
  const names = readTexts('player.hotbar', given).map((name) => name.replace(NAMESPACE, ''));
  return names.length <= MAX_SLOTS ? names : refuse('player.hotbar', `at most ${MAX_SLOTS} blocks`, given);
}

/** The names that each hotbar was last asked to hold. */
const wantedSlots = new WeakMap<Hotbar, string[]>();

/** If a block's set has to be fetched first, the hotbar changes later, and a wrong name is reported, not thrown. */
function fillHotbar(hotbar: Hotbar, names: string[], events: ScriptEvents): void {
  const fill = (): void => {
    if (wantedSlots.get(hotbar) !== names) return;
    const unknown = names.find((name) => !isBlockName(name, hotbar.scope));
    if (unknown !== undefined)
      throw new InputError(`player.hotbar: there is no block named "${unknown}"`, 'unknown-block', {
        field: 'player.hotbar',
      });
    hotbar.update({ slots: names, selected: 0 });
  };
  wantedSlots.set(hotbar, names);
  const loading = loadBlocksNamed(names, hotbar.scope);
  if (loading) loading.then(fill).catch((error: unknown) => events.report(withCode(error, 'internal')));
  else fill();
}

/** Changes nothing unless every option is right. */
export function configurePlayer(play: Play, options: PlayerOptions): void {
  const { player, builder, hotbar } = play;
  checkKeys('player', options, [...Object.keys(MOVEMENT), 'reach', 'canFly', 'canBuild', 'hotbar']);
  const movement = { ...player.body.movement };
  for (const [key, [constant, most, factor]] of Object.entries(MOVEMENT)) {
    const value = options[key as keyof typeof MOVEMENT];
    if (value !== undefined) movement[constant] = numberBetween(0, most)(`player.${key}`, value) * factor;
  }
  const reach = numberBetween(0, MAX_REACH)('player.reach', options.reach ?? builder.reachBlocks);
  const canFly = parseBoolean('player.canFly', options.canFly ?? player.canFly);
  const canBuild = parseBoolean('player.canBuild', options.canBuild ?? play.canBuild);
  if (options.hotbar !== undefined) fillHotbar(hotbar, readHotbar(options.hotbar), play.events);

  player.body.movement = movement;
  player.body.flying &&= canFly;
  player.canFly = canFly;
  builder.reachBlocks = reach;
  play.canBuild = canBuild;
}
