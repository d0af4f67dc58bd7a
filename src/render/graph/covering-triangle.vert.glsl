out vec2 screenUv;

void main() {
  screenUv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(screenUv * 2.0 - 1.0, 0.0, 1.0);
}
