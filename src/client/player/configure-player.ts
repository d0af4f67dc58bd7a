import type { HotbarState, PlayerOptions } from '../../api/player';
import { isBlockName } from '../../engine/blocks/state-registry';
import { NAMESPACE } from '../../engine/blocks/states';
import {
  FLY_ACCELERATION_PER_SPEED,
  type Movement,
  TICKS_PER_SECOND,
  WALK_ACCELERATION_PER_SPEED,
} from '../../engine/physics/player-motion';
import { isItemName } from '../../core/item-names';
import { integerBetween, numberBetween, parseBoolean, refuse } from '../../core/parse';
import { checkKeys, readTexts } from '../game/read-arguments';
import type { Play } from './play';
import { type Hotbar, MAX_SLOTS } from './hotbar';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';
import type { ScriptEvents } from '../game/script-events';
import { InputError, withCode } from '../../core/input-error';

/** The page holds the blocks within 32 of the player. */
export const parseReach = numberBetween(0, 32);

/** For each option, the constant that it sets, its greatest value, and the factor that brings it to blocks and ticks. */
const MOVEMENT = {
  walkSpeed: ['groundAcceleration', 200, WALK_ACCELERATION_PER_SPEED / TICKS_PER_SECOND],
  sprintFactor: ['sprintFactor', 10, 1],
  jumpSpeed: ['jumpSpeed', 200, 1 / TICKS_PER_SECOND],
  gravity: ['gravity', 1000, 1 / TICKS_PER_SECOND ** 2],
  airControl: ['airControl', 1, 1],
  flySpeed: ['flyAcceleration', 200, FLY_ACCELERATION_PER_SPEED / TICKS_PER_SECOND],
} satisfies Partial<Record<keyof PlayerOptions, [keyof Movement, number, number]>>;

const HOTBAR_KEYS = ['hotbar', 'selectedSlot', 'held'] as const;

function readHotbar(given: unknown): string[] {
  const names = readTexts('player.hotbar', given).map((name) => name.replace(NAMESPACE, ''));
  return names.length <= MAX_SLOTS ? names : refuse('player.hotbar', `at most ${MAX_SLOTS} blocks`, given);
}

/** What each hotbar was last asked to hold, while its blocks are being fetched. */
const wantedSlots = new WeakMap<Hotbar, HotbarState>();

/** If a block's set has to be fetched first, the hotbar changes later, and a wrong name is reported, not thrown. */
function changeHotbar(
  hotbar: Hotbar,
  { hotbar: given, selectedSlot, held }: PlayerOptions,
  events: ScriptEvents,
): void {
  const before =
    given === undefined ? (wantedSlots.get(hotbar) ?? hotbar.value) : { slots: readHotbar(given), selected: 0 };
  const slots = [...before.slots];
  const selected = integerBetween(0, Math.max(slots.length - 1, 0))(
    'player.selectedSlot',
    selectedSlot ?? before.selected,
  );
  if (held !== undefined) slots[selected] = String(held).replace(NAMESPACE, '');
  // A block that was picked from the world may stay, though a script could not name it.
  const names = slots.filter((name) => !hotbar.value.slots.includes(name) && !isItemName(name));
  const wanted = { slots, selected };
  const fill = (): void => {
    if (wantedSlots.get(hotbar) !== wanted) return;
    wantedSlots.delete(hotbar);
    const unknown = names.find((name) => !isBlockName(name, hotbar.scope));
    const field = held !== undefined && unknown === slots[selected] ? 'player.held' : 'player.hotbar';
    if (unknown !== undefined)
      throw new InputError(`${field}: there is no block named "${unknown}"`, 'unknown-block', { field });
    hotbar.update(wanted);
  };
  wantedSlots.set(hotbar, wanted);
  const loading = loadBlocksNamed(names, hotbar.scope);
  if (loading) loading.then(fill).catch((error: unknown) => events.report(withCode(error, 'internal')));
  else fill();
}

/** Changes nothing unless every option is right. */
export function configurePlayer(play: Play, options: PlayerOptions): void {
  const { player, builder, hotbar } = play;
  checkKeys('player', options, [...Object.keys(MOVEMENT), 'reach', 'canFly', 'canBuild', 'showsHand', ...HOTBAR_KEYS]);
  const movement = { ...player.body.movement };
  for (const [key, [constant, most, factor]] of Object.entries(MOVEMENT)) {
    const value = options[key as keyof typeof MOVEMENT];
    if (value !== undefined) movement[constant] = numberBetween(0, most)(`player.${key}`, value) * factor;
  }
  const reach = parseReach('player.reach', options.reach ?? builder.reachBlocks);
  const canFly = parseBoolean('player.canFly', options.canFly ?? player.canFly);
  const canBuild = parseBoolean('player.canBuild', options.canBuild ?? play.canBuild);
  const showsHand = parseBoolean('player.showsHand', options.showsHand ?? !play.visuals.hidesHand);
  if (HOTBAR_KEYS.some((key) => options[key] !== undefined)) changeHotbar(hotbar, options, play.events);

  player.body.movement = movement;
  player.body.flying &&= canFly;
  player.canFly = canFly;
  builder.reachBlocks = reach;
  play.canBuild = canBuild;
  play.visuals.hidesHand = !showsHand;
}
