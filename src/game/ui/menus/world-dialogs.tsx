import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../engine/storage/world-defaults';
import type { Source } from '../../../engine/storage/world-record';
import { randomText } from '../../saves/library';
import type { ChosenFiles } from '../../../io/chosen-files';
import {
  DEFAULT_CAVE_BIAS,
  GENERATOR_VERSIONS,
  LATEST_GENERATOR,
  TERRAINS,
  type WorldOptions,
} from '../../../engine/world/generator';
import { Dialog } from '../dialog';
import { FileButton } from '../file-button';
import { Choice, Slider, TextField } from './fields';

const DEFAULT_NAME = 'New world';

function describeCaves(bias: number): string {
  return `${bias.toFixed(2)}: ${bias < 0.08 ? 'vast' : bias < 0.17 ? 'winding' : bias < 0.3 ? 'sparse' : 'hardly any'}`;
}

function submitting(act: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}

export function NewWorldDialog({
  onClose,
  onCreate,
}: {
  onClose(): void;
  onCreate(name: string, options: WorldOptions): void;
}): JSX.Element {
  const [name, setName] = useState('');
  const [seed, setSeed] = useState('');
  const [caveBias, setCaveBias] = useState(DEFAULT_CAVE_BIAS);
  const [terrain, setTerrain] = useState<WorldOptions['terrain']>('natural');
  const [generator, setGenerator] = useState(LATEST_GENERATOR);
  return (
    <Dialog title="New world" kind="small" onClose={onClose}>
      <form
        class="fields"
        onSubmit={submitting(() =>
          onCreate(name.trim() || DEFAULT_NAME, { seed: seed.trim() || randomText(), caveBias, terrain, generator }),
        )}
      >
        <TextField
          label="Name"
          value={name}
          onChange={setName}
          placeholder={DEFAULT_NAME}
          maxLength={MAX_NAME_LENGTH}
          autofocus
        />
        <TextField label="Seed" value={seed} onChange={setSeed} placeholder="Blank for a random one" />
        <Choice<WorldOptions['terrain']> label="Terrain" value={terrain} choices={TERRAINS} onChange={setTerrain} />
        {terrain === 'natural' && (
          <Slider
            label="Cave bias"
            value={caveBias}
            min={0}
            max={0.4}
            step={0.01}
            describe={describeCaves}
            onChange={setCaveBias}
          />
        )}
        {terrain === 'natural' && (
          <Choice<WorldOptions['generator']>
            label="Generator"
            value={generator}
            choices={GENERATOR_VERSIONS}
            describe={(version) => `${version}: ${version === LATEST_GENERATOR ? 'latest' : 'classic'}`}
            onChange={setGenerator}
          />
        )}
        <button class="primary">Create</button>
      </form>
    </Dialog>
  );
}

export function RenameDialog({
  name: old,
  onClose,
  onRename,
}: {
  name: string;
  onClose(): void;
  onRename(name: string): void;
}): JSX.Element {
  const [name, setName] = useState(old);
  return (
    <Dialog title="Rename" kind="small" onClose={onClose}>
      <form class="fields" onSubmit={submitting(() => onRename(name.trim() || old))}>
        <TextField label="Name" value={name} onChange={setName} maxLength={MAX_NAME_LENGTH} autofocus />
        <button class="primary">Save</button>
      </form>
    </Dialog>
  );
}

export function SourceDialog({
  source,
  onClose,
  onChoose,
}: {
  source: Source;
  onClose(): void;
  onChoose(chosen: ChosenFiles[]): void;
}): JSX.Element {
  return (
    <Dialog title="Source" kind="small" onClose={onClose}>
      <p>
        Your edits lie over the {source.kind} “<bdi>{source.name}</bdi>”. They can lie over another, such as a later
        version of it.
      </p>
      <div class="buttons even">
        <FileButton primary onChoose={onChoose}>
          Choose a file
        </FileButton>
        {source.kind === 'world' && (
          <FileButton picksFolder onChoose={onChoose}>
            Choose a folder
          </FileButton>
        )}
      </div>
    </Dialog>
  );
}

export function DeleteDialog({
  name,
  onClose,
  onDelete,
}: {
  name: string;
  onClose(): void;
  onDelete(): void;
}): JSX.Element {
  return (
    <Dialog title="Delete this world?" kind="small" onClose={onClose}>
      <p>
        “<bdi>{name}</bdi>” and all that was built in it will be gone for good.
      </p>
      <div class="buttons">
        <button autofocus onClick={onClose}>
          Keep it
        </button>
        <button class="danger" onClick={onDelete}>
          Delete for good
        </button>
      </div>
    </Dialog>
  );
}
