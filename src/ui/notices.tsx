import type { JSX } from 'preact';

export function LoadingScreen({ share }: { share: number }): JSX.Element {
  return (
    <div class="cover">
      <h1>Sunhewn</h1>
      <progress value={share} aria-label="Loading the world" />
      <p>Shaping the land…</p>
    </div>
  );
}

export function FailureScreen({ message }: { message: string }): JSX.Element {
  return (
    <div class="cover failure" role="alert">
      <h1>Sunhewn cannot run</h1>
      <p>{message}</p>
    </div>
  );
}

const CONTROLS = [
  ['W A S D', 'Walk'],
  ['Space', 'Jump; twice to fly'],
  ['Shift', 'Sneak'],
  ['R', 'Sprint'],
  ['Left click', 'Break'],
  ['Right click', 'Place'],
  ['1–9', 'Hotbar'],
  ['E', 'All blocks'],
];

/** It lets clicks through to the canvas. */
export function ClickPrompt({ hasPlayed }: { hasPlayed: boolean }): JSX.Element {
  return (
    <div class="panel prompt">
      <h2>{hasPlayed ? 'Click to resume' : 'Click to play'}</h2>
      <dl>
        {CONTROLS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
