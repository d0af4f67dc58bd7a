#version 330 compatibility
// Of the game's own sky only the stars are kept. composite.fsh paints the rest.
uniform int renderStage;

in vec4 tint;

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 outColor;

void main() {
  outColor = renderStage == MC_RENDER_STAGE_STARS ? tint : vec4(0.0, 0.0, 0.0, 1.0);
}
