// Define VARYING as `in` or `out` first.
VARYING vec3 decorationPosition;
VARYING vec2 tileUv;
flat VARYING int tile;
/** Its colour in sRGB, and how much it glows. */
flat VARYING vec4 ink;
flat VARYING vec4 levels;
/** Its normal, and the share of its pixels that are drawn. */
flat VARYING vec4 normalAndShare;
