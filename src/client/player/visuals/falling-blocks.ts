import { vec3 } from 'gl-matrix';
import { blockModel } from '../../../engine/entities/model';
import { TICKS_PER_SECOND } from '../../../engine/physics/player-motion';
import type { Scene } from '../../../render/scene';
import { EntityInstance } from '../../../render/entities/entity-instance';
import type { FallingBlock } from '../../../engine/world/activity';
import type { NearbyWorld } from '../../world/nearby-world';

/** Draws what the host says is falling, gliding each block through its last tick's fall. */
export class FallingBlocks {
  private blocks: FallingBlock[] = [];
  private readonly instances: EntityInstance[] = [];
  private ticksSinceNews = 0;

  constructor(private readonly world: NearbyWorld) {}

  update(blocks: FallingBlock[]): void {
    this.blocks = blocks;
    this.ticksSinceNews = 0;
  }

  addTo({ entities, elapsedSeconds }: Scene): void {
    const { blocks, instances } = this;
    this.ticksSinceNews += elapsedSeconds * TICKS_PER_SECOND;
    while (instances.length > blocks.length) entities.delete(instances.pop() as EntityInstance);
    for (let index = 0; index < blocks.length; index++) {
      const { position, speed, state } = blocks[index];
      const instance = (instances[index] ??= new EntityInstance(blockModel(state)));
      const y = position[1] + speed * Math.max(1 - this.ticksSinceNews, 0);
      vec3.set(instance.position, position[0] + 0.5, y, position[2] + 0.5);
      instance.model = blockModel(state);
      instance.light = this.world.getLight(position[0], Math.floor(y + 0.5), position[2]);
      entities.add(instance);
    }
  }
}
