import type { JSX } from 'preact';
import type { App } from '../../app';
import { packsOf } from '../../packs/packs';
import type { ChosenFiles } from '../../../io/chosen-files';
import { FileButton } from '../file-button';
import { OutcomeList, useOutcomes } from '../outcome-list';
import { useStore } from '../use-store';
import { Toggle } from './fields';

export function PackList({ app }: { app: App }): JSX.Element {
  const [packs, { files }] = [packsOf(app).resources, app];
  const { packs: list, warnings } = useStore(packs);
  const { outcomes, attempt } = useOutcomes();
  const add = (chosen: ChosenFiles[]): void => attempt(files.addPacks('resourcePack', chosen), 'Reading…');

  return (
    <>
      <div class="buttons">
        <FileButton onChoose={add}>Add a zip or jar</FileButton>
        <FileButton picksFolder onChoose={add}>
          Add a folder
        </FileButton>
      </div>
      <OutcomeList outcomes={outcomes}>
        Minecraft Java resource packs, or your own client jar. One that is higher covers those below.
      </OutcomeList>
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
