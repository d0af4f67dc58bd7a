#include "common.glsl"

uniform sampler2D particleTable;

vec4 tableFloats(sampler2D table, int at) { return texelFetch(table, tableTexel(at, FLOAT_TABLE_WIDTH), 0); }

/** The radius that the lens blurs a point to, over its distance. */
float blurSlopeAt(float range) { return min(lensRadius * abs(1.0 / lensFocus - 1.0 / range), widestCircle); }

/** The place on the panel, which runs from 0 to 1. For a dot, the distance from its middle in pixels. */
VARYING vec2 onPanel;
/** How far the rim of a pixel's filter lies along the panel, toward the screen's x and y. For a dot, its radius, its edge's and its halo's. */
flat VARYING vec4 filterAxes;
/** The part of the sprite that the panel shows, in texels: its left, its width, the sprite's side and its first texel in the table. */
flat VARYING vec4 spritePart;
/** For a sprite, the light on it and its alpha. For a dot, its colour on screen and its alpha. */
flat VARYING vec4 particleLight;
/** The area's colour, and in alpha the strength of a dot's halo. */
flat VARYING vec4 particleColor;
