import type { CameraLook } from '../../api/camera';
import { InputError } from '../../core/input-error';
import type { Viewer } from '../view/viewer';

/** Refuses what an arranged scene cannot be drawn with, and returns a sentence on each thing that it only comes near. */
export function checkLook({ renderer, scene, shape }: Viewer, look: CameraLook, isTraced: boolean): string[] {
  const hasPack = !isTraced && renderer.pipelineFor(scene) !== renderer.builtInPipeline;
  if (look.sun && shape.sky !== 'overworld') throw new InputError('only the overworld has a sun to place');
  if (hasPack && (look.exposure ?? look.aperture) !== null)
    throw new InputError('a shader pack sets its own exposure and aperture; use its options for them');
  if (look.aperture !== null && !renderer.parts.gpu.hasFloatTargets)
    throw new InputError('this GPU cannot draw to floating-point textures, which an aperture needs');
  return hasPack && look.sun
    ? ["A shader pack's sun keeps to its own path, so only its height and its side of noon follow."]
    : [];
}
