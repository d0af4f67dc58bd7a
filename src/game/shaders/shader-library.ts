import { InputError } from '../../core/input-error';
import type { Store } from '../../core/store';
import type { ChosenFiles } from '../../protocol/chosen-files';
import type { OptionValues, ShaderPackFiles } from '../../shaderpack/describe/plan';
import type { Preferences } from '../preferences';
import type { WorldStorage } from '../saves/world-storage';

/** They share a shelf with resource packs, whose names are file names and so have no slash. */
const keyOf = (name: string): string => `shaders/${name}`;

/** The shader packs in this browser, and the options chosen in each. A newer copy takes an older one's place. */
export class ShaderLibrary {
  private readonly loaded = new Map<string, ShaderPackFiles>();

  constructor(
    private readonly storage: WorldStorage,
    private readonly preferences: Store<Preferences>,
  ) {}

  get names(): string[] {
    const kept = this.preferences.value.shaderPacks.filter(({ isKept }) => isKept).map(({ name }) => name);
    return [...new Set([...kept, ...this.loaded.keys()])].sort();
  }

  /** For as long as the page lasts. Returns its name. */
  async read(files: ChosenFiles): Promise<string> {
    const pack = await (await import('./load-pack')).readPackFiles(files);
    this.loaded.set(pack.name, pack);
    return pack.name;
  }

  async keep(name: string): Promise<void> {
    await this.storage.keep('packs', keyOf(name), await this.find(name));
    this.note(name, { isKept: true });
  }

  async find(name: string): Promise<ShaderPackFiles> {
    const pack = this.loaded.get(name) ?? (await this.storage.readKept<ShaderPackFiles>('packs', keyOf(name)));
    if (!pack) throw new InputError(`${name} is no longer in this browser. Add it again.`);
    // It may have been replaced or removed while it was read.
    if (!this.loaded.has(name) && this.entryOf(name).isKept) this.loaded.set(name, pack);
    return pack;
  }

  async remove(name: string): Promise<void> {
    this.loaded.delete(name);
    this.preferences.update({ shaderPacks: this.preferences.value.shaderPacks.filter((pack) => pack.name !== name) });
    await this.storage.keep('packs', keyOf(name), undefined);
  }

  entryOf(name: string): Preferences['shaderPacks'][number] {
    return (
      this.preferences.value.shaderPacks.find((pack) => pack.name === name) ?? { name, isKept: false, options: {} }
    );
  }

  note(name: string, changes: { isKept?: boolean; options?: OptionValues }): void {
    const others = this.preferences.value.shaderPacks.filter((pack) => pack.name !== name);
    this.preferences.update({ shaderPacks: [...others, { ...this.entryOf(name), ...changes }] });
  }
}
