// One sample: a path from the camera, which gathers light from the sun and from one lamp wherever it turns.
#include "beams.glsl"
#include "camera-ray.glsl"
#include "far-shadows.glsl"
#include "hit-surface.glsl"
#include "lights.glsl"
#include "mirroring.glsl"
#include "ripples.glsl"
#include "wet-surface.glsl"

/** The real-time picture of all that is not traced. */
uniform sampler2D backdrop;
#if CLOUDS
uniform sampler2D reflectedSky;
#endif
/** See `Scene.lens`. */
uniform vec4 lens;

flat in int sampleIndex;
/** The light that has been scattered, and the distance to the first surface, or 0. */
layout(location = 0) out vec4 scattered;
/** The light that has not, which is sharp and has little noise, and the share of the pixel that is covered. */
layout(location = 1) out vec4 sharp;
/** The colour of the first surface to scatter it, and the sky light at the first of all. */
layout(location = 2) out vec4 albedo;
/** The first surface's normal, and its distance. */
layout(location = 3) out vec4 shape;

const int MOST_SEGMENTS = 32;
/** After this many bounces, only a share of the paths go on from each to the next, and count for more: Russian roulette. */
const int SURE_BOUNCES = 2;
const float SURVIVAL = 0.72;
const float FAINTEST_PATH = 0.03;
const float GLASS_INDEX = 1.5;
const float GLASS_REFLECTANCE = 0.04;
/** Of the light that a leaf scatters, this share goes through it. */
const float LEAF_TRANSMISSION = 0.33;
/** The sun's mirror image is a highlight, so its disc must not be mirrored too. */
const float BRIGHTEST_MIRRORED_SKY = 3.0;
/** Where a dimension has no day, its air glows. A ray gets most of that within this many blocks. */
const float GLOWING_AIR_BLOCKS = 6.0;

struct Path {
  vec3 origin;
  vec3 direction;
  /** The share of what it meets that reaches the camera. */
  vec3 weight;
  float travelled;
  int bounces;
  bool isInWater;
  bool isInGlass;
  /** Only mirrors, glass and water have turned it. */
  bool isSpecular;
  /** It has met something other than glass and water. */
  bool hasLanded;
};

Path path;
vec3 lineOfPixel;

void gather(vec3 light) {
  light *= path.weight;
  if (path.hasLanded) scattered.rgb += light;
  else sharp.rgb += light;
}

/** A thin lens: all rays of a pixel meet at the distance that is in focus. */
void startPath() {
  vec3 start;
  lineOfSight(floor(gl_FragCoord.xy) + stratified(IN_PIXEL), start, lineOfPixel);
  vec3 direction = lineOfPixel;
  if (lens.y > 0.0 && isOrthographic == 0.0) {
    vec3 right = normalize(screenToWorld[0].xyz);
    vec3 up = normalize(screenToWorld[1].xyz);
    vec3 onLens = mat2x3(right, up) * inUnitDisc(stratified(ON_LENS)) * lens.y;
    direction = normalize(direction * lens.x / dot(direction, cross(up, right)) - onLens);
    start = onLens + direction * length(start);
  }
  path = Path(start - gridCorner.xyz, direction, vec3(1.0), length(start), 0, int(eyeFluid) == FLUID_WATER, false, true, false);
}

/** What a specular path sees when it leaves the scene. */
vec4 seenBeyond(bool isStraight) {
  bool isUnturned = isStraight && dot(path.direction, lineOfPixel) > 0.99999;
  if (isUnturned && lens.y == 0.0) return texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
#if CLOUDS
  vec4 seen = vec4(path.direction.y > 0.0 ? textureLod(reflectedSky, toSkyMap(path.direction), 0.0).rgb : skyColor(path.direction), 1.0);
#else
  vec4 seen = vec4(skyColor(path.direction), 1.0);
#endif
  vec4 clip = viewProjection * vec4(path.direction, 0.0);
  if (clip.w <= 0.0 || (CLEARS_BACKGROUND == 1 && !isStraight)) return seen;
  vec2 uv = clip.xy / clip.w * 0.5 + 0.5 - jitter / renderSize;
  vec4 drawn = textureLod(backdrop, uv, 0.0);
  if (!isStraight) drawn = min(drawn, BRIGHTEST_MIRRORED_SKY);
  // Past the picture's edge, its last pixels are the best guess for a little way.
  return mix(seen, drawn, fadeOut(0.5, 0.7, max(abs(uv.x - 0.5), abs(uv.y - 0.5))));
}

/** The share of a matt surface's light that it takes from a direction. */
float takenFrom(Surface surface, vec3 direction, bool isThin) {
  float cosine = dot(surface.normal, direction);
  if (surface.material == MATERIAL_PLANT) return 0.25 + 0.4 * abs(cosine);
  return cosine > 0.0 ? cosine : isThin ? -cosine * LEAF_TRANSMISSION / (1.0 - LEAF_TRANSMISSION) : 0.0;
}

/** Turns the path at the surface of glass or water, by chance, as they share light. Returns whether it was mirrored. */
bool mirrorOrRefract(Surface surface, vec3 normal, float index, float reflectance, float chance) {
  vec3 refracted = refract(path.direction, normal, index);
  bool isMirrored = refracted == vec3(0.0) || chance < reflectance;
  vec3 turned = isMirrored ? reflect(path.direction, normal) : refracted;
  // A ripple must not send it to the wrong side.
  vec3 side = isMirrored ? surface.normal : -surface.normal;
  path.direction = normalize(turned + side * max(0.002 - dot(turned, side), 0.0));
  path.origin += side * CLEARANCE;
  return isMirrored;
}

void main() {
  seedRandom(ivec2(gl_FragCoord.xy + lens.zw), sampleIndex);
  scattered = albedo = shape = vec4(0.0);
  sharp = vec4(0.0, 0.0, 0.0, 1.0);
  startPath();
  vec2 beamAndLobe = stratified(BEAM_AND_LOBE);
  // It is the same for every pixel, so that neighbours, which a GPU runs in step, end together.
  float roulette = fract(float(sampleIndex) * 0.618034 + 0.55);
  float farShadow = 1.0;
  bool isStraight = true;
  bool hasEnded = false;

  for (int segment = 0; segment < MOST_SEGMENTS && !hasEnded; segment++) {
    vec3 passed;
    Hit hit = castRay(path.origin, path.direction, ENDLESS, path.isSpecular, path.isInWater, passed);
    float toFloor = hit.along == ENDLESS ? alongToFloor(path.origin, path.direction) : ENDLESS;
    float along = min(hit.along, toFloor);
    path.weight *= passed;
    // What water does on the way from the eye is added with the fog.
    if (path.isSpecular && path.isInWater && segment > 0) {
      vec3 clear = passedByWater(min(along, LONGEST_WATER_PATH));
      gather(waterGlow(max(albedo.a, eyeSkyLight)) * (1.0 - clear));
      path.weight *= clear;
    }
    if (isSunless() && !path.isSpecular) gather(leastLight * (1.0 - exp(-along / GLOWING_AIR_BLOCKS)));

    // What the sun and a lamp would add, if nothing is in their way.
    vec3 toSun = towardSun();
    vec3 fromSun = vec3(0.0);
    LampSample lamp = LampSample(toSun, 0.0, vec3(0.0));
    vec3 normal = toSun;
    Path arrived = path;
    hasEnded = along == ENDLESS;
    if (hasEnded) {
      vec4 beyond = path.isSpecular ? seenBeyond(isStraight) : vec4(environmentLight(path.direction), 1.0);
      gather(beyond.rgb);
      sharp.a -= (1.0 - beyond.a) * luminance(path.weight);
    } else {
      path.origin += path.direction * along;
      path.travelled += along;
      float blocksPerPixel = pixelBlocksAt(path.travelled);
      Found found = findSurface(hit, path.origin, path.direction, blocksPerPixel * 0.5);
      if (toFloor < ENDLESS) found = floorAt(path.origin);
      Surface surface = found.surface;
      if (surface.material == MATERIAL_SHOWROOM_FLOOR) surface.albedo = floorAlbedo(surface.position);
      normal = surface.normal;
      arrived = path;
      if (segment == 0) {
        shape = vec4(normal, scattered.a = min(length(surface.position), farPlane));
        albedo.a = surface.light.a;
#if FAR_LEVELS > 0 && SHADOW_LAYERS > 0
        farShadow = farShadowAt(surface.position, normal, 0.0, random());
#endif
      }
      vec3 sunlight = lightColor * farShadow * cloudShadowAt(surface.position);
      float cosine = -dot(path.direction, normal);
      float lobe = segment == 0 ? beamAndLobe.y : random();
      float frosting = found.isTranslucent ? frostingOf(found.alpha) * float(found.isFront) : 1.0;

      if (surface.material == MATERIAL_WATER) {
        vec2 slope;
        vec2 footprint = vec2(blocksPerPixel * 0.5, 0.0);
        vec4 film = filmAt(surface, found.textureLayer, vec2(0.0), footprint, footprint.yx, slope);
        Ripples ripples = ripplesOf(surface, slope, film);
        float reflectance = found.isFront ? waterReflectance(-dot(path.direction, ripples.normal)) : WATER_REFLECTANCE;
        if (found.isFront) {
          vec3 filmColor = film.rgb * film.a * (1.0 - reflectance);
          gather(filmColor * skyAmbient(normal, surface.light.a));
          fromSun = filmColor * sunlight * saturate(dot(normal, toSun)) + glint(surface, ripples, path.direction, 1.0) * farShadow;
        }
        if (mirrorOrRefract(surface, ripples.normal, found.isFront ? 1.0 / WATER_INDEX : WATER_INDEX, reflectance, lobe)) {
          isStraight = false;
        } else {
          path.isInWater = found.isFront;
          path.weight *= found.isFront ? 1.0 - film.a : 1.0;
        }
      } else if (lobe >= frosting) {
        // Where two panes touch, the second is entered unseen, and then only dyes the ray as it leaves.
        bool crosses = found.isFront != path.isInGlass;
        float index = !crosses ? 1.0 : found.isFront ? 1.0 / GLASS_INDEX : GLASS_INDEX;
        float reflectance = found.isFront ? fresnel(cosine, GLASS_REFLECTANCE) : 0.0;
        if (mirrorOrRefract(surface, normal, index, reflectance, (lobe - frosting) / (1.0 - frosting))) {
          isStraight = false;
        } else {
          if (!path.isInGlass) path.weight *= passedByGlass(vec4(surface.albedo, found.alpha));
          path.isInGlass = found.isFront;
        }
      } else {
        float puddle = 0.0;
#if WET_GROUND
        float rainwater = path.isInWater ? 0.0 : waterOn(surface);
        if (!isFoliage(surface)) puddle = shineWith(surface, rainwater);
        surface.albedo = soakedAlbedo(surface, rainwater);
#endif
        if (surface.material == MATERIAL_LAVA) {
          gather(lavaLight(surface.albedo, surface.glow));
          surface.glow = 1.0;
        } else if (path.isSpecular || !found.isLamp) {
          gather(surface.albedo * GLOW_STRENGTH * square(surface.glow));
        }
        surface.albedo *= 1.0 - surface.glow;
        surface.glow = 0.0;
        if (!path.hasLanded) albedo.rgb = path.weight * surface.albedo;
        arrived.hasLanded = path.hasLanded = true;

        bool isThin = isFoliage(surface) || found.isTranslucent;
        // Seen by scattered light, everything is taken to be matt, since a caustic would take thousands of samples.
        float mirrored = path.isSpecular && !isThin ? mirroringOf(surface) * mirroredShare(surface, cosine, puddle) : 0.0;
        if (path.isInWater) sunlight *= caustics(toWrappedWorld(surface.position), 0.0);
        // The real-time look lifts grazing light, so the traced must come round to that where far terrain begins.
        float nearFar = FAR_LEVELS > 0 ? smoothstep(0.5, 1.0, distance(surface.position.xz, focusPosition.xz) / nearEnd) : 0.0;
        float taken = mix(takenFrom(surface, toSun, isThin), diffuseShare(surface), nearFar);
        Surface seen = surface;
        seen.position = path.direction;
        fromSun = reflectedLight(seen, vec3(0.0), sunlight * taken * (1.0 - mirrored), sunlight * saturate(dot(normal, toSun)) * float(path.isSpecular));
        if (toFloor == ENDLESS) lamp = sampleLamp(hit.cell, path.origin + normal * CLEARANCE, isThin ? vec3(0.0) : normal);
        lamp.light *= surface.albedo * takenFrom(surface, lamp.direction, isThin) * (1.0 - mirrored);

        vec2 chance = path.bounces == 0 ? stratified(FIRST_BOUNCE) : random2();
        vec3 side = normal;
        lobe /= frosting;
        if (lobe < mirrored) {
          // GGX's spread of normals.
          vec2 tilt = inUnitDisc(vec2(chance.x / (1.0 - chance.x), chance.y)) * 0.12 * square(1.0 - surface.gloss);
          vec3 turned = reflect(path.direction, normalize(aroundAxis(normal, vec3(tilt, 1.0))));
          path.direction = dot(turned, normal) > 0.0 ? turned : reflect(turned, normal);
          path.weight *= mirrorTint(surface);
        } else {
          if (isThin && lobe > 1.0 - LEAF_TRANSMISSION) side = -normal;
          path.direction = cosineWeighted(side, chance);
          // Even pale leaves and petals give back no more than they are given.
          path.weight *= isThin ? min(surface.albedo / (1.0 - LEAF_TRANSMISSION), 1.0) : surface.albedo;
          path.isSpecular = false;
        }
        path.origin += side * CLEARANCE;
        isStraight = false;

        float survival = min(maxOf(path.weight) / FAINTEST_PATH, 1.0);
        hasEnded = random() >= survival;
        if (++path.bounces > SURE_BOUNCES) {
          survival *= SURVIVAL;
          roulette /= SURVIVAL;
          hasEnded = hasEnded || roulette >= 1.0;
        }
        path.weight /= max(survival, 1e-6);
      }
    }

    // All shadow rays are cast from one place in the code, which keeps it short enough for a GPU to run at full speed.
    Beams beams = beamsToward(lineOfPixel * (shape.a > 0.0 ? shape.a : farPlane), 1.0);
    int rayCount = segment == 0 && BEAMS == 1 && isOrthographic == 0.0 ? 3 : 2;
    for (int ray = 0; ray < rayCount; ray++) {
      vec3 light = (ray == 0 ? fromSun : lamp.light) * arrived.weight;
      vec3 toLight = ray == 1 ? lamp.direction : toSun;
      vec3 origin = arrived.origin + normal * sign(dot(normal, toLight)) * CLEARANCE;
      if (ray == 2) {
        light = beamColor() * beams.strength * beamDensity(beams, beamAndLobe.x) * farShadow;
        origin = beams.ray * beamAndLobe.x - gridCorner.xyz;
      }
      if (maxOf(light) <= 0.0) continue;
      bool isInWater = arrived.isInWater;
      if (castRay(origin, toLight, ray == 1 ? lamp.reach : ENDLESS, false, isInWater, passed).along < ENDLESS) continue;
      if (ray == 2) sharp.rgb += light * sqrt(passed);
      else if (arrived.hasLanded) scattered.rgb += light * passed;
      else sharp.rgb += light * passed;
    }
  }
}
