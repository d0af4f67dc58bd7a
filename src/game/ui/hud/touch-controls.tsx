import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../../../client/input/bindings';
import type { Switchboard } from '../../../client/input/switchboard';

/** In stick radii. Pushing on past the rim sprints. */
const SPRINT_REACH = 1.45;

const TOOLS: [Action, string, string][] = [
  ['undo', 'Undo', 'M9 5l-5 5 5 5M4 10h10a5 5 0 010 10h-3'],
  ['redo', 'Redo', 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3'],
  ['inventory', 'Blocks', 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9'],
  ['map', 'Map', 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14'],
  ['photo', 'Photo mode', 'M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6'],
  ['pause', 'Menu', 'M4 6h16M4 12h16M4 18h16'],
];

function Stick({ board }: { board: Switchboard }): JSX.Element {
  const [[leanX, leanY], setLean] = useState<number[]>([0, 0]);

  function follow(event: PointerEvent): void {
    const base = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') base.setPointerCapture(event.pointerId);
    const isHeld = base.hasPointerCapture(event.pointerId) && ['pointerdown', 'pointermove'].includes(event.type);
    const { left, top, width } = base.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((offset) => (isHeld ? (offset * 2) / width - 1 : 0));
    const reach = Math.hypot(x, y);
    const lean = [x, y].map((value) => value / Math.max(reach, 0.7));
    setLean(lean);
    board.playing?.steer(-lean[1], lean[0]);
    if (reach > SPRINT_REACH) board.press('TouchSprint', event.timeStamp, 'sprint');
    else board.release('TouchSprint', event.timeStamp);
  }

  return (
    <div
      class="stick"
      aria-label="Walk"
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={follow}
      onPointerCancel={follow}
    >
      <div style={{ translate: `${leanX * 60}% ${leanY * 60}%` }} />
    </div>
  );
}

function HeldButton({
  board,
  action,
  label,
  glyph,
}: {
  board: Switchboard;
  action: Action;
  label: string;
  glyph: string;
}): JSX.Element {
  const release = ({ timeStamp }: PointerEvent): void => board.release(`Touch${label}`, timeStamp);
  return (
    <button
      aria-label={label}
      tabIndex={-1}
      data-repeats
      onPointerDown={({ timeStamp }) => board.press(`Touch${label}`, timeStamp, action)}
      onPointerUp={release}
      onPointerCancel={release}
    >
      {glyph}
    </button>
  );
}

/** An imported world has photo mode in the map's place. */
export function TouchControls({ board, offersMap }: { board: Switchboard; offersMap: boolean }): JSX.Element {
  return (
    <div class="touch">
      <div class="tools">
        {TOOLS.filter(([action]) => action !== (offersMap ? 'photo' : 'map')).map(([action, label, icon]) => (
          <button
            key={action}
            aria-label={label}
            tabIndex={-1}
            data-repeats={action === 'undo' || action === 'redo' || undefined}
            onClick={({ timeStamp }) => board.tap('TouchTool', timeStamp, action)}
          >
            <svg viewBox="0 0 24 24">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </div>
      <Stick board={board} />
      <div class="thumb">
        <HeldButton board={board} action="jump" label="Jump" glyph="▲" />
        <HeldButton board={board} action="sneak" label="Sneak" glyph="▼" />
      </div>
    </div>
  );
}
