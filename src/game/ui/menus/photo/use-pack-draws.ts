import { suitsPack } from '../../../photo/photo-mode';
import { useStore } from '../../use-store';
import type { SectionProps } from './section';

export function usePackDraws({ session, look }: SectionProps): boolean {
  const { drawn } = useStore(session.app.shaderPacks);
  return drawn !== null && suitsPack(look);
}
