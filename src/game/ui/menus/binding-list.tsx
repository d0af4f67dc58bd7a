import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../../app';
import { type Action, actionFor, DEFAULT_BINDINGS, isPadCode, rebind } from '../../../client/shell';
import { bindingName } from '../code-names';
import { useStore } from '../use-store';

/** For those whose own names, with their words parted, would not do. */
const LABELS: Partial<Record<Action, string>> = {
  forward: 'Walk forward',
  left: 'Walk left',
  back: 'Walk back',
  right: 'Walk right',
  pick: 'Pick block',
  inventory: 'Blocks',
  hideHud: 'Hide the HUD',
  debug: 'Figures',
  select: 'Mark a corner',
  export: 'Export the selection',
  copy: 'Copy the selection',
  revert: 'Revert the selection',
  rotate: 'Turn a paste',
  mirror: 'Mirror a paste',
  putAway: 'Cancel',
  photo: 'Photo mode',
  players: 'Who is here',
};

function labelOf(action: Action): string {
  return (
    LABELS[action] ??
    action[0].toUpperCase() + action.slice(1).replace(/[A-Z\d]/g, (start) => ` ${start.toLowerCase()}`)
  );
}

export function BindingList({ app: { preferences, devices } }: { app: App }): JSX.Element {
  const { bindings } = useStore(preferences);
  const [waiting, setWaiting] = useState<{ action: Action; onPad: boolean } | null>(null);
  const [swap, setSwap] = useState<{ beside: Action; text: string } | null>(null);

  useLayoutEffect(() => {
    if (!waiting) return undefined;
    devices.board.onNextCode = (code) => {
      // Escape, or a button of the other device, leaves the binding as it was.
      if (code !== 'Escape' && isPadCode(code) === waiting.onPad) {
        const holder = actionFor(preferences.value.bindings, code);
        const next = rebind(preferences.value.bindings, waiting.action, code);
        preferences.update({ bindings: next });
        const isSwap = holder && holder !== waiting.action;
        setSwap(
          isSwap
            ? {
                beside: waiting.action,
                text: `${labelOf(holder)} had that, and now has ${bindingName(next, holder, waiting.onPad)}`,
              }
            : null,
        );
      }
      setWaiting(null);
    };
    return () => (devices.board.onNextCode = null);
  }, [waiting, devices, preferences]);

  return (
    <>
      <div class="field bindings note">
        <span>Choose one to change it</span>
        <span>Keys</span>
        <span>Gamepad</span>
      </div>
      {(Object.keys(bindings) as Action[]).map((action) => (
        <div key={action} class="field bindings">
          <span>
            {labelOf(action)} {swap?.beside === action && <output>{swap.text}</output>}
          </span>
          {[false, true].map((onPad) => {
            const isWaiting = waiting?.action === action && waiting.onPad === onPad;
            const name = bindingName(bindings, action, onPad);
            return (
              <button
                key={onPad}
                aria-pressed={isWaiting}
                aria-label={`${labelOf(action)}${onPad ? ' on the gamepad' : ''}: ${name}`}
                onClick={() => setWaiting({ action, onPad })}
              >
                {isWaiting ? 'Press…' : name}
              </button>
            );
          })}
        </div>
      ))}
      <button onClick={() => preferences.update({ bindings: DEFAULT_BINDINGS })}>Reset all buttons</button>
    </>
  );
}
