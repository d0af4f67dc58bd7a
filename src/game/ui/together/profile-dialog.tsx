import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Presence } from '../../../api/server';
import { PLAYER_CSS_COLORS } from '../../../content/player/colors';
import { SingleFlight } from '../../../core/single-flight';
import { PLAYER_COLORS } from '../../../protocol/network/players';
import type { Together } from '../../together/together';
import { Dialog } from '../dialog';
import { TextField } from '../menus/fields';
import { OutcomeList, useOutcomes } from '../outcome-list';

/** A second tab of theirs has a number after it. */
export const hasDefaultName = ({ name, player }: Presence): boolean => `${name} `.startsWith(`Player ${player} `);

export function ProfileDialog({ together, onClose }: { together: Together; onClose(): void }): JSX.Element {
  const [me] = useState(together.state.value.me);
  const [name, setName] = useState(hasDefaultName(me) ? '' : me.name);
  const [color, setColor] = useState(me.color);
  const [jobs] = useState(() => new SingleFlight());
  const { outcomes, attempt } = useOutcomes();

  async function save(): Promise<void> {
    together.refuseIfAway();
    // The name that is shown may have a number from the server, which is not to be kept.
    await together.server.setProfile({ color, ...(name !== me.name && { name }) });
    onClose();
  }

  return (
    <Dialog title="Your name and colour" kind="small" onClose={onClose}>
      <form class="fields" onSubmit={(event) => [event.preventDefault(), attempt(jobs.run('save', save))]}>
        <TextField label="Name" value={name} placeholder={me.name} autofocus onChange={setName} />
        <div class="swatches" role="group" aria-label="Colour">
          {PLAYER_COLORS.map((choice) => (
            <button
              key={choice}
              type="button"
              aria-label={choice}
              aria-pressed={choice === color}
              style={{ background: PLAYER_CSS_COLORS[choice] }}
              onClick={() => setColor(choice)}
            >
              {choice === color && '✓'}
            </button>
          ))}
        </div>
        <OutcomeList outcomes={outcomes} />
        <button class="primary">Save</button>
      </form>
    </Dialog>
  );
}
