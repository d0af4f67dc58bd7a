import type { Renderer } from '../../render/renderer';
import type { HostUpdate } from '../world/host-client';
import { NearbyWorld } from '../world/nearby-world';

/** Gives the host's meshes to the GPU, and its blocks to the page's copy. */
export function applyUpdate(update: HostUpdate, uploads: Renderer['uploads'], nearby: NearbyWorld): void {
  if (update.type === 'columnMeshed') uploads.addColumn(update.mesh);
  else if (update.type === 'sectionsMeshed') uploads.applyEdits(update.meshes);
  else if (update.type === 'cavesMeshed') uploads.addCaves(update.meshes);
  else if (update.type === 'meshesDropped') for (const { x, z } of update.columns) uploads.dropColumn(x, z);
  else if (update.type === 'tileMeshed') uploads.addTile(update.tile, update.mesh);
  else if (update.type === 'tilesDropped') for (const tile of update.tiles) uploads.dropTile(tile);
  else if (update.type === 'columnCopied' || update.type === 'sectionsCopied' || update.type === 'copyDropped')
    nearby.receive(update);
}
