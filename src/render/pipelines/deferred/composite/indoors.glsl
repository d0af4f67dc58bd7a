#include "common.glsl"
#if BOUNCED_LIGHT
#include "bounced-light.glsl"
#endif

/** 1 if the eye is in air that some light from the sky reaches, as in any room with a window, and 0 in a cave. */
float eyeIsReachedBySky() {
  float reached = smoothstep(0.0, 0.1, eyeSkyLight);
#ifdef IS_TRACED
  reached = float(!isSunless());
#elif BOUNCED_LIGHT
  reached = max(reached, reachedByDay(encodeLight(lightAtEye())));
#endif
  return int(eyeFluid) == FLUID_NONE ? reached : 0.0;
}
