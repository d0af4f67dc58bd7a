// The floor under a schematic: its blocks, and a plane that carries it on into the fog.
uniform int sh_floorTile;
/** In blocks, or 0 where there is no showroom. */
uniform float sh_floorReach;

/** Sky light dies under anything wide, which on a plain floor would be a black stain. */
const float FLOOR_LEAST_SKY = 216.0;
/** Under the blocks, by enough for a depth buffer to tell them apart. */
const float FLOOR_PLANE_HEIGHT = -0.08;

void readFloorPlane() {
  const ivec2 CORNERS[6] = ivec2[](ivec2(0, 0), ivec2(0, 1), ivec2(1, 1), ivec2(0, 0), ivec2(1, 1), ivec2(1, 0));
  int quad = gl_VertexID / 6;
  ivec2 corner = CORNERS[gl_VertexID % 6];
  vec2 place = vec2(ivec2(quad % FLOOR_QUADS, quad / FLOOR_QUADS) + corner) / float(FLOOR_QUADS) * 2.0 - 1.0;
  // Quads grow with distance.
  sh_position.xz = place * abs(place) * sh_floorReach;
  sh_position.y = FLOOR_PLANE_HEIGHT - cameraSection.y * 16.0 - cameraInSection.y;
  sh_normal = vec3(0.0, 1.0, 0.0);
  sh_uv = toAtlas(vec2(corner), sh_floorTile);
  sh_midUv = toAtlas(vec2(0.5), sh_floorTile);
  sh_entity = vec4(-1.0, -1.0, 0.0, 1.0);
}
