import type { ButtonOptions } from '../../api/player';
import { readNumber, readObject, refuseField } from '../../core/definition-checks';
import type { Action } from './bindings';

/** A button of a game's own. The devices treat it as one more action. */
export interface OwnButton {
  name: string;
  action: Action;
  codes: string[];
  icon?: string;
}

/** Every `KeyboardEvent.code` looks like this. The mistake to catch is `r` for `KeyR`. */
const KEY_CODE = /^[A-Z]\w+$/;

export function readButtons(buttons: Record<string, ButtonOptions> = {}): OwnButton[] {
  readObject('buttons', buttons);
  return Object.entries(buttons).map(([name, button]) => {
    const field = `buttons.${name}`;
    readObject(field, button, ['key', 'gamepad', 'icon']);
    const { key, gamepad, icon } = button;
    const codes: string[] = [];
    if (key !== undefined)
      codes.push(KEY_CODE.test(key) ? key : refuseField(`${field}.key`, 'a code such as KeyR', key));
    if (gamepad !== undefined) codes.push(`Pad${readNumber(`${field}.gamepad`, gamepad, 0, 31)}`);
    if (icon !== undefined && typeof icon !== 'string') refuseField(`${field}.icon`, 'a string', icon);
    return { name, action: field as Action, codes, icon };
  });
}
