import { InputError } from '../../core/input-error';
import { GlState } from './state';

/** A WebGL2 context with its state cache and whichever optional extensions it has. */
export interface Gpu {
  gl: WebGL2RenderingContext;
  state: GlState;
  /** Without them, only the forward pipeline can draw. */
  hasFloatTargets: boolean;
  multiDraw: WEBGL_multi_draw | null;
  anisotropy: EXT_texture_filter_anisotropic | null;
  indexedBlending: OES_draw_buffers_indexed | null;
  parallelCompile: KHR_parallel_shader_compile | null;
  rendererName: string;
  maxTextureSize: number;
  /** While there is one, frames go there in place of the canvas. */
  offscreen: { framebuffer: WebGLFramebuffer; width: number; height: number } | null;
}

export function screenWidthOf({ gl, offscreen }: Gpu): number {
  return offscreen?.width ?? gl.drawingBufferWidth;
}

export function screenHeightOf({ gl, offscreen }: Gpu): number {
  return offscreen?.height ?? gl.drawingBufferHeight;
}

/** TypeScript's own types lack it. */
interface ProvokingVertex {
  FIRST_VERTEX_CONVENTION_WEBGL: GLenum;
  provokingVertexWEBGL(mode: GLenum): void;
}

/** Also call this after a lost context is restored: extensions and state start afresh. */
export function openGpu(canvas: HTMLCanvasElement): Gpu {
  const gl = canvas.getContext('webgl2', {
    antialias: false,
    powerPreference: 'high-performance',
  });
  if (!gl) {
    throw new InputError(
      'Sunhewn needs WebGL2, which this browser does not have or has turned off. ' +
        'Turn on hardware acceleration in its settings, or try a current Chrome, Edge, Firefox or Safari.',
      'unsupported',
    );
  }
  // Direct3D and Metal take a `flat` varying from a triangle's first corner, and must emulate WebGL's last at some cost.
  // A quad's corners agree on them, so either will do.
  const provoking = gl.getExtension('WEBGL_provoking_vertex') as ProvokingVertex | null;
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  const debugInfo = gl.getExtension('WEBGL_debug_renderer_info');
  const indexedBlending = gl.getExtension('OES_draw_buffers_indexed');
  return {
    gl,
    state: new GlState(gl, indexedBlending),
    // A lost context has no extensions until it is restored.
    hasFloatTargets: gl.getExtension('EXT_color_buffer_float') !== null || gl.isContextLost(),
    indexedBlending,
    offscreen: null,
    parallelCompile: gl.getExtension('KHR_parallel_shader_compile'),
    multiDraw: gl.getExtension('WEBGL_multi_draw'),
    anisotropy: gl.getExtension('EXT_texture_filter_anisotropic'),
    maxTextureSize: Number(gl.getParameter(gl.MAX_TEXTURE_SIZE)),
    rendererName: String(gl.getParameter(debugInfo?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)),
  };
}
