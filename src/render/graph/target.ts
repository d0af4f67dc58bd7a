import type { Gpu } from '../gl/context';
import { stretch } from '../gl/framebuffer';
import { createTexture, type Texture } from '../gl/texture';
import type { FrameSize, TargetSpec } from './pass';

/** A picture that passes draw to. If one pass both reads and writes it, it has two textures, which take turns. */
export class Target {
  /** Which texture holds the newest picture. */
  side = 0;
  /** A bit for each texture whose requested mipmaps are in use. */
  private mipmapped = 0;
  private readonly textures: Texture[] = [];
  private blank: Texture | undefined;
  width: number;
  height: number;

  constructor(
    private readonly gpu: Gpu,
    readonly spec: TargetSpec,
    size: FrameSize,
  ) {
    [this.width, this.height] = targetSize(spec, size);
  }

  fits(spec: TargetSpec, size: FrameSize): boolean {
    const [width, height] = targetSize(spec, size);
    return width === this.width && height === this.height && JSON.stringify(spec) === JSON.stringify(this.spec);
  }

  texture(side = this.side): Texture {
    if (this.textures[side]) return this.textures[side];
    const texture = (this.textures[side] = createTexture(this.gpu, this.width, this.height, this.spec));
    if (this.spec.mipmapsOnRequest) this.useMipmaps(side, false);
    return texture;
  }

  /** The texture to read. */
  sampled(side = this.side): Texture {
    if (this.textures[side] || !this.spec.isSeldomDrawn) return this.texture(side);
    return (this.blank ??= createTexture(this.gpu, 1, 1, this.spec));
  }

  makeMipmaps(): void {
    const texture = this.texture();
    if (this.spec.mipmapsOnRequest) this.useMipmaps(this.side, true);
    this.gpu.state.bindForUpload(texture);
    this.gpu.gl.generateMipmap(texture.target);
  }

  forgetMipmaps(): void {
    for (let side = 0; this.mipmapped > 0; side++) if ((this.mipmapped >> side) & 1) this.useMipmaps(side, false);
  }

  resize(size: FrameSize): void {
    if (this.fits(this.spec, size)) return;
    const old = this.textures.splice(0);
    this.mipmapped = 0;
    [this.width, this.height] = targetSize(this.spec, size);
    if (this.spec.isHistory && old[this.side]) stretch(this.gpu, old[this.side], this.texture());
    old.forEach(({ handle }) => this.gpu.gl.deleteTexture(handle));
  }

  dispose(): void {
    for (const texture of [...this.textures, this.blank]) if (texture) this.gpu.gl.deleteTexture(texture.handle);
  }

  private useMipmaps(side: number, uses: boolean): void {
    const { gl, state } = this.gpu;
    const filters = this.spec.smooth ? [gl.LINEAR, gl.LINEAR_MIPMAP_LINEAR] : [gl.NEAREST, gl.NEAREST_MIPMAP_NEAREST];
    this.mipmapped = uses ? this.mipmapped | (1 << side) : this.mipmapped & ~(1 << side);
    state.bindForUpload(this.textures[side]);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filters[Number(uses)]);
  }
}

function targetSize({ size = 1 }: TargetSpec, frame: FrameSize): [number, number] {
  const { width, height } = frame;
  if (size === 'full') return [frame.fullWidth, frame.fullHeight];
  if (size === 'screen') return [frame.screenWidth, frame.screenHeight];
  if (typeof size === 'function') return size(width, height);
  return typeof size === 'number' ? [Math.ceil(width * size), Math.ceil(height * size)] : size;
}
