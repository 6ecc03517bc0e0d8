// Small positions that several tests use.

import { positionOf } from './command.js';

/** The Union can attack a unit of one figure, in the open, from the next hex. */
export const lastFigure = (confederateHand = 'rally bombard') =>
  positionOf('last-figure.txt', 'battle-cry:antietam', [
    'active union',
    'unit union infantry 11,5',
    'unit union infantry 12,8',
    'unit union artillery 2,6',
    'unit confederate infantry 10,4 figures 1',
    'unit confederate infantry 12,0',
    'hand union probe-centre attack-left',
    `hand confederate ${confederateHand}`,
  ]);

/** Red is to choose which of two even fights comes first. */
export const twoFights = () =>
  positionOf('fights.txt', 'travelbattle:crossroads', [
    'active red',
    'phase fight',
    ...['j4', 'm4'].map((cell) => `unit red line ${cell}`),
    ...['j5', 'm5'].map((cell) => `unit blue line ${cell}`),
  ]);

/** The British are to move, near an American stack that they cannot see into. */
export const hiddenStack = (name, americans) =>
  positionOf(name, '1776:saratoga', [
    'date 1777-09',
    'phase move british',
    'unit british Saratoga 7 br 1 sup',
    `unit american Albany ${americans}`,
  ]);

/** Three Union units are each a step from standing next to an enemy of their own. */
export const threeOrders = () =>
  positionOf('three-orders.txt', 'battle-cry:antietam', [
    'active union',
    ...['10,6', '12,6', '14,6'].map((hex) => `unit union infantry ${hex}`),
    ...['8,4', '12,4', '16,4', '2,0'].map((hex) => `unit confederate infantry ${hex}`),
    'hand union attack-centre attack-left',
    'hand confederate rally bombard',
  ]);
