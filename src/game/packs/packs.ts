import { type Display, type Launch, pagePacks, type ShellWorld } from '../../client/shell';
import type { SmallCopyPlatform } from '../../compat/loading/small-copies';
import type { Store } from '../../core/store';
import type { Prompts } from '../questions';
import { ShaderPacks, type ShaderPlatform } from '../shaders/shader-packs';
import { ResourcePacks } from './resource-packs';

export interface PackOwner {
  display: Display;
  platform: ShaderPlatform & SmallCopyPlatform;
  launch: Launch;
  player: Prompts;
  /** The world that shows, and the stores that tell when it or its settings change. */
  view(): ShellWorld | null;
  viewStores: Store<object>[];
}

export interface Packs {
  resources: ResourcePacks;
  shaders: ShaderPacks;
}

type PackHolder = Store<{ made: Packs | null }> & { owner: PackOwner; startsWithOne: boolean };

/** The first call makes them. */
export function packsOf({ packs }: { packs: PackHolder }): Packs {
  if (packs.value.made) return packs.value.made;
  const { display, platform, launch, player, view, viewStores } = packs.owner;
  const resources = new ResourcePacks(platform, platform.preferences, launch.packUrls ?? [], player);
  const shaders = new ShaderPacks(display, platform, player);
  const made = { resources, shaders };
  packs.update({ made });
  if (packs.startsWithOne) shaders.start(launch.shaderPackUrl);
  else shaders.followOtherTabs();
  const follow = (): void => shaders.follow(view(), pagePacks.value.rules);
  for (const store of [...viewStores, pagePacks]) store.subscribe(follow);
  follow();
  return made;
}
