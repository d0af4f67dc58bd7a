import { createEntity, PLAYER_KIND, type PlayerDetails } from '../engine/entities/entity';
import type { EntityWorld, LiveEntity } from '../engine/entities/entity-world';
import { playerSize } from '../engine/physics/player-motion';
import type { PlayerReport } from '../protocol/entity-messages';

/** A viewer's player in the simulation: an entity that only that viewer moves, and that is never saved. */
export class ViewerPlayer {
  /** What the other viewers call it, from its next move on. */
  name = 'Player';
  /** Null for a viewer that only watches. */
  entity: LiveEntity | null = null;

  constructor(private readonly entities: EntityWorld) {}

  move({ position, velocity, yaw, pitch, onGround, isSneaking, held, swings }: PlayerReport): void {
    const { entities } = this;
    const player: PlayerDetails = { name: this.name, isSneaking, held, swings };
    const entity = (this.entity ??= entities.add(createEntity({ kind: PLAYER_KIND, model: '', position, player })));
    Object.assign(entity, { position, velocity, yaw, pitch, onGround, size: playerSize(isSneaking) });
    entities.markChanged(entity);
    if (JSON.stringify(player) !== JSON.stringify(entity.player)) entities.setDetails(entity, { player });
  }

  leave(): void {
    if (this.entity) this.entities.remove(this.entity);
    this.entity = null;
  }
}
