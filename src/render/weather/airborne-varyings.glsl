/** From −1 to 1 across the quad. */
VARYING vec2 fromMiddle;
/** On screen, and not multiplied by its alpha. */
VARYING vec4 airborne;
/** One of the shapes below, and for a splash its age from 0 to 1 and a random number. */
flat VARYING vec3 shapeAgeChance;

const float SHAPE_STREAK = 0.0;
const float SHAPE_FLAKE = 1.0;
const float SHAPE_SPRAY = 2.0;
const float SHAPE_RING = 3.0;
const float SHAPE_BOLT = 4.0;
const float SHAPE_GLOW = 5.0;
