import type { JSX } from 'preact';
import type { Session } from '../../session';
import { BlockIcon, blockTitle } from '../block-icon';
import { useStore } from '../use-store';

export function HotbarView({ session, isInMenu = false }: { session: Session; isInMenu?: boolean }): JSX.Element {
  const { slots, selected } = useStore(session.hotbar);
  return (
    <div class="hotbar">
      {/* A new key restarts the fade. */}
      {!isInMenu && (
        <div class="held-name" key={slots[selected]}>
          {blockTitle(slots[selected])}
        </div>
      )}
      <div class="slots" role="toolbar" aria-label="Hotbar">
        {slots.map((name, slot) => (
          <button
            key={slot}
            class="slot"
            tabIndex={isInMenu ? 0 : -1}
            aria-pressed={slot === selected}
            onClick={() => session.game.configurePlayer({ selectedSlot: slot })}
          >
            <BlockIcon name={name} />
            <kbd>{slot + 1}</kbd>
          </button>
        ))}
      </div>
    </div>
  );
}
