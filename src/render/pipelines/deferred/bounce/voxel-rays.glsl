// Rays through the grid of blocks. Every cell on a ray's way is visited, so none can slip through a wall.
#include "block-texture.glsl"
#include "bounced-light.glsl"
#include "cloud-cover.glsl"
#include "generated/voxel-layout"
#include "shadow-color.glsl"
#include "tints.glsl"

uniform highp usampler3D voxels;
uniform sampler2DArray biomeTints;

/** A ray crosses at most this many cells. Under open sky each counts for several, since sky light tells the rest. */
const int RAY_CELLS = 84;
const int OPEN_SKY_COST = 4;
/** The share of light that gets through a cell of leaves, bars or the like. */
const float POROUS_CLEARNESS = 0.45;
/** Blocks are painted darker than real things of their colour, so the dark ones throw back more than they show. */
const float DARK_BOUNCE_POWER = 0.2;
/** The sun is drawn far weaker beside the sky than it really is. This gives some of that back to what it lights indirectly. */
const float SUN_BOUNCE = 1.25;

/** The share of bounced light that bounces again. With all of it, a white room would take seconds to go dark. */
const float REBOUNCE = 0.65;

const vec3 PER_CELL = 1.0 / vec3(VOLUME_SIZE);
/** Any voxel below this is air, and is its sky light. */
const uint LEAST_NOT_AIR = 16u;

vec3 gridPlace(ivec3 cell) { return (vec3(cell) + volumeOrigin + 0.5) * PER_CELL; }
uint voxelAt(vec3 place) { return textureLod(voxels, place.xzy, 0.0).r; }
int kindOf(uint voxel) { return int(voxelKind(uvec4(voxel))); }

/** Spread evenly over the sphere, along a Fibonacci spiral. */
vec3 sphereDirection(int index, int count) {
  float height = 1.0 - (2.0 * float(index) + 1.0) / float(count);
  float angle = TAU * fract(float(index) * 0.618034 + 0.03);
  return vec3(vec2(cos(angle), sin(angle)) * sqrt(1.0 - height * height), height + 1e-4).xzy;
}

Texel meanTexel(uint voxel, vec3 position) {
  uint tint = voxelTint(uvec4(voxel));
  vec3 color = tint > 0u ? biomeColorAt(biomeTints, tint, position) : vec3(1.0);
  return sampleAtLevel(meanCoordinate(int(voxelTextureLayer(uvec4(voxel)))), color);
}

/** An eye adapts to the colour that fills a room, so glass dyes bounced light less than it dyes a sunbeam. */
vec3 paled(vec3 dye) { return mix(vec3(luminance(dye)), dye, 0.4); }

/** The direct light at a point, whether or not that is in view. */
vec3 sunlightAt(vec3 position, float skyLevel) {
#if SHADOW_LAYERS > 0
  vec3 coordinate = toShadowClip(toLightSpace(position), WHOLE_SHADOW_LAYER) * 0.5 + 0.5;
  vec2 fromCentre = abs(coordinate.xy - 0.5);
  if (max(fromCentre.x, fromCentre.y) < 0.5) {
    float lit = textureGrad(shadowMap, vec4(coordinate.xy, WHOLE_SHADOW_LAYER, coordinate.z), vec2(0.0), vec2(0.0));
    return lightColor * lit * paled(shadowColorAt(position));
  }
#endif
  return lightColor * smoothstep(0.7, 1.0, skyLevel);
}

/** Where a ray ends. */
struct RayEnd {
  /** What stopped it. It is air if nothing did. */
  uint voxel;
  /** The last glass or water that it came through, or air. */
  uint dye;
  /** The sky light of the last air that it crossed. */
  uint sky;
  float along;
  /** 1 along the axis of the face that it came in by. */
  vec3 axis;
};

/** Leaves and bars stop a ray once they have left less of it than `chance`, so that many rays get the right mean. */
RayEnd castRay(ivec3 cell, vec3 direction, float chance) {
  vec3 stride = 1.0 / abs(direction);
  vec3 crossings = 0.5 * stride;
  vec3 toWalls = mix(vec3(cell) + 0.5, vec3(VOLUME_SIZE - cell) - 0.5, step(0.0, direction)) * stride;
  float limit = min(toWalls.x, min(toWalls.y, toWalls.z)) - 0.01;
  vec3 place = gridPlace(cell);
  RayEnd end = RayEnd(0u, 0u, 0u, 0.0, vec3(0.0));
  uint voxel = voxelAt(place);
  for (int cost = 0; cost < RAY_CELLS; cost += voxel == 15u ? OPEN_SKY_COST : 1) {
    if (voxel < LEAST_NOT_AIR) end.sky = voxel;
    end.along = min(crossings.x, min(crossings.y, crossings.z));
    if (end.along > limit) break;
    end.axis = step(crossings, vec3(end.along));
    crossings += end.axis * stride;
    place += end.axis * sign(direction) * PER_CELL;
    voxel = voxelAt(place);
    if (voxel < LEAST_NOT_AIR) continue;
    int kind = kindOf(voxel);
    if (kind == VOXEL_CLEAR) end.dye = voxel;
    else chance *= kind == VOXEL_LEAVES || kind == VOXEL_POROUS ? 1.0 / POROUS_CLEARNESS : 1e9;
    if (chance < 1.0) continue;
    end.voxel = voxel;
    break;
  }
  return end;
}

/** The light that leaves the face that a ray has met. `before` is a place in the volume just in front of it. */
vec3 lightFromHit(uint voxel, vec3 before, vec3 normal, float skyLevel, bool reads) {
  vec3 position = before + volumeCorner;
  vec4 stored = reads ? texelFetch(bouncedLight, atlasTexel(ivec3(before)), 0) : vec4(0.0);
  float facing = saturate(dot(normal, lightDirection));
  if (kindOf(voxel) == VOXEL_LEAVES) {
    // Leaves glow with the sun that falls on the far side of their cell.
    facing = 0.75;
    position += lightDirection * 1.2 - normal * 0.8;
  }
  vec3 light = skyAmbient(normal, skyLevel);
  if (stored.a > IS_OPEN) light = light * UNTRACED_SKY_SHARE + decodeLight(stored.rgb) * bounceUnit() * REBOUNCE;
  float sunlit = SUN_BOUNCE * facing * max(sunMask(skyLevel), reachedByDay(stored.rgb));
  if (sunlit > 0.0) light += sunlightAt(position, skyLevel) * (sunlit * cloudShadowAt(position));
  vec3 albedo = meanTexel(voxel, position).albedo;
  return light * albedo * pow(max(maxOf(albedo), 0.02), -DARK_BOUNCE_POWER);
}

/** What one of so many rays from the middle of a cell brings back. `reads` is whether there is light to bounce again. */
vec3 traceRay(ivec3 cell, vec3 direction, int index, bool reads) {
  RayEnd end = castRay(cell, direction, fract(float(index) * 0.754878) * 0.98 + 0.01);
  float skyLevel = float(end.sky) / 15.0;
  vec3 normal = -end.axis * sign(direction);
  vec3 before = vec3(cell) + 0.5 + direction * end.along + normal * 0.3;
  vec3 light = kindOf(end.voxel) <= VOXEL_UNLOADED ? skyRadiance(direction, skyLevel) : lightFromHit(end.voxel, before, normal, skyLevel, reads);
  if (end.dye == 0u) return light;
  Texel glass = meanTexel(end.dye, vec3(cell) + volumeCorner);
  return light * paled(passedByGlass(vec4(glass.albedo, glass.alpha)));
}
