import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../game/app';
import { describeStorageFailure } from '../../game/saves/world-storage';
import type { ChosenFiles } from '../../protocol/chosen-files';
import { FileButton } from '../file-button';
import { useStore } from '../use-store';
import { Toggle } from './fields';

export function PackList({ app: { packs } }: { app: App }): JSX.Element {
  const { packs: list, warnings } = useStore(packs);
  const [status, setStatus] = useState<{ text: string; isProblem: boolean } | null>(null);

  function attempt(change: Promise<unknown>): void {
    change.then(
      () => setStatus(null),
      (error: unknown) => setStatus({ text: describeStorageFailure(error), isProblem: true }),
    );
  }

  function add(chosen: ChosenFiles[]): void {
    setStatus({ text: 'Reading…', isProblem: false });
    attempt(chosen.reduce((last: Promise<unknown>, files) => last.then(() => packs.add(files)), Promise.resolve()));
  }

  return (
    <>
      <div class="buttons">
        <FileButton onChoose={add}>Add a zip or jar</FileButton>
        <FileButton picksFolder onChoose={add}>
          Add a folder
        </FileButton>
      </div>
      <p class={status?.isProblem ? 'problem' : 'note'} role={status?.isProblem ? 'alert' : 'status'}>
        {status?.text ??
          'Minecraft Java resource packs, or your own client jar. One that is higher covers those below.'}
      </p>
      {list.toReversed().map(({ name, description, isOn }, place) => (
        <div key={name} class="pack">
          <Toggle label={name} value={isOn} onChange={(value) => attempt(packs.turn(name, value))} />
          <p class="note">{description}</p>
          <div class="tabs">
            {place > 0 && <button onClick={() => attempt(packs.raise(name))}>Move up</button>}
            <button onClick={() => attempt(packs.remove(name))}>Remove</button>
          </div>
        </div>
      ))}
      {warnings.map((warning) => (
        <p key={warning} class="note problem">
          {warning}
        </p>
      ))}
    </>
  );
}
