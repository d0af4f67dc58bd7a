// Stands between the game and WebGL, from before the game starts.
const gl = WebGL2RenderingContext.prototype;
const TEXEL_BYTES = {
  [gl.R8]: 1,
  [gl.R16F]: 2,
  [gl.R16UI]: 2,
  [gl.DEPTH_COMPONENT16]: 2,
  [gl.RGBA16F]: 8,
  [gl.RG32F]: 8,
  [gl.RG32UI]: 8,
  [gl.RGBA32F]: 16,
  [gl.RGBA32I]: 16,
  [gl.RGBA32UI]: 16,
};
const USUAL_TEXEL_BYTES = 4;
const MIPMAP_FACTOR = 4 / 3;

const sizes = new Map();

function after(name, note) {
  const original = gl[name];
  gl[name] = function (...values) {
    original.apply(this, values);
    note(this, ...values);
  };
}

/** Returns a function that gives the bytes of every texture and buffer that is alive. */
export function countGpuBytes() {
  const bindings = {
    [gl.TEXTURE_2D]: gl.TEXTURE_BINDING_2D,
    [gl.TEXTURE_3D]: gl.TEXTURE_BINDING_3D,
    [gl.TEXTURE_2D_ARRAY]: gl.TEXTURE_BINDING_2D_ARRAY,
    [gl.ARRAY_BUFFER]: gl.ARRAY_BUFFER_BINDING,
    [gl.ELEMENT_ARRAY_BUFFER]: gl.ELEMENT_ARRAY_BUFFER_BINDING,
    [gl.UNIFORM_BUFFER]: gl.UNIFORM_BUFFER_BINDING,
  };
  function noteTexture(context, target, levels, format, width, height, depth = 1) {
    const bytes = width * height * depth * (TEXEL_BYTES[format] ?? USUAL_TEXEL_BYTES);
    sizes.set(context.getParameter(bindings[target]), bytes * (levels > 1 ? MIPMAP_FACTOR : 1));
  }
  after('texStorage2D', noteTexture);
  after('texStorage3D', noteTexture);
  after('bufferData', (context, target, data) =>
    sizes.set(context.getParameter(bindings[target]), data.byteLength ?? data),
  );
  after('deleteTexture', (_, texture) => sizes.delete(texture));
  after('deleteBuffer', (_, buffer) => sizes.delete(buffer));
  return () => [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);
}

/**
 * Drops every call that draws, and leaves all others. The page then runs at the screen's rate and does all its own
 * work, as it would over a fast GPU.
 */
export function idleGpu({ gl: context, multiDraw }) {
  for (const name of ['drawArrays', 'drawElements', 'clear', 'clearBufferfv', 'blitFramebuffer'])
    context[name] = () => {};
  if (multiDraw) multiDraw.multiDrawElementsWEBGL = () => {};
}

/** Call `countGpuBytes` before the texture is made. */
export const textureBytes = ({ handle }) => sizes.get(handle);
