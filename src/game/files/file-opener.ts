import { InputError, messageOf } from '../../core/input-error';
import type { Source } from '../../formats/world-record';
import type { ChosenFiles } from '../../protocol/chosen-files';
import type { Launch } from '../../protocol/launch';
import type { Notices } from '../notices';
import type { ResourcePacks } from '../packs/resource-packs';
import type { Questions } from '../questions';
import type { Library } from '../saves/library';
import type { WorldSave } from '../saves/world-save';
import type { Opening, Screen } from '../screens';
import type { ShaderPacks } from '../shaders/shader-packs';
import { fromUrl } from './choose';
import type { Identified } from './identify';
import { type Outcome, Outcomes } from './outcomes';
import { pasteInTurn } from './paste-in-turn';

/** More outcomes than this are listed in a dialog. */
const MOST_IN_A_NOTICE = 3;

/** What opening a file needs of the game. */
export interface Destination {
  readonly value: { screen: Screen };
  readonly library: Library;
  readonly packs: ResourcePacks;
  readonly shaderPacks: ShaderPacks;
  readonly notices: Notices;
  readonly questions: Questions;
  /** Throws, and stays, if the world that is being played cannot be saved first. */
  switchTo(openSave: (opening: Opening) => Promise<WorldSave>, launch?: Launch): Promise<void>;
}

async function identify(files: ChosenFiles, url: string | null = null, dimension?: string): Promise<Identified> {
  return (await import('./identify')).identify(files, url, dimension);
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

  /** Says how each went. By default a schematic is pasted if a world is being played, and it is not on a stage. */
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
    const { packs, shaderPacks } = this.app;
    for (const files of chosen) {
      const add = (): Promise<string | undefined> =>
        kind === 'resourcePack' ? packs.add(files) : shaderPacks.add(files, files === chosen.at(-1));
      await (this.lastPack = this.lastPack.then(() => outcomes.attempt(files, add)));
    }
    return outcomes.all;
  }

  openUrl(url: string, launch?: Launch): Promise<void> {
    return this.app.switchTo(async ({ job, lifetime }) => {
      job.update({ label: 'Fetching the file' });
      const files = await fromUrl(url, lifetime.signal, (share) => job.update({ share }));
      return this.saveFor(files, await identify(files, new URL(url, location.href).href, launch?.dimension));
    }, launch);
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
      const { needs } = screen;
      let isFound = false;
      for (const world of worlds) {
        if (!('source' in world.found)) await this.addToList(world, outcomes);
        else if (await outcomes.attempt(world.files, () => this.offerAs(needs, world))) isFound = true;
      }
      if (isFound) screen.retry();
    } else if (
      screen.name === 'world' &&
      worlds.some(({ found }) => found.kind === 'schematic') &&
      (pastes ?? !screen.session.viewer.shape.subject)
    ) {
      for (const world of worlds) if (world.found.kind !== 'schematic') await this.addToList(world, outcomes);
      const builds = worlds.flatMap(({ files, found }) => (found.kind === 'schematic' ? files : []));
      await pasteInTurn(screen.session, builds, outcomes);
    } else if (worlds.length > 0) {
      // Only one can be open.
      const [{ files, found }, ...others] = worlds;
      for (const world of others) await this.addToList(world, outcomes);
      await outcomes.attempt(files, async () => {
        await this.app.switchTo(() => this.saveFor(files, found));
        return others.length > 0 && this.app.value.screen.name === 'world' ? `Opened ${files.name}` : undefined;
      });
    }
  }

  /** Gives a world the source that it has asked for. */
  private async offerAs(needs: Source, { files, found }: Known): Promise<void> {
    if (!('source' in found) || found.source.identity !== needs.identity)
      throw new InputError(`${files.name} is not the one that this world was made from`);
    this.app.library.sources.offer(needs, files);
  }

  private async addToList({ files, found }: Known, outcomes: Outcomes): Promise<void> {
    const { screen } = this.app.value;
    const inPlay = screen.name === 'world' ? screen.session.save.record.source : null;
    await outcomes.attempt(files, async () => {
      if ('source' in found && found.source.identity === inPlay?.identity) return `${files.name} is in Worlds already`;
      const isWhole = await this.app.library.putAway(await this.saveFor(files, found));
      return `Added ${files.name} to Worlds.${isWhole ? '' : ' It is not kept, so you will be asked for it next time.'}`;
    });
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

  private async saveFor(files: ChosenFiles, found: Identified): Promise<WorldSave> {
    const { library } = this.app;
    if (found.kind === 'sunhewnWorld') return library.open(await library.importFile(found.file, found.identity));
    if (!('source' in found)) throw new InputError(`${files.name} is a pack, not a world or a schematic`);
    library.sources.offer(found.source, files);
    return library.openSource(found.title, found.source);
  }
}
