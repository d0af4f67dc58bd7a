import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SingleFlight } from '../../../core/single-flight';
import type { App } from '../../app';
import { downloadWorld } from '../../files/downloads';
import { DATE_FORMAT, type WorldEntry } from '../../saves/library';
import { LATEST_GENERATOR } from '../../../engine/world/generator';
import { Dialog } from '../dialog';
import { FileButton } from '../file-button';
import { OutcomeList, useOutcomes } from '../outcome-list';
import { DeleteDialog, NewWorldDialog, RenameDialog, SourceDialog } from './world-dialogs';

/** A large world is slow to copy, and its button may be pressed again meanwhile. */
const jobs = new SingleFlight();

function Thumbnail({ jpeg }: { jpeg: Uint8Array }): JSX.Element {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = jpeg.length > 0 ? URL.createObjectURL(new Blob([jpeg.slice()], { type: 'image/jpeg' })) : undefined;
    setUrl(made);
    return () => made && URL.revokeObjectURL(made);
  }, [jpeg]);
  return <span class="thumbnail">{url && <img src={url} alt="" />}</span>;
}

export function dimensionTitle(id: string): string {
  return id.replace(/^minecraft:(.)/, (_, first: string) => first.toUpperCase()).replaceAll('_', ' ');
}

function describe({ record, problem }: WorldEntry): string {
  if (!record) return problem ?? '';
  const { terrain, seed, generator } = record.options;
  const { source } = record;
  const origin = source
    ? [source.name, source.dimension && dimensionTitle(source.dimension)]
    : terrain === 'flat'
      ? ['Flat']
      : [`Seed ${seed}`, generator !== LATEST_GENERATOR && `Generator ${generator}`];
  return [...origin, DATE_FORMAT.format(record.playedAt)].filter(Boolean).join(' · ');
}

export function WorldList({ app, onClose }: { app: App; onClose(): void }): JSX.Element {
  const { library } = app;
  const [entries, setEntries] = useState<WorldEntry[] | null>(null);
  const { outcomes, attempt: report } = useOutcomes();
  const [dialog, setDialog] = useState<
    { name: 'new' } | { name: 'rename' | 'source' | 'delete'; entry: WorldEntry } | null
  >(null);

  /** Does something to the library, says how that went, and shows the list as it then is. */
  function attempt(change: () => Promise<unknown>, tellsOutcome = false): void {
    const outcome = change().then((result) => (tellsOutcome ? result : null));
    report(outcome.finally(async () => setEntries(await library.list())));
  }

  function confirm(change: () => Promise<unknown>): void {
    setDialog(null);
    attempt(change);
  }

  const duplicate = ({ id }: WorldEntry): void =>
    attempt(() => jobs.run(`duplicate ${id}`, () => library.duplicate(id)));
  const download = ({ id }: WorldEntry): void =>
    attempt(
      () => jobs.run(`export ${id}`, async () => downloadWorld(await library.contents(id), library.sources)),
      true,
    );
  useEffect(() => attempt(async () => {}), []);

  return (
    <>
      <Dialog title="Worlds" kind="large" onClose={onClose}>
        <div class="buttons">
          <button class="primary" autofocus onClick={() => setDialog({ name: 'new' })}>
            New world
          </button>
          <FileButton onChoose={(chosen) => attempt(() => app.files.import(chosen), true)}>Import</FileButton>
        </div>
        <OutcomeList outcomes={outcomes} />
        <ul class="worlds scrolls">
          {entries?.length === 0 && <p class="note centred">No worlds yet. Make one, or drop a file here.</p>}
          {entries?.map((entry) => (
            <li key={entry.id}>
              <button class="world" disabled={!entry.record} onClick={() => void app.playWorld(entry.id)}>
                <Thumbnail jpeg={entry.thumbnail} />
                <strong>{entry.name}</strong>
                <small class={entry.record ? 'note' : 'problem'}>{describe(entry)}</small>
              </button>
              <div class="tabs">
                {entry.record && (
                  <>
                    <button onClick={() => setDialog({ name: 'rename', entry })}>Rename</button>
                    <button onClick={() => duplicate(entry)}>Duplicate</button>
                    <button onClick={() => download(entry)}>Export</button>
                    {entry.record.source && (
                      <button onClick={() => setDialog({ name: 'source', entry })}>Source</button>
                    )}
                  </>
                )}
                <button onClick={() => setDialog({ name: 'delete', entry })}>Delete</button>
              </div>
            </li>
          ))}
        </ul>
      </Dialog>
      {dialog?.name === 'new' && (
        <NewWorldDialog
          onClose={() => setDialog(null)}
          onCreate={(name, options) => confirm(async () => app.playWorld(await library.create(name, options)))}
        />
      )}
      {dialog?.name === 'rename' && (
        <RenameDialog
          name={dialog.entry.name}
          onClose={() => setDialog(null)}
          onRename={(name) => confirm(() => library.rename(dialog.entry.id, name))}
        />
      )}
      {dialog?.name === 'source' && dialog.entry.record?.source && (
        <SourceDialog
          source={dialog.entry.record.source}
          onClose={() => setDialog(null)}
          onChoose={(chosen) => confirm(() => app.files.openUnder(dialog.entry.id, chosen))}
        />
      )}
      {dialog?.name === 'delete' && (
        <DeleteDialog
          name={dialog.entry.name}
          onClose={() => setDialog(null)}
          onDelete={() => confirm(() => library.remove(dialog.entry.id))}
        />
      )}
    </>
  );
}
