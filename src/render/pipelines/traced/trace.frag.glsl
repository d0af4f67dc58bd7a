// One sample: a path from the camera, which gathers light from the sun and from one lamp wherever it turns.
#include "far-shadows.glsl"
#include "scatter.glsl"

flat in int sampleIndex;

const int MOST_SEGMENTS = 32;
/** After this many bounces, only a share of the paths go on from each to the next, and count for more: Russian roulette. */
const int SURE_BOUNCES = 2;
const float SURVIVAL = 0.72;
const float FAINTEST_PATH = 0.03;
/** Where a dimension has no day, its air glows. A ray gets most of that within this many blocks. */
const float GLOWING_AIR_BLOCKS = 6.0;

/** What the path gathers and loses in the water or air that it crosses. */
void travel(float along, bool isFirst) {
  // What water does on the way from the eye is added with the fog.
  if (path.isSpecular && path.isInWater && !isFirst) {
    vec3 clear = passedByWater(min(along, LONGEST_WATER_PATH));
    gather(waterGlow(max(albedo.a, eyeSkyLight)) * (1.0 - clear));
    path.weight *= clear;
  }
  if (isSunless() && !path.isSpecular) gather(leastLight * (1.0 - exp(-along / GLOWING_AIR_BLOCKS)));
}

/** Both shadow rays are cast from one place in the code, which keeps it short enough for a GPU to run at full speed. */
void gatherDirect(Path arrived, vec3 face, DirectLight direct, bool isSunSharp) {
  int rayCount = maxOf(direct.lamp.light) > 0.0 ? 2 : 1;
  for (int ray = 0; ray < rayCount; ray++) {
    vec3 light = ray == 0 ? direct.fromSun : direct.lamp.light;
    if (maxOf(light * arrived.weight) <= 0.0) continue;
    vec3 toLight = ray == 0 ? direct.toSun : direct.lamp.direction;
    vec3 origin = arrived.origin + face * sign(dot(face, toLight)) * CLEARANCE;
    bool isInWater = arrived.isInWater;
    vec3 passed;
    arrived.hasLanded = path.hasLanded && (ray == 1 || !isSunSharp);
    if (castRay(origin, toLight, ray == 0 ? ENDLESS : direct.lamp.reach, false, isInWater, passed).along == ENDLESS)
      gatherAlong(arrived, light * passed);
  }
}

bool survives(inout float roulette) {
  float survival = min(maxOf(path.weight) / FAINTEST_PATH, 1.0);
  if (random() >= survival) return false;
  if (path.bounces > SURE_BOUNCES) {
    survival *= SURVIVAL;
    roulette /= SURVIVAL;
  }
  path.weight /= survival;
  return roulette < 1.0;
}

/** Follows the path to what it next meets. `sunShare` is what far terrain lets by. Returns whether it goes on. */
bool extend(bool isFirst, inout float sunShare, inout float roulette) {
  vec3 passed;
  Hit hit = castRay(path.origin, path.direction, ENDLESS, path.isSpecular, path.isInWater, passed);
  float toFloor = alongToFloor(path.origin, path.direction);
  bool meetsFloor = toFloor < hit.along && (hit.along == ENDLESS || isHiddenFace(hit));
  float along = meetsFloor ? toFloor : hit.along;
  path.weight *= passed;
  travel(along, isFirst);
  if (along == ENDLESS) {
    vec4 beyond = path.isSpecular ? seenBeyond() : vec4(environmentLight(path.direction), 1.0);
    gather(beyond.rgb);
    sharp.a -= (1.0 - beyond.a) * luminance(path.weight);
    return false;
  }

  path.origin += path.direction * along;
  path.travelled += along;
  float blocksPerPixel = pixelBlocksAt(path.travelled);
  Found found = findSurface(hit, path.origin, path.direction, blocksPerPixel * 0.5);
  if (meetsFloor) found = floorAt(path.origin);
  if (found.surface.material == MATERIAL_SHOWROOM_FLOOR) found.surface.albedo = floorAlbedo(found.surface.position);
  if (isFirst) {
    shape = vec4(found.surface.normal, scattered.a = min(length(found.surface.position), farPlane));
    albedo.a = found.surface.light.a;
#if FAR_LEVELS > 0 && SHADOW_LAYERS > 0
    sunShare = farShadowAt(found.surface.position, found.face, 0.0, random());
#endif
  }

  Path arrived = path;
  DirectLight direct = DirectLight(towardSun(path.hasLanded ? random2() : sharedOut(ON_SUN)), vec3(0.0), LampSample(found.face, 0.0, vec3(0.0)));
  float lobe = isFirst ? stratified(FIRST_LOBE).x : random();
  float frosting = found.isTranslucent ? frostingOf(found.alpha) * float(found.isFront) : 1.0;
  if (found.surface.material == MATERIAL_WATER) meetWater(found, blocksPerPixel, sunShare, lobe, direct);
  else if (lobe >= frosting) meetGlass(found, (lobe - frosting) / (1.0 - frosting));
  else meetSolid(found, sunShare, lobe / frosting, direct);
  // The sun on what is seen has little noise, and filtering it would blur the shadows of thin things.
  gatherDirect(arrived, found.face, direct, !arrived.hasLanded && !found.isTranslucent);
  return path.bounces == arrived.bounces || survives(roulette);
}

void main() {
  seedRandom(ivec2(gl_FragCoord.xy + lens.zw), sampleIndex);
  scattered = albedo = shape = vec4(0.0);
  sharp = vec4(0.0, 0.0, 0.0, 1.0);
  startPath();
  // It is the same for every pixel, so that neighbours, which a GPU runs in step, end together.
  float firstRoulette = fract(float(sampleIndex) * 0.618034 + 0.55);
  float roulette = firstRoulette;
  float sunShare = 1.0;
  bool isSecondHalf = false;
  for (int segment = 0; segment < MOST_SEGMENTS; segment++) {
    if (extend(segment == 0, sunShare, roulette)) continue;
    if (!isSplit || isSecondHalf) break;
    isSecondHalf = true;
    path = mirroredHalf;
    roulette = firstRoulette;
  }
}
