// Small pictures of what stands on the ground. Each is a list of shapes round (0, 0), which are
// SVG path data with a fill, and perhaps an outline.

/** @typedef {[path: string, fill: string, outline?: string][]} Picture */

/** No picture reaches further than this from its centre. */
export const PICTURE_REACH = 26;

/** @type {(x: number, y: number, r: number) => string} */
export const disc = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const CROWN =
  'M-6 6a4.6 4.6 0 0 1-2.5-8a4.8 4.8 0 0 1 5.5-6a5 5 0 0 1 8.5 1.50a4.6 4.6 0 0 1 3 7.50a4.6 4.6 0 0 1-6.5 5.80a5.5 5.5 0 0 1-8-.8z';

/** @type {(dark: string, middle: string, light: string) => Picture} */
const tree = (dark, middle, light) => [
  [disc(3, 4, 9), '#1f301a40'],
  [CROWN, dark, '#2b4023'],
  [disc(-3.5, -1, 4.2) + disc(1, -4, 4.2) + disc(2, 1, 3.8), middle],
  [disc(-4.5, -2.5, 1.9) + disc(0, -5.5, 2) + disc(1, -0.2, 1.3), light],
];

/** @type {(light: string, dark: string) => Picture} */
const house = (light, dark) => [
  ['M-7 7h14l4 1.50v-8l-3-3z', '#2e241833'],
  ['M-8 0l3.5-5 3.5 5v7h-7z', '#f7f0dc', '#4d3d2e'],
  ['M-1 0h10v7h-10z', '#d9cdb0', '#4d3d2e'],
  ['M-4.5-5.50h10.50l4 6h-11z', light, '#4d3d2e'],
  ['M2-8h2v4h-2z', dark],
  ['M-5.5 3h2v4h-2zM1 2.20h1.80v2h-1.80zM5.2 2.20h1.80v2h-1.80z', '#4d3d2e'],
];

/** @type {Record<string, Picture[]>} */
export const SCENERY = {
  tree: [
    tree('#41632f', '#587f3c', '#7da052'),
    tree('#38582f', '#4b733d', '#6b9354'),
    tree('#4f6c2e', '#6a8a3b', '#94ad58'),
  ],
  fruit: [
    [
      [disc(1.5, 2, 5), '#1f301a38'],
      [disc(0, 0, 5), '#6c9142', '#41602d'],
      [disc(-1.2, -1.4, 2.8), '#90b05a'],
      [disc(2, -1, 0.9) + disc(-1.5, 2, 0.9) + disc(-2, -2, 0.8), '#bd4630'],
    ],
  ],
  house: [house('#ad5a3e', '#6e3a2a'), house('#7d7f83', '#4e4f54'), house('#bd7448', '#6e3a2a')],
  church: [
    [
      ['M-7 8h15l5 1v-8l-4-3z', '#2e241833'],
      ['M-2 1h12v7h-12z', '#d9cdb0', '#4d3d2e'],
      ['M-2-4h9l4 5.50h-13z', '#7d7f83', '#4d3d2e'],
      ['M-8-6h6v14h-6z', '#f7f0dc', '#4d3d2e'],
      ['M-8.8-6l3.8-10 3.8 10z', '#5f6268', '#4d3d2e'],
      ['M-6 4h2v4h-2zM-5.8-3.50h1.60v2.50h-1.60zM1 3h1.50v3H1zM5.5 3H7v3H5.50z', '#4d3d2e'],
    ],
  ],
  knoll: [
    [
      ['M-14 5q7-14 14-12t14 12z', '#cfc697'],
      ['M0-7q7 2 14 12h-9q1-7-5-12z', '#9d946a'],
      ['M-14 5q7-14 14-12t14 12', '', '#6f6645'],
    ],
    [
      ['M-13 5q4-9 9-8q4-5 8-3t9 11z', '#cbc394'],
      ['M4-6q4 2 9 11h-7q1-6-2-11z', '#9d946a'],
      ['M-13 5q4-9 9-8q4-5 8-3t9 11', '', '#6f6645'],
    ],
  ],
  peak: [
    [
      ['M-22 13l10-15 3 1 9-18 8 13 3-1 12 20z', '#d6cbb0'],
      ['M0-19l8 13 3-1 12 20h-19l-4-8 3-8-4-6z', '#84775f'],
      ['M-22 13l10-15 3 1 9-18 8 13 3-1 12 20M-9-1l-2 8', '', '#54493a'],
    ],
    [
      ['M-19 12l14-24 6 8 4-4 14 20z', '#cfc3a7'],
      ['M-5-12l6 8 4-4 14 20h-17l-5-9 1-6z', '#8b7e66'],
      ['M-19 12l14-24 6 8 4-4 14 20', '', '#54493a'],
    ],
  ],
  reed: [
    [
      ['M-9 3q9-3 18 0q-9 4-18 0z', '#8db8c9aa'],
      ['M0 2v-9M-2 2l-3-7M2 2l3-7M-4 2l-3-3M4 2l3-3', '', '#3f6650'],
    ],
  ],
  tuft: [[['M0 2v-4M-1.5 2l-1.5-3M1.5 2l1.5-3', '', '#7f8f4e88']]],
  wave: [[['M-9 0q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0', '', '#c9e0e6aa']]],
  gate: [[['M-1 12v-22h2v22zM1-9h11l4 3.5-4 3.50h-11z', '#f4ecd6', '#4d3d2e']]],
  anchor: [[['M0-4v11M-3-2h6M-6 2q1 5 6 5t6-5' + disc(0, -5.7, 1.7), '', '#17364f']]],
  star: [
    [
      [
        'M0-8l2.3 5.2 5.6.6-4.2 3.8 1.2 5.50L0 4.3-4.9 7.1-3.7 1.6-7.9-2.2-2.3-2.80z',
        '#b8352a',
        '#fbf3dc',
      ],
    ],
  ],
};
