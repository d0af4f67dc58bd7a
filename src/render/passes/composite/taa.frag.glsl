// Temporal antialiasing: this frame's jittered sample is blended into where the same point was last frame.
#include "stage.glsl"

uniform sampler2D sceneColor;
uniform sampler2D sceneDepth;
uniform sampler2D gSurface;
uniform sampler2D taaHistory;

in vec2 screenUv;
layout(location = 0) out vec4 resolved;
layout(location = 1) out vec4 history;

const float STILL_HISTORY_WEIGHT = 0.9;
/** Resampling softens a moving picture a little each frame, so less of it is kept. */
const float MOVING_HISTORY_WEIGHT = 0.75;

/** Blending happens on compressed colours, or one bright sample would outweigh all the rest of an edge. */
vec4 compress(vec4 color) { return vec4(color.rgb / (1.0 + maxOf(color.rgb)), color.a); }
vec4 expand(vec4 color) { return vec4(color.rgb / max(1.0 - maxOf(color.rgb), 1e-3), color.a); }

/** Catmull-Rom in five bilinear taps. It keeps the sharp texel edges that a plain bilinear read would blur. */
vec4 sampleHistory(vec2 uv) {
  vec2 centre = floor(uv * renderSize - 0.5) + 0.5;
  vec2 t = uv * renderSize - centre;
  vec2 before = t * (t * (1.0 - 0.5 * t) - 0.5);
  vec2 after = t * t * (0.5 * t - 0.5);
  vec2 inner = 1.0 - before - after;
  vec2 middle = (centre + t * (0.5 + t * (2.0 - 1.5 * t)) / inner) / renderSize;
  vec2 low = (centre - 1.0) / renderSize;
  vec2 high = (centre + 2.0) / renderSize;
  vec4 sum = textureLod(taaHistory, middle, 0.0) * inner.x * inner.y;
  sum += textureLod(taaHistory, vec2(low.x, middle.y), 0.0) * before.x * inner.y;
  sum += textureLod(taaHistory, vec2(high.x, middle.y), 0.0) * after.x * inner.y;
  sum += textureLod(taaHistory, vec2(middle.x, low.y), 0.0) * inner.x * before.y;
  sum += textureLod(taaHistory, vec2(middle.x, high.y), 0.0) * inner.x * after.y;
  return sum / (inner.x + inner.y - inner.x * inner.y);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 current = compress(max(texelFetch(sceneColor, pixel, 0), 0.0));
  vec4 least = current;
  vec4 most = current;
  // An edge pixel moves with the nearer of the two things that it shows.
  float nearestDepth = SKY_DEPTH;
  ivec2 nearestPixel = pixel;
  for (int index = 0; index < 9; index++) {
    ivec2 neighbour = clamp(pixel + ivec2(index % 3, index / 3) - 1, ivec2(0), ivec2(renderSize) - 1);
    vec4 color = compress(max(texelFetch(sceneColor, neighbour, 0), 0.0));
    least = min(least, color);
    most = max(most, color);
    float depth = texelFetch(sceneDepth, neighbour, 0).r;
    if (depth > nearestDepth) {
      nearestDepth = depth;
      nearestPixel = neighbour;
    }
  }

  vec3 position;
  if (nearestDepth > SKY_DEPTH || !meetsStage(screenUv, position)) position = positionAt(screenUv, nearestDepth);
  vec4 lastClip = reprojection * vec4(position, 1.0);
  vec2 lastUv = lastClip.xy / lastClip.w * 0.5 + 0.5 + jitter / renderSize;
  bool isCarried = nearestDepth > SKY_DEPTH && unpackMaterial(texelFetch(gSurface, nearestPixel, 0)) == MATERIAL_CARRIED;
  if (isCarried) lastUv = screenUv;

  vec4 result = current;
  if (historyLength > 0.0 && lastClip.w > 0.0 && lastUv == clamp(lastUv, 0.0, 1.0)) {
    float speed = isCarried ? 1.0 : saturate(length((lastUv - screenUv) * renderSize));
    float weight = min(mix(STILL_HISTORY_WEIGHT, MOVING_HISTORY_WEIGHT, speed), historyLength / (historyLength + 1.0));
    // History that no neighbour resembles is a ghost of something that has gone.
    result = mix(current, clamp(sampleHistory(lastUv), least, most), weight);
  }
  history = result;
  resolved = expand(result);
}
