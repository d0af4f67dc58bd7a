import type { JSX } from 'preact';
import { sizeOfBounds } from '../../../core/coordinates';
import { RELEASE_NAMES } from '../../../compat/java/export/releases';
import type { Session } from '../../session';
import type { Action } from '../../../client/shell';
import { bindingName } from '../code-names';
import { Choice } from '../menus/fields';
import { useStore } from '../use-store';

type Tool = [label: string, action: Action];

const PASTE_TOOLS: Tool[] = [
  ['Paste', 'place'],
  ['Pin', 'break'],
  ['Turn', 'rotate'],
  ['Mirror', 'mirror'],
  ['Up', 'previousSlot'],
  ['Down', 'nextSlot'],
  ['Cancel', 'putAway'],
];
const ADJUSTMENTS: Action[] = ['rotate', 'mirror', 'previousSlot', 'nextSlot'];
const CORNER_TOOLS: Tool[] = [
  ['Mark the far corner', 'select'],
  ['Cancel', 'putAway'],
];
const SELECTION_TOOLS: Tool[] = [
  ['Export as .schem', 'export'],
  ['Copy', 'copy'],
  ['Revert', 'revert'],
  ['Cancel', 'putAway'],
];

/** What can be done with a selection or a paste. Each button names its key, for when the mouse is the game's. */
export function ToolBanner({ session }: { session: Session }): JSX.Element | null {
  const { corner, selection, pasting, exportVersion } = useStore(session.tools);
  const { bindings } = useStore(session.app.preferences);
  const { kind } = useStore(session.app.devices);
  if (!corner && !selection && !pasting) return null;
  const size = pasting?.size ?? (selection && sizeOfBounds(selection));
  return (
    <div class="banner tool">
      <p>
        {pasting ? `Pasting ${pasting.name}` : 'Selection'}
        {size && `, ${size.join(' × ')}`}
      </p>
      {selection && (
        <Choice
          label="For Minecraft"
          value={exportVersion ?? ''}
          choices={['', ...RELEASE_NAMES]}
          describe={(name) => name || 'As its source'}
          onChange={(name) => session.tools.chooseExportVersion(name || undefined)}
        />
      )}
      <div class="tabs">
        {(pasting ? PASTE_TOOLS : corner ? CORNER_TOOLS : SELECTION_TOOLS).map(([label, action]) => (
          <button
            key={label}
            aria-label={label}
            aria-pressed={label === 'Pin' ? pasting?.isPinned : undefined}
            data-repeats={ADJUSTMENTS.includes(action) || undefined}
            onClick={() => session.press(action, performance.now())}
          >
            {label} {kind === 'mouse' && <kbd class="note">{bindingName(bindings, action, false)}</kbd>}
          </button>
        ))}
        {pasting && (
          <button aria-pressed={pasting.withAir} onClick={() => session.tools.adjust({ withAir: !pasting.withAir })}>
            With its air
          </button>
        )}
        {pasting && pasting.withBiomes !== null && (
          <button
            aria-pressed={pasting.withBiomes}
            onClick={() => session.tools.adjust({ withBiomes: !pasting.withBiomes })}
          >
            With its biomes
          </button>
        )}
      </div>
    </div>
  );
}
