import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { App } from '../../app';
import { packsOf } from '../../packs/packs';
import { fromUrl } from '../../../compat/loading/fetch-files';
import type { ChosenFiles } from '../../../io/chosen-files';
import { FileButton } from '../file-button';
import { OutcomeList, useOutcomes } from '../outcome-list';
import { BufferChoice, CompilingLine, ShaderErrors } from '../shader-status';
import { useStore } from '../use-store';
import { Choice } from './fields';
import { ShaderOptions } from './shader-options';

const STARTER_URL = 'examples/sunhewn-starter.zip';
const MOST_LISTED = 20;

export function ShaderPackList({ app }: { app: App }): JSX.Element {
  const [packs, { files }] = [packsOf(app).shaders, app];
  const { names, chosen, drawn, menu, options, adjustments, warnings } = useStore(packs);
  const { outcomes, attempt } = useOutcomes();
  const starterButton = useRef<HTMLButtonElement>(null);

  const add = (chosen: ChosenFiles[]): void => attempt(files.addPacks('shaderPack', chosen), 'Reading…');

  function remove(name: string): void {
    // The button that was pressed goes, and the keyboard must not lose its place.
    starterButton.current?.focus();
    attempt(packs.remove(name));
  }

  return (
    <>
      <div class="buttons">
        <FileButton onChoose={add}>Add a zip</FileButton>
        <FileButton picksFolder onChoose={add}>
          Add a folder
        </FileButton>
        <button
          ref={starterButton}
          onClick={() => attempt(fromUrl(STARTER_URL).then((starter) => files.addPacks('shaderPack', [starter])))}
        >
          Try the starter pack
        </button>
      </div>
      <OutcomeList outcomes={outcomes}>
        An OptiFine or Iris shader pack draws the world in place of Sunhewn’s own effects.
      </OutcomeList>
      {names.length > 0 && (
        <Choice
          label="Shader pack"
          value={chosen ?? ''}
          choices={['', ...names]}
          describe={(name) => name || 'None'}
          onChange={(name) => packs.choose(name || null)}
        />
      )}
      {drawn !== null && <BufferChoice packs={packs} />}
      <div class="shader-state">
        <CompilingLine packs={packs} />
        <ShaderErrors packs={packs} most={MOST_LISTED} hasButtons />
        {adjustments.map(({ message }) => (
          <p key={message} class="note">
            {message}
          </p>
        ))}
      </div>
      {menu && menu.options.size > 0 && (
        <ShaderOptions
          key={chosen}
          menu={menu}
          values={options}
          adjustments={adjustments}
          onChange={(values) => packs.setOptions(values)}
        />
      )}
      {warnings.length > 0 && (
        <details>
          <summary>What was ignored</summary>
          {warnings.slice(0, MOST_LISTED).map((warning) => (
            <p key={warning} class="note">
              {warning}
            </p>
          ))}
        </details>
      )}
      {chosen !== null && <button onClick={() => remove(chosen)}>Remove {chosen}</button>}
    </>
  );
}
