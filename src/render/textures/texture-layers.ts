import { STAND_IN_TEXTURE } from '../../engine/blocks/built-in';

/** Ten times as many as all of Minecraft's blocks have. One that is used after that many others shows as the stand-in. */
export const MAX_BLOCK_TEXTURES = 16_384;

/** Numbers the blocks' textures as a world first shows them. */
export class TextureLayers {
  /** By number. */
  readonly names = [STAND_IN_TEXTURE];
  /** Goes up whenever the numbers start again, so that whatever holds the pictures knows to paint them afresh. */
  generation = 0;
  private readonly numbers = new Map([[this.names[0], 0]]);

  layerOf(name: string): number {
    const { names, numbers } = this;
    if (!numbers.has(name) && names.length < MAX_BLOCK_TEXTURES) numbers.set(name, names.push(name) - 1);
    return numbers.get(name) ?? 0;
  }

  clear(): void {
    for (const name of this.names.splice(1)) this.numbers.delete(name);
    this.generation++;
  }
}
