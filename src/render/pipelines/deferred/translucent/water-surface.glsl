// The surface of water. What the water absorbs is already in the picture behind it: see `lighting.frag.glsl`.
#include "lighting.glsl"
#include "reflections.glsl"
#include "ripples.glsl"

const float REFRACTION_BLOCKS = 1.1;
const float BRIGHTEST_REFRACTED = 1.0;

/** Adds what a surface mirrors. `mirror` is the reflected ray, and in alpha the share of the pixel that it takes. */
vec4 withReflection(vec4 color, Surface surface, vec4 mirror) {
  vec3 light = mirroredSky(mirror.xyz, surface.light.a);
#if REFLECTIONS
  if (surface.normal.y > 0.5 && mirror.a > 0.0) {
    vec4 hit = traceReflection(surface.position, mirror.xyz);
    light = mix(light, hit.rgb, hit.a);
  }
#endif
  return color + vec4(light, 1.0) * mirror.a;
}

/** How refraction changes what is behind. Adding a change, in place of a new colour, keeps any glass drawn there. */
vec3 refractionChange(vec3 position, vec3 bend, float behindDepth) {
  float depth = depthOf(position);
  float gap = clamp(linearDepth(behindDepth) - linearDepth(depth), 0.0, 3.0);
  vec4 bent = viewProjection * vec4(position + bend * gap * REFRACTION_BLOCKS, 1.0);
  vec2 uv = bent.xy / bent.w * 0.5 + 0.5;
  ivec2 pixel = ivec2(clamp(uv * renderSize, vec2(0.0), renderSize - 1.0));
  float ownMedium = texelFetch(waterPath, ivec2(gl_FragCoord.xy), 0).g;
  bool isBehind = texelFetch(opaqueDepth, pixel, 0).r < depth && texelFetch(waterPath, pixel, 0).g == ownMedium;
  vec3 refracted = texelFetch(opaqueColor, pixel, 0).rgb;
#if IS_TILED
  if (isInOtherTile(uv)) {
    vec2 place = toPictureUv(uv) * overviewSize();
    float kept = overviewTexel(place).a;
    isBehind = abs(kept) < depth && (kept < 0.0) == (ownMedium > 0.5);
    refracted = overviewLight(place);
  }
#endif
  if (!isBehind) return vec3(0.0);
  // Glass behind the surface has already dimmed what is there, so taking all of the sun away would leave a black hole.
  return min(refracted, BRIGHTEST_REFRACTED) - min(texelFetch(opaqueColor, ivec2(gl_FragCoord.xy), 0).rgb, BRIGHTEST_REFRACTED);
}

/** The surface's own light, premultiplied, before `withReflection`. So is `litFilm`. `sunlit` is the share of direct light that reaches it. */
vec4 waterSurface(Surface surface, Ripples ripples, vec4 litFilm, float sunlit, out vec4 mirror) {
  mirror = vec4(0.0, 1.0, 0.0, 0.0);
  vec3 direction = normalize(surface.position);
  if (!gl_FrontFacing) return seenFromBelow(surface, ripples, direction);

  float reflectance = waterReflectance(-dot(direction, ripples.normal));
  vec4 color = litFilm * (1.0 - reflectance);
#if SPECULAR
  color.rgb += glint(surface, ripples, direction, sunlit);
#endif
  mirror = vec4(mirroredRay(surface, ripples, direction), reflectance);
  return color;
}
