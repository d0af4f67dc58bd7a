import { zipSync } from 'fflate';
import { afterEach, expect } from 'vitest';
import { lookAt } from '../../src/core/camera';
import { parseLaunch } from '../../src/client/launch';
import { atLowFrameRate } from './pages';
import { Picture } from './picture';
import { shaderPack } from './shader-packs';
import { useBrowser } from './shared-browser';
import { renderStill } from './stills';
import { cellsIn } from './worlds';

const PLAIN = { terrain: 'flat', time: '12:00', viewDistance: 1, farDistance: 0, clouds: false };
/** Odd, so that a pixel lies on the camera's axis. */
export const PROBE_SIDE = 65;
/** A pixel's 24 bits hold a number to 1/4096, from −2048 up. */
const [STEPS, LEAST] = [4096, -2048];

/** A `final` program that paints each channel of each expression in a column of its own. `at` reads a buffer's middle. */
function probeProgram(expressions, head) {
  return `#version 330 compatibility
    #define at(buffer) vec4(texture(buffer, vec2(0.5)))
    ${head}
    vec4 wide(float x) { return vec4(x); }
    vec4 wide(vec2 x) { return x.xyyy; }
    vec4 wide(vec3 x) { return x.xyzz; }
    vec4 wide(vec4 x) { return x; }
    void main() {
      vec4 values[] = vec4[](${expressions.map((expression) => `wide(${expression})`).join(', ')});
      int column = min(int(gl_FragCoord.x), ${expressions.length * 4 - 1});
      int bits = int(round((values[column / 4][column % 4] - ${LEAST}.0) * ${STEPS}.0));
      gl_FragColor = vec4((ivec4(bits) >> ivec4(16, 8, 0, 0)) & 255) / 255.0;
    }`;
}

/** Lets the tests of a file draw by shader packs. Any warning from WebGL fails them. */
export function usePackStills() {
  const used = useBrowser();
  const pages = new Map();
  const warnings = [];
  afterEach(() => expect(warnings.splice(0)).toEqual([]));

  async function visit(path, withheld = [], options = {}, limits = {}) {
    const page = await used.browser.newPage({ serviceWorkers: 'block', ...options });
    page.on(
      'console',
      (message) => /GL_INVALID|WebGL:|RENDER WARNING/.test(message.text()) && warnings.push(message.text()),
    );
    await page.addInitScript((names) => {
      const { getExtension } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return names.includes(name) ? null : getExtension.call(this, name);
      };
    }, withheld);
    await page.addInitScript((lowered) => {
      const { getParameter } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return Object.entries(lowered).find(([key]) => this[key] === name)?.[1] ?? getParameter.call(this, name);
      };
    }, limits);
    if (!path.startsWith('still.html')) await page.addInitScript(atLowFrameRate);
    await page.goto(used.server.url + path);
    return page;
  }

  const serve = (name, bytes) =>
    used.server.files.route(name, (response, headers) => response.writeHead(200, headers).end(bytes));

  function offer({ files }) {
    const zip = zipSync(Object.fromEntries([...files].map(([path, bytes]) => [`shaders/${path}`, bytes])), {
      level: 0,
    });
    return serve('pack.zip', zip);
  }

  /**
   * Keys that it does not know are a link's. `withheld` are extensions that the device is to lack, and `limits` are
   * lowered by their GL names. `file` is a schematic's bytes. With no pack, the built-in look draws.
   */
  async function draw(
    pack,
    { boxes = [], eye, target, size = [160, 120], seconds = 0, options, withheld = [], limits = {}, file, ...link },
  ) {
    const device = JSON.stringify([withheld, limits]);
    if (!pages.has(device)) pages.set(device, await visit('still.html', withheld, {}, limits));
    const camera = eye && lookAt(eye, target);
    const launch = {
      ...parseLaunch({ ...PLAIN, ...link }),
      ...camera,
      fileUrl: file && serve('build.schem', file),
      shaderPackUrl: pack ? offer(pack) : undefined,
      shaderOptions: options,
    };
    const edits = boxes.flatMap(([block, from, to = from]) =>
      cellsIn(from, to).map((position) => ({ position, block })),
    );
    const request = { launch, width: size[0], height: size[1], seconds, edits };
    return new Picture((await renderStill(pages.get(device), request)).png, camera);
  }

  /** `wanted` gives GLSL expressions their values. They see the uniforms that `head` declares. */
  async function expectValues({ files = {}, head = '', wanted, digits = 2, ...scene }) {
    const pack = shaderPack({ ...files, 'final.fsh': probeProgram(Object.keys(wanted), head) });
    const picture = await draw(pack, { size: [PROBE_SIDE, PROBE_SIDE], ...scene });
    const valueIn = (column) => picture.pixel(column, 0).reduce((bits, byte) => bits * 256 + byte) / STEPS + LEAST;
    const eachChannel = (change) =>
      Object.entries(wanted).map(([expression, value], index) => [
        expression,
        [value].flat().map((number, channel) => change(number, index * 4 + channel)),
      ]);
    expect(eachChannel((_, column) => valueIn(column))).toEqual(
      eachChannel((number) => expect.closeTo(number, digits)),
    );
  }

  return { visit, offer, draw, expectValues };
}
