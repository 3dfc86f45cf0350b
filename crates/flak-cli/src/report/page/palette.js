// What colour and mark everything has. A new kind of event needs only a row in KINDS.
/** @import { Battle } from './replay/battle.js' */
/** @import { Body, Vec } from './replay/format.js' */
import { mix } from './replay/vector.js';

/** @type {(hex: number) => Vec} */
const rgb = (hex) => [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];

/** @type {(colour: Vec, alpha?: number) => string} */
export const css = (colour, alpha = 1) => `rgb(${colour.map((c) => Math.round(c * 255)).join(' ')} / ${alpha})`;

export const WHITE = rgb(0xffffff);
export const INK = rgb(0x0d1117);
export const HURT = rgb(0xff3b30);
export const SHIELD = rgb(0x58c8ff);
export const FRIEND = rgb(0x6fe3a5);
export const FOE = rgb(0xff6f91);
export const FLAME = rgb(0xffa31a);
export const HOMING = rgb(0xff5ce1);

/** @type {(body: Body, battle: Battle) => Vec} */
export const sideColour = ({ team }, { flagship }) => (team === flagship.team ? FRIEND : FOE);

/** The outlines of marks, as SVG paths in a square from -8 to 8, filled even-odd. */
export const GLYPHS = {
  dot: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  ring: 'M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0M-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0',
  diamond: 'M0-6.5L6.5 0L0 6.5L-6.5 0Z',
  cross: 'M0-2.4L3.6-6L6-3.6L2.4 0L6 3.6L3.6 6L0 2.4L-3.6 6L-6 3.6L-2.4 0L-6-3.6L-3.6-6Z',
  star: 'M0-7L1.9-2.6L6.7-2.2L3 1L4.1 5.7L0 3.2L-4.1 5.7L-3 1L-6.7-2.2L-1.9-2.6Z',
  triangle: 'M-4-5L5 0L-4 5Z',
  square: 'M-4-4H4V4H-4Z',
  burst:
    'M0-7.5L1.2-3L5.3-5.3L3-1.2L7.5 0L3 1.2L5.3 5.3L1.2 3L0 7.5L-1.2 3L-5.3 5.3L-3 1.2L-7.5 0L-3-1.2L-5.3-5.3L-1.2-3Z',
  lozenge: 'M0-6.5L6.5 0L0 6.5L-6.5 0ZM0-3.5L3.5 0L0 3.5L-3.5 0Z',
  dart: 'M0-7L5 6L0 3L-5 6Z',
  dots: 'M-2-6h4v4h-4zM-6 2h4v4h-4zM2 2h4v4h-4z',
  flame:
    'M0-7.5C1-4 5.2-2 5.2 2.2A5.2 5.2 0 0 1-5.2 2.2C-5.2 0-4-1.6-3-2.8C-2.8-1.4-2.2-0.8-1.6-0.6C-2.2-3.2-1.6-5.6 0-7.5Z',
  sight:
    'M-7-7h4.5v1.2h-3.3v3.3h-1.2zM7-7v4.5h-1.2v-3.3h-3.3v-1.2zM7 7h-4.5v-1.2h3.3v-3.3h1.2zM-7 7v-4.5h1.2v3.3h3.3v1.2z',
  halo: 'M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0M-6.3 0a6.3 6.3 0 1 0 12.6 0a6.3 6.3 0 1 0-12.6 0',
};

/** @typedef {keyof typeof GLYPHS} Glyph */

/**
 * @typedef {object} Kind
 * @property {string} one
 * @property {string} many
 * @property {string} [each] One of them in a count, if that is not `one`.
 * @property {Glyph} glyph
 * @property {Vec} colour
 * @property {number} size Of its mark in the replay, in pixels. 0 leaves none.
 * @property {boolean} [adrift] Its mark stays where it happened, and does not ride with the body.
 * @property {boolean} [counted] It is in the heading although it has no mark.
 */

/** @type {Map<string, Kind>} */
export const KINDS = new Map([
  ['fire', { one: 'shot', many: 'shots', glyph: 'triangle', colour: rgb(0xb6c2d2), size: 11 }],
  ['enter', { one: 'entry', many: 'entries', glyph: 'dot', colour: rgb(0xffffff), size: 11 }],
  ['exit', { one: 'exit', many: 'exits', glyph: 'ring', colour: rgb(0x5df2a0), size: 14 }],
  ['ricochet', { one: 'ricochet', many: 'ricochets', glyph: 'diamond', colour: rgb(0xffd23f), size: 15 }],
  ['stop', { one: 'stop', many: 'stops', glyph: 'cross', colour: rgb(0xff6b6b), size: 13 }],
  ['clamped', { one: 'clamped rewind', many: 'rewinds clamped', glyph: 'square', colour: rgb(0x7d8a9c), size: 0 }],
  ['expire', { one: 'expiry', many: 'expired', glyph: 'square', colour: rgb(0x7d8a9c), size: 0 }],
  ['launch', { one: 'launch', many: 'missiles', glyph: 'dart', colour: FOE, size: 13, adrift: true }],
  ['arm', { one: 'armed', many: 'armed', glyph: 'lozenge', colour: rgb(0x7fe7ff), size: 11, adrift: true }],
  ['detonate', { one: 'burst', many: 'bursts', glyph: 'burst', colour: rgb(0xffc861), size: 26, adrift: true }],
  ['cloud', { one: 'cloud', many: 'clouds', glyph: 'halo', colour: rgb(0xb9a8ff), size: 0, counted: true }],
  ['bomblets', { one: 'bomblets', many: 'bomblets', glyph: 'dots', colour: rgb(0xe6dcff), size: 0 }],
  [
    'ignite',
    { one: 'set alight', each: 'ignition', many: 'ignitions', glyph: 'flame', colour: FLAME, size: 0, counted: true },
  ],
  ['shot_down', { one: 'shot down', many: 'shot down', glyph: 'cross', colour: rgb(0x7fe7ff), size: 24, adrift: true }],
  ['overheat', { one: 'overheat', many: 'overheats', glyph: 'flame', colour: rgb(0xff6b6b), size: 0, counted: true }],
  ['damage', { one: 'damage', many: 'damage', glyph: 'square', colour: rgb(0xff9f5a), size: 0 }],
  [
    'destroy',
    {
      one: 'destroyed',
      each: 'part destroyed',
      many: 'parts destroyed',
      glyph: 'star',
      colour: rgb(0xff8ae2),
      size: 19,
    },
  ],
  [
    'out_of_action',
    {
      one: 'out of action',
      each: 'body out of action',
      many: 'bodies out of action',
      glyph: 'star',
      colour: rgb(0xc9a7ff),
      size: 0,
      counted: true,
    },
  ],
  ['hole', { one: 'hole', many: 'holes', glyph: 'ring', colour: rgb(0xb6c2d2), size: 0, counted: true }],
  ['crater', { one: 'crater', many: 'craters', glyph: 'halo', colour: rgb(0xd9a066), size: 0, counted: true }],
  [
    'near_miss',
    { one: 'near miss', many: 'near misses', glyph: 'lozenge', colour: rgb(0xffe680), size: 10, adrift: true },
  ],
  ['detach', { one: 'detached', many: 'parts detached', glyph: 'dots', colour: rgb(0xff8ae2), size: 0, counted: true }],
  ['split', { one: 'split', many: 'splits', glyph: 'dots', colour: rgb(0xffd9a0), size: 0, counted: true }],
  ['freeze', { one: 'frozen', many: 'frozen', glyph: 'square', colour: rgb(0x8fd3ff), size: 0, counted: true }],
  ['wake', { one: 'woken', many: 'woken', glyph: 'triangle', colour: rgb(0xffe680), size: 0, counted: true }],
  ['pick_up', { one: 'picked up', many: 'picked up', glyph: 'dart', colour: rgb(0xb8e95c), size: 0, counted: true }],
  ['drop', { one: 'dropped', many: 'dropped', glyph: 'diamond', colour: rgb(0xb8e95c), size: 0, counted: true }],
  ['lost', { one: 'lost', many: 'lost', glyph: 'cross', colour: rgb(0x7d8a9c), size: 0, counted: true }],
  ['ragdoll', { one: 'ragdoll', many: 'knocked down', glyph: 'burst', colour: rgb(0xff9f5a), size: 0, counted: true }],
  ['get_up', { one: 'got up', many: 'got up', glyph: 'dart', colour: rgb(0x5df2a0), size: 0, counted: true }],
  ['dead', { one: 'dead', many: 'dead', glyph: 'cross', colour: rgb(0xc9a7ff), size: 0, counted: true }],
]);

/** What is done with a gun is no projectile's, and has no mark. */
for (const kind of ['begin', 'cock', 'eject', 'dry_fire', 'reload', 'unload']) {
  const name = kind.replace('_', ' ');
  KINDS.set(kind, { one: name, many: name, glyph: 'square', colour: rgb(0x7d8a9c), size: 0 });
}

/** @type {(kind: string) => Kind} */
export const kindOf = (kind) => KINDS.get(kind) ?? { one: kind, many: kind, glyph: 'square', colour: WHITE, size: 11 };

/** What a turret may be doing: green and blue at work, grey with nothing to do, and warm when something holds it. */
export const STATUSES = new Map([
  ['firing', { colour: rgb(0x4fd68f), meaning: '' }],
  ['slewing', { colour: rgb(0x4d9fff), meaning: 'onto its target' }],
  ['reloading', { colour: rgb(0xb4f0f5), meaning: '' }],
  ['charging', { colour: rgb(0x2a52c9), meaning: 'or spinning up' }],
  ['waiting', { colour: rgb(0x24806b), meaning: 'for rounds in flight that will do' }],
  ['blocked', { colour: rgb(0xff4d4d), meaning: 'by something in the line of fire' }],
  ['no_clearance', { colour: rgb(0xff9ecb), meaning: 'from a friend or its own body' }],
  ['overheated', { colour: rgb(0xc2255c), meaning: 'until it has cooled' }],
  ['out_of_arc', { colour: rgb(0xffe066), meaning: 'of its traverse or elevation' }],
  ['out_of_range', { colour: rgb(0xb8732e), meaning: '' }],
  ['lifetime_too_short', { colour: rgb(0xff9a3d), meaning: 'for a round to arrive' }],
  ['no_solution', { colour: rgb(0xa45cff), meaning: 'that gets a round there' }],
  ['holding', { colour: rgb(0xe8edf4), meaning: 'by its orders' }],
  ['empty', { colour: rgb(0xcdbbff), meaning: 'of rounds' }],
  ['idle', { colour: rgb(0x566275), meaning: 'with no enemy within 1.5 times its range' }],
  ['silenced', { colour: rgb(0x4a1f2b), meaning: 'by damage, or with no power' }],
]);

/** @type {(status: string) => { name: string, colour: Vec, meaning: string }} */
export const statusOf = (status) => ({
  name: status.replaceAll('_', ' '),
  colour: WHITE,
  meaning: '',
  ...STATUSES.get(status),
});

/** What a field may do. */
export const EFFECTS = {
  pull: { name: 'pull', colour: rgb(0xb07cff) },
  push: { name: 'repulsion', colour: rgb(0xff8a65) },
  wind: { name: 'wind', colour: rgb(0xd5e3ee) },
  medium: { name: 'medium', colour: rgb(0x3f8fff) },
  time: { name: 'slowed time', colour: rgb(0x5df2a0) },
};

const AMMO_COLOURS = [0xffb454, 0x5ccfff, 0xb8e95c, 0xff85b3, 0xb79cff, 0x4fe3cf, 0xffe680, 0xff8a65, 0x8fb0ff].map(
  rgb,
);

/**
 * Once the colours run out they come round again darker, and then paler.
 * @type {(index: number) => Vec}
 */
export function ammoColour(index) {
  const [colour, round] = [AMMO_COLOURS[index % AMMO_COLOURS.length], Math.floor(index / AMMO_COLOURS.length) % 3];
  return round ? mix(colour, round === 1 ? INK : WHITE, round === 1 ? 0.32 : 0.55) : colour;
}

/** @type {[RegExp, number][]} */
const FAMILIAR_MATERIALS = [
  [/oak|hardwood|log/, 0xa8703c],
  [/plywood/, 0xe0c48f],
  [/wood|pine|plank|timber|crate/, 0xd6a35c],
  [/straw|hay|card|paper|canvas|cloth|fabric/, 0xd9c77e],
  [/glass|ice/, 0x9fe0e6],
  [/water/, 0x3f8fd6],
  [/flesh|gel|tissue|bone/, 0xe8c9b0],
  [/brick|clay/, 0xa9765f],
  [/concrete|stone|rock|plaster|drywall|gypsum/, 0xb5b3aa],
  [/sand/, 0xc7b184],
  [/soil|earth|dirt|mud|ground/, 0x8c8560],
  [/grass|leaf|leaves|foliage|bush|hedge/, 0x6aa35d],
  [/alumin|titanium/, 0xc3cedb],
  [/hard.?steel|armou?r/, 0x6f86d6],
  [/steel|iron|metal|hull|plat(e|ing)/, 0x8fb0d6],
  [/shield/, 0x58c8ff],
];
const OTHER_MATERIALS = [0x8fb3a5, 0xa79ac9, 0xc2b280, 0x7fa8c9, 0xa3b86c, 0xb0a0a8].map(rgb);

/** @type {(name: string, index: number) => Vec} */
export function materialColour(name, index) {
  const familiar = FAMILIAR_MATERIALS.find(([words]) => words.test(name.toLowerCase()));
  return familiar ? rgb(familiar[1]) : OTHER_MATERIALS[index % OTHER_MATERIALS.length];
}
