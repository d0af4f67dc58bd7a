import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseSize } from '../../../../client/shell';
import { downloadPicture } from '../../../files/downloads';
import { useStore } from '../../use-store';
import type { SectionProps } from './section';

const USUAL_SIZES = ['1920x1080', '2560x1440', '3840x2160', '7680x4320', '2048x2048', '1080x1920'];

/** It lies under every tab, so that a picture can be saved from any. */
export function SaveSection({ session }: SectionProps): JSX.Element {
  const { size } = useStore(session.photoMode);
  const [isDrawing, setIsDrawing] = useState(false);

  async function savePicture(): Promise<string> {
    const sides = parseSize('The size', size);
    setIsDrawing(true);
    return downloadPicture(await session.game.screenshot(sides).finally(() => setIsDrawing(false)));
  }

  return (
    <>
      <label class="field">
        <span>Size</span>
        <input
          list="photo-sizes"
          value={size}
          onInput={(event) => session.photoMode.update({ size: event.currentTarget.value })}
        />
      </label>
      <datalist id="photo-sizes">
        {USUAL_SIZES.map((usual) => (
          <option key={usual} value={usual} />
        ))}
      </datalist>
      <button class="primary" disabled={isDrawing} onClick={() => session.report(savePicture())}>
        {isDrawing ? 'Drawing…' : 'Save a PNG'}
      </button>
    </>
  );
}
