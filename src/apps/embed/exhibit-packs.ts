import type { Game } from '../../api/game';
import type { GameBackend } from '../../client/game/backend';
import { packApi, type PackLoaders, useResourcePacks } from '../../client/game/pack-api';
import type { Launch } from '../../client/launch';

/** The resource packs that the page's blocks are now drawn by. */
let applied = { key: '[]', warnings: Promise.resolve<string[]>([]) };

/** The packs that one view wants. Resource packs are the whole page's, so they are in force only during its turn. */
export class ExhibitPacks {
  urls: string[];
  readonly useShaderPack: Game['useShaderPack'];
  private launchShaderPack: Promise<unknown> | undefined;

  constructor(
    private readonly launch: Launch,
    private readonly loaders: PackLoaders,
    backend: Pick<GameBackend, 'keepOpen' | 'redraw' | 'events'>,
  ) {
    this.urls = launch.packUrls ?? [];
    this.useShaderPack = packApi(backend, loaders).useShaderPack;
  }

  get key(): string {
    return JSON.stringify(this.urls);
  }

  /** Call only while holding a display. Resolves to the warnings. */
  applyResourcePacks(): Promise<string[]> {
    if (applied.key === this.key) return applied.warnings;
    const wanted = (applied = { key: this.key, warnings: useResourcePacks(this.loaders, this.urls) });
    wanted.warnings.catch(() => (wanted.key = ''));
    return wanted.warnings;
  }

  /** The one that the element names, once. */
  async useLaunchShaderPack(): Promise<void> {
    const { shaderPackUrl } = this.launch;
    if (shaderPackUrl !== undefined) await (this.launchShaderPack ??= this.useShaderPack(shaderPackUrl));
  }
}
