// The surface of water. What the water absorbs is already in the picture behind it: see `lighting.frag.glsl`.
#include "block-texture.glsl"
#include "lighting.glsl"
#include "reflections.glsl"
#include "sky.glsl"
#include "water-volume.glsl"

#if CLOUDS
uniform sampler2D reflectedSky;
#endif

/** Real water reflects 2% head on. A little more keeps the sky in it from a standing player's height. */
const float WATER_REFLECTANCE = 0.035;
const float RIPPLE_SLOPE = 0.042;
const float REFRACTION_BLOCKS = 1.1;
const float BRIGHTEST_REFRACTED = 1.0;
const float WATER_INDEX = 1.33;
const float FLOW_BLOCKS_PER_SECOND = 1.6;
const float FALL_BLOCKS_PER_SECOND = 4.0;
/** A flow is too shallow to take colour from its depth, so its film is thicker. */
const float FLOW_FILM_OPACITY = 0.36;
const vec3 FOAM_ALBEDO = vec3(0.62, 0.72, 0.78);

/** Flecks of foam, a texel wide, drawn out along the flow. `plane` already moves with it. */
float foamAt(vec2 plane, vec2 flow, float blocksPerPixel) {
  vec2 along = normalize(flow);
  vec2 texel = floor(vec2(dot(plane, vec2(along.y, -along.x)), dot(plane, along)) * texelsPerBlock());
  float stagger = hash3(ivec3(texel.x, 0, 1)).x;
  float place = texel.y / 8.0 + stagger;
  vec3 chance = hash3(ivec3(texel.x, floor(place), 0));
  // Each is brightest at its head. Far off they would sparkle, so they merge.
  float fleck = step(0.72, chance.x) * fract(place) * (0.2 + 0.55 * chance.y);
  return mix(fleck, 0.1, smoothstep(0.04, 0.2, blocksPerPixel));
}

/** Three layers of the tiling ripple pattern, crossing at different sizes and speeds. */
vec2 rippleSlope(vec2 plane, vec2 perX, vec2 perY) {
  vec2 broad = textureGrad(patterns, plane / 40.0 + seconds * vec2(0.01, 0.0), perX / 40.0, perY / 40.0).gb;
  vec2 middle = textureGrad(patterns, plane / 12.5 + seconds * vec2(-0.02, 0.01), perX / 12.5, perY / 12.5).gb;
  vec2 fine = textureGrad(patterns, plane.yx / 5.0 + seconds * vec2(0.03, 0.04), perX.yx / 5.0, perY.yx / 5.0).bg;
  return (broad * 0.7 + middle * 0.8 + fine * 0.45) * RIPPLE_SLOPE;
}

vec3 reflectedColor(vec3 position, vec3 direction, bool facesUp, float skyLevel) {
#if CLOUDS
  vec3 color = textureLod(reflectedSky, toSkyMap(direction), 0.0).rgb;
#else
  vec3 color = skyColor(direction);
#endif
  color *= smoothstep(0.45, 0.95, skyLevel);
#if REFLECTIONS
  if (facesUp) {
    vec4 hit = traceReflection(position, direction);
    color = mix(color, hit.rgb, hit.a);
  }
#endif
  return color;
}

/** How refraction changes what is behind. Adding a change, in place of a new colour, keeps any glass drawn there. */
vec3 refractionChange(vec3 position, vec3 bend, float behindDepth) {
  float depth = depthOf(position);
  float gap = clamp(linearDepth(behindDepth) - linearDepth(depth), 0.0, 3.0);
  vec4 bent = viewProjection * vec4(position + bend * gap * REFRACTION_BLOCKS, 1.0);
  ivec2 pixel = ivec2(clamp((bent.xy / bent.w * 0.5 + 0.5) * renderSize, vec2(0.0), renderSize - 1.0));
  bool isForeground = texelFetch(opaqueDepth, pixel, 0).r >= depth;
  bool isOtherMedium = texelFetch(waterPath, pixel, 0).g != texelFetch(waterPath, ivec2(gl_FragCoord.xy), 0).g;
  if (isForeground || isOtherMedium) return vec3(0.0);
  // Glass behind the surface has already dimmed what is there, so taking all of the sun away would leave a black hole.
  return min(texelFetch(opaqueColor, pixel, 0).rgb, BRIGHTEST_REFRACTED) - min(texelFetch(opaqueColor, ivec2(gl_FragCoord.xy), 0).rgb, BRIGHTEST_REFRACTED);
}

/** The surface's own light, premultiplied, and in `refraction` the change to what shows through it. */
vec4 waterSurface(Surface surface, int textureLayer, vec2 flow, vec3 positionPerX, vec3 positionPerY, float behindDepth, out vec3 refraction) {
  vec3 level = surface.normal;
  bool isSide = abs(level.y) < 0.5;
  bool flows = flow != vec2(0.0);
  vec2 velocity = flows ? flow * (isSide ? FALL_BLOCKS_PER_SECOND : FLOW_BLOCKS_PER_SECOND) : vec2(0.0, isSide ? 2.0 : 0.0);
  vec2 plane = planeCoordinates(toWrappedWorld(surface.position), level) - velocity * seconds;
  vec2 perX = planeCoordinates(positionPerX, level);
  vec2 perY = planeCoordinates(positionPerY, level);
  vec2 slope = rippleSlope(plane, perX, perY);
  vec3 bend = isSide ? vec3(slope.x * abs(level.z), slope.y, slope.x * abs(level.x)) : vec3(slope.x, 0.0, slope.y);
  vec3 direction = normalize(surface.position);
  // At a grazing angle only the crests show, and they are nearly level.
  vec3 normal = normalize(level - bend * (0.3 + 0.7 * saturate(-dot(direction, level) * 3.0)));
  float cosine = saturate(-dot(direction, normal));
  refraction = refractionChange(surface.position, bend, behindDepth);

  if (!gl_FrontFacing) {
    if (int(eyeFluid) != FLUID_WATER) return vec4(0.0);
    // From below, the sky shows through a window overhead, and beyond it the surface mirrors the depths.
    float mirror = smoothstep(0.7, 1.25, WATER_INDEX * sqrt(1.0 - square(-dot(direction, normalize(level - bend * 3.0)))));
    return vec4(waterGlow(surface.light.a) * max(2.6 + 22.0 * (slope.x + slope.y), 1.2), 1.0) * mirror * 0.93;
  }

  float reflectance = fresnel(cosine, WATER_REFLECTANCE);
  vec3 mirrored = reflect(direction, normal);
  if (!isSide) mirrored.y = abs(mirrored.y);
  vec3 color = reflectedColor(surface.position, mirrored, level.y > 0.5, surface.light.a) * reflectance;

  // A thin film of the block's own texture takes light and shadow as any surface does. It wraps within its layer.
  vec3 film = sampleFluid(fract(plane + slope * 1.5 + seconds * vec2(0.03, 0.02)), perX, perY, textureLayer) * surface.albedo;
  float filmOpacity = isSide ? 0.35 : 0.13;
  if (flows) {
    float foam = foamAt(plane, flow, max(length(perX), length(perY)));
    film = mix(film, FOAM_ALBEDO, foam);
    filmOpacity = mix(FLOW_FILM_OPACITY, 0.8, foam);
  }
  filmOpacity *= 1.0 - reflectance;
  float sunlit = sunVisibility(surface.position, level, surface.light.a);
  vec3 direct = lightColor * sunlit;
  color += film * filmOpacity * (ambientLight(surface) + direct * saturate(dot(level, lightDirection)));

#if SPECULAR
  vec3 rough = normalize(level - bend * 2.2);
  float glint = highlight(rough, -direction, 2400.0) * 0.9 + highlight(rough, -direction, 160.0) * 0.12;
  // The little light that a shallow shadow lets through would still make a bright glint.
  color += min(lightColor * saturate((sunlit - 1.0) / shadowDepth + 1.0) * glint * fresnel(dot(lightDirection, normalize(lightDirection - direction)), WATER_REFLECTANCE), 24.0);
#endif
  return vec4(color, reflectance + filmOpacity);
}
