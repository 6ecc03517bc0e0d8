// Silhouettes and symbols, as SVG path data about 32 units across and centred on (0, 0).
// Figures face right. `solid` is filled, and `lines` is stroked.

import { disc } from './scenery.js';

/** @typedef {{ solid?: string, lines?: string }} Figure */

/** A man on the march, with his musket at the slope. @type {(x: number) => string} */
const soldier = (x) =>
  `M${x - 2.2} -12.5h3.8l.3 2.4 1.7.7h-1.7q.3 2.4-1.3 3l1.8 1.2.4 3 2.3.3v1.5l-2.6.1.2 2.4 2.6 4.6.7 5.4 2 .8v.8h-3.9l-1.1-6-2.7-3.3-1.5 4.2-3.1 4 1.2 1.1h-2.2l-1.3-1.8 3.1-4.5.9-5.5.4-2.2h-2v-4.6l2.6-.5.5-.8q-1.3-1-1-3z`;

/** @type {(x: number) => string} */
const musket = (x) => `M${x + 4} 0L${x - 6.5} -15`;

const HORSE =
  'M-11-1.5q2-2 6-1.2l7 .2q3-1 5-5l2.5-2.5.3-1.8 1.4 1.5 4.6 5.3-1.5 1.7-4-1.7-1.8 5.5.2 2.2 4.3 1.8-.6 5.5-1.7-.3.3-3.8-4.2-1-1 4 .4 4.8 1 .9h-2.6l-1.2-9q-4 .8-8.5-.5l-1.2 3.3 2.3 5.3 1 .9h-2.6l-3-6 .3-2.5-2.7 2.7-.8 5 .7.8h-2.3l.4-6.5 2.2-3.7q-.8-2-.4-3.6-1.7 2.7-2.5 6.3l-2.3-.8q1-7 5-7.8z';
const RIDER =
  'M-3.8-2l.5-6.5 1.7-1.2q-1.2-1-.9-2.6l.2-2.4h3.4l.3 2 1.5.6h-1.5q.2 1.7-.9 2.5l1.4 1.1 3.6 2.5-.7 1.3-3.2-1.5.2 4.2z';
const WHEEL = `${disc(-1, 5, 8)}M-1-3v16M-9 5h16M-6.7-.7l11.4 11.4M-6.7 10.7l11.4-11.4`;
const STAR = 'M0-12l3.4 7.8 8.4.9-6.3 5.7 1.8 8.3L0 6.4l-7.3 4.3 1.8-8.3-6.3-5.7 8.4-.9z';

const FOOT = { solid: soldier(-7) + soldier(7), lines: musket(-7) + musket(7) };
const LONE_FOOT = { solid: soldier(0), lines: musket(0) };
const CAVALRY = { solid: HORSE + RIDER };
const GUN = {
  solid: `M-9-5.5l24-5.5.5-.8 1.3 4.6-.9-.2-23.5 7q-3.5-1.5-1.4-5.1z${disc(-11, -2.3, 1.4)}M-3 1l3 4.5-15 8.5h-3.5v-2.2h2.5z${disc(-1, 5, 2)}`,
  lines: WHEEL,
};

/** By the kind of a piece, or else by its arm. @type {Record<string, Figure>} */
export const FIGURES = {
  infantry: FOOT,
  regulars: FOOT,
  guard: {
    solid: `${FOOT.solid}M-9.7-11v-4q2.3-3.5 4.6 0v4zM4.3-11v-4q2.3-3.5 4.6 0v4z`,
    lines: FOOT.lines,
  },
  militia: LONE_FOOT,
  skirmisher: { solid: soldier(-3), lines: 'M-3-5.5L14-8' },
  dismounted: { solid: soldier(-10) + soldier(4), lines: 'M-10-5.5L-1-7M4-5.5L15-7.5' },
  indians: { solid: 'M12-12l-3 8-5-5z', lines: 'M-9-12q20 3 21 23zM8-8l-19 19M-11 11v-4M-11 11h4' },
  cavalry: CAVALRY,
  'heavy-cavalry': { ...CAVALRY, lines: 'M5-5.5l1.5-10' },
  artillery: GUN,
  supply: {
    solid: 'M-15 0h28l-2 5h-24zM-13-1.5l-3-10q6 2 15 2t15-2l-3 10z',
    lines: `${disc(-8, 8, 4.8)}${disc(7, 8.8, 4)}M12 4l5 2`,
  },
  magazine: { solid: 'M-15-1l15-11 15 11zM-12 .5h24v12h-8.5v-8h-7v8h-8.5z' },
  decoy: {
    solid: 'M0-13q8 8 6 14-1.5 5-6 5t-6-5q-1-4 2-7 .5 3 2 3-1-5 2-10z',
    lines: 'M-11 13l22-5M11 13l-22-5',
  },
  stack: { solid: 'M-7-12q5-3 10 0t11 0v13q-6 3-11 0t-10 0z', lines: 'M-8-14v28' },
  general: { solid: STAR },
  brigadier: { solid: STAR },
  leader: { solid: STAR },
};

const FRAME = 'M-16-10h32v20h-32z';
const SLASH = 'M-16 10L16-10';

/**
 * Map symbols, for counters that stand for brigades and divisions.
 * @type {Record<string, Figure>}
 */
export const SYMBOLS = {
  infantry: { lines: `${FRAME}${SLASH}M-16-10L16 10` },
  cavalry: { lines: FRAME, solid: 'M-16 10L16-10V10z' },
  'foot-artillery': { lines: FRAME, solid: disc(0, 0, 4.5) },
  'horse-artillery': { lines: FRAME + SLASH, solid: disc(0, 0, 4.5) },
  leader: { solid: STAR },
};

/** Emblems on dice and cards. @type {Record<string, Figure>} */
export const EMBLEMS = {
  infantry: LONE_FOOT,
  cavalry: CAVALRY,
  artillery: GUN,
  flag: FIGURES.stack,
  sabers: {
    solid: 'M-9 7Q5-2 12-14Q9 0-7.5 9zM9 7Q-5-2-12-14Q-9 0 7.5 9z',
    lines: 'M-11 4.5l5.5 7M-8 8l-5 4M11 4.5l-5.5 7M8 8l5 4',
  },
  star: { solid: STAR },
  wagon: FIGURES.supply,
  column: FOOT,
  marksman: FIGURES.skirmisher,
  sights: { lines: `${disc(0, 0, 10)}M0-15v10M0 15v-10M-15 0h10M15 0h-10`, solid: disc(0, 0, 1.5) },
  earthwork: { solid: 'M-16 11l5-10h22l5 10z', lines: 'M-9 1l-3-11M-3 1l-1-12M3 1l1-12M9 1l3-11' },
  riposte: { solid: 'M-15 5l9-7v14z', lines: 'M-7 5h11a7.5 7.5 0 0 0 0-15h-13' },
  frontal: { solid: 'M0-7l7 9h-4v12h-6v-12h-4z', lines: 'M-14-12h28' },
  probe: { solid: 'M0-7l4 6h-8z', lines: 'M-14-12h28M0 1v3m0 3v2m0 3v2M-9 6v8M9 6v8' },
  hook: { solid: 'M-3-8l-7-5v10z', lines: 'M0-8h15M-9-8q-12 6 2 21' },
  refuse: { lines: 'M-14-12h28M-14 12l9-12h19' },
  stand: { solid: 'M-14 2h28v5h-28z', lines: 'M-14-12h28M-10 2v-5M0 2v-5M10 2v-5' },
  withdraw: { solid: 'M0 14l7-9h-4v-11h-6v11h-4z', lines: 'M-14-12h28' },
};
