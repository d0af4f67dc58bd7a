import { pagePacks } from '../../client/shell';
import { ShaderPacks } from '../shaders/shader-packs';
import type { LazyPacks } from './lazy-packs';
import { ResourcePacks } from './resource-packs';

export interface Packs {
  resources: ResourcePacks;
  shaders: ShaderPacks;
}

/** The first call makes them. */
export function packsOf({ packs }: { packs: LazyPacks }): Packs {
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
