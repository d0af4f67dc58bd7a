// Loaded only when a shader pack is used.
import type { ChosenFiles } from '../../io/chosen-files';
import type { ShaderPackFiles } from '../shader-packs/describe/plan';
import { readShaderPack } from '../shader-packs/describe/read-shader-pack';
import { toInput } from './to-input';

export { PackCompiler } from '../shader-packs/run/pack-compiler';

export function readPackFiles(files: ChosenFiles): Promise<ShaderPackFiles> {
  return readShaderPack(toInput(files));
}
