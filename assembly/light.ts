// Floods light through sections by the rule of `passLight`, in `src/engine/light/rules.ts`, eight cells at a time.
// A cell is named by its page's address plus its `cellIndex`, and a span by its first cell.
// `npm run kernel` compiles this into `src/engine/light/flood-code.ts`.
import {
  CHANGED,
  DIMS_SKY_TRAIT,
  HAS_TRAITS,
  INDEX_BYTES,
  INDICES,
  LIGHT,
  NEIGHBOURS,
  NEXT,
  NO_PAGE,
  OPAQUE_TRAIT,
  PAGE_BYTES,
  PALETTE,
  SPAN_CELLS,
  TRAITS,
  WAITING,
} from '../src/engine/light/flood-layout';

/** Loads the section toward that face of a page's. Returns its page, or `NO_PAGE`. */
declare function openNeighbour(page: i32, face: i32): i32;

/** As in `src/core/faces.ts`. */
enum Face {
  west,
  east,
  down,
  up,
  north,
  south,
}

const SECTION_VOLUME = 4096;
const FULL_SKY: u16 = 0xf000;

// The ends of the queue of spans. The first is 0 when it is empty.
let first = 0;
let last = 0;

function pageOf(cell: i32): i32 {
  return cell & -PAGE_BYTES;
}

/** Where a cell's entry is, counted from the start of an array that has this many bytes for each span. */
function entryOf(cell: i32, bytesPerSpan: i32): i32 {
  return pageOf(cell) + (((cell & (SECTION_VOLUME - 1)) * bytesPerSpan) >> 3);
}

function lightOf(span: i32): v128 {
  return v128.load(entryOf(span, 16), LIGHT);
}

/** Each byte holds two levels. */
function fade(light: v128): v128 {
  const low = i8x16.sub_sat_u(v128.and(light, i8x16.splat(15)), i8x16.splat(1));
  return v128.or(low, i8x16.sub_sat_u(v128.andnot(light, i8x16.splat(15)), i8x16.splat(16)));
}

function brightest(a: v128, b: v128): v128 {
  const low = i8x16.splat(15);
  return v128.or(i8x16.max_u(v128.and(a, low), v128.and(b, low)), v128.andnot(i8x16.max_u(a, b), low));
}

function lookUpTraits(span: i32): void {
  const page = pageOf(span);
  const indexBytes: i32 = load<u8>(page, INDEX_BYTES);
  const mask = (1 << (indexBytes * 8)) - 1;
  const indices = entryOf(span, indexBytes * SPAN_CELLS);
  const traits = entryOf(span, 32);
  store<u8>(entryOf(span, 1), 1, HAS_TRAITS);
  const places = load<i64>(indices, INDICES);
  if (indexBytes === 1 && places === rotl<i64>(places, 8)) {
    const alike = v128.load_splat<i32>(page + ((<i32>places) & mask) * 4, PALETTE);
    v128.store(traits, alike, TRAITS);
    v128.store(traits, alike, TRAITS + 16);
    return;
  }
  for (let x = 0; x < SPAN_CELLS; x++) {
    const place = load<i32>(indices + x * indexBytes, INDICES) & mask;
    store<i32>(traits + x * 4, load<i32>(page + place * 4, PALETTE), TRAITS);
  }
}

/** The address of a span's traits. */
function traitsOf(span: i32): i32 {
  if (!load<u8>(entryOf(span, 1), HAS_TRAITS)) lookUpTraits(span);
  return entryOf(span, 32) + TRAITS;
}

/** All ones for each of eight cells that lacks a trait. */
function lacking(traits: i32, trait: i32): v128 {
  const bit = i32x4.splat(trait);
  const found = i16x8.narrow_i32x4_s(v128.and(v128.load(traits), bit), v128.and(v128.load(traits, 16), bit));
  return i16x8.eq(found, i16x8.splat(0));
}

/** For four pairs of cells, the quarters of the wall between them that either covers. */
function coveredQuarters(from: i32, to: i32, face: i32): v128 {
  const both = v128.or(i32x4.shr_u(v128.load(from), face * 4), i32x4.shr_u(v128.load(to), (face ^ 1) * 4));
  return v128.and(both, i32x4.splat(15));
}

/** All ones for each of eight cells that light can enter, going toward `face`. `from` and `to` are traits' addresses. */
function openings(from: i32, to: i32, face: i32): v128 {
  const covered = i16x8.narrow_i32x4_s(coveredQuarters(from, to, face), coveredQuarters(from + 16, to + 16, face));
  return v128.and(lacking(to, OPAQUE_TRAIT), i16x8.ne(covered, i16x8.splat(15)));
}

/** A bit for each of eight cells in which the two differ. */
function differences(a: v128, b: v128): i32 {
  return i16x8.bitmask(i16x8.ne(a, b));
}

function enqueue(span: i32, cells: i32): void {
  const waiting: i32 = load<u8>(entryOf(span, 1), WAITING);
  store<u8>(entryOf(span, 1), waiting | cells, WAITING);
  if (waiting) return;
  if (first) store<i32>(entryOf(last, 4), span, NEXT);
  else first = span;
  last = span;
}

function noteChanged(span: i32, cells: i32): void {
  store<u8>(entryOf(span, 1), load<u8>(entryOf(span, 1), CHANGED) | cells, CHANGED);
}

/** Brightens a span with what can enter of `light`, which left cells with the traits at `from` toward `face`. */
function offer(span: i32, light: v128, from: i32, face: i32): void {
  const before = lightOf(span);
  const brightened = brightest(before, light);
  // Most neighbours are as bright already, and their blocks need no look.
  if (!v128.any_true(v128.xor(brightened, before))) return;
  const after = v128.bitselect(brightened, before, inline.always(openings(from, inline.always(traitsOf(span)), face)));
  const cells = differences(after, before);
  if (!cells) return;
  v128.store(entryOf(span, 16), after, LIGHT);
  noteChanged(span, cells);
  inline.always(enqueue(span, cells));
}

/** The span toward `face`, or `NO_PAGE`. `axis` is the bits of a span's name that count that way, by `step`. */
function beside(span: i32, face: i32, axis: i32, step: i32): i32 {
  if ((span & axis) !== (face & 1 ? axis : 0)) return face & 1 ? span + step : span - step;
  const link = pageOf(span) + face * 4;
  if (!load<i32>(link, NEIGHBOURS)) store<i32>(link, openNeighbour(pageOf(span), face), NEIGHBOURS);
  const page = load<i32>(link, NEIGHBOURS);
  return page === NO_PAGE ? NO_PAGE : page + ((span ^ axis) & (SECTION_VOLUME - 1));
}

function offerBeside(span: i32, light: v128, from: i32, face: i32, axis: i32, step: i32): void {
  const next = inline.always(beside(span, face, axis, step));
  if (next !== NO_PAGE) inline.always(offer(next, light, from, face));
}

/** Spreads light along a span until it is at rest there. Returns the cells that changed. */
function spreadWithin(span: i32, traits: i32): i32 {
  const fromWest = inline.always(openings(traits - 4, traits, Face.east));
  const fromEast = inline.always(openings(traits + 4, traits, Face.west));
  const dark = i16x8.splat(0);
  const before = lightOf(span);
  let light = before;
  let previous: v128;
  do {
    previous = light;
    const eastward = v128.and(v128.shuffle<u16>(dark, light, 7, 8, 9, 10, 11, 12, 13, 14), fromWest);
    const westward = v128.and(v128.shuffle<u16>(light, dark, 1, 2, 3, 4, 5, 6, 7, 8), fromEast);
    light = brightest(light, fade(brightest(eastward, westward)));
  } while (v128.any_true(v128.xor(light, previous)));
  const cells = differences(light, before);
  v128.store(entryOf(span, 16), light, LIGHT);
  noteChanged(span, cells);
  return cells;
}

function spreadFrom(span: i32): void {
  const traits = traitsOf(span);
  const cells = spreadWithin(span, traits) | load<u8>(entryOf(span, 1), WAITING);
  store<u8>(entryOf(span, 1), 0, WAITING);
  const faded = fade(lightOf(span));
  if (!v128.any_true(faded)) return;

  const below = inline.always(beside(span, Face.down, 0xf00, 256));
  if (below !== NO_PAGE) {
    // Only full sky light falls without loss.
    const sky = i16x8.splat(FULL_SKY);
    const falls = v128.and(i16x8.ge_u(lightOf(span), sky), lacking(traitsOf(below), DIMS_SKY_TRAIT));
    inline.always(offer(below, v128.or(faded, v128.and(falls, sky)), traits, Face.down));
  }
  inline.always(offerBeside(span, faded, traits, Face.up, 0xf00, 256));
  inline.always(offerBeside(span, faded, traits, Face.north, 0xf0, 16));
  inline.always(offerBeside(span, faded, traits, Face.south, 0xf0, 16));

  // The cell at each end faces the other end of the next span, seven lanes away.
  const dark = i16x8.splat(0);
  const westward = v128.shuffle<u16>(dark, faded, 1, 2, 3, 4, 5, 6, 7, 8);
  const eastward = v128.shuffle<u16>(faded, dark, 7, 8, 9, 10, 11, 12, 13, 14);
  if (cells & 1) inline.always(offerBeside(span, westward, traits - 28, Face.west, SPAN_CELLS, SPAN_CELLS));
  if (cells >> 7) inline.always(offerBeside(span, eastward, traits + 28, Face.east, SPAN_CELLS, SPAN_CELLS));
}

/** Queues a cell whose light may reach further. */
export function addSource(cell: i32): void {
  enqueue(cell & -SPAN_CELLS, 1 << (cell & (SPAN_CELLS - 1)));
}

/** Gives `emission` to each cell of a dark section that holds the state at this place in its palette. */
export function addEmitters(page: i32, place: i16, emission: i16): void {
  const indexBytes: i32 = load<u8>(page, INDEX_BYTES);
  for (let cell = 0; cell < SECTION_VOLUME; cell += SPAN_CELLS) {
    let places = i16x8.splat(0);
    if (indexBytes === 1) places = v128.load8x8_u(page + cell, INDICES);
    else if (indexBytes) places = v128.load(page + cell * 2, INDICES);
    const emits = i16x8.eq(places, i16x8.splat(place));
    const cells = i16x8.bitmask(emits);
    if (!cells) continue;
    v128.store(page + cell * 2, v128.bitselect(i16x8.splat(emission), lightOf(page + cell), emits), LIGHT);
    noteChanged(page + cell, cells);
    enqueue(page + cell, cells);
  }
}

export function flood(): void {
  while (first) {
    const span = first;
    first = span === last ? 0 : load<i32>(entryOf(span, 4), NEXT);
    spreadFrom(span);
  }
}

function zoneOf(layer: i32): i32 {
  return i32(layer > 0) + i32(layer === 15);
}

/**
 * A bit for each zone in which light has changed. Along each axis a section has three zones: its first layer, its inner
 * layers and its last. They are counted by x, then z, then y.
 */
export function changedZones(page: i32): i32 {
  let zones = 0;
  for (let row = 0; row < 256; row++) {
    const cells: i32 = load<u16>(page + row * 2, CHANGED);
    if (!cells) continue;
    const alongX = (cells & 1) | (i32((cells & 0x7ffe) !== 0) << 1) | ((cells >> 15) << 2);
    zones |= alongX << (zoneOf(row & 15) * 3 + zoneOf(row >> 4) * 9);
  }
  return zones;
}

export function hasUniformLight(page: i32): bool {
  const light = v128.load16_splat(page, LIGHT);
  for (let span = page; span < page + SECTION_VOLUME; span += SPAN_CELLS)
    if (differences(lightOf(span), light)) return false;
  return true;
}
