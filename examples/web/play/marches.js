// Where one click can take a piece, a force or a whole stack.

import { DONE, Draft, revealsAny } from './draft.js';
import { verbOf, withVerb } from './offers.js';
import { marked } from './questions.js';
import { unlessRefused } from './session.js';

/** @import { ReadonlyState, Side } from '../wargame/index.js' */
/** @import { Offer, Offers } from './offers.js' */

const LIST = new Intl.ListFormat('en-GB');

/** The library's words for going to each far cell in one action. @param {Draft} draft */
function wholeMoves({ state, player }) {
  const copy = state.clone();
  copy.setMode({ ...state.mode, wholeMoves: true });
  const { legal } = copy.viewWithoutMap(player);
  copy.free();
  return new Map(legal.map((action) => [action.text, action]));
}

/**
 * Where pieces move a hex at a time, a bare `reach` asks about the one that is moving.
 * @type {(offers: Offers, draft: Draft) => Offer[]}
 */
export function marches({ grid }, draft) {
  /** @type {{ hex: string, cost: number, path: string[] }[]} */
  const paths = unlessRefused(() => draft.state.query(draft.player, 'reach'))?.paths ?? [];
  const far = paths.filter(({ path }) => path.length > 1);
  if (far.length === 0) return [];
  const worded = wholeMoves(draft);
  const from = marked(draft.view, 'selected')[0]?.cell ?? undefined;
  return far.map(({ hex, cost, path }) => {
    const route = path.flatMap((label) => grid.byLabel.get(label) ?? []);
    const cell = route[route.length - 1];
    const text = `to ${hex}`;
    const { label = `To ${draft.view.cells[cell].name ?? hex}`, warning } = worded.get(text) ?? {};
    return {
      draft,
      text,
      label,
      warning,
      hint: `${path.length} hexes, ${cost} MP`,
      kind: 'cell',
      sign: 'go',
      cell,
      from,
      route,
      plan: () => ({ texts: draft.texts, goal: hex }),
    };
  });
}

/**
 * Every cell that the piece in hand can go to. A cheapest path comes before a single step.
 * @type {(offers: Offers, draft: Draft) => Offer[]}
 */
export function destinations(offers, draft) {
  const steps = offers
    .answers(draft)
    .filter(({ sign, cell }) => sign === 'go' && cell !== undefined);
  return steps.length > 0 ? [...marches(offers, draft), ...steps] : [];
}

/**
 * The piece in hand, taken to a cell by a march or by one action.
 * @type {(draft: Draft, place: string) => { draft: Draft, hasLearnt: boolean } | undefined}
 */
function goTo(draft, place) {
  const ahead = draft.state.clone();
  const actions = unlessRefused(() => ahead.march(place))?.actions;
  ahead.free();
  if (!actions && !draft.legal.includes(`to ${place}`)) return undefined;
  let hasLearnt = false;
  for (const action of actions ?? [draft.state.parseAction(`to ${place}`)]) {
    draft = draft.after(draft.state.actionText(action));
    hasLearnt ||= revealsAny(draft.events);
  }
  return { draft, hasLearnt };
}

/**
 * The answers that move each piece in turn, as far as the first surprise. They are worked out on the
 * true position, so they are only to be carried out, never shown.
 * @type {(real: ReadonlyState, picks: Offer[], place: string) => string[]}
 */
function moveTogether(real, picks, place) {
  const start = real.clone();
  start.setMode({ askForced: true, explicitChance: true });
  let done = new Draft(start, /** @type {Side} */ (real.player)).afterAll(picks[0].draft.texts);
  for (const { draft, text } of picks) {
    // A piece's name can change as its stack thins out, but its number cannot.
    const action = draft.state.parseAction(text);
    if (done?.player !== done?.state.player || !done?.state.legal().includes(action)) continue;
    const pick = done.state.actionText(action);
    const moved = verbOf({ text: pick }) === verbOf({ text }) && goTo(done.after(pick), place);
    if (!moved) continue;
    if (moved.hasLearnt) return moved.draft.texts;
    const isInHand = marked(moved.draft.view, 'selected').length > 0;
    done = (isInHand && moved.draft.afterAll([DONE])) || moved.draft;
  }
  return done?.texts ?? [];
}

/**
 * One offer for each cell that any of a stack can reach. It moves all of them that can.
 * @type {(offers: Offers, stack: Offer[]) => Offer[]}
 */
export function stackMoves(offers, stack) {
  /** @type {Map<number, { pick: Offer, way: Offer, title: string }[]>} */
  const goers = new Map();
  for (const pick of stack) {
    const picked = pick.draft.after(pick.text);
    const [piece] = marked(picked.view, 'selected');
    const title = String(piece?.['short-title'] ?? piece?.title ?? pick.label);
    for (const way of withVerb(destinations(offers, picked), 'to')) {
      const cell = /** @type {number} */ (way.cell);
      const others = goers.get(cell) ?? [];
      if (others.at(-1)?.pick !== pick) goers.set(cell, [...others, { pick, way, title }]);
    }
  }
  return [...goers].map(([cell, going]) => {
    const [{ way }] = going;
    const picks = going.map(({ pick }) => pick);
    const isPartial = going.length < stack.length;
    return {
      ...way,
      hint: `${isPartial ? 'only ' : ''}${LIST.format(going.map(({ title }) => title))}`,
      warning: going.map(({ pick, way }) => pick.warning ?? way.warning).find(Boolean),
      ends: undefined,
      isPartial,
      plan: (real) => ({ texts: moveTogether(real, picks, way.draft.view.cells[cell].label) }),
    };
  });
}

/**
 * Makes one offer of the picks in a cell, where several pieces there can move.
 * @type {(picks: Offer[], verb: string | undefined) => Offer | undefined}
 */
export function wholeStack(picks, verb) {
  const stack = withVerb(picks, verb).filter(({ draft }) => draft === picks[0].draft);
  if (stack.length < 2) return undefined;
  const [{ draft, cell }] = stack;
  const label = `Move the stack of ${stack.length}`;
  return { draft, text: 'stack', label, kind: 'cell', sign: 'pick', cell, step: { draft, stack } };
}
