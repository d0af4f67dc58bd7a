// WebGL cannot count fragments, so a draw is made again with a shader that adds one to each pixel of a small target.
const SIDE = 192;
const ADD_ONE = '#version 300 es\nout mediump float count;\nvoid main() { count = 1.0; }';

export class FragmentCounter {
  twins = new Map();

  /** Make it before anything else binds a texture. */
  constructor(gl) {
    this.gl = gl;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.R16F, SIDE, SIDE);
    gl.bindTexture(gl.TEXTURE_2D, null);
    gl.bindFramebuffer(gl.FRAMEBUFFER, (this.framebuffer = gl.createFramebuffer()));
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  /** How many fragments `draw` makes in the present state, before any depth test. It leaves that state as it was. */
  count(draw) {
    const { gl } = this;
    const get = (name) => gl.getParameter(gl[name]);
    const [program, framebuffer, viewport, blends] = [
      'CURRENT_PROGRAM',
      'DRAW_FRAMEBUFFER_BINDING',
      'VIEWPORT',
      'BLEND',
    ].map(get);
    const factors = ['BLEND_SRC_RGB', 'BLEND_DST_RGB', 'BLEND_SRC_ALPHA', 'BLEND_DST_ALPHA'].map(get);
    this.useTwinOf(program);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.viewport(0, 0, SIDE, SIDE);
    WebGL2RenderingContext.prototype.clearBufferfv.call(gl, gl.COLOR, 0, [0, 0, 0, 0]);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE);
    draw();
    const counts = new Float32Array(SIDE * SIDE * 4);
    gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.FLOAT, counts);

    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    gl.viewport(...viewport);
    gl.blendFuncSeparate(...factors);
    if (!blends) gl.disable(gl.BLEND);
    gl.useProgram(program);
    const sum = counts.reduce((total, count, at) => (at & 3 ? total : total + count), 0);
    return (sum * viewport[2] * viewport[3]) / (SIDE * SIDE);
  }

  useTwinOf(program) {
    const { gl } = this;
    let twin = this.twins.get(program);
    if (!twin) {
      this.twins.set(program, (twin = gl.createProgram()));
      const fragment = gl.createShader(gl.FRAGMENT_SHADER);
      gl.shaderSource(fragment, ADD_ONE);
      gl.compileShader(fragment);
      gl.attachShader(twin, fragment);
      gl.attachShader(twin, shaderOf(gl, program, gl.VERTEX_SHADER));
      gl.linkProgram(twin);
    }
    gl.useProgram(twin);
    // Outside the frame's block there are only samplers and the layer, which are all integers.
    for (let index = 0; index < gl.getProgramParameter(twin, gl.ACTIVE_UNIFORMS); index++) {
      const { name } = gl.getActiveUniform(twin, index);
      const [from, to] = [program, twin].map((one) => gl.getUniformLocation(one, name));
      if (from && to) gl.uniform1i(to, gl.getUniform(program, from));
    }
  }
}

export function shaderOf(gl, program, type) {
  return gl.getAttachedShaders(program).find((shader) => gl.getShaderParameter(shader, gl.SHADER_TYPE) === type);
}
