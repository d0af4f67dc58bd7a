// The shadow map spends most of its texels near the player, by pushing points away from its middle.
// shadow.vsh does this as it draws the map, and whatever reads the map must do just the same.
const float DISTORTION = 0.9;

float distortionAt(vec2 clip) {
  return length(clip) * DISTORTION + (1.0 - DISTORTION);
}

vec3 distort(vec3 clip) {
  // Halving the depth makes room for hills that lie far towards the sun.
  return vec3(clip.xy / distortionAt(clip.xy), clip.z * 0.5);
}
