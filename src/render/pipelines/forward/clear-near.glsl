#include "common.glsl"

/** How far water shows its own bed: wholly near the eye, and not at all where near terrain ends. */
float clearNear(vec3 position) { return fadeOut(0.4, 0.85, distance(position.xz, focusPosition.xz) / nearEnd); }
