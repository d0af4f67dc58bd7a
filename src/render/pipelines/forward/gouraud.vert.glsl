#define VARYING out
#include "gouraud-varyings.glsl"
#include "illuminate.glsl"
#include "merged-faces.glsl"
#include "surface-rules.glsl"
#include "terrain-corner.glsl"
#include "tiles.glsl"
#include "water-color.glsl"

/** The texture repeats, so a quad stops this far short of its rim, or rounding might show the opposite one. */
const float UV_MARGIN = 1.0 / 2048.0;

/** `middle` is its block's, and `range` is how far off that is. Fog wholly hides what lies past `nearEnd`. */
bool isLeftOut(vec3 middle, float range, Surface surface, Stretch stretch) {
  if (FOG == 1 && distance(middle.xz, focusPosition.xz) > nearEnd + 1.0 + 0.5 * (stretch.inWorld.x + stretch.inWorld.z)) return true;
  if (ALPHA_TESTED == 0) return false;
  if (surface.material == MATERIAL_PLANT) return range > float(PLANTS_END_BLOCKS);
  return surface.material == MATERIAL_LEAVES && range > float(DISTANT_BLOCKS) && dot(surface.normal, middle) > 0.0;
}

#if HAS_WATER
/** Water's light is linear in its film's colour, so a black film and a white one give the two terms. */
void shadeWater(Surface surface, Illumination light, vec2 flow, vec3 direction, bool isFront) {
  Ripples still = Ripples(vec2(0.0), vec3(0.0), surface.normal, vec3(0.0), filmOpacityOf(surface, flow));
  vec4 black = isFront ? waterColor(surface, still, flow, direction, light.ambient + light.direct) : seenFromBelow(surface, still, direction);
  still.film = vec3(1.0);
  vec4 white = isFront ? waterColor(surface, still, flow, direction, light.ambient + light.direct) : black;
  float exposure = light.fog.a / max(black.a, 0.01);
  cornerLight = (white.rgb - black.rgb) * exposure;
  cornerGlare += black.rgb * exposure;
  cornerOpacity = black.a;
}
#endif

void main() {
  TerrainVertex vertex = readTerrainVertex();
  Stretch stretch = stretchCorner(vertex);
  vec2 flow;
  Surface surface = surfaceAtCorner(vertex, HAS_WATER == 1, flow);
  // What holds for a whole quad is found at the middle of its block, so that every corner agrees on it.
  TerrainVertex middle = vertex;
  middle.position = vertex.middle;
  middle.inSection -= vertex.fromMiddle;
  // A view from outside shows everything at one size, so it loses no detail.
  float range = hasFocus() || isOrthographic > 0.0 ? 0.0 : length(middle.position);
  gl_Position = NOWHERE;
  if (isLeftOut(middle.position, range, surface, stretch)) return;

  if (ALPHA_TESTED == 1 && surface.material == MATERIAL_PLANT)
    surface.position.xz = mix(surface.position.xz, middle.position.xz, smoothstep(float(PLANTS_THIN_BLOCKS), float(PLANTS_END_BLOCKS), range));
  gl_Position = viewProjection * vec4(surface.position + growthOf(vertex, stretch), 1.0);

  // The sampler picks a mipmap by the longer side of a pixel's footprint, which blurs the ground. This goes by its area.
  float slant = abs(dot(normalize(rayTo(middle.position + surface.normal * (0.5 * float(IS_RIGID)))), surface.normal));
  vec3 direction = normalize(rayTo(surface.position));
  bool isFront = IS_RIGID == 1 || dot(direction, surface.normal) < 0.0;
  if (IS_RIGID == 0) surface = sideInView(surface, isFront);

  Illumination light = illuminate(surface);
  vec3 coordinate = textureCoordinate(vertex.corner);
  Quad quad;
  quad.tint = cornerTintColor(middle);
  quad.textureLayer = coordinate.z;
  quad.sharpening = -0.5 * log2(clamp(slant, 1.0 / 256.0, 1.0));
  quad.glowShare = saturate(light.fog.a / estimatedExposure);
  quad.hasHoles = surface.material != MATERIAL_LEAVES || range <= float(DISTANT_BLOCKS);
  quad.isFluid = surface.material == (HAS_WATER == 1 ? MATERIAL_WATER : MATERIAL_LAVA);
  quad.hasBack = HAS_WATER == 1 ? quad.isFluid : surface.material != MATERIAL_ONE_SIDED;
  cornerUv = mix(vec2(UV_MARGIN), 1.0 + stretch.inTexture - UV_MARGIN, coordinate.xy);
  cornerLight = reflectedLight(surface, light.ambient, light.direct, light.direct) * light.fog.a;
  // One tint for so much ground would make a patchwork of it.
  if (isMerged(stretch) && surface.normal.y > 0.5) cornerLight *= cornerTintColor(vertex) / max(quad.tint, 1e-4);
  cornerGlare = light.fog.rgb;
  if (IS_RIGID == 1 && quad.isFluid) cornerLight = vec3(surface.openness, light.fog.a, 0.0);
#if HAS_WATER
  cornerOpacity = 1.0;
  quadMotion = vec4(filmVelocity(surface, flow), flow);
  if (quad.isFluid) {
    shadeWater(surface, light, flow, direction, isFront);
    cornerUv = planeCoordinates(vertex.inSection, surface.normal);
  }
#endif
  quadWords = packQuad(quad);
}
