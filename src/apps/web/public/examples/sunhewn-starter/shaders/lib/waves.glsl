// One train of waves: its slope along x, its height, and its slope along z.
vec3 wave(vec2 place, vec2 heading, float height) {
  // Long waves travel faster than short ones, as they do on deep water.
  float phase = dot(place, heading) + frameTimeCounter * sqrt(length(heading)) * 1.6;
  return vec3(heading.x * cos(phase), sin(phase), heading.y * cos(phase)) * height;
}

vec3 wavesAt(vec2 place) {
#ifdef WAVES
  vec3 swell = wave(place, vec2(0.7, 0.35), 0.028) + wave(place, vec2(-0.45, 1.1), 0.018);
  // The swell bends the ripples, which would otherwise make a grid.
  place += swell.zx * 14.0;
  return swell + wave(place, vec2(2.3, -1.6), 0.007) + wave(place, vec2(-3.1, -3.9), 0.004);
#else
  return vec3(0.0);
#endif
}
