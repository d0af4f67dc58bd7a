// Blends what glossy surfaces mirror over the lit picture, as strongly as each pixel's own surface does.
#include "gloss.glsl"
#include "water-optics.glsl"

uniform sampler2D glossView;

in vec2 screenUv;
out vec4 mirrored;

const float POLISH_REFLECTANCE = 0.09;
/** Metal is lit as paint is, and only this share of that gives way to its reflection. */
const float METAL_SHARE = 0.6;

void main() {
  Surface surface;
  float puddle;
  float strength = findGlossySurface(screenUv, surface, puddle);
  if (strength <= 0.0) discard;
  float cosine = -dot(normalize(surface.position), surface.normal);
  float share = mix(fresnel(cosine, POLISH_REFLECTANCE) * sqrt(surface.gloss), waterReflectance(cosine) * 0.9 + 0.1, puddle);
  share = max(share, METAL_SHARE * surface.metal);
  vec3 tint = mix(vec3(1.0), surface.albedo * inversesqrt(max(maxOf(surface.albedo), 1e-3)), surface.metal);
  vec2 uv = (gl_FragCoord.xy + 0.5) * 0.5 / vec2(textureSize(glossView, 0));
  mirrored = textureLod(glossView, uv, 0.0) * vec4(tint, 1.0) * (share * strength);
}
