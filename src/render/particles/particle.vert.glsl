// A particle is a dot, or flat panels that show its sprite. Each is drawn as a square-on quad that covers it and its
// blur, and the fragment shader filters it. So nothing flickers, however small it is or however nearly edge-on.
#include "fog.glsl"
#include "light-model.glsl"
#include "overlay.glsl"
#include "shadows.glsl"

#define VARYING out
#include "particle-shared.glsl"
#include "particle-motion.glsl"

uniform vec4 particleOrigin;
uniform vec4 particleStarts;
uniform vec4 particleAmounts[MOST_BATCHES / 4];

/** The radius of the filter for what is in focus. */
const float FILTER_PIXELS = 0.7;
const float GLOW_LIGHT = 7.0;
/** A glow's halo, as a multiple of the dot's radius. */
const float HALO_RADIUS = 9.0;
/** Heading and bank are found from where it is this long before and after. */
const float GLANCE_SECONDS = 0.15;
const float GRAVITY = 9.8;

/** A parallelogram, and the part of the sprite's width that it shows. */
struct Panel {
  vec3 corner;
  vec3 across;
  vec3 along;
  vec2 part;
};

Panel tumbling(Particle particle, vec3 position) {
  vec3 rates = mix(vec3(0.15), vec3(0.55), chanceOf(particle, 3));
  float turn = TAU * (cyclesAt(rates.x, 0.0) + particle.traits.x);
  float roll = TAU * cyclesAt(rates.y * 1.6, 0.0);
  float pitch = 0.8 * swing(rates.z, particle.traits.y, 0.0);
  vec3 along = vec3(cos(turn) * cos(pitch), sin(pitch), sin(turn) * cos(pitch));
  vec3 side = vec3(-sin(turn), 0.0, cos(turn));
  vec3 across = side * cos(roll) + cross(side, along) * sin(roll);
  float size = particle.look.size;
  return Panel(position - 0.5 * size * (across + along), across * size, along * size, vec2(0.0, 1.0));
}

/** Panels 0 and 1 are the inner halves of the wings, 2 and 3 their outer halves, and 4 is the body. */
Panel flying(Particle particle, vec3 position, vec3 before, vec3 here, vec3 after, int panel) {
  Look look = particle.look;
  vec3 forward = normalize((after - before) * vec3(1.0, 0.6, 1.0) + vec3(1e-4, 0.0, 0.0));
  // It banks into its turns.
  vec3 pull = (before + after - 2.0 * here) / square(GLANCE_SECONDS) * vec3(2.0, 0.0, 2.0);
  vec3 right = normalize(cross(forward, vec3(0.0, max(GRAVITY, length(pull)), 0.0) + pull));
  vec3 up = cross(right, forward);

  float beat = cyclesAt(look.wingbeats * mix(0.85, 1.15, particle.traits.y), 0.0) + particle.traits.z;
  float bout = 0.5 + 0.5 * swing(look.wingbeats / mix(9.0, 15.0, particle.traits.z), particle.traits.y, 0.0);
  float effort = smoothstep(-0.15, 0.15, bout - mix(-0.15, 1.15, look.gliding));
  // What wanders is an insect: its stiff wings clap overhead. A bird's bend at the wrist, and their tips lag.
  bool isInsect = int(look.motion) == MOTION_WANDER;
  vec2 stroke = isInsect ? vec2(0.6 + 0.8 * wave(beat)) : vec2(0.15 + 0.65 * wave(beat), 0.95 * wave(beat - 0.12));
  vec2 angles = mix(isInsect ? vec2(0.3) : vec2(0.3, -0.18), stroke, effort);
  position -= up * look.size * (isInsect ? 0.16 : 0.04) * effort * wave(beat);

  vec3 along = -forward * look.size;
  position -= 0.5 * along;
  if (panel == 4) {
    float width = 2.0 / look.spriteSide;
    return Panel(position - 0.5 * up * width * look.size, up * width * look.size, along, vec2(0.5 - 0.5 * width, width));
  }
  float side = (panel & 1) == 0 ? 1.0 : -1.0;
  vec3 inner = (right * side * cos(angles.x) + up * sin(angles.x)) * 0.25 * look.size;
  vec3 outer = (right * side * cos(angles.y) + up * sin(angles.y)) * 0.25 * look.size;
  if (panel < 2) return Panel(position, inner, along, vec2(0.5, 0.25 * side));
  return Panel(position + inner, outer, along, vec2(0.5 + 0.25 * side, 0.25 * side));
}

vec2 pixelsFrom(vec4 clip, vec3 position) {
  vec4 other = toClip(position);
  return (other.xy / other.w - clip.xy / clip.w) * 0.5 * pictureSize();
}

float determinantOf(vec2 first, vec2 second) { return first.x * second.y - first.y * second.x; }

/** Returns the share of its alpha that is left, since one that is edge-on is drawn thicker and fainter. */
float placePanel(Panel panel, vec2 corner, float blur) {
  vec4 clip = toClip(panel.corner + 0.5 * (panel.across + panel.along));
  vec2 start = pixelsFrom(clip, panel.corner + 0.5 * panel.along);
  vec2 across = pixelsFrom(clip, panel.corner + 0.5 * panel.along + panel.across) - start;
  vec2 along = pixelsFrom(clip, panel.corner + 0.5 * panel.across + panel.along) - pixelsFrom(clip, panel.corner + 0.5 * panel.across);
  vec2 middle = start + 0.5 * across;
  bool isLonger = length(along) > length(across);
  vec2 longer = (isLonger ? along : across) + 1e-4;
  vec2 sideways = normalize(vec2(-longer.y, longer.x));
  float thickness = dot(isLonger ? across : along, sideways);
  float least = min(blur, 0.3 * length(longer));
  vec2 added = sideways * (thickness < 0.0 ? -1.0 : 1.0) * max(least - abs(thickness), 0.0);
  if (isLonger) across += added;
  else along += added;

  mat2 toPanel = mat2(along.y, -across.y, -along.x, across.x) / determinantOf(across, along);
  vec2 offset = corner * (0.5 * (abs(across) + abs(along)) + blur);
  onPanel = toPanel * offset + 0.5;
  filterAxes = vec4(toPanel[0], toPanel[1]) * blur;
  placeCorner(clip, middle + offset);
  return sqrt(saturate(abs(thickness) / least));
}

float sunlightAt(vec3 position, float skyLevel) {
#if SHADOW_LAYERS > 0
  return sunMask(skyLevel) * shadowInAir(position);
#else
  return smoothstep(0.7, 1.0, skyLevel);
#endif
}

float blinkOf(Particle particle) {
  if (particle.look.blinkSeconds == 0.0) return 1.0;
  float share = fract(cyclesAt(mix(0.7, 1.3, particle.traits.x) / particle.look.blinkSeconds, 0.0) + particle.traits.z);
  return mix(0.04, 1.0, smoothstep(0.0, 0.1, share) * fadeOut(0.2, 0.6, share));
}

void main() {
  int quad = gl_VertexID >> 2;
  int listed = int(tableFloats(particleTable, int(particleStarts.y) + (quad >> 2))[quad & 3]);
  Area area = readArea(particleTable, int(particleStarts.x) + listed / QUADS_AN_AREA * AreaTexels);
  Look look = readLook(particleTable, int(area.look));
  int inArea = listed % QUADS_AN_AREA;
  int index = look.wingbeats > 0.0 ? inArea / WINGED_QUADS : inArea;
  Particle particle = Particle(look, area, index, hash3(ivec3(area.seed, index, 0)), hash3(ivec3(area.seed, -1, 0)));

  vec3 before = vec3(0.0);
  vec3 after = vec3(0.0);
  vec4 place = vec4(0.0);
  // What flies needs three places. One loop for them takes fewer registers than three copies of the code.
  for (int left = look.wingbeats > 0.0 ? 2 : 0; left >= 0; left--) {
    before = after;
    after = place.xyz;
    place = placeOf(particle, left == 2 ? -GLANCE_SECONDS : float(left) * GLANCE_SECONDS);
  }
  vec3 position = (particleOrigin.xyz - cameraSection) * 16.0 - cameraInSection + area.corner + 0.5 * area.size + place.xyz;
  vec4 clip = toClip(position);
  float range = linearDepth(depthOfClip(clip));
  int batch = int(look.batch);
  // As the amount falls, they go one by one.
  float alpha = place.w * blinkOf(particle) * saturate(particleAmounts[batch >> 2][batch & 3] * 11.0 - chanceOf(particle, 4).x * 10.0);
  // A wide area may wait for the columns round it, so it must have faded before the last that are loaded.
  alpha *= fadeOut(0.7, 1.0, distance(position, focusPosition) / min(look.reach, max(nearEnd - 24.0, 32.0)));
  if (isOrthographic == 0.0) alpha *= smoothstep(0.2 + look.size, 0.45 + 2.0 * look.size, clip.w);
  vec4 levels = vec4(ivec4(area.light) >> ivec4(0, 4, 8, 12) & 15) / 15.0;
  float sunlit = sunlightAt(position, levels.a);
  // Dust throws light forward, so it is brightest toward the sun.
  float toward = scatteringPhase(dot(normalize(position), lightDirection), 0.35);
  // To an eye that is used to the open, it shows only against the light.
  float glint = luminance(lightColor) * 0.55 * mix(sqrt(toward), 0.3 * toward - 0.2, smoothstep(0.85, 1.0, eyeSkyLight));
  if (look.onlyInBeams > 0.0) alpha *= SHADOW_LAYERS > 0 ? sunlit * saturate(glint) * mix(0.25, 0.9, square(particle.traits.z)) : 0.0;
  gl_Position = NOWHERE;
  if (alpha < 0.004) return;
  alpha *= 1.0 - fogAt(position, clip.xy / clip.w * 0.5 + 0.5, levels.a).a;

  float perBlock = pixelsPerBlock() / clip.w;
  float circle = blurSlopeAt(range) * range * perBlock;
  vec2 corner = quadCorner(gl_VertexID) * 2.0 - 1.0;
  vec3 color = toLinear(vec3(ivec3(area.color) >> ivec3(16, 8, 0) & 255) / 255.0);
  Surface surface = Surface(position, vec3(0.0, 1.0, 0.0), color, levels, 1.0, 0.0, 0.0, 0.0, MATERIAL_LEAVES);
  spritePart = vec4(0.0, 0.0, look.spriteSide, area.look + float(LookTexels));

  if (look.spriteSide > 0.0) {
    Panel panel = tumbling(particle, position);
    if (look.wingbeats > 0.0) panel = flying(particle, position, before, place.xyz, after, inArea % WINGED_QUADS);
    alpha *= placePanel(panel, corner, max(FILTER_PIXELS, circle));
    spritePart.xy = panel.part * look.spriteSide;
    surface.normal = normalize(cross(panel.across, panel.along));
    surface.normal *= dot(surface.normal, position) > 0.0 ? -1.0 : 1.0;
    // They are thin, so light comes through from behind.
    float facing = dot(surface.normal, lightDirection);
    float direct = 0.16 + 0.14 * toward + (facing > 0.0 ? 0.7 * facing : -0.25 * facing);
    particleLight = vec4((1.5 * ambientLight(surface) + lightColor * sunlit * direct) * exposureNow(), alpha);
    particleColor = vec4(color, 0.0);
    return;
  }

  // Anything smaller than a pixel would flicker, so it is drawn wider and fainter.
  float radius = 0.5 * look.size * mix(0.6, 1.3, particle.traits.y) * perBlock;
  float drawn = max(max(radius, circle), 1.0);
  vec3 light = color * mix(ambientLight(surface) + lightColor * sunlit * toward, vec3(GLOW_LIGHT * radius / drawn), look.glow);
  // A light that is spread thin stays brighter than a speck that is only lit.
  particleLight = vec4(onScreen(light), alpha * pow(radius / drawn, mix(1.0, 0.6, look.glow)));
  particleColor = vec4(sqrt(color), alpha * look.glow * sqrt(radius / drawn));
  float halo = look.glow > 0.0 ? HALO_RADIUS * max(radius, 0.7) + circle : 0.0;
  filterAxes = vec4(drawn, max(0.5 * radius, FILTER_PIXELS), halo, 0.0);
  onPanel = corner * max(drawn + filterAxes.y, halo);
  placeCorner(clip, onPanel);
}
