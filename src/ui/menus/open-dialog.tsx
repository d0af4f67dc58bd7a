import type { JSX } from 'preact';
import type { App } from '../../game/app';
import type { ChosenFiles } from '../../protocol/chosen-files';
import { Dialog } from '../dialog';
import { FileButton } from '../file-button';

const EXAMPLE_URL = 'examples/lighthouse.schem';

export function OpenDialog({ app, onClose }: { app: App; onClose(): void }): JSX.Element {
  function open(chosen: ChosenFiles[]): void {
    onClose();
    void app.files.open(chosen, false);
  }
  return (
    <Dialog title="Open" kind="small" onClose={onClose}>
      <p>
        A Minecraft Java world as a folder, a zip or a region file; a <code>.schem</code>, <code>.litematic</code>,{' '}
        <code>.schematic</code> or structure <code>.nbt</code>; a resource pack; or a Sunhewn world.
      </p>
      <div class="buttons">
        <FileButton primary onChoose={open}>
          Choose a file
        </FileButton>
        <FileButton picksFolder onChoose={open}>
          Choose a folder
        </FileButton>
        <button onClick={() => void app.files.openUrl(EXAMPLE_URL)}>See an example</button>
      </div>
      <p class="note">Or drop one anywhere. Nothing is uploaded, and your files are never changed.</p>
    </Dialog>
  );
}
