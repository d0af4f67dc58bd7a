import { messageOf } from '../../core/input-error';
import { Store } from '../../core/store';
import type { Pack } from '../../packs/read-pack';
import type { ChosenFiles } from '../../protocol/chosen-files';
import type { PackRules } from '../../protocol/host-messages';
import { fromUrl } from '../files/choose';
import type { Preferences } from '../preferences';
import { describeStorageFailure, type WorldStorage } from '../saves/world-storage';

const MAX_WARNINGS = 200;

interface PackState {
  /** From the bottom up. Those of the link that opened the page lie on top, and are not remembered. */
  packs: { name: string; description: string; isOn: boolean }[];
  rules: PackRules | null;
  warnings: string[];
}

/** The resource packs in this browser. A pack goes by its file's name, so a newer copy takes an older one's place. */
export class ResourcePacks extends Store<PackState> {
  /** Resolves once the packs that were on at the start are in force. It never rejects. */
  readonly ready: Promise<void>;
  private readonly loaded = new Map<string, Pack>();
  private readonly fromLink = new Set<string>();
  private queue: Promise<unknown>;

  constructor(
    private readonly storage: WorldStorage,
    private readonly preferences: Store<Preferences>,
    linkUrls: string[],
    private readonly say: (message: string) => void,
  ) {
    super({ packs: preferences.value.resourcePacks, rules: null, warnings: [] });
    this.queue = this.ready = this.start(linkUrls).catch((error: unknown) => say(messageOf(error)));
  }

  /** Returns what to tell the player. */
  async add(files: ChosenFiles): Promise<string> {
    const pack = await (await import('./apply-packs')).readPackFiles(files);
    const problem = await this.storage.keep('packs', pack.name, pack).then(() => '', describeStorageFailure);
    this.fromLink.delete(pack.name);
    await this.arrange(this.putOnTop(pack, this.value.packs), true);
    const { length } = this.value.warnings;
    const notes = [
      problem && `It will not be remembered. ${problem}`,
      length > 0 && `Settings lists ${length} warnings.`,
    ];
    return [`Using the resource pack ${pack.name}.`, ...notes].filter(Boolean).join(' ');
  }

  turn(name: string, isOn: boolean): Promise<void> {
    return this.arrange(this.value.packs.map((pack) => (pack.name === name ? { ...pack, isOn } : pack)));
  }

  /** Swaps a pack with the one above it. */
  raise(name: string): Promise<void> {
    const { packs } = this.value;
    const place = packs.findIndex((pack) => pack.name === name);
    return this.arrange(packs.toSpliced(place, 2, ...packs.slice(place, place + 2).reverse()));
  }

  async remove(name: string): Promise<void> {
    this.loaded.delete(name);
    await this.arrange(this.value.packs.filter((pack) => pack.name !== name));
    if (!this.fromLink.has(name)) await this.storage.keep('packs', name, undefined);
  }

  private async start(linkUrls: string[]): Promise<void> {
    let { packs } = this.value;
    for (const url of linkUrls) {
      try {
        const pack = await (await import('./apply-packs')).readPackFiles(await fromUrl(url));
        if (!packs.some(({ name }) => name === pack.name)) this.fromLink.add(pack.name);
        packs = this.putOnTop(pack, packs);
      } catch (error) {
        this.say(messageOf(error));
      }
    }
    this.update({ packs });
    if (packs.some(({ isOn }) => isOn)) await this.apply(false);
  }

  private putOnTop(pack: Pack, packs: PackState['packs']): PackState['packs'] {
    const { name, description } = pack;
    this.loaded.set(name, pack);
    return [...packs.filter((other) => other.name !== name), { name, description, isOn: true }];
  }

  private arrange(packs: PackState['packs'], checks = false): Promise<void> {
    this.update({ packs });
    this.preferences.update({ resourcePacks: packs.filter(({ name }) => !this.fromLink.has(name)) });
    const applied = this.queue.then(() => this.apply(checks));
    this.queue = applied.catch(() => {});
    return applied;
  }

  /** With `checks`, every broken file is found now, and not only as its block is met. */
  private async apply(checks: boolean): Promise<void> {
    const { applyPacks, checkPacks } = await import('./apply-packs');
    const warn = (warning: string): void => {
      const { warnings } = this.value;
      if (warnings.length < MAX_WARNINGS && !warnings.includes(warning))
        this.update({ warnings: [...warnings, warning] });
    };
    this.update({ warnings: [] });
    const inUse: Pack[] = [];
    for (const { name } of this.value.packs.filter(({ isOn }) => isOn)) {
      const pack = this.loaded.get(name) ?? (await this.storage.readKept<Pack>('packs', name).catch(() => undefined));
      if (pack) this.loaded.set(name, inUse[inUse.push(pack) - 1]);
      else warn(`${name} is no longer in this browser. Add it again.`);
    }
    const stack = await applyPacks(inUse, warn);
    this.update({ rules: stack && { models: stack.models, colorMaps: stack.colorMaps } });
    if (stack && checks) checkPacks(stack);
  }
}
