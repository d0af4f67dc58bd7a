import { mat4 } from 'gl-matrix';
import { BAKED_STATES } from '../../blocks/baked-states';
import { TICKS_PER_SECOND } from '../../physics/player-motion';
import type { Scene } from '../../render/scene';
import { Material } from '../../render/textures/template-table';
import type { FallingBlock } from '../../world/activity';
import type { NearbyWorld } from '../nearby-world';

const transform = mat4.create();

/** Draws what the host says is falling, gliding each block through its last tick's fall. */
export class FallingBlocks {
  private blocks: FallingBlock[] = [];
  private ticksSinceNews = 0;

  constructor(private readonly world: NearbyWorld) {}

  update(blocks: FallingBlock[]): void {
    this.blocks = blocks;
    this.ticksSinceNews = 0;
  }

  addTo({ meshes, camera: { position: eye }, elapsedSeconds }: Scene): void {
    this.ticksSinceNews += elapsedSeconds * TICKS_PER_SECOND;
    for (const { position, speed, state } of this.blocks) {
      const y = position[1] + speed * Math.max(1 - this.ticksSinceNews, 0);
      mat4.fromTranslation(transform, [position[0] - eye[0], y - eye[1], position[2] - eye[2]]);
      const light = this.world.lightAround([position[0], y + 0.5, position[2]]);
      meshes.entities.add(BAKED_STATES[state].quads, transform, { light, material: Material.solid });
    }
  }
}
