import { InputError } from '../../core/input-error';
import { describeError } from '../../compat/shader-packs/describe/describe-error';
import { checkShaderPack, parseShaderOptions } from './check-files';
import { printable } from './output';
import { offerShaderPack } from './serve-shader-pack';
import { openStudio } from './studio';

export async function checkPackCommand(
  siteFolder: string,
  path: string,
  options: { json?: boolean; shaderOption?: string[] },
): Promise<void> {
  const values = parseShaderOptions(options.shaderOption);
  const pack = await checkShaderPack(path);
  console.error(printable(`Compiling ${pack.name}…`));
  const studio = await openStudio(siteFolder);
  const report = await studio
    .checkPack(offerShaderPack(studio.files, pack).shaderPack, values)
    .finally(() => studio.close());
  const { programs, linked, errors, warnings } = report;
  console.log(options.json ? JSON.stringify(report) : `${linked} of ${programs} programs link.`);
  for (const warning of warnings) console.error(printable(`warning: ${warning}`));
  for (const error of errors) console.error(printable(describeError(error)));
  if (errors.length > 0)
    throw new InputError(`${path} has ${errors.length === 1 ? 'an error' : `${errors.length} errors`}`);
}
