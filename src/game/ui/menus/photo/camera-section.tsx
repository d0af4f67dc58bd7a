import type { JSX } from 'preact';
import type { CameraKind } from '../../../../api/camera';
import { CAMERA_KINDS } from '../../../../client/shell';
import { useStore } from '../../use-store';
import { Choice } from '../fields';
import type { SectionProps } from './section';

const HINTS: Record<CameraKind, string> = {
  free: 'Drag to look. W A S D, Space and Shift fly.',
  orbit: 'Drag to turn, and scroll to zoom. Shift-drag slides.',
  isometric: 'Drag to turn, and scroll to zoom. Shift-drag slides.',
};
const TOUCH_HINT = 'Drag to turn, and pinch to zoom. Two fingers slide.';

export function CameraSection({ session, look }: SectionProps): JSX.Element {
  const { kind: device } = useStore(session.app.devices);
  return (
    <>
      <Choice<CameraKind>
        label="Camera"
        value={look.kind}
        choices={CAMERA_KINDS}
        onChange={(kind) => session.photoMode.camera?.set({ kind })}
      />
      <p class="note">{device === 'touch' ? TOUCH_HINT : HINTS[look.kind]}</p>
    </>
  );
}
