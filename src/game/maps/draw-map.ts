import type { MapArea, MapTile } from '../../engine/world/generator';
import type { HostClient } from '../../client/world/host-client';

/** Gives the map each time that more of it is known. Its side must be a multiple of 64 pixels. */
export async function* drawMap(host: HostClient, area: MapArea, isImported: boolean): AsyncGenerator<MapTile> {
  if (isImported) yield* (await import('./read-map')).readMap(host, area);
  else yield (await host.ask('map', area)) as MapTile;
}
