import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fetched } from '../../../../client/shell';
import type { SectionProps } from './section';

let loaded: FunctionComponent<SectionProps> | null = null;

/** The panel's code is fetched when it is first shown. Without it there would be no way out, so the menu opens. */
export function LazyPhotoPanel({ session, look }: SectionProps): JSX.Element | null {
  const [Panel, setPanel] = useState(() => loaded);
  useLayoutEffect(() => {
    const loading = fetched(import('./photo-panel')).then(({ PhotoPanel }) => setPanel(() => (loaded = PhotoPanel)));
    loading.catch(() => session.state.update({ mode: 'pause' }));
    session.report(loading);
  }, []);
  return Panel && <Panel session={session} look={look} />;
}
