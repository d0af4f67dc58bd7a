// The game's own screen effect. As a wisp closes in, the picture ripples, and frost creeps in from its edges.
import type { Effect } from 'sunhewn';

/** Each is from 0 to 1, and is read again for every frame. */
export const uniforms = { chill: 0, warmth: 0 };

export const effect: Effect = {
  uniforms,
  // `picture`, `uv`, `resolution`, `seconds`, `color` and the uniforms are declared for us.
  fragment: `
    void main() {
      vec2 place = (uv - 0.5) * resolution / resolution.y;
      float edge = length(uv - 0.5) * 1.41;
      vec2 ripple = sin(place.yx * 24.0 + seconds * 4.0) * 0.008 * chill * edge;
      vec3 seen = texture(picture, uv + ripple).rgb;

      // Frost grows in square crystals, each at its own pace.
      float crystal = fract(sin(dot(floor(place * 48.0), vec2(12.9898, 78.233))) * 43758.5453);
      float frost = smoothstep(0.0, 0.45, edge + crystal * 0.14 - 1.15 + chill * 0.6);
      float grey = dot(seen, vec3(0.3, 0.6, 0.1));
      seen = mix(seen, grey * vec3(0.7, 1.0, 1.35), chill * 0.7);
      seen = mix(seen, vec3(0.65, 0.88, 1.0), frost * 0.75);

      color = vec4(seen + vec3(0.9, 0.55, 0.15) * warmth * edge * edge * 0.6, 1.0);
    }`,
};
