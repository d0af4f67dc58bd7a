import { InputError } from '../../core/input-error';
import type { Store } from '../../core/store';
import type { ShaderPackFiles } from '../../compat/shader-packs/describe/plan';
import type { Preferences } from '../preferences/preferences';
import type { WorldStorage } from '../../client/shell';

/** They share a shelf with resource packs, whose names are file names and so have no slash. */
const keyOf = (name: string): string => `shaders/${name}`;

type Entry = Preferences['shaderPacks'][number];

/** The shader packs in this browser, and the options chosen in each. */
export class ShaderLibrary {
  /** Those that last only as long as the page. Each stands in for any stored pack of its name. */
  private readonly held = new Map<string, ShaderPackFiles>();
  private lastRead: { pack: ShaderPackFiles; storedAt?: number } | null = null;

  constructor(
    private readonly storage: WorldStorage,
    private readonly preferences: Store<Preferences>,
  ) {}

  get names(): string[] {
    const kept = this.preferences.value.shaderPacks.filter(({ isKept }) => isKept).map(({ name }) => name);
    return [...new Set([...kept, ...this.held.keys()])].sort();
  }

  hold(pack: ShaderPackFiles): void {
    this.held.set(pack.name, pack);
  }

  isHeld(name: string): boolean {
    return this.held.has(name);
  }

  letGo(name: string): void {
    this.held.delete(name);
  }

  /** If it cannot be stored, it is still held. */
  async keep(pack: ShaderPackFiles): Promise<void> {
    const { name } = pack;
    this.hold(pack);
    await this.storage.keep('packs', keyOf(name), pack);
    const storedAt = Date.now();
    this.lastRead = { pack, storedAt };
    this.note(name, { isKept: true, storedAt });
    this.letGo(name);
  }

  async findKept(name: string): Promise<ShaderPackFiles | undefined> {
    const { isKept, storedAt } = this.entryOf(name);
    if (!isKept) return undefined;
    if (this.lastRead?.pack.name === name && this.lastRead.storedAt === storedAt) return this.lastRead.pack;
    const pack = await this.storage.readKept<ShaderPackFiles>('packs', keyOf(name));
    if (pack) this.lastRead = { pack, storedAt };
    return pack;
  }

  async find(name: string): Promise<ShaderPackFiles> {
    const pack = this.held.get(name) ?? (await this.findKept(name));
    if (!pack) throw new InputError(`${name} is no longer in this browser. Add it again.`);
    return pack;
  }

  async remove(name: string): Promise<void> {
    this.letGo(name);
    this.preferences.update({ shaderPacks: this.preferences.value.shaderPacks.filter((pack) => pack.name !== name) });
    await this.storage.keep('packs', keyOf(name), undefined);
  }

  entryOf(name: string): Entry {
    return (
      this.preferences.value.shaderPacks.find((pack) => pack.name === name) ?? { name, isKept: false, options: {} }
    );
  }

  note(name: string, changes: Partial<Entry>): void {
    const others = this.preferences.value.shaderPacks.filter((pack) => pack.name !== name);
    this.preferences.update({ shaderPacks: [...others, { ...this.entryOf(name), ...changes }] });
  }
}
