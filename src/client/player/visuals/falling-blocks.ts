import { mat4, vec3 } from 'gl-matrix';
import { BAKED_STATES } from '../../../engine/blocks/baked-states';
import type { Vec3 } from '../../../core/coordinates';
import { TICKS_PER_SECOND } from '../../../engine/physics/player-motion';
import type { Scene } from '../../../render/scene';
import { Material } from '../../../render/textures/template-table';
import type { FallingBlock } from '../../../engine/world/activity';
import type { NearbyWorld } from '../../world/nearby-world';

const transform = mat4.create();
const corner: Vec3 = [0, 0, 0];
const look = { light: 0, material: Material.solid };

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
    for (let index = 0; index < this.blocks.length; index++) {
      const { position, speed, state } = this.blocks[index];
      vec3.copy(corner, position);
      corner[1] += speed * Math.max(1 - this.ticksSinceNews, 0);
      look.light = this.world.getLight(position[0], Math.floor(corner[1] + 0.5), position[2]);
      mat4.fromTranslation(transform, vec3.subtract(corner, corner, eye));
      meshes.entities.add(BAKED_STATES[state].quads, transform, look);
    }
  }
}
