import { type Action, type Bindings, isPadCode } from '../../client/shell';

const NAMES: Record<string, string | undefined> = {
  Mouse0: 'Left click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  Slash: '/',
  ShiftLeft: 'Shift',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};
const PAD_NAMES = 'A|B|X|Y|LB|RB|LT|RT|Select|Start|Left stick|Right stick|D-pad ↑|D-pad ↓|D-pad ←|D-pad →'.split('|');

/** What to call the first of an action's buttons on one kind of device. */
export function bindingName(bindings: Bindings, action: Action, onPad: boolean): string {
  const code = bindings[action].find((candidate) => isPadCode(candidate) === onPad);
  if (!code) return '—';
  return (
    (onPad ? PAD_NAMES[Number(code.slice(3))] : NAMES[code]) ??
    code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}
