import type { BakedQuad } from '../../bake';
import type { Decoration } from '../../decoration';

/** The quads that are drawn, alpha-tested, on top of a state's own. None if the decoration is not for that block. */
export function decorate(_state: number, _decoration: Decoration): BakedQuad[] {
  return [];
}
