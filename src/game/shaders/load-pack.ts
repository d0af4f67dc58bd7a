// Loaded only when a shader pack is used.
import type { ChosenFiles } from '../../protocol/chosen-files';
import type { ShaderPackFiles } from '../../shaderpack/describe/plan';
import { readShaderPack } from '../../shaderpack/describe/read-shader-pack';
import { toInput } from '../files/to-input';

export { PackCompiler } from '../../shaderpack/run/pack-compiler';

export function readPackFiles(files: ChosenFiles): Promise<ShaderPackFiles> {
  return readShaderPack(toInput(files));
}
