// What every prelude gives the translated vertex shader. See docs/engine/shader-translation.md.
vec4 sh_position = vec4(0.0, 0.0, 0.0, 1.0);
vec4 sh_color = vec4(1.0);
vec3 sh_normal = vec3(0.0, 0.0, 1.0);
vec2 sh_uv = vec2(0.0);
vec2 sh_light = vec2(0.0, 240.0);
vec4 sh_entity = vec4(0.0);
vec2 sh_midUv = vec2(0.5);
vec4 sh_tangent = vec4(1.0, 0.0, 0.0, 1.0);
vec4 sh_midBlock = vec4(0.0);
int sh_material = 0;
