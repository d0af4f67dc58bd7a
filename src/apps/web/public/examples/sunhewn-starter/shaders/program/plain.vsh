// Shared by whatever needs only a texture and a colour, and by the passes over the whole screen.
out vec2 uv;
out vec4 tint;

void main() {
  gl_Position = ftransform();
  uv = (gl_TextureMatrix[0] * gl_MultiTexCoord0).xy;
  tint = gl_Color;
}
