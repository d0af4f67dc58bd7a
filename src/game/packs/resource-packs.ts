import { messageOf } from '../../core/input-error';
import { Store } from '../../core/store';
import type { Pack } from '../../compat/resource-packs/read-pack';
import type { ChosenFiles } from '../../io/chosen-files';
import { describeStorageFailure, pagePacks, type WorldStorage } from '../../client/shell';
import { fromUrl } from '../../compat/loading/fetch-files';
import type { Preferences } from '../preferences/preferences';
import type { Prompts } from '../questions';
import { numbered, placePack } from './place-pack';
import type { SmallCopies, SmallCopyPlatform } from '../../compat/loading/small-copies';

const MAX_WARNINGS = 200;

type Entry = Preferences['resourcePacks'][number];

interface PackState {
  /** From the bottom up. Those of the link that opened the page lie on top, and are not remembered. */
  packs: Entry[];
  warnings: string[];
}

function keyOf({ name, storedAt }: Entry): string {
  return `${name} stored at ${storedAt}`;
}

/** The resource packs in this browser, each under its file's name. */
export class ResourcePacks extends Store<PackState> {
  /** Resolves once the packs that were on at the start are in force. It never rejects. */
  readonly ready: Promise<void>;
  private readonly loaded = new Map<string, { pack: Pack; storedAt?: number }>();
  private readonly fromLink = new Set<string>();
  /** The list as this tab last wrote or read it. */
  private remembered: Entry[];
  private queue: Promise<unknown>;
  private copies: SmallCopies | undefined;

  constructor(
    private readonly platform: SmallCopyPlatform & { storage: WorldStorage },
    private readonly preferences: Store<Preferences>,
    linkUrls: string[],
    private readonly player: Prompts,
  ) {
    super({ packs: preferences.value.resourcePacks, warnings: [] });
    this.remembered = this.value.packs;
    const complain = (error: unknown): void => player.notices.say(messageOf(error));
    this.queue = this.ready = this.start(linkUrls).catch(complain);
    preferences.subscribe(() => void this.followOtherTabs().catch(complain));
  }

  /** Returns what to tell the player. */
  async add(files: ChosenFiles): Promise<string> {
    const { readPackFiles, countFaults } = await import('../../compat/loading/apply-packs');
    const read = await readPackFiles(files);
    await this.ready;
    const place = await placePack(read, this.player.questions, {
      kind: 'resource pack',
      find: (name) => this.findWhole(name),
      countFaults: () => countFaults(read),
    });
    if (!place) return `${files.name} was not added.`;
    const pack = { ...read, name: place.name };
    let problem = await this.store(pack);
    this.fromLink.delete(pack.name);
    const packs = this.putOnTop(pack);
    await this.arrange(packs, true);
    const [entry, copies] = [packs[packs.length - 1], await this.smallCopies()];
    if (!problem) copies.make(keyOf(entry), pack);
    // Chromium stores no value of over about 500 MB, but the small copy is all that is drawn.
    const small = problem ? await copies.shrink(pack) : null;
    if (small && this.entryOf(pack.name)?.storedAt === entry.storedAt) problem = await this.store(small);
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
    const isStored = !this.fromLink.has(name);
    await this.arrange(this.value.packs.filter((pack) => pack.name !== name));
    this.fromLink.delete(name);
    if (isStored) await this.platform.storage.keep('packs', name, undefined);
  }

  /** For this visit, in place of a link's packs, and over the player's own. Resolves to the warnings. */
  async useUrls(urls: string[]): Promise<string[]> {
    await this.ready;
    const packs = await Promise.all(urls.map((url) => this.readUrl(url)));
    this.update({ packs: this.value.packs.filter(({ name }) => !this.fromLink.delete(name)) });
    for (const pack of packs) this.holdForVisit(pack);
    await this.show(this.value.packs, false);
    return this.value.warnings;
  }

  private async readUrl(url: string): Promise<Pack> {
    return (await this.smallCopies()).read(await fromUrl(url));
  }

  private holdForVisit(pack: Pack): void {
    // A stored pack of the same name is another pack.
    let { name } = pack;
    for (let number = 2; this.entryOf(name); number++) name = numbered(pack.name, number);
    this.fromLink.add(name);
    this.update({ packs: this.putOnTop({ ...pack, name }) });
  }

  private async start(linkUrls: string[]): Promise<void> {
    for (const url of linkUrls) {
      try {
        this.holdForVisit(await this.readUrl(url));
      } catch (error) {
        this.player.notices.say(messageOf(error));
      }
    }
    if (this.value.packs.some(({ isOn }) => isOn)) await this.apply(false);
  }

  private async followOtherTabs(): Promise<void> {
    const { resourcePacks } = this.preferences.value;
    if (resourcePacks === this.remembered) return;
    this.remembered = resourcePacks;
    for (const { name } of resourcePacks) this.fromLink.delete(name);
    await this.show([...resourcePacks, ...this.value.packs.filter(({ name }) => this.fromLink.has(name))], false);
  }

  private entryOf(name: string): Entry | undefined {
    return this.value.packs.find((entry) => entry.name === name);
  }

  private async find(name: string): Promise<Pack | undefined> {
    const entry = this.entryOf(name);
    if (!entry) return undefined;
    const { storedAt } = entry;
    const loaded = this.loaded.get(name);
    if (loaded && loaded.storedAt === storedAt) return loaded.pack;
    const pack = await (await this.smallCopies()).find(keyOf(entry), () => this.readStored(name));
    if (pack && this.loaded.get(name) === loaded) this.loaded.set(name, { pack, storedAt });
    return pack;
  }

  /** As it was added, to be compared with another. */
  private async findWhole(name: string): Promise<Pack | undefined> {
    const pack = await this.find(name);
    return (pack?.shrunkBy && !this.fromLink.has(name) && (await this.readStored(name))) || pack;
  }

  /** Returns why it could not, or nothing. */
  private store(pack: Pack): Promise<string> {
    return this.platform.storage.keep('packs', pack.name, pack).then(() => '', describeStorageFailure);
  }

  private readStored(name: string): Promise<Pack | undefined> {
    return this.platform.storage.readKept<Pack>('packs', name);
  }

  private async smallCopies(): Promise<SmallCopies> {
    const { SmallCopies } = await import('../../compat/loading/apply-packs');
    return (this.copies ??= new SmallCopies(this.platform));
  }

  private putOnTop(pack: Pack): Entry[] {
    const { name, description } = pack;
    const storedAt = Date.now();
    this.loaded.set(name, { pack, storedAt });
    return [...this.value.packs.filter((other) => other.name !== name), { name, description, isOn: true, storedAt }];
  }

  private arrange(packs: Entry[], checks = false): Promise<void> {
    const shown = this.show(packs, checks);
    this.remembered = packs.filter(({ name }) => !this.fromLink.has(name));
    this.preferences.update({ resourcePacks: this.remembered });
    return shown;
  }

  private show(packs: Entry[], checks: boolean): Promise<void> {
    this.update({ packs });
    for (const name of this.loaded.keys()) if (!this.entryOf(name)) this.loaded.delete(name);
    const applied = this.queue.then(() => this.apply(checks));
    this.queue = applied.catch(() => {});
    return applied;
  }

  /** With `checks`, every broken file is found now, and not only as its block is met. */
  private async apply(checks: boolean): Promise<void> {
    const { applyPacks, checkPacks } = await import('../../compat/loading/apply-packs');
    const warn = (warning: string): void => {
      const { warnings } = this.value;
      if (warnings.length < MAX_WARNINGS && !warnings.includes(warning))
        this.update({ warnings: [...warnings, warning] });
    };
    this.update({ warnings: [] });
    const inUse: Pack[] = [];
    for (const { name } of this.value.packs.filter(({ isOn }) => isOn)) {
      const pack = await this.find(name).catch(() => undefined);
      if (pack) inUse.push(pack);
      else if (this.entryOf(name)) warn(`${name} is no longer in this browser. Add it again.`);
    }
    const stack = await applyPacks(inUse, warn);
    pagePacks.update({ rules: stack && { models: stack.models, colorMaps: stack.colorMaps } });
    if (stack && checks) checkPacks(stack);
  }
}
