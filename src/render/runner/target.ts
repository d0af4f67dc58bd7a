import type { Gpu } from '../../gl/context';
import { stretch } from '../../gl/framebuffer';
import { createTexture, type Texture } from '../../gl/texture';
import type { TargetSpec } from './pass';

/** A picture that passes draw to. If one pass both reads and writes it, it has two textures, which take turns. */
export class Target {
  /** Which texture holds the newest picture. */
  side = 0;
  private readonly textures: Texture[] = [];
  width: number;
  height: number;

  constructor(
    private readonly gpu: Gpu,
    readonly spec: TargetSpec,
    renderWidth: number,
    renderHeight: number,
  ) {
    [this.width, this.height] = targetSize(spec, renderWidth, renderHeight);
  }

  fits(spec: TargetSpec, renderWidth: number, renderHeight: number): boolean {
    const [width, height] = targetSize(spec, renderWidth, renderHeight);
    return width === this.width && height === this.height && JSON.stringify(spec) === JSON.stringify(this.spec);
  }

  texture(side = this.side): Texture {
    return (this.textures[side] ??= createTexture(this.gpu, this.width, this.height, this.spec));
  }

  resize(renderWidth: number, renderHeight: number): void {
    if (this.fits(this.spec, renderWidth, renderHeight)) return;
    const old = this.textures.splice(0);
    [this.width, this.height] = targetSize(this.spec, renderWidth, renderHeight);
    if (this.spec.isHistory && old[this.side]) stretch(this.gpu, old[this.side], this.texture());
    old.forEach(({ handle }) => this.gpu.gl.deleteTexture(handle));
  }

  dispose(): void {
    this.textures.forEach(({ handle }) => this.gpu.gl.deleteTexture(handle));
  }
}

function targetSize({ size = 1 }: TargetSpec, renderWidth: number, renderHeight: number): [number, number] {
  return typeof size === 'number' ? [Math.ceil(renderWidth * size), Math.ceil(renderHeight * size)] : size;
}
