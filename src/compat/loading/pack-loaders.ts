import type { PackLoaders } from '../../client/game/pack-api';
import type { StartPlanner } from '../shader-packs/planner';

export function packLoaders(startPlanner: StartPlanner): PackLoaders {
  return {
    applyResourcePacks: async (...given) => (await import('./apply-packs')).applyPacksAt(...given),
    applyShaderPack: async (renderer, ...rest) =>
      (await import('./shader-pack-at')).applyShaderPackAt(renderer, startPlanner, ...rest),
  };
}
