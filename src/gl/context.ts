import { InputError } from '../core/input-error';
import { GlState } from './state';

/** A WebGL2 context with its state cache and whichever optional extensions it has. */
export interface Gpu {
  gl: WebGL2RenderingContext;
  state: GlState;
  multiDraw: WEBGL_multi_draw | null;
  anisotropy: EXT_texture_filter_anisotropic | null;
  indexedBlending: OES_draw_buffers_indexed | null;
  parallelCompile: KHR_parallel_shader_compile | null;
  rendererName: string;
  maxTextureSize: number;
}

/** Also call this after a lost context is restored: extensions and state start afresh. */
export function openGpu(canvas: HTMLCanvasElement): Gpu {
  const gl = canvas.getContext('webgl2', {
    depth: false,
    antialias: false,
    powerPreference: 'high-performance',
  });
  if (!gl) {
    throw new InputError(
      'Sunhewn needs WebGL2, which this browser does not have or has turned off. ' +
        'Turn on hardware acceleration in its settings, or try a current Chrome, Edge, Firefox or Safari.',
    );
  }
  // A lost context has no extensions until it is restored.
  if (!gl.getExtension('EXT_color_buffer_float') && !gl.isContextLost()) {
    throw new InputError(
      'Sunhewn needs WebGL2 with float colour buffers (EXT_color_buffer_float), which this device lacks.',
    );
  }
  const debugInfo = gl.getExtension('WEBGL_debug_renderer_info');
  const indexedBlending = gl.getExtension('OES_draw_buffers_indexed');
  return {
    gl,
    state: new GlState(gl, indexedBlending),
    indexedBlending,
    parallelCompile: gl.getExtension('KHR_parallel_shader_compile'),
    multiDraw: gl.getExtension('WEBGL_multi_draw'),
    anisotropy: gl.getExtension('EXT_texture_filter_anisotropic'),
    maxTextureSize: Number(gl.getParameter(gl.MAX_TEXTURE_SIZE)),
    rendererName: String(gl.getParameter(debugInfo?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)),
  };
}
