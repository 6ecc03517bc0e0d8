// The ends of turns in every game, as a bot plays them on the page's session, with no browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { built, library } from './built.js';

const { SPECTATOR } = await built('wargame/index.js');
const { PERSON, Session } = await built('play/session.js');

/** Each with the number of turns to end. TravelBattle's are those of the set-up, too. */
const GAMES = {
  'battle-cry:antietam': 4,
  'travelbattle:pitched-battle': 6,
  '1815:quatre-bras': 2,
  '1776:saratoga': 2,
};

/** What the screen is drawn from. */
function sight(session) {
  const { interlude, state, viewer, waitsFor } = session;
  // The buttons are worded on a draft, which stops at every step.
  const draft = (interlude?.state ?? state).clone();
  draft.setMode({ askForced: true, explicitChance: true });
  const view = { ...draft.viewWithoutMap(viewer), ...interlude?.ending };
  draft.free();
  const eventCount = interlude?.eventCount ?? session.record.eventCount(viewer);
  return { view, eventCount, waitsFor, canUndo: session.canUndo };
}

/** Whether an event shows a die or a secret. */
const isFinal = (event) => 'faces' in event || 'roll' in event || event.type === 'revealed';

/** Checks the wait for "End turn" that an order, given at `before`, has led to. */
function checkEnding(session, before, order) {
  const waiting = sight(session);
  assert.equal(waiting.view.turn, before.view.turn);
  const reopened = new Session(library.loadRecord(session.save()), session.seats);
  if (reopened.isGuarded) {
    assert.equal(reopened.viewer, SPECTATOR);
    reopened.handOver();
  }
  assert.equal(reopened.waitsFor, 'end-turn');
  if (reopened.viewer === session.viewer) assert.deepEqual(sight(reopened), waiting);

  const seen = session.shown.events(session.viewer, before.eventCount);
  const isLearnt = seen.slice(0, waiting.eventCount - before.eventCount).some(isFinal);
  if (isLearnt) assert.ok(!session.canUndo, 'no undo past a die or a secret');
  if (!session.canUndo) return;
  session.undo();
  assert.deepEqual(sight(session), before);
  session.order(order);
  assert.deepEqual(sight(session), waiting);
}

function playTurns(spec, seats, turns) {
  const record = library.rules(spec).newRecord(7);
  const session = new Session(record, seats);
  const bot = session.rules.newBot('greedy', 7);
  let ended = 0;
  /** The side that has given an order in its turn, and not yet pressed "End turn". */
  let owing;
  let last;
  while (ended < turns && session.waitsFor !== 'nothing') {
    if (session.waitsFor === 'machine' && owing === undefined) {
      session.apply(bot.choose(session.state));
      continue;
    }
    const now = sight(session);
    const { turn, active, player, legal } = now.view;
    const mover = turn === 0 ? player : active;
    if (owing !== undefined && now.waitsFor !== 'hand-over')
      assert.equal(mover, owing, `turn ${turn} was handed over by "${last.order.texts}"`);

    if (now.waitsFor === 'machine') {
      session.apply(bot.choose(session.state));
    } else if (now.waitsFor === 'hand-over') {
      session.handOver();
    } else if (now.waitsFor === 'end-turn') {
      assert.notEqual(owing, undefined, '"End turn" is asked for once');
      if (last.before.view.viewer === session.viewer) checkEnding(session, last.before, last.order);
      session.goOn();
      owing = undefined;
      ended++;
    } else {
      const action = bot.choose(session.interlude?.state ?? session.state);
      const { text, ends } = legal.find((each) => each.action === action);
      last = { before: now, order: { texts: [text], isConfirmed: true } };
      if (player === mover) owing = ends === 'turn' ? undefined : player;
      if (ends === 'turn') ended++;
      session.order(last.order);
    }
  }
  return ended;
}

export function testSessions() {
  test('the cards that a Scout earns are drawn after End turn, which is pressed once', () => {
    const lines = [
      ...['wargame position 1', 'rules battle-cry:antietam+edition-2010', 'active union'],
      ...['unit union infantry 12,8', 'unit confederate infantry 12,0'],
      ...['hand union scout-centre rally', 'hand confederate bombard scout-left', ''],
    ];
    const record = library.loadState(lines.join('\n')).newRecord();
    const session = new Session(record, [PERSON, 'greedy']);
    for (const texts of [['play scout-centre'], ['order 12,8'], ['move 12,8', 'to 11,7']])
      session.order({ texts });
    assert.deepEqual([session.waitsFor, session.canUndo], ['end-turn', true]);

    // BC-N7: he draws two cards, and discards one.
    session.goOn();
    session.order({ texts: [sight(session).view.legal[0].text] });
    assert.deepEqual([session.waitsFor, sight(session).view.active], ['machine', 1]);
  });

  for (const [spec, turns] of Object.entries(GAMES)) {
    test(`in ${spec} only "End turn" hands a turn over`, () => {
      for (const seats of [
        [PERSON, 'greedy'],
        [PERSON, PERSON],
      ]) {
        assert.equal(playTurns(spec, seats, turns), turns);
      }
    });
  }
}
