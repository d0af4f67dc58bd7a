import type { Pose } from '../../core/camera';
import { VOID_DEPTH } from '../../engine/entities/entity';
import type { Client } from '../client';

/** A player who cannot fly would fall below the world for ever, and be saved there. This brings them back to the start. */
export function catchFalls(client: Client, { position, yaw = 0, pitch = 0 }: Partial<Pose>): void {
  const { play, viewer } = client;
  let isReturning = false;
  async function goBack(): Promise<void> {
    isReturning = true;
    const start = position ? { position, yaw, pitch } : await viewer.host.ask('findView', 'spawn');
    await client.teleport(start, false);
    isReturning = false;
  }
  client.scriptEvents.on('tick', () => {
    // It fails only once the game has stopped.
    if (!isReturning && play.player.body.feet[1] < viewer.nearby.minY - VOID_DEPTH) goBack().catch(() => {});
  });
}
