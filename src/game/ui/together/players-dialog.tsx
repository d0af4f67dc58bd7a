import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { KnownPlayer, Presence } from '../../../api/server';
import { describeAgo } from '../../together/durations';
import { goTo } from '../../together/go-to';
import type { JoinedSession } from '../../session';
import { askHowFarBack, letBack, removePlayer, rollBack } from '../../together/owner-tools';
import { Dialog } from '../dialog';
import { OutcomeList, useOutcomes } from '../outcome-list';
import { useStore } from '../use-store';
import { PlayerName } from './player-name';
import { ProfileDialog } from './profile-dialog';
import { useWhereabouts } from './use-others';

/** With more players than this, there is a field to search them. */
const FEW_PLAYERS = 8;
const MAX_ABSENT_SHOWN = 50;

type Listed = Presence | KnownPlayer;

function Row({ one, facts, children }: { one: Listed; facts: string; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <p>
        <PlayerName name={one.name} color={one.color} />
        <small class="note">{facts}</small>
      </p>
      <div class="tabs" role="group" aria-label={one.name}>
        {children}
      </div>
    </li>
  );
}

export function PlayersDialog({ session, onClose }: { session: JoinedSession; onClose(): void }): JSX.Element {
  const { together, game } = session;
  const { present, me, connection } = useStore(together.state);
  const { players: known } = useStore(together.known);
  const whereIs = useWhereabouts(game, me);
  const { outcomes, attempt } = useOutcomes();
  const [search, setSearch] = useState('');
  const [isRestyling, setRestyling] = useState(false);
  /** The last thing that this player did is a rollback. */
  const [canUndo, setCanUndo] = useState(false);
  const isOwner = me.role === 'owner';
  const isJoined = connection === 'joined';
  useEffect(() => void (isOwner && isJoined && together.listKnown().catch(() => {})), [isJoined, present.length]);

  function act(work: Promise<unknown>, meanwhile?: string): void {
    setCanUndo(false);
    attempt(work, meanwhile);
  }

  async function askAndRollBack(one: Listed): Promise<void> {
    const agoMs = await askHowFarBack(session, one);
    if (agoMs === null) return;
    const rolling = rollBack(session, one, agoMs);
    act(
      rolling.then(({ message, count }) => (setCanUndo(count > 0), message)),
      'Rolling back…',
    );
  }

  async function undo(): Promise<string> {
    const isUndone = await session.runChange('Undoing', (task) => game.undo(task));
    return isUndone ? 'The rollback is undone.' : 'There was nothing to undo.';
  }

  function go(one: Presence): void {
    session.report(goTo(game, one));
    session.resume();
  }

  const ownersTools = (one: Listed): JSX.Element | false =>
    isOwner &&
    one.player !== me.player && (
      <>
        <button onClick={() => void askAndRollBack(one)}>Roll back</button>
        {'isRemoved' in one && one.isRemoved ? (
          <button onClick={() => act(letBack(session, one))}>Let back</button>
        ) : (
          <button onClick={() => act(removePlayer(session, one))}>Remove</button>
        )}
      </>
    );
  const factsOf = ({ player }: Listed, ...facts: string[]): string =>
    [...facts, ...(isOwner ? [`#${player}`] : [])].join(' · ');
  const isSought = ({ name }: Listed): boolean => name.toLowerCase().includes(search.trim().toLowerCase());
  const here = new Set(present.map(({ player }) => player));
  const everyAbsent = isJoined ? known.filter(({ player }) => !here.has(player)) : [];
  const absent = everyAbsent.filter(isSought);
  const others = present.filter(({ id }) => id !== me.id);

  return (
    <>
      <Dialog title="Players" kind="large" onClose={onClose}>
        {(search !== '' || present.length + everyAbsent.length > FEW_PLAYERS) && (
          <input
            aria-label="Find a player"
            placeholder="Find a player"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        )}
        <div class="players scrolls">
          <ul>
            <Row one={me} facts={factsOf(me, me.role, 'you')}>
              <button autofocus onClick={() => setRestyling(true)}>
                Name and colour
              </button>
            </Row>
            {others.filter(isSought).map((one) => (
              <Row key={one.id} one={one} facts={factsOf(one, one.role, whereIs(one))}>
                <button onClick={() => go(one)}>Go to</button>
                {ownersTools(one)}
              </Row>
            ))}
          </ul>
          {others.length === 0 && (
            <p class="note centred">
              {isJoined ? 'Nobody else is here. Invite, in the menu, has the link.' : 'Waiting for the server…'}
            </p>
          )}
          {absent.length > 0 && <h3>Not here now</h3>}
          <ul>
            {absent.slice(0, MAX_ABSENT_SHOWN).map((one) => (
              <Row
                key={one.player}
                one={one}
                facts={factsOf(one, ...(one.isRemoved ? ['removed'] : []), `here ${describeAgo(one.seenAgoMs)}`)}
              >
                {ownersTools(one)}
              </Row>
            ))}
          </ul>
          {absent.length > MAX_ABSENT_SHOWN && (
            <p class="note centred">Search to find the other {absent.length - MAX_ABSENT_SHOWN}.</p>
          )}
        </div>
        <footer class="players-outcome">
          <OutcomeList outcomes={outcomes} />
          {canUndo && <button onClick={() => act(undo())}>Undo</button>}
        </footer>
      </Dialog>
      {isRestyling && <ProfileDialog together={together} onClose={() => setRestyling(false)} />}
    </>
  );
}
