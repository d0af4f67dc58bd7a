import type { CameraState } from '../../../../api/camera';
import type { Session } from '../../../session';

/** What each section of the photo panel is given. */
export interface SectionProps {
  session: Session;
  look: CameraState;
}
