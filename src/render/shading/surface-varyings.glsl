// What terrain and entities hand to their fragment shaders. Define VARYING as `in` or `out` first.
VARYING vec3 surfacePosition;
VARYING vec2 surfaceUv;
/** Red, green, blue and sky levels, from 0 to 1. */
VARYING vec4 surfaceLight;
/** The biome's colour, and how open the corner is to ambient light. Lava has its heat in place of that. */
VARYING vec4 surfaceTintOpenness;
flat VARYING vec3 surfaceNormal;
/** The way that a fluid runs, in `planeCoordinates`. It is zero for all that is still. */
flat VARYING vec2 surfaceFlow;
flat VARYING ivec2 surfaceLayerMaterial;
/** The share of its pixels that are drawn, while it dissolves into far terrain. */
flat VARYING float surfaceShare;
