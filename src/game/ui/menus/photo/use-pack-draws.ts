import { packsOf } from '../../../packs/packs';
import { suitsPack } from '../../../photo/photo-mode';
import { useStore } from '../../use-store';
import type { SectionProps } from './section';

export function usePackDraws({ session, look }: SectionProps): boolean {
  const { drawn } = useStore(packsOf(session.app).shaders);
  return drawn !== null && suitsPack(look);
}
