import type { JSX } from 'preact';
import type { App } from '../../app';
import type { ChosenFiles } from '../../../io/chosen-files';
import { Dialog } from '../dialog';
import { FileButton } from '../file-button';
import { EXAMPLE_URL } from './example';

export function OpenDialog({ app, onClose }: { app: App; onClose(): void }): JSX.Element {
  function open(chosen: ChosenFiles[]): void {
    onClose();
    void app.files.open(chosen, false);
  }
  return (
    <Dialog title="Open" kind="small" onClose={onClose}>
      <dl class="kinds">
        <dt>Worlds</dt>
        <dd>Minecraft Java 1.12 and later: a folder, a zip or an .mca. Also .sunhewn files.</dd>
        <dt>Builds</dt>
        <dd>.schem, .litematic, .schematic and .nbt</dd>
        <dt>Packs</dt>
        <dd>Resource packs and shader packs: a folder, a zip or a client jar</dd>
      </dl>
      <div class="buttons even">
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
