/**
 * A pass over the finished picture, written in GLSL ES 3.00:
 *
 * ```ts
 * const uniforms = { strength: 0.8 };
 * const remove = game.addEffect({
 *   uniforms,
 *   fragment: `void main() {
 *     color = texture(picture, uv) * (1.0 - strength * distance(uv, vec2(0.5)));
 *   }`,
 * });
 * ```
 */
export interface Effect {
  /**
   * It needs only `void main()`. These are declared for it, unless it declares them itself:
   *
   * - `uniform sampler2D picture`: the picture so far, in the screen's own colours
   * - `uniform vec2 resolution`: its size in pixels
   * - `uniform float seconds`: the clock that `frame` events give
   * - `in vec2 uv`: from 0, 0 at the bottom left to 1, 1
   * - `out vec4 color`: its alpha counts only where the background is clear
   */
  fragment: string;
  /**
   * Each is declared too: a number as a `float`, a boolean as a `bool`, and 2 to 4 numbers as a `vec2` to `vec4`. They
   * are read again for each frame, so change this object's values to change the effect.
   */
  uniforms?: object;
}
