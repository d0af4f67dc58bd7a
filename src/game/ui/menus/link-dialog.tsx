import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from '../../session';
import { photoParameters, viewParameters, worldParameters } from '../../../client/shell';
import { Dialog } from '../dialog';

export function LinkDialog({ session, onClose }: { session: Session; onClose(): void }): JSX.Element {
  const { camera } = session.photoMode;
  const [link] = useState(() => {
    const { options, source } = session.record;
    const { ground } = session.game.world();
    const [time, weather] = [session.game.time(), session.game.weather()];
    const parameters = {
      ...(source
        ? { open: source.url ?? '', ...(source.dimension && { dimension: source.dimension }) }
        : worldParameters(options)),
      ...(ground && ground !== 'studio' && { ground }),
      ...(camera ? photoParameters(camera, time, weather) : viewParameters(session.world.place, time, weather)),
    };
    return new URL(`?${new URLSearchParams(parameters)}`.replaceAll('%2C', ',').replaceAll('%3A', ':'), location.href)
      .href;
  });
  const [isCopied, setIsCopied] = useState(false);
  // Where the clipboard is refused, the link is there to be copied by hand.
  useLayoutEffect(
    () =>
      void navigator.clipboard?.writeText(link).then(
        () => setIsCopied(true),
        () => {},
      ),
    [link],
  );
  return (
    <Dialog title={isCopied ? 'Link copied' : 'Link to this view'} kind="small" onClose={onClose}>
      <input
        readOnly
        autofocus
        aria-label="Link"
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <p>
        It carries the {session.record.source ? "file's address" : 'seed'}, this {camera ? 'camera' : 'place'}, the time
        of day and the weather, but no edits. To share what you built, export the world, or see Invite.
      </p>
    </Dialog>
  );
}
