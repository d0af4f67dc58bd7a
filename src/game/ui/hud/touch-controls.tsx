import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Action, createTouchControls, type Switchboard } from '../../../client/shell';

const TOOLS: [Action, string, string][] = [
  ['undo', 'Undo', 'M9 5l-5 5 5 5M4 10h10a5 5 0 010 10h-3'],
  ['redo', 'Redo', 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3'],
  ['inventory', 'Blocks', 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9'],
  ['map', 'Map', 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14'],
  ['photo', 'Photo mode', 'M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6'],
  ['chat', 'Chat', 'M4 5h16v11h-9l-4 4v-4H4z'],
  ['pause', 'Menu', 'M4 6h16M4 12h16M4 18h16'],
];

interface TouchControlsProps {
  board: Switchboard;
  offersMap: boolean;
  offersChat: boolean;
  offersUndo: boolean;
}

/** An imported world has photo mode in the map's place. */
export function TouchControls({ board, offersMap, offersChat, offersUndo }: TouchControlsProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.append(...createTouchControls(board)), [board]);
  const leftOut = [offersMap ? 'photo' : 'map', offersChat || 'chat', ...(offersUndo ? [] : ['undo', 'redo'])];
  return (
    <div class="touch" ref={root}>
      <div class="tools">
        {TOOLS.filter(([action]) => !leftOut.includes(action)).map(([action, label, icon]) => (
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
    </div>
  );
}
