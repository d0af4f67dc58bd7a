import { isEqual } from '../../core/equal';
import { InputError, messageOf } from '../../core/input-error';
import { Store } from '../../core/store';
import type { ChosenFiles } from '../../io/chosen-files';
import { describeError } from '../../compat/shader-packs/describe/describe-error';
import type { PackMenu } from '../../compat/shader-packs/describe/menu';
import type { Adjustment, OptionValues, PlanError, ShaderPackFiles } from '../../compat/shader-packs/describe/plan';
import type { StartPlanner } from '../../compat/shader-packs/planner';
import type { PackCompiler } from '../../compat/shader-packs/run/pack-compiler';
import { describeStorageFailure, type Display, type ShellWorld, type WorldStorage } from '../../client/shell';
import { fromUrl } from '../../compat/loading/fetch-files';
import { placePack } from '../packs/place-pack';
import type { Preferences } from '../preferences/preferences';
import type { Prompts } from '../questions';
import { ShaderLibrary } from './shader-library';

/** A pack that has drawn this many frames has shown that the GPU can bear it. */
const TRIAL_FRAMES = 10;
export const THE_PICTURE = { name: 'final', isAlpha: false };

interface State {
  names: string[];
  /** The one that is wanted, and the one that is drawn. They differ while it compiles, or if it has errors. */
  chosen: string | null;
  drawn: string | null;
  options: OptionValues;
  /** From 0 to 1 while it compiles. */
  progress: number | null;
  menu: PackMenu | null;
  errors: PlanError[];
  adjustments: Adjustment[];
  warnings: string[];
  bufferNames: string[];
  shown: typeof THE_PICTURE;
}

export interface ShaderPlatform {
  storage: WorldStorage;
  preferences: Store<Preferences>;
  startPlanner: StartPlanner;
}

/** Keeps the display drawing by the shader pack that the player has chosen, whatever world it shows. */
export class ShaderPacks extends Store<State> {
  private readonly library: ShaderLibrary;
  private readonly preferences: Store<Preferences>;
  private compiler: PackCompiler | null = null;
  private view: ShellWorld | null = null;
  /** What the last compiling was for. Resource packs count, for their maps. */
  private conditions: unknown[] = [];
  private job = new AbortController();
  private onTrial: string | null = null;
  private reloaded = Promise.resolve();
  /** The stored choice that this tab last took up, and when the chosen pack was stored. */
  private remembered: string | null = null;
  private storedAt: number | undefined;

  constructor(
    private readonly display: Display,
    private readonly platform: ShaderPlatform,
    private readonly player: Prompts,
  ) {
    super({
      names: [],
      chosen: null,
      drawn: null,
      options: {},
      progress: null,
      menu: null,
      errors: [],
      adjustments: [],
      warnings: [],
      bufferNames: [],
      shown: THE_PICTURE,
    });
    this.preferences = platform.preferences;
    this.library = new ShaderLibrary(platform.storage, platform.preferences);
    this.preferences.subscribe(() => this.followOtherTabs());
    this.update({ names: this.library.names });
    display.canvas.addEventListener('webglcontextlost', () => this.onContextLost());
    display.canvas.addEventListener('webglcontextrestored', () => this.compile());
    // A page that is left in good order was not brought down.
    addEventListener('pagehide', () => this.endTrial());
  }

  /** With the pack of the link that opened the page, or else the one that was last chosen. */
  start(linkUrl: string | undefined): void {
    this.remembered = this.preferences.value.shaderPack;
    const begin = (name: string | null): void => {
      if (name === null || name !== this.preferences.value.suspectShaderPack) return this.select(name);
      this.update({ names: this.library.names });
      this.player.notices.say(
        `The shader pack ${name} is off, because the GPU gave up on it last time. Settings can turn it on again.`,
      );
    };
    if (linkUrl === undefined) return begin(this.preferences.value.shaderPack);
    this.display.waitFor(
      this.readUrl(linkUrl).then(begin, (error: unknown) => this.player.notices.say(messageOf(error))),
    );
  }

  /** For when its files have changed. Reloads take turns, so that a slow one cannot bring an older version back. */
  reload(url: string): void {
    this.reloaded = this.reloaded
      .then(() => this.readUrl(url))
      .then(
        (name) => this.select(name),
        (error: unknown) => this.fail(error),
      );
    this.display.waitFor(this.reloaded);
  }

  /** For this visit, as a link's pack is. Resolves to the warnings. */
  async useUrl(url: string | null, options: OptionValues = {}): Promise<string[]> {
    const name = url === null ? null : await this.readUrl(url);
    const before = this.value.chosen;
    if (name !== null) this.library.note(name, { options });
    this.select(name);
    await this.display.settled();
    const { errors, adjustments, warnings } = this.value;
    if (errors.length === 0) return [...adjustments.map(({ message }) => message), ...warnings];
    this.select(before === name ? null : before);
    throw new InputError(`${name} cannot be drawn: ${describeError(errors[0])}`);
  }

  /** Returns what to tell the player. `isLast` is false if another is about to be chosen in its place. */
  async add(files: ChosenFiles, isLast = true): Promise<string | undefined> {
    const read = await readPack(files);
    const find = (name: string): Promise<ShaderPackFiles | undefined> => this.library.findKept(name);
    const place = await placePack(read, this.player.questions, { kind: 'shader pack', find });
    if (!place) return `${files.name} was not added.`;
    const { name } = place;
    const pack = { ...read, name };
    if (place.replaces) await this.prove(pack);
    const problem = await this.library.keep(pack).then(() => '', describeStorageFailure);
    this.choose(name);
    await this.display.settled();
    const { chosen, errors, adjustments } = this.value;
    // It was removed, passed over or turned off meanwhile.
    if (chosen !== name) return undefined;
    const success = `${isLast ? 'Using' : 'Added'} the shader pack ${name}. ${describeAdjustments(adjustments)}`.trim();
    const outcome = errors.length > 0 ? `${name} cannot be drawn. Settings lists its errors.` : success;
    return problem ? `${outcome} It will not be remembered. ${problem}` : outcome;
  }

  choose(name: string | null): void {
    // A pack that came with a link lasts only as long as the page.
    if (name === null || this.library.entryOf(name).isKept) this.preferences.update({ shaderPack: name });
    this.select(name);
  }

  async remove(name: string): Promise<void> {
    if (name === this.preferences.value.shaderPack) this.preferences.update({ shaderPack: null });
    if (name === this.value.chosen) this.select(null);
    await this.library.remove(name).finally(() => this.update({ names: this.library.names }));
  }

  setOptions(options: OptionValues): void {
    if (this.value.chosen === null) return;
    this.library.note(this.value.chosen, { options });
    this.update({ options });
    this.compile();
  }

  /** Shows one of the pack's buffers in place of its picture. */
  show(shown: State['shown']): void {
    const look = this.compiler?.pipeline;
    this.update({ shown });
    if (look) this.display.renderer.pipeline = Object.assign(look, { shown });
  }

  /** Call whenever the view, its settings or its resource packs may have changed. */
  follow(view: ShellWorld | null, resourcePacks: unknown): void {
    const isNew = view !== this.view;
    this.view = view;
    if (!view) return;
    const conditions = [...Object.values(view.packPlace), resourcePacks];
    if (
      conditions.some((condition, index) => condition !== this.conditions[index]) ||
      (isNew && this.value.progress !== null)
    )
      this.compile();
    else if (isNew && this.value.drawn !== null) this.tryOut(this.value.drawn, view);
    this.conditions = conditions;
  }

  /** Takes up what another tab has chosen, changed or removed. A link's pack stays chosen. */
  followOtherTabs(): void {
    const { library } = this;
    const { shaderPack, suspectShaderPack } = this.preferences.value;
    const { chosen, options } = this.value;
    let wanted = chosen;
    // Not before the other tab has shown that the GPU can bear it.
    if (shaderPack !== this.remembered && (shaderPack === null || shaderPack !== suspectShaderPack)) {
      this.remembered = shaderPack;
      if (chosen === null || !library.isHeld(chosen)) wanted = shaderPack;
    }
    const entry = wanted !== null && library.names.includes(wanted) ? library.entryOf(wanted) : null;
    const isCurrent = entry
      ? entry.name === chosen && entry.storedAt === this.storedAt && isEqual(entry.options, options)
      : chosen === null;
    if (isCurrent) this.update({ names: library.names });
    else this.select(entry?.name ?? null);
  }

  private async readUrl(url: string): Promise<string> {
    const pack = await readPack(await fromUrl(url));
    this.library.hold(pack);
    return pack.name;
  }

  /** Draws by a pack that is to replace a stored one. If it cannot, this throws, and all is as it was. */
  private async prove(pack: ShaderPackFiles): Promise<void> {
    const { name } = pack;
    const before = this.value.chosen;
    this.library.hold(pack);
    this.select(name);
    await this.display.settled();
    const { chosen, errors, progress } = this.value;
    if (chosen === name && errors.length === 0 && progress === null) return;
    this.library.letGo(name);
    if (chosen === name) this.select(before);
    const cause =
      errors.length > 0 ? `cannot be drawn: ${describeError(errors[0])}` : 'cannot be tried until a world is in view';
    throw new InputError(`${name} stays as it was, because the new one ${cause}`);
  }

  private select(chosen: string | null): void {
    if (chosen !== this.value.chosen) this.update({ menu: null, adjustments: [], shown: THE_PICTURE });
    const entry = chosen === null ? null : this.library.entryOf(chosen);
    this.storedAt = entry?.storedAt;
    this.update({ chosen, names: this.library.names, options: entry?.options ?? {} });
    this.compile();
  }

  private compile(): void {
    const { view } = this;
    const { chosen } = this.value;
    this.job.abort();
    const { signal } = (this.job = new AbortController());
    this.update({ progress: chosen === null ? null : 0, errors: [], warnings: [] });
    if (chosen === null) {
      this.compiler?.show(null);
      this.endTrial();
      this.update({ drawn: null, bufferNames: [] });
    } else if (view && this.display.canDraw) {
      const compiled = this.compileFor(chosen, view, signal).catch(
        (error: unknown) => signal.aborted || this.fail(error),
      );
      this.display.waitFor(compiled);
    }
  }

  private async compileFor(name: string, view: ShellWorld, signal: AbortSignal): Promise<void> {
    const [{ PackCompiler }, pack] = await Promise.all([
      import('../../compat/loading/load-pack'),
      this.library.find(name),
    ]);
    signal.throwIfAborted();
    const { renderer } = this.display;
    if (this.compiler?.renderer !== renderer) this.compiler = new PackCompiler(renderer, this.platform.startPlanner);
    const { compiler } = this;
    this.beginTrial(name);
    const wish = { pack, values: this.value.options, ...view.packPlace };
    const { menu, errors, adjustments, warnings } = await compiler.use(
      wish,
      (progress) => this.update({ progress }),
      signal,
    );
    const isNews = describeAdjustments(adjustments) !== describeAdjustments(this.value.adjustments);
    this.update({ progress: null, menu, errors, adjustments, warnings });
    if (errors.length > 0) return this.endTrial();
    if (isNews && adjustments.length > 0) this.player.notices.say(describeAdjustments(adjustments));
    this.update({ drawn: name, bufferNames: compiler.pipeline?.bufferNames ?? [] });
    this.show(this.value.bufferNames.includes(this.value.shown.name) ? this.value.shown : THE_PICTURE);
    this.tryOut(name, view);
  }

  private fail(error: unknown): void {
    this.endTrial();
    this.update({
      progress: null,
      errors: [{ program: '', file: '', line: 0, message: describeStorageFailure(error) }],
    });
  }

  /** A pack that takes the whole browser down gives no warning, so it is under suspicion until it has drawn. */
  private beginTrial(name: string): void {
    this.preferences.update({ suspectShaderPack: (this.onTrial = name) });
  }

  private tryOut(name: string, view: ShellWorld): void {
    const { job } = this;
    this.beginTrial(name);
    view.afterFrames(TRIAL_FRAMES).then(
      () => job === this.job && this.endTrial(),
      () => {},
    );
  }

  private endTrial(): void {
    if (this.onTrial !== null) this.preferences.update({ suspectShaderPack: (this.onTrial = null) });
  }

  private onContextLost(): void {
    const name = this.onTrial ?? this.value.drawn;
    this.job.abort();
    this.compiler = null;
    this.update({ drawn: null });
    // A phone takes the context from any page that is out of sight.
    if (name === null || document.hidden) return;
    this.select(null);
    this.preferences.update({ suspectShaderPack: name });
    this.player.notices.say(`The GPU gave up while the shader pack ${name} was on, so it has been turned off.`);
  }
}

function describeAdjustments(adjustments: Adjustment[]): string {
  return adjustments.map(({ message }) => message).join(' ');
}

async function readPack(files: ChosenFiles): Promise<ShaderPackFiles> {
  return (await import('../../compat/loading/load-pack')).readPackFiles(files);
}
