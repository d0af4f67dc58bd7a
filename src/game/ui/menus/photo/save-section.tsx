import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenshotOptions } from '../../../../api/pictures';
import { parseSize } from '../../../../client/shell';
import { downloadPicture } from '../../../files/downloads';
import { USUAL_SIZES, WHOLE_VIEWS, type WholeView } from '../../../photo/picture-formats';
import { useStore } from '../../use-store';
import { Choice, TextField } from '../fields';
import { SavingDialog } from './saving-dialog';
import type { SectionProps } from './section';

const TYPED = 'Other';

/** It lies under every tab, so that a picture can be saved from any. */
export function SaveSection({ session, look: { trace } }: SectionProps): JSX.Element {
  const { photoMode, game } = session;
  const { size, wholeView } = useStore(photoMode);
  const [saving, setSaving] = useState<ScreenshotOptions | null>(null);
  const format = wholeView ?? Object.keys(USUAL_SIZES).find((name) => USUAL_SIZES[name] === size) ?? TYPED;

  function chooseFormat(name: string): void {
    if (name in WHOLE_VIEWS) photoMode.update({ wholeView: name as WholeView });
    else photoMode.update({ wholeView: null, size: USUAL_SIZES[name] ?? size });
  }

  async function save(): Promise<void> {
    const options = wholeView ? WHOLE_VIEWS[wholeView] : parseSize('The size', size);
    if (!options) return session.report(game.screenshot().then(downloadPicture));
    // A view that was stopped is as clean as it is wanted.
    const isStopped = trace && !trace.isRefining && trace.samples > 0;
    setSaving({ ...options, trace: isStopped ? trace.samples : trace?.wantedSamples });
  }

  return (
    <>
      <Choice
        label="Format"
        value={format}
        choices={[...Object.keys(USUAL_SIZES), ...Object.keys(WHOLE_VIEWS), ...(format === TYPED ? [TYPED] : [])]}
        onChange={chooseFormat}
      />
      {!wholeView && <TextField label="Size" value={size} onChange={(typed) => photoMode.update({ size: typed })} />}
      <button class="primary" onClick={() => session.report(save())}>
        Save a PNG
      </button>
      {saving && <SavingDialog session={session} options={saving} onDone={() => setSaving(null)} />}
    </>
  );
}
