import { createEntity, PLAYER_KIND, type PlayerIdentity } from '../engine/entities/entity';
import type { EntityWorld, LiveEntity } from '../engine/entities/entity-world';
import { playerSize } from '../engine/physics/player-motion';
import type { PlayerReport } from '../protocol/entity-messages';

/** A viewer's player in the simulation: an entity that only that viewer moves, and that is never saved. */
export class ViewerPlayer {
  /** Null for a viewer that only watches. */
  entity: LiveEntity | null = null;
  private identity: PlayerIdentity = { id: 0, name: 'Player', color: 'red' };

  constructor(private readonly entities: EntityWorld) {}

  /** Says who the other viewers take it for. */
  identify(identity: PlayerIdentity): void {
    const { entity } = this;
    this.identity = identity;
    if (entity?.player) this.entities.setDetails(entity, { player: { ...entity.player, ...identity } });
  }

  move({ position, velocity, yaw, pitch, onGround, isSneaking, held, swings }: PlayerReport): LiveEntity {
    const { entities } = this;
    const entity = (this.entity ??= entities.add(createEntity({ kind: PLAYER_KIND, model: '', position })));
    Object.assign(entity, { position, velocity, yaw, pitch, onGround, size: playerSize(isSneaking) });
    entities.markChanged(entity);
    const last = entity.player;
    if (!last || last.isSneaking !== isSneaking || last.held !== held || last.swings !== swings)
      entities.setDetails(entity, { player: { isSneaking, held, swings, ...this.identity } });
    return entity;
  }

  leave(): void {
    if (this.entity) this.entities.remove(this.entity);
    this.entity = null;
  }
}
