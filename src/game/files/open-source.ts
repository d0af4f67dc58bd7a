// Which save a Minecraft file opens, and what the player is asked about that. Loaded only when one is opened.
import { type Source, sourceKey } from '../../engine/storage/world-record';
import type { ChosenFiles } from '../../io/chosen-files';
import type { StartHost } from '../../protocol/host-messages';
import type { Questions } from '../questions';
import { canReplace, changeSource, checkCanReplace } from '../saves/change-source';
import type { Library, WorldOnSource } from '../saves/library';
import { describeSave, MAX_WORLDS_OFFERED, whichSave } from '../saves/which-save';
import type { WorldSave } from '../../client/shell';
import { fingerprintOf } from '../../compat/loading/fingerprint';
import type { FoundSource } from '../../compat/loading/identify';
import { resembles } from './resemblance';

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
    /** The worlds on the sources that it resembles and could replace, or none if it is itself known. */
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
    const kin = alike.filter((world) => canReplace(world.source, found.dimensions));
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

  /** The name of a world that stands on it already. If that one's copy of it has been lost, this takes its place. */
  async listedAs(): Promise<string | undefined> {
    const { library } = this.services;
    const listed = (await library.onSource(this.source)).at(0);
    if (!listed) return undefined;
    library.sources.offer(this.source, this.files);
    await library.sources.keep(this.source);
    return listed.record.name;
  }

  /** Asks if it resembles a known source, or has been edited in several saves. Null if the player will not open it after all. */
  async choose(signal?: AbortSignal): Promise<OpenSave | null> {
    const { kind, name } = this.source;
    // Nobody would miss where they last stood in a schematic that they never edited.
    const saves = groupDimensions(this.kin).filter(([first]) => kind === 'world' || first.editedChunks > 0);
    if (saves.length === 0) return this.chooseOwnSave(signal);
    return this.services.questions.ask<OpenSave>({
      title: 'Carry on with your edits?',
      text: `“${name}” resembles a ${kind} that you have opened before. It may be a later version, or a backup.`,
      choices: [
        ...saves.slice(0, MAX_WORLDS_OFFERED).map((parts) => ({
          label: `Carry on with “${parts[0].record.name}”`,
          detail: `${describeSave(parts)} ${this.describeChange(parts[0].source, parts[0].editedChunks > 0)}`,
          value: this.openUnder(parts[0].id, this.openAsItIs),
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
    checkCanReplace(name, known, this.source, this.found.dimensions);
    const how = !resembles(known, this.source)
      ? 'does not look like'
      : known.fingerprint
        ? 'differs from'
        : 'may differ from';
    const answer = await questions.ask<OpenSave>({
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
    return answer === this.openAsItIs ? this.chooseOwnSave() : answer;
  }

  private async chooseOwnSave(signal?: AbortSignal): Promise<OpenSave | null> {
    const { services, source, files, found } = this;
    const open = await whichSave(services, found.title, source, signal);
    if (open) services.library.sources.offer(source, files);
    return open;
  }

  private describeChange({ name }: Source, hasEdits = true): string {
    const old = name === this.source.name ? 'the earlier one' : `“${name}”`;
    return `${hasEdits ? 'Your edits move' : 'It moves'} to this ${this.source.kind}, which replaces ${old} in this browser.`;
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

/**
 * Gathers each save's dimensions, which share its source and its name. One with no edits is left out if an earlier one
 * stands on its source.
 */
function groupDimensions(worlds: WorldOnSource[]): WorldOnSource[][] {
  const saves: WorldOnSource[][] = [];
  for (const world of worlds) {
    const onSameSource = saves.filter(([{ source }]) => sourceKey(source) === sourceKey(world.source));
    const save = onSameSource.find(([{ record }]) => record.name === world.record.name);
    if (save) save.push(world);
    else if (world.editedChunks > 0 || onSameSource.length === 0) saves.push([world]);
  }
  return saves;
}

/** Formats 1 and 2 stored no fingerprint, but the kept copy has one. */
async function isSameContent(library: Library, known: Source, source: Source): Promise<boolean> {
  if (known.identity !== source.identity) return false;
  if (known.fingerprint) return known.fingerprint === source.fingerprint;
  const kept = await library.sources.kept(known);
  // A schematic's identity is a checksum too.
  return kept ? (await fingerprintOf(kept, known.kind)) === source.fingerprint : known.kind === 'schematic';
}
