// How water, glass and everything else turn a path, and what they would reflect of the sun and a lamp.
#include "hit-surface.glsl"
#include "mirroring.glsl"
#include "path.glsl"
#include "ripples.glsl"
#include "wet-surface.glsl"

const float GLASS_INDEX = 1.5;
const float GLASS_REFLECTANCE = 0.04;
/** Of the light that a leaf scatters, this share goes through it. */
const float LEAF_TRANSMISSION = 0.33;

/** What the sun and a lamp would add, if nothing is in their way. */
struct DirectLight {
  vec3 toSun;
  vec3 fromSun;
  LampSample lamp;
};

/** The share of a matt surface's light that it takes from a direction. */
float takenFrom(Surface surface, vec3 direction, bool isThin) {
  float cosine = dot(surface.normal, direction);
  if (surface.material == MATERIAL_PLANT) return 0.25 + 0.4 * abs(cosine);
  return cosine > 0.0 ? cosine : isThin ? -cosine * LEAF_TRANSMISSION / (1.0 - LEAF_TRANSMISSION) : 0.0;
}

/** `side` is the normal on the side that it leaves by. A ripple must not send it to the other. */
Path turned(Path way, vec3 direction, vec3 side) {
  way.direction = normalize(direction + side * max(0.002 - dot(direction, side), 0.0));
  way.origin += side * CLEARANCE;
  return way;
}

/** Turns the path at the surface of glass or water, by chance, as they share light. Returns whether it was mirrored. */
bool mirrorOrRefract(Surface surface, vec3 normal, float index, float reflectance, float chance) {
  vec3 refracted = refract(path.direction, normal, index);
  Path mirrored = turned(path, reflect(path.direction, normal), surface.normal);
  mirrored.isStraight = false;
  bool splits = !isSplit && !path.hasLanded && reflectance > 0.0;
  if (refracted == vec3(0.0) || (chance < reflectance && !splits)) {
    path = mirrored;
    return true;
  }
  path = turned(path, refracted, -surface.normal);
  if (splits) {
    isSplit = true;
    mirroredHalf = mirrored;
    mirroredHalf.weight *= reflectance;
    path.weight *= 1.0 - reflectance;
  }
  return false;
}

/** `sunShare` is what far terrain lets by. `lobe` is a random number, which picks the way to go. */
void meetWater(Found found, float blocksPerPixel, float sunShare, float lobe, inout DirectLight direct) {
  Surface surface = found.surface;
  vec2 slope;
  vec2 footprint = vec2(blocksPerPixel * 0.5, 0.0);
  vec4 film = filmAt(surface, found.textureLayer, vec2(0.0), footprint, footprint.yx, slope);
  Ripples ripples = ripplesOf(surface, slope, film);
  float reflectance = found.isFront ? waterReflectance(-dot(path.direction, ripples.normal)) : WATER_REFLECTANCE;
  if (found.isFront) {
    vec3 filmColor = film.rgb * film.a * (1.0 - reflectance);
    vec3 sunlight = lightColor * cloudShadowAt(surface.position) * saturate(dot(surface.normal, direct.toSun));
    gather(filmColor * skyAmbient(surface.normal, surface.light.a));
    direct.fromSun = (filmColor * sunlight + glint(surface, ripples, path.direction, 1.0)) * sunShare;
  }
  if (mirrorOrRefract(surface, ripples.normal, found.isFront ? 1.0 / WATER_INDEX : WATER_INDEX, reflectance, lobe)) return;
  path.isInWater = found.isFront;
  path.weight *= found.isFront ? 1.0 - film.a : 1.0;
}

void meetGlass(Found found, float lobe) {
  Surface surface = found.surface;
  // Where two panes touch, the second is entered unseen, and then only dyes the ray as it leaves.
  bool crosses = found.isFront != path.isInGlass;
  float index = !crosses ? 1.0 : found.isFront ? 1.0 / GLASS_INDEX : GLASS_INDEX;
  float reflectance = found.isFront ? fresnel(-dot(path.direction, surface.normal), GLASS_REFLECTANCE) : 0.0;
  if (mirrorOrRefract(surface, surface.normal, index, reflectance, lobe)) return;
  if (!path.isInGlass) path.weight *= passedByGlass(vec4(surface.albedo, found.alpha));
  path.isInGlass = found.isFront;
}

/** Gathers a surface's own light, and leaves it only the share that reflects. */
void gatherGlow(inout Surface surface, bool isLamp) {
  if (surface.material == MATERIAL_LAVA) {
    gather(lavaLight(surface.albedo, surface.glow));
    surface.glow = 1.0;
  } else if (path.isSpecular || !isLamp) {
    gather(surface.albedo * GLOW_STRENGTH * square(surface.glow));
  }
  surface.albedo *= 1.0 - surface.glow;
  surface.glow = 0.0;
}

/** Sends the path on, mirrored by the chance `mirrored`, and otherwise scattered. */
void bounceOff(Surface surface, vec3 face, bool isThin, float mirrored, float lobe) {
  vec2 chance = path.bounces == 0 ? sharedOut(FIRST_BOUNCE) : random2();
  vec3 side = face;
  if (lobe < mirrored) {
    // GGX's spread of normals.
    vec2 tilt = inUnitDisc(vec2(chance.x / (1.0 - chance.x), chance.y)) * 0.12 * square(1.0 - surface.gloss);
    path.direction = reflect(path.direction, normalize(aroundAxis(surface.normal, vec3(tilt, 1.0))));
    path.weight *= mirrorTint(surface);
  } else {
    float way = isThin && lobe > 1.0 - LEAF_TRANSMISSION ? -1.0 : 1.0;
    side *= way;
    path.direction = cosineWeighted(surface.normal * way, chance);
    // Even pale leaves and petals give back no more than they are given.
    path.weight *= isThin ? min(surface.albedo / (1.0 - LEAF_TRANSMISSION), 1.0) : surface.albedo;
    path.isSpecular = false;
  }
  // A tilted normal can send it into the face.
  if (dot(path.direction, side) < 0.0) path.direction = reflect(path.direction, side);
  path.origin += side * CLEARANCE;
  path.isStraight = false;
  path.bounces++;
}

void meetSolid(Found found, float sunShare, float lobe, inout DirectLight direct) {
  Surface surface = found.surface;
  float puddle = 0.0;
#if WET_GROUND
  float rainwater = path.isInWater ? 0.0 : waterOn(surface);
  if (!isFoliage(surface)) puddle = shineWith(surface, rainwater);
  surface.albedo = soakedAlbedo(surface, rainwater);
#endif
  gatherGlow(surface, found.isLamp);
  if (!path.hasLanded) albedo.rgb += path.weight * surface.albedo;
  path.hasLanded = true;

  bool isThin = isFoliage(surface) || found.isTranslucent;
  // Seen by scattered light, everything is taken to be matt, since a caustic would take thousands of samples.
  float mirrored = path.isSpecular && !isThin ? mirroringOf(surface) * mirroredShare(surface, -dot(path.direction, surface.normal), puddle) : 0.0;
  vec3 sunlight = lightColor * sunShare * cloudShadowAt(surface.position);
  if (path.isInWater) sunlight *= caustics(toWrappedWorld(surface.position), 0.0);
  // The real-time look lifts grazing light, so the traced must come round to that where far terrain begins.
  float nearFar = FAR_LEVELS > 0 ? smoothstep(0.5, 1.0, distance(surface.position.xz, focusPosition.xz) / nearEnd) : 0.0;
  float taken = mix(takenFrom(surface, direct.toSun, isThin), diffuseShare(surface), nearFar);
  Surface seen = surface;
  seen.position = path.direction;
  vec3 shining = sunlight * saturate(dot(surface.normal, direct.toSun)) * float(path.isSpecular);
  direct.fromSun = reflectedLight(seen, vec3(0.0), sunlight * taken * (1.0 - mirrored), shining);
  if (found.cell.y >= 0) direct.lamp = sampleLamp(found.cell, path.origin + found.face * CLEARANCE, isThin ? vec3(0.0) : found.face);
  direct.lamp.light *= surface.albedo * takenFrom(surface, direct.lamp.direction, isThin) * (1.0 - mirrored);
  bounceOff(surface, found.face, isThin, mirrored, lobe);
}
