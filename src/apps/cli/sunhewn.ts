#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { version } from '../../../package.json';
import { messageOf } from '../../core/input-error';
import { CAMERA_KINDS, DEFAULT_SEED } from '../../client/launch';
import { PRESET_NAMES } from '../../render/settings';
import {
  DEFAULT_CAVE_BIAS,
  GENERATOR_VERSIONS,
  LATEST_GENERATOR,
  TERRAINS,
  VIEW_NAMES,
} from '../../engine/world/generator';
import { GROUNDS } from '../../engine/world/ground';
import { WEATHERS } from '../../engine/world/weather';
import { printable } from './output';
import { registerContent } from '../../content/register';

/** Browsers keep a site's data by its address, so this never changes. */
const PORT = '7864';
/** From the built command, in `bin/`. */
const SITE_FOLDER = fileURLToPath(new URL('../dist', import.meta.url));
const TERRAIN_THREAD = new URL('terrain-thread.js', import.meta.url);

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const PACK_OPTION = [
  '--resource-pack <P>',
  'a zip, jar or folder; repeat it to lay one over another',
  collect,
] as const;

const GENERATOR_OPTION = [
  '--generator <N>',
  `the version of the terrain: ${GENERATOR_VERSIONS.join(' or ')} (default: ${LATEST_GENERATOR})`,
] as const;

const CAVE_BIAS_OPTION = [
  '--cave-bias <N>',
  `0 hollows out half the rock, and more leaves less open (default: ${DEFAULT_CAVE_BIAS})`,
] as const;
const TERRAIN_OPTION = ['--terrain <NAME>', TERRAINS.join(' or ')] as const;

const SHADER_OPTION = [
  '--shader-option <NAME=VALUE>',
  "change one of the shader pack's options; may be repeated",
  collect,
] as const;

// Each command is loaded when it runs, because the browser driver is slow to load.
const program = new Command('sunhewn')
  .description('Serve the game to this machine, and open it in a browser.')
  .version(version)
  .enablePositionalOptions()
  .helpCommand(true)
  .argument('[FILE]', 'a world or a schematic to open')
  .option('--port <N>', 'the port to listen on', PORT)
  .option('--no-open', 'do not open a browser')
  .option(...PACK_OPTION)
  .option('--shader-pack <P>', 'an OptiFine or Iris pack, as a zip or a folder; it reloads when a file is saved')
  .action(async (file, options) => (await import('./serve-command')).serveCommand(SITE_FOLDER, file, options));

const render = program
  .command('render')
  .description('draw one settled frame, without the HUD or the hand')
  .argument('[FILE]', 'a world, seen from where its player stands, or a schematic, which is framed')
  .requiredOption('-o, --output <OUT.png>', 'the picture to write')
  .option('--seed <S>', `any text (default: "${DEFAULT_SEED}")`)
  .option(...GENERATOR_OPTION)
  .option(...CAVE_BIAS_OPTION)
  .option(...TERRAIN_OPTION)
  .option('--view <NAME>', `find such a place and aim at it: ${VIEW_NAMES.join(', ')}`)
  .option('--pos <X,Y,Z>', "the eye's position, in place of a view")
  .option('--yaw <D>', 'degrees: 0 faces south and 90 west')
  .option('--pitch <D>', 'degrees: positive looks down')
  .option('--camera <KIND>', CAMERA_KINDS.join(', '))
  .option('--zoom <N>', 'show things N times as large (default: 1)')
  .option('--lens <MM>', 'the focal length, from 8 to 400 (default: 33 for an orbit, and else by the fov setting)')
  .option('--roll <D>', 'degrees: positive leans the camera to its right')
  .option('--aperture <F>', 'blur what is out of focus: 1.4 much, and 16 little')
  .option('--focus <BLOCKS>', 'how far ahead it is then sharp (default: as far as what is in the middle)')
  .option('--exposure <EV>', 'in stops above that of sunlit noon (default: metered)')
  .option('--sun <AZIMUTH,ELEVATION>', 'degrees: the yaw that faces the sun, and its height (default: by the time)')
  .option('--slice <Y>', 'hide all above this layer')
  .option('--background <KIND>', 'sky or clear')
  .option('--ground <KIND>', `under a schematic: ${GROUNDS.join(', ')} (default: studio)`)
  .option('--dimension <ID>', "of a Minecraft world (default: its player's)")
  .option('--time <HH:MM>', 'the time of day (default: 07:00, or for a schematic what lights it best)')
  .option('--weather <KIND>', `${WEATHERS.join(', ')} (default: clear)`)
  .option('--seconds <T>', 'the clock for wind, waves, clouds, rain and lightning (default: 0)')
  .option('--size <WxH>', 'in pixels (default: 1280x720, or 4096x2048 for a panorama)')
  .option('--preset <NAME>', PRESET_NAMES.join(', '), 'high')
  .option('--trace <SAMPLES>', 'path-trace it, with so many samples a pixel; 64 is clean in most scenes')
  .option('--no-denoise', 'leave the noise of a traced picture in')
  .option('--set <KEY=VALUE>', 'change one setting; may be repeated', collect)
  .option(...PACK_OPTION)
  .option('--shader-pack <P>', 'an OptiFine or Iris pack, as a zip or a folder')
  .option(...SHADER_OPTION)
  .option('--panorama', 'show all round the eye, as an equirectangular picture')
  .option('--json', "print the frame's statistics")
  .action(async (file, options) => (await import('./render-command')).renderCommand(SITE_FOLDER, file, options));

const film = program
  .command('film')
  .description('draw a turntable or a camera path, frame by frame')
  .argument('[FILE]', 'a world or a schematic')
  .requiredOption('-o, --output <OUT.mp4|OUT.webm|FOLDER>', 'the video to write, or a folder for numbered PNGs')
  .option('--turntable', 'go once round the build, or round what is in view')
  .option('--path <PATH.json>', 'fly through keyframes, like [{"position":[0,80,0],"yaw":0}, …]')
  .option('--duration <S>', "in seconds (default: the path's, or 10)")
  .option('--fps <N>', 'frames a second', '30')
  .option('--hours <N>', 'let so many hours of the day pass (default: 0)')
  .action(async (file, options) => (await import('./film-command')).filmCommand(SITE_FOLDER, file, options));
for (const option of render.options) if (option.long !== '--output') film.addOption(option);

program
  .command('map')
  .description('draw a shaded biome map from above')
  .requiredOption('-o, --output <OUT.png>', 'the picture to write')
  .option('--seed <S>', 'any text', DEFAULT_SEED)
  .option(...GENERATOR_OPTION)
  .option('--size <BLOCKS>', 'the side of the square, centred on the origin', '4096')
  .option('--json', "print each biome's share, the water's, and the range of heights")
  .action(async (options) => (await import('./map-command')).mapCommand(options));

program
  .command('info')
  .description('say what a world or a schematic holds')
  .argument('<FILE>', 'a file or a folder')
  .option('--at <X,Y,Z>', 'name the block there; may be repeated', collect)
  .option('--json', 'print all of it as JSON')
  .action(async (file, options) => (await import('./info-command')).infoCommand(file, options));

program
  .command('convert')
  .description('write a schematic, or a box of a world, as a Sponge schematic; or export a server’s world')
  .argument('<FILE>', "a schematic, a Minecraft world, a .sunhewn file or a server's WORLD.db")
  .requiredOption('-o, --output <OUT.schem|OUT.sunhewn>', "the schematic to write, or a server's world to play alone")
  .option('--minecraft <VERSION>', "the release to write it for, such as 1.20.1 (default: the source's)")
  .option('--box <X1,Y1,Z1,X2,Y2,Z2>', 'two opposite corners, both included (default: all of it)')
  .option('--dimension <ID>', 'of a Minecraft world (default: its overworld)')
  .action(async (file, options) => (await import('./convert-command')).convertCommand(file, options));

program
  .command('check-pack')
  .description("compile and link a shader pack's programs for the overworld")
  .argument('<PACK>', 'a zip or a folder')
  .option(...SHADER_OPTION)
  .option('--json', 'print the counts and the errors as JSON')
  .action(async (pack, options) => (await import('./check-pack-command')).checkPackCommand(SITE_FOLDER, pack, options));

program
  .command('host')
  .description('serve the game and one shared world, and print the links that join it')
  .argument('<WORLD.db>', "the world's file, which is made if it is not there")
  .option('--seed <S>', `of a new world: any text (default: "${DEFAULT_SEED}")`)
  .option(...GENERATOR_OPTION)
  .option(...CAVE_BIAS_OPTION)
  .option(...TERRAIN_OPTION)
  .option('--from <FILE>', 'start from a .sunhewn file, a Minecraft world or a schematic, which is copied')
  .option('--dimension <ID>', "of a Minecraft world (default: its player's)")
  .option('--ground <KIND>', `under a schematic: ${GROUNDS.join(', ')} (default: studio)`)
  .option('--source <FILE>', 'the Minecraft world under a .sunhewn file that does not hold it')
  .option('--port <N>', 'the port to listen on; 0 takes any that is free (default: 7865)')
  .option('--listen <ADDRESS>', '0.0.0.0 lets other machines join (default: 127.0.0.1, which is this one alone)')
  .option('--url <URL>', 'the public address to put in the links, behind a proxy')
  .option('--max-players <N>', 'at one time (default: 256)')
  .option('--day-length <S>', 'in seconds; 0 stops the clock (default: 1200)')
  .option('--no-weather-cycle', 'the weather changes only when a player changes it')
  .option('--no-creatures', 'no wild creatures; those that players have placed or tamed stay')
  .option('--json', 'print the links as one line of JSON')
  .action(async (path, options) =>
    (await import('./host-command')).hostCommand(SITE_FOLDER, TERRAIN_THREAD, path, options),
  );

program
  .command('backup')
  .description("copy a server's world, even while it runs")
  .argument('<WORLD.db>', "the world's file")
  .requiredOption('-o, --output <COPY.db>', 'the copy, which must be a new file')
  .action(async (path, options) => (await import('./store-commands')).backupCommand(path, options));

program
  .command('replace-links')
  .description("give a stopped server's world new links, so that the old ones no longer join it")
  .argument('<WORLD.db>', "the world's file")
  .option('--role <ROLE>', 'owner, builder or visitor: its link is replaced, and those below it', 'owner')
  .action(async (path, options) => (await import('./store-commands')).replaceLinksCommand(path, options));

registerContent();
await program.parseAsync().catch((error: unknown) => {
  console.error(printable(`error: ${messageOf(error)}`));
  process.exitCode = 1;
});
