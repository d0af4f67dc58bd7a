import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { PlayerRole } from '../../../api/server';
import { hasRole } from '../../../protocol/network/players';
import type { JoinedSession } from '../../session';
import { replaceLink } from '../../together/owner-tools';
import { Dialog } from '../dialog';
import { OutcomeList, useOutcomes } from '../outcome-list';
import { useStore } from '../use-store';
import { CopyField } from './copy-field';

const ROLES: [role: PlayerRole, label: string, meaning: string][] = [
  ['builder', 'Builder', 'Whoever has this link can build and break anything here, and invite others.'],
  ['visitor', 'Visitor', 'Whoever has this link can look round and chat, and change nothing.'],
  [
    'owner',
    'Owner',
    'Whoever has this link owns the world as you do. They can undo anybody’s work, remove you, and lock you out. Keep it off any screen that others see.',
  ],
];
const LOOPBACK = /^((.*\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?])$/;
/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { ecc: 'M', border: QUIET_ZONE }), [text]);
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr-code" role="img" aria-label="The link as a QR code" viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}

export function InviteDialog({ session, onClose }: { session: JoinedSession; onClose(): void }): JSX.Element {
  const { together } = session;
  const { me, worldName } = useStore(together.state);
  const offered = ROLES.filter(([role]) => hasRole(me.role, role));
  const [[role, , meaning], setChosen] = useState(offered[0]);
  const [links, setLinks] = useState<Partial<Record<PlayerRole, string>>>({});
  const [showsOwners, setShowsOwners] = useState(false);
  const { outcomes, attempt } = useOutcomes();
  const readLinks = (): Promise<void> => together.server.links().then(setLinks);
  // Another owner may have replaced one meanwhile.
  useEffect(() => attempt(readLinks()), [role]);
  const link = links[role];
  const isHidden = role === 'owner' && !showsOwners;

  async function replace(): Promise<string | null> {
    const outcome = await replaceLink(session, role);
    if (outcome) await readLinks();
    return outcome;
  }

  function share(): void {
    const isDismissal = (error: Error): boolean => error.name === 'AbortError';
    attempt(
      navigator
        .share({ title: `Join ${worldName} in Sunhewn`, url: link })
        .catch((error: Error) => isDismissal(error) || Promise.reject(error)),
    );
  }

  return (
    <Dialog title="Invite" kind="medium" onClose={onClose}>
      {offered.length > 1 && (
        <nav class="tabs" aria-label="As a">
          {offered.map((choice) => (
            <button
              key={choice[0]}
              autofocus={choice === offered[0]}
              aria-pressed={choice[0] === role}
              onClick={() => [setChosen(choice), setShowsOwners(false)]}
            >
              {choice[1]}
            </button>
          ))}
        </nav>
      )}
      <div class="invite scrolls">
        <div class="fields">
          <p class={role === 'owner' ? 'problem' : ''}>{meaning}</p>
          {!link && <p class="note">Waiting for the server…</p>}
          {link && isHidden && (
            <button class="danger" onClick={() => setShowsOwners(true)}>
              Show the owner’s link
            </button>
          )}
          {link && !isHidden && (
            <CopyField label="Link" text={link}>
              {'share' in navigator && <button onClick={share}>Share</button>}
              {me.role === 'owner' && <button onClick={() => attempt(replace())}>Replace</button>}
            </CopyField>
          )}
          <OutcomeList outcomes={outcomes} />
          {link && !isHidden && LOOPBACK.test(new URL(link).hostname) && (
            <p class="note">
              <strong class="problem">Only this machine can open this link.</strong> For friends on your network, start{' '}
              <code>sunhewn host</code> with <code>--listen 0.0.0.0</code>, and join by the link that it then prints.
            </p>
          )}
        </div>
        {link && !isHidden && <QrCode text={link} />}
      </div>
    </Dialog>
  );
}
