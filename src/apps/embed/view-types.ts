/**
 * `import 'sunhewn/embed'` defines the element `<sunhewn-view>`.
 *
 * @module sunhewn/embed
 */
import type { Game } from '../../api/game.js';
import type { Stats } from '../../api/stats.js';

export type { Game, Stats };

/** `<sunhewn-view>`. It fires `load` once its first picture is whole, or else `error`, as an `ErrorEvent`. */
export interface SunhewnViewElement extends HTMLElement {
  /** The address of a schematic or a world. */
  src: string;
  /** It always stands for whatever the element now shows. Its calls fail while the element is in no document. */
  readonly game: Game;
}

declare global {
  interface HTMLElementTagNameMap {
    'sunhewn-view': SunhewnViewElement;
  }
}
