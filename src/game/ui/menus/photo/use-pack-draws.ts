import { useStore } from '../../use-store';
import type { SectionProps } from './section';

/** Whether a shader pack draws the picture, which then has its own exposure and lens. */
export function usePackDraws({ session, look }: SectionProps): boolean {
  const { drawn } = useStore(session.app.shaderPacks);
  return drawn !== null && look.kind !== 'isometric' && !look.clearsBackground && !look.trace;
}
