import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Ground } from '../../../../api/common';
import { GROUNDS } from '../../../../engine/world/ground';
import type { Session } from '../../../session';
import { Choice } from '../fields';

/** Only a schematic has one, and a shared one keeps its server's. */
export function GroundField({ session }: { session: Session }): JSX.Element | null {
  const { game } = session;
  // A change takes a moment, and the field shows what was chosen meanwhile.
  const [chosen, setChosen] = useState<Ground | null>(null);
  const ground = chosen ?? game.world().ground;
  function choose(wanted: Ground): void {
    setChosen(wanted);
    session.report(game.setGround(wanted).finally(() => setChosen((last) => (last === wanted ? null : last))));
  }
  return session.save && ground && <Choice label="Ground" value={ground} choices={GROUNDS} onChange={choose} />;
}
