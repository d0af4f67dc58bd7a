import { InputError, messageOf } from '../../core/input-error';
import type { ChosenFiles } from '../../io/chosen-files';
import type { Launch, WorldSave } from '../../client/shell';
import type { Notices } from '../notices';
import type { LazyPacks } from '../packs/lazy-packs';
import type { Opening, Screen } from '../screens';
import { fromUrl } from '../../compat/loading/fetch-files';
import type { Identified } from '../../compat/loading/identify';
import type { OfferedSource, OpenSave, SourceServices } from './open-source';
import { type Outcome, Outcomes } from './outcomes';
import { pasteInTurn } from './paste-in-turn';

/** More outcomes than this are listed in a dialog. */
const MOST_IN_A_NOTICE = 3;

/** What opening a file needs of the game. */
export interface Destination extends SourceServices {
  readonly value: { screen: Screen };
  readonly packs: LazyPacks;
  readonly notices: Notices;
  /** Throws, and stays, if the world that is being played cannot be saved first. */
  switchTo(openSave: (opening: Opening) => Promise<WorldSave>, launch?: Launch): Promise<void>;
}

async function identify(files: ChosenFiles, url: string | null = null, dimension?: string): Promise<Identified> {
  return (await import('../../compat/loading/identify')).identify(files, url, dimension);
}

const textOf = (outcomes: Outcome[]): string => outcomes.map(({ text }) => text).join('\n');

type PackKind = 'resourcePack' | 'shaderPack';

interface Known {
  files: ChosenFiles;
  found: Identified;
}

/** Does with each file what its kind calls for, on whichever screen is up. */
export class FileOpener {
  /** Packs are added one at a time, so that each sees the names of those before it. */
  private lastPack: Promise<unknown> = Promise.resolve();

  constructor(private readonly app: Destination) {}

  /** Says how each went. By default a schematic is pasted if a world is being played, and it is not in a showroom. */
  async open(chosen: (ChosenFiles | Promise<ChosenFiles>)[], pastes?: boolean): Promise<void> {
    this.app.notices.update({ message: null });
    const outcomes = new Outcomes((all) => this.say(all));
    await this.use(await this.identifyAll(chosen, outcomes), outcomes, pastes);
    await this.listIfMany(outcomes.all);
  }

  /** Adds each `.sunhewn` file to the list as a new world. Anything else is opened. */
  async import(chosen: ChosenFiles[]): Promise<Outcome[]> {
    const { app } = this;
    const outcomes = new Outcomes();
    const others: Known[] = [];
    for (const { files, found } of await this.identifyAll(chosen, outcomes)) {
      if (found.kind !== 'sunhewnWorld') others.push({ files, found });
      else await outcomes.attempt(files, () => app.library.importFile(found.file).then(() => `Imported ${files.name}`));
    }
    await this.use(others, outcomes, false);
    // The list that would have shown them has gone.
    if (app.value.screen.name !== 'title' && outcomes.all.length > 0) {
      this.say(outcomes.all);
      await this.listIfMany(outcomes.all);
    }
    return outcomes.all;
  }

  /** Takes each for a pack of this kind, whatever else it holds. */
  async addPacks(kind: PackKind, chosen: ChosenFiles[], outcomes = new Outcomes()): Promise<Outcome[]> {
    for (const files of chosen) {
      const add = async (): Promise<string | undefined> => {
        const { resources, shaders } = await this.app.packs.load();
        return kind === 'resourcePack' ? resources.add(files) : shaders.add(files, files === chosen.at(-1));
      };
      await (this.lastPack = this.lastPack.then(() => outcomes.attempt(files, add)));
    }
    return outcomes.all;
  }

  /** Opens the save of the world or schematic at an address. */
  async fetchSave(url: string, { job, lifetime }: Opening, launch?: Launch): Promise<WorldSave> {
    job.update({ label: 'Fetching the file' });
    const files = await fromUrl(url, lifetime.signal, (share) => job.update({ share }));
    const found = await identify(files, new URL(url, location.href).href, launch?.dimension);
    const openSave = await this.choose({ files, found }, lifetime.signal);
    if (!openSave) throw new InputError(`${files.name} was not opened.`);
    return openSave(lifetime.signal);
  }

  /** Opens a world with these files as its source, if the player agrees to that. */
  async openUnder(worldId: string, [files, ...others]: ChosenFiles[], url: string | null = null): Promise<void> {
    if (others.length > 0) throw new InputError('A world has only one source. Choose one file or folder.');
    await new Outcomes((all) => this.say(all)).attempt(files, async () => {
      const offered = await this.offered({ files, found: await identify(files, url) });
      await this.switchTo(await offered.chooseFor(worldId));
    });
  }

  private async identifyAll(chosen: (ChosenFiles | Promise<ChosenFiles>)[], outcomes: Outcomes): Promise<Known[]> {
    const known: Known[] = [];
    for (const listed of await Promise.allSettled(chosen.map((files) => Promise.resolve(files)))) {
      if (listed.status === 'rejected') outcomes.add(messageOf(listed.reason), true);
      else {
        const files = listed.value;
        await outcomes.attempt(files, async () => known.push({ files, found: await identify(files) }));
      }
    }
    return known;
  }

  private async use(known: Known[], outcomes: Outcomes, pastes: boolean | undefined): Promise<void> {
    const ofKind = (kind: PackKind): ChosenFiles[] =>
      known.flatMap(({ files, found }) => (found.kind === kind ? files : []));
    for (const kind of ['resourcePack', 'shaderPack'] as const) await this.addPacks(kind, ofKind(kind), outcomes);
    const worlds = known.filter(({ found }) => found.kind !== 'resourcePack' && found.kind !== 'shaderPack');
    const { screen } = this.app.value;
    if (screen.name === 'refused' && screen.needs && worlds.some(({ found }) => 'source' in found)) {
      const { worldId, source } = screen.needs;
      const sources = worlds.filter(({ found }) => 'source' in found);
      const likeliest = sources.find(({ found }) => 'source' in found && found.source.identity === source.identity);
      const chosen = likeliest ?? sources.find(({ found }) => found.kind === source.kind) ?? sources[0];
      for (const world of worlds) if (world !== chosen) await this.addToList(world, outcomes, chosen);
      await outcomes.attempt(chosen.files, async () =>
        this.switchTo(await (await this.offered(chosen)).chooseFor(worldId)),
      );
    } else if (
      screen.name === 'world' &&
      worlds.some(({ found }) => found.kind === 'schematic') &&
      (pastes ?? !screen.session.game.world().build)
    ) {
      for (const world of worlds) if (world.found.kind !== 'schematic') await this.addToList(world, outcomes);
      const builds = worlds.flatMap(({ files, found }) => (found.kind === 'schematic' ? files : []));
      await pasteInTurn(screen.session, builds, outcomes);
    } else if (worlds.length > 0) {
      // Only one can be open.
      const [first, ...others] = worlds;
      const { files } = first;
      // First, or it would be said to resemble a backup that came with it.
      let openSave: OpenSave | null = null;
      await outcomes.attempt(files, async () => (openSave = await this.choose(first)));
      for (const world of others) await this.addToList(world, outcomes, first);
      if (!openSave) return;
      await outcomes.attempt(files, async () => {
        await this.switchTo(openSave);
        return others.length > 0 && this.app.value.screen.name === 'world' ? `Opened ${files.name}` : undefined;
      });
    }
  }

  /** `opening` came with it and is about to be opened, so it may not be in the list yet. */
  private async addToList(known: Known, outcomes: Outcomes, opening?: Known): Promise<void> {
    const { library } = this.app;
    const { files, found } = known;
    const { screen } = this.app.value;
    const inPlay = screen.name === 'world' ? screen.session.save?.record : null;
    await outcomes.attempt(files, async () => {
      const offered = 'source' in found ? await this.offered(known) : null;
      const listedAs =
        inPlay && offered?.is(inPlay.source)
          ? inPlay.name
          : await (found.kind === 'sunhewnWorld' ? library.importedAs(found.identity) : offered?.listedAs());
      if (listedAs !== undefined) return `${files.name} is already in Worlds as “${listedAs}”`;
      if (opening && (await this.isCopyOf(opening, known))) return `${files.name} is the same as ${opening.files.name}`;
      const isWhole = await library.putAway(await (offered?.openAsItIs() ?? this.importWorld(known)));
      return `Added ${files.name} to Worlds.${isWhole ? '' : ' It is not kept, so you will be asked for it next time.'}`;
    });
  }

  private async isCopyOf(first: Known, second: Known): Promise<boolean> {
    const [a, b] = [first.found, second.found];
    if (a.kind === 'sunhewnWorld' && b.kind === 'sunhewnWorld') return a.identity === b.identity;
    if (!('source' in a && 'source' in b) || a.source.identity !== b.source.identity) return false;
    // A world shares its identity with its backups.
    return (await this.offered(first)).is((await this.offered(second)).source);
  }

  private say(outcomes: Outcome[]): void {
    this.app.notices.say(textOf(outcomes.slice(-MOST_IN_A_NOTICE)));
  }

  private async listIfMany(outcomes: Outcome[]): Promise<void> {
    if (outcomes.length <= MOST_IN_A_NOTICE) return;
    this.app.notices.update({ message: null });
    await this.app.questions.ask({
      title: 'Your files',
      text: textOf(outcomes),
      choices: [{ label: 'OK', value: true }],
    });
  }

  /** Null if the player, when asked, will not open it after all. */
  private async choose(known: Known, signal?: AbortSignal): Promise<OpenSave | null> {
    return 'source' in known.found ? (await this.offered(known)).choose(signal) : () => this.importWorld(known);
  }

  private async offered({ files, found }: Known): Promise<OfferedSource> {
    if (!('source' in found)) throw new InputError(`${files.name} is not a Minecraft world or a schematic`);
    return (await import('./open-source')).OfferedSource.of(this.app, files, found);
  }

  private async importWorld({ files, found }: Known): Promise<WorldSave> {
    const { library } = this.app;
    if (found.kind !== 'sunhewnWorld') throw new InputError(`${files.name} is a pack, not a world or a schematic`);
    return library.open(await library.importFile(found.file, found.identity));
  }

  private async switchTo(openSave: OpenSave | null): Promise<void> {
    if (openSave) await this.app.switchTo(({ lifetime }) => openSave(lifetime.signal));
  }
}
