import { fetched } from '../../core/fetched';
import { messageOf } from '../../core/input-error';
import { Store } from '../../core/store';
import type { Preferences } from '../preferences/preferences';
import type { PackOwner, Packs } from './packs';

const hasOneOn = ({ resourcePacks, shaderPack }: Preferences): boolean =>
  shaderPack !== null || resourcePacks.some(({ isOn }) => isOn);

/** The page's packs of both kinds. Their code is fetched once one is on, or with the menus, which call `packsOf`. */
export class LazyPacks extends Store<{ made: Packs | null }> {
  /** Whether the page opened with a pack, its link's or the player's own. */
  readonly startsWithOne: boolean;
  private readonly started: Promise<unknown> | undefined;

  constructor(readonly owner: PackOwner) {
    super({ made: null });
    const { launch, player } = owner;
    const { preferences } = owner.platform;
    const start = (): Promise<unknown> => this.load().catch((error: unknown) => player.notices.say(messageOf(error)));
    this.startsWithOne = hasOneOn(preferences.value) || Boolean(launch.shaderPackUrl ?? launch.packUrls?.length);
    this.started = this.startsWithOne ? start() : undefined;
    // Another tab may turn one on.
    preferences.subscribe(() => this.value.made || (hasOneOn(preferences.value) && start()));
  }

  /** Resolves once the resource packs that were on at the start are in force. It never rejects. */
  async ready(): Promise<void> {
    await this.started;
    await this.value.made?.resources.ready;
  }

  async load(): Promise<Packs> {
    return this.value.made ?? (await fetched(import('./packs'))).packsOf({ packs: this });
  }
}
