// Blends what glossy surfaces mirror over the lit picture, as strongly as each pixel's own surface does.
#include "gloss.glsl"

uniform sampler2D glossView;

in vec2 screenUv;
out vec4 mirrored;

void main() {
  Surface surface;
  float puddle;
  float strength = findGlossySurface(screenUv, surface, puddle);
  if (strength <= 0.0) discard;
  vec2 uv = (gl_FragCoord.xy + 0.5) * 0.5 / vec2(textureSize(glossView, 0));
  mirrored = textureLod(glossView, uv, 0.0) * vec4(mirrorTint(surface), 1.0) * (mirroredShare(surface, -dot(normalize(surface.position), surface.normal), puddle) * strength);
}
