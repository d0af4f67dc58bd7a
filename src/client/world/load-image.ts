import { definitionError, refuseField } from '../../core/definition-checks';
import { CodedError } from '../../core/input-error';
import type { Picture } from '../../core/picture';

const MAX_IMAGE_TEXELS = 2048;
const COLOR = /^#([\da-f]{6}|[\da-f]{8})$/i;

async function decoded(field: string, image: HTMLImageElement): Promise<HTMLImageElement> {
  try {
    await image.decode();
    return image;
  } catch (cause) {
    const message = `${field}: ${image.src.slice(0, 200)} could not be fetched, or is not a picture`;
    throw new CodedError(message, 'network', { field, cause });
  }
}

function toDrawable(
  field: string,
  source: unknown,
): Promise<HTMLImageElement> | ImageBitmap | OffscreenCanvas | HTMLCanvasElement {
  if (source instanceof URL || (typeof source === 'string' && /^[^#]/.test(source)))
    return decoded(field, Object.assign(new Image(), { crossOrigin: 'anonymous', src: String(source) }));
  if (source instanceof HTMLImageElement) return decoded(field, source);
  if (source instanceof HTMLCanvasElement || source instanceof OffscreenCanvas || source instanceof ImageBitmap)
    return source;
  return refuseField(field, "a URL, an image, a canvas, or a colour like '#ff8800'", source);
}

function checkSize(field: string, width: number, height: number): void {
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_IMAGE_TEXELS)
    throw definitionError(field, `must be 1 to ${MAX_IMAGE_TEXELS} pixels a side, not ${width}x${height}`);
}

/** Reads an `ImageSource`. A colour gives one texel. `field` is for errors. */
export async function loadImage(field: string, source: unknown): Promise<Picture> {
  if (typeof source === 'string' && COLOR.test(source)) {
    const channels = [1, 3, 5, 7].map((at) => parseInt(`${source}ff`.slice(at, at + 2), 16));
    return { width: 1, height: 1, texels: Uint8Array.from(channels) };
  }
  if (source instanceof ImageData) {
    checkSize(field, source.width, source.height);
    return { width: source.width, height: source.height, texels: new Uint8Array(source.data) };
  }
  const image = await toDrawable(field, source);
  const [width, height] =
    image instanceof HTMLImageElement ? [image.naturalWidth, image.naturalHeight] : [image.width, image.height];
  checkSize(field, width, height);
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  try {
    context.drawImage(image, 0, 0, width, height);
    return { width, height, texels: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
  } catch {
    throw definitionError(field, "cannot be read. An image from another site needs crossOrigin = 'anonymous'");
  }
}
