import { letterWidth } from '../../engine/blocks/letter-width';
import { type Texture, TEXTURE_SIZE } from '../../engine/blocks/texture';

let letterCanvas: OffscreenCanvasRenderingContext2D | undefined;

/** For a sign's letters that Sunhewn's own font lacks. */
export function paintLetter(letter: string): Texture {
  const context = (letterCanvas ??= new OffscreenCanvas(TEXTURE_SIZE, TEXTURE_SIZE).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D);
  const width = letterWidth(letter);
  // Bold matches Sunhewn's own letters, but would close the gaps between a Chinese character's many strokes.
  const font = `${width < TEXTURE_SIZE ? 'bold' : ''} ${TEXTURE_SIZE - 1}px sans-serif`;
  Object.assign(context, { font, textAlign: 'center' });
  context.clearRect(0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
  context.fillText(letter, TEXTURE_SIZE / 2, TEXTURE_SIZE - 3, width);
  const { data } = context.getImageData(0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
  const color = new Uint8Array(data.length).fill(240);
  for (let at = 3; at < data.length; at += 4) color[at] = data[at] > 110 ? 255 : 0;
  return { color, surface: new Uint8Array(data.length) };
}
