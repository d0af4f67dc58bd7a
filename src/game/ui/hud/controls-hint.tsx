import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../../session';
import type { Action, Bindings, DeviceKind, Devices } from '../../../client/shell';
import { bindingName } from '../code-names';
import { useMenuCommand } from '../use-menu-command';
import { useStore } from '../use-store';

const FIRST_RUN_HINT_MS = 25_000;
const FOR_BUILDERS = ['Place', 'Break', 'All blocks', 'Undo'];

function controlsFor({ kind, dragsToLook }: Devices['value'], bindings: Bindings, session: Session): string[][] {
  const offersMap = !session.record.source;
  if (kind === 'touch')
    return [
      ['Stick', 'Walk'],
      ['Drag', 'Look'],
      ['Tap', 'Place'],
      ['Hold', 'Break'],
      ['▲', 'Jump; twice to fly'],
      ['▼', 'Sneak; fly down'],
    ];
  const name = (action: Action): string => bindingName(bindings, action, kind === 'pad');
  const drags = kind === 'mouse' && dragsToLook;
  return [
    [kind === 'pad' ? 'Sticks' : (['forward', 'left', 'back', 'right'] as const).map(name).join(' '), 'Walk'],
    [name('jump'), 'Jump; twice to fly'],
    [name('sneak'), 'Sneak; fly down'],
    drags ? ['Drag', 'Look'] : [name('sprint'), 'Sprint'],
    [name('break'), 'Break'],
    [name('place'), 'Place'],
    [name('inventory'), 'All blocks'],
    [name('undo'), 'Undo'],
    ...(offersMap ? [[name('map'), 'Map']] : kind === 'pad' ? [] : [[name('photo'), 'Photo mode']]),
    ...(session.together && kind === 'mouse'
      ? [
          [name('chat'), 'Chat'],
          [name('players'), 'Who is here'],
        ]
      : []),
    // Many of the iPad's keyboards have no Esc.
    [kind === 'pad' || drags ? name('pause') : 'Esc', 'Menu'],
  ];
}

function Controls({ session }: { session: Session }): JSX.Element {
  const devices = useStore(session.app.devices);
  const { bindings } = useStore(session.app.preferences);
  return (
    <dl class="controls">
      {controlsFor(devices, bindings, session)
        .filter(([, meaning]) => session.mayBuild || !FOR_BUILDERS.includes(meaning))
        .map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
    </dl>
  );
}

export function promptFor(kind: DeviceKind, purpose: 'play' | 'resume'): string {
  return `${{ mouse: 'Click', touch: 'Tap', pad: 'Press A' }[kind]} to ${purpose}`;
}

/** It lets clicks through to the canvas. Its button is there for keys and a gamepad. */
export function StartPrompt({ session }: { session: Session }): JSX.Element {
  const { kind } = useStore(session.app.devices);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  useMenuCommand(button, (command) => {
    if (command === 'back') session.state.update({ mode: 'pause' });
    return command === 'back';
  });
  return (
    <div class="prompt">
      <button ref={button} autofocus onClick={() => session.resume()}>
        {promptFor(kind, 'play')}
      </button>
      {!session.app.preferences.value.knowsControls && <Controls session={session} />}
    </div>
  );
}

/** Stays up through the first moments of play, once ever. */
export function FirstRunHint({ session }: { session: Session }): JSX.Element | null {
  const { preferences } = session.app;
  const { knowsControls } = useStore(preferences);
  useEffect(() => {
    const timer = setTimeout(() => preferences.update({ knowsControls: true }), FIRST_RUN_HINT_MS);
    return () => clearTimeout(timer);
  }, [preferences]);
  return knowsControls ? null : (
    <div class="first-run">
      <Controls session={session} />
    </div>
  );
}
