// Which save a Minecraft file opens, and what the player is asked about that. Loaded only when one is opened.
import { type Source, sourceKey } from '../../formats/world-record';
import type { ChosenFiles } from '../../protocol/chosen-files';
import type { StartHost } from '../../protocol/host-messages';
import type { Questions } from '../questions';
import { canReplace, changeSource } from '../saves/change-source';
import { DATE_FORMAT, type Library, type WorldOnSource } from '../saves/library';
import type { WorldSave } from '../saves/world-save';
import { fingerprintOf } from './fingerprint';
import type { FoundSource } from './identify';
import { resembles } from './resemblance';

const MAX_WORLDS_OFFERED = 3;

export interface SourceServices {
  readonly library: Library;
  readonly questions: Questions;
  readonly startHost: StartHost;
}

/** Call it once the world that was being played has closed, since it may be the same one. */
export type OpenSave = (signal: AbortSignal) => Promise<WorldSave>;

/** A Minecraft world or a schematic that the player has chosen. */
export class OfferedSource {
  private constructor(
    private readonly services: SourceServices,
    private readonly files: ChosenFiles,
    private readonly found: FoundSource,
    /** As any saves that stand on it already name it. */
    readonly source: Source,
    /** One world on each source that it resembles and could replace, or none if it is itself known. */
    private readonly kin: WorldOnSource[],
  ) {}

  static async of(services: SourceServices, files: ChosenFiles, found: FoundSource): Promise<OfferedSource> {
    const { library } = services;
    const source = { ...found.source, fingerprint: await fingerprintOf(files, found.kind) };
    const alike = await library.onSources((known) => resembles(known, source));
    for (const { source: known } of oneOnEachSource(alike)) {
      if (await isSameContent(library, known, source))
        return new OfferedSource(services, files, found, { ...source, fingerprint: known.fingerprint }, []);
    }
    const kin = oneOnEachSource(alike.filter((world) => canReplace(world.source, found.dimensions)));
    return new OfferedSource(services, files, found, source, kin);
  }

  is(known: Source | null): boolean {
    return known !== null && sourceKey(known) === sourceKey(this.source);
  }

  /** The save that stands on this very source, or else a new one. */
  readonly openAsItIs = (): Promise<WorldSave> => {
    const { library } = this.services;
    library.sources.offer(this.source, this.files);
    return library.openSource(this.found.title, this.source);
  };

  /** Asks if it resembles a known source. Null if the player will not open it after all. */
  async choose(signal?: AbortSignal): Promise<OpenSave | null> {
    const { kind, name } = this.source;
    // Nobody would miss where they last stood in a schematic that they never edited.
    const kin = this.kin.filter(({ hasEdits }) => kind === 'world' || hasEdits);
    if (kin.length === 0) return this.openAsItIs;
    return this.services.questions.ask<OpenSave>({
      title: 'Carry on with your edits?',
      text: `“${name}” resembles a ${kind} that you have opened before. It may be a later version, or a backup.`,
      choices: [
        ...kin.slice(0, MAX_WORLDS_OFFERED).map(({ id, record, source: known }) => ({
          label: `Carry on with “${record.name}”`,
          detail: `Played ${DATE_FORMAT.format(record.playedAt)}. ${this.describeChange(known)}`,
          value: this.openUnder(id, this.openAsItIs),
        })),
        {
          label: 'Open it separately',
          detail: 'With no edits. Nothing else changes.',
          value: this.openAsItIs,
          look: 'primary',
        },
      ],
      signal,
    });
  }

  /** Asks whether to put it under a world that stands on something else. */
  async chooseFor(id: string): Promise<OpenSave | null> {
    const { library, questions } = this.services;
    const { name, source: known } = await library.readRecord(id);
    if (!known || this.is(known)) {
      library.sources.offer(this.source, this.files);
      return () => library.open(id);
    }
    const how = !resembles(known, this.source)
      ? 'does not look like'
      : known.fingerprint
        ? 'differs from'
        : 'may differ from';
    return questions.ask<OpenSave>({
      title: 'Change the source?',
      text: `“${this.source.name}” ${how} the ${known.kind} that “${name}” stands on.`,
      choices: [
        {
          label: `Carry on with “${name}”`,
          detail: this.describeChange(known),
          value: this.openUnder(id, () => library.open(id)),
        },
        { label: 'Open it separately', detail: `“${name}” stays as it is.`, value: this.openAsItIs, look: 'primary' },
      ],
    });
  }

  private describeChange({ name }: Source): string {
    const old = name === this.source.name ? 'the earlier one' : `“${name}”`;
    return `Your edits move to this ${this.source.kind}, which replaces ${old} in this browser.`;
  }

  private openUnder(id: string, open: () => Promise<WorldSave>): OpenSave {
    const { services, source, files, found } = this;
    return async (signal) => {
      await changeSource(
        services.library,
        services.startHost,
        { id, source, files, dimensions: found.dimensions },
        signal,
      );
      return open();
    };
  }
}

function oneOnEachSource(worlds: WorldOnSource[]): WorldOnSource[] {
  const keys = worlds.map(({ source }) => sourceKey(source));
  return worlds.filter((_, place) => keys.indexOf(keys[place]) === place);
}

/** Formats 1 and 2 stored no fingerprint, but the kept copy has one. */
async function isSameContent(library: Library, known: Source, source: Source): Promise<boolean> {
  if (known.identity !== source.identity) return false;
  if (known.fingerprint) return known.fingerprint === source.fingerprint;
  const kept = await library.sources.kept(known);
  // A schematic's identity is a checksum too.
  return kept ? (await fingerprintOf(kept, known.kind)) === source.fingerprint : known.kind === 'schematic';
}
