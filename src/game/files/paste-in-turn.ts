import type { ChosenFiles } from '../../io/chosen-files';
import type { Session } from '../session';
import type { Outcomes } from './outcomes';

/** Offers each build for pasting once the one before it has been pasted or cancelled. */
export async function pasteInTurn(session: Session, builds: ChosenFiles[], outcomes: Outcomes): Promise<void> {
  const { tools, world, photoMode } = session;
  let isInterrupted = false;
  for (const [place, files] of builds.entries()) {
    const next = builds.at(place + 1);
    if (isInterrupted) {
      outcomes.add(`${files.name} was not pasted`, true);
      continue;
    }
    const isOffered = await outcomes.attempt(files, async () => {
      const notes = await session.pasteFile(files);
      if (builds.length === 1) return notes;
      return [`Pasting ${files.name}${next ? `, and then ${next.name}` : ''}.`, notes].filter(Boolean).join(' ');
    });
    if (!isOffered || !next) continue;
    await tools.when(({ pasting }) => !pasting, world.signal);
    // That it is being pasted is no longer true.
    outcomes.all.pop();
    // The player has left, or has taken up something else.
    const { corner, selection, pasting } = tools.value;
    isInterrupted = world.signal.aborted || photoMode.hasCamera || Boolean(corner ?? selection ?? pasting);
  }
}
