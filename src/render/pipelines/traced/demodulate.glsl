// The denoiser filters the light that falls on a surface, and not the surface's colour, so its texels stay sharp.

/** What is mirrored in a black surface would otherwise be endlessly bright. */
const float LEAST_ALBEDO = 0.01;

vec3 demodulated(vec3 light, vec3 albedo) { return light / (albedo + LEAST_ALBEDO); }
vec3 modulated(vec3 light, vec3 albedo) { return light * (albedo + LEAST_ALBEDO); }
