// Apart from the catalog, so that a worker's bundle has no art.
import type { BlockSetName } from '../../api/blocks';
import type { ArtLoaders } from '../../engine/blocks/block-sets';

export const BLOCK_ART: Record<BlockSetName, ArtLoaders[string]> = {
  ground: () => import('./ground/art'),
  trees: () => import('./trees/art'),
  building: () => import('./building/art'),
  plants: () => import('./plants/art'),
  lights: () => import('./lights/art'),
  joinery: () => import('./joinery/art'),
  caves: () => import('./caves/art'),
  village: () => import('./village/art'),
  mines: () => import('./mines/art'),
  materials: () => import('./materials/art'),
  nature: () => import('./nature/art'),
  devices: () => import('./devices/art'),
  furnishings: () => import('./furnishings/art'),
};
