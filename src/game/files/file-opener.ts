import { InputError } from '../../core/input-error';
import type { ChosenFiles } from '../../protocol/chosen-files';
import type { Launch } from '../../protocol/launch';
import type { Notices } from '../notices';
import type { ResourcePacks } from '../packs/resource-packs';
import type { Library } from '../saves/library';
import type { WorldSave } from '../saves/world-save';
import { describeStorageFailure } from '../saves/world-storage';
import type { Opening, Screen } from '../screens';
import type { ShaderPacks } from '../shaders/shader-packs';
import { fromUrl } from './choose';
import type { Identified } from './identify';

/** What opening a file needs of the game. */
export interface Destination {
  readonly value: { screen: Screen };
  readonly library: Library;
  readonly packs: ResourcePacks;
  readonly shaderPacks: ShaderPacks;
  readonly notices: Notices;
  /** Throws, and stays, if the world that is being played cannot be saved first. */
  switchTo(openSave: (opening: Opening) => Promise<WorldSave>, launch?: Launch): Promise<void>;
}

async function identify(files: ChosenFiles, url: string | null = null, dimension?: string): Promise<Identified> {
  return (await import('./identify')).identify(files, url, dimension);
}

/** Does with a file what its kind calls for, on whichever screen is up. */
export class FileOpener {
  constructor(private readonly app: Destination) {}

  /** Says how each went. By default a schematic is pasted if a world is being played, and it is not on a stage. */
  async open(chosen: ChosenFiles[] | Promise<ChosenFiles[]>, pastes?: boolean): Promise<void> {
    this.app.notices.update({ message: null });
    const said: string[] = [];
    const say = (message?: string): unknown => message && said.push(message) && this.app.notices.say(said.join(' '));
    const complain = (error: unknown): void => void say(describeStorageFailure(error).replace(/(?<![.?!])$/, '.'));
    for (const files of (await Promise.resolve(chosen).catch(complain)) ?? [])
      await this.openOne(files, pastes).then(say, complain);
  }

  openUrl(url: string, launch?: Launch): Promise<void> {
    return this.app.switchTo(async ({ job, lifetime }) => {
      job.update({ label: 'Fetching the file' });
      const files = await fromUrl(url, lifetime.signal, (share) => job.update({ share }));
      return this.saveFor(files, await identify(files, new URL(url, location.href).href, launch?.dimension));
    }, launch);
  }

  /** Adds a `.sunhewn` file to the list as a new world. Anything else is opened. */
  async importOrOpen(files: ChosenFiles): Promise<string | undefined> {
    const found = await identify(files);
    if (found.kind !== 'sunhewnWorld') return this.openOne(files, false);
    await this.app.library.importFile(found.file);
    return `Imported ${files.name}`;
  }

  private async openOne(files: ChosenFiles, pastes: boolean | undefined): Promise<string | undefined> {
    const { app } = this;
    const found = await identify(files);
    const { screen } = app.value;
    if (found.kind === 'resourcePack') return app.packs.add(files);
    if (found.kind === 'shaderPack') return app.shaderPacks.add(files);
    if (screen.name === 'world' && found.kind === 'schematic' && (pastes ?? !screen.session.viewer.shape.subject))
      return screen.session.pasteFile(files);
    if (screen.name === 'refused' && screen.needs && 'source' in found) {
      if (found.source.identity !== screen.needs.identity)
        throw new InputError(`${files.name} is not the one that this world was made from`);
      app.library.sources.offer(screen.needs, files);
      screen.retry();
    } else {
      await app.switchTo(() => this.saveFor(files, found));
    }
    return undefined;
  }

  private async saveFor(files: ChosenFiles, found: Identified): Promise<WorldSave> {
    const { library } = this.app;
    if (found.kind === 'sunhewnWorld') return library.open(await library.importFile(found.file, found.identity));
    if (!('source' in found)) throw new InputError(`${files.name} is a pack, not a world or a schematic`);
    library.sources.offer(found.source, files);
    return library.openSource(found.title, found.source);
  }
}
