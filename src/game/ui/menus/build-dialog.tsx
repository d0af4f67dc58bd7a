import type { JSX } from 'preact';
import type { App } from '../../app';
import type { Session } from '../../session';
import { bindingName } from '../code-names';
import { Dialog } from '../dialog';
import { FileButton } from '../file-button';

export function BuildDialog({ app, session, onClose }: { app: App; session: Session; onClose(): void }): JSX.Element {
  function select(): void {
    session.report(session.tools.markCorner());
    session.resume();
  }
  return (
    <Dialog title="Schematics" kind="small" onClose={onClose}>
      <div class="buttons even">
        <FileButton primary onChoose={(chosen) => [onClose(), void app.files.open(chosen, true)]}>
          Paste a schematic
        </FileButton>
        <button onClick={select}>Select a box</button>
      </div>
      <p class="note">
        A selection starts at the block that you aim at, and can be exported or copied. In play,{' '}
        {bindingName(app.preferences.value.bindings, 'select', false)} marks its corners.
      </p>
    </Dialog>
  );
}
