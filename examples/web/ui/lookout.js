// Moves the camera by itself, to where things happen. Once the player has moved it, it stays where
// he put it until the turn passes, unless a battle begins or he picks a piece that is out of sight.

import { placeOf } from '../map/forces.js';
import { HALF, boxAround, contains, distance, middleOf, midway } from '../map/grid.js';
import { cellsOf } from '../play/story.js';

/** @import { View } from '../wargame/index.js' */
/** @import { Board } from '../map/board.js' */
/** @import { Point } from '../map/grid.js' */
/** @import { Passage } from '../play/story.js' */
/** @import { Scene } from './screen.js' */

/**
 * The middle of the window that has the most of two armies facing each other.
 * @type {(ours: Point[], theirs: Point[], reach: Point) => Point}
 */
function front(ours, theirs, reach) {
  const windows = ours.flatMap((own) => {
    const [nearest = own] = [...theirs].sort((a, b) => distance(own, a) - distance(own, b));
    return [midway(own, nearest), own].map(({ x, y }) => {
      const box = { left: x - reach.x, right: x + reach.x, top: y - reach.y, bottom: y + reach.y };
      const [friends, foes] = [ours, theirs].map((all) => all.filter((at) => contains(box, at)));
      return { points: [...friends, ...foes], worth: friends.length * (foes.length + 0.1) };
    });
  });
  const best = windows.reduce((most, each) => (each.worth > most.worth ? each : most));
  return middleOf(boxAround(best.points, 0));
}

export class Lookout {
  #board;
  #isOpen = false;
  #turn = '';

  /** What the camera has been to already, and so does not go back to. @type {Record<string, unknown>} */
  #visited = {};

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** Has the next scene shown as if the game had just been opened. */
  startAfresh() {
    this.#isOpen = false;
  }

  /**
   * @param {Scene} scene
   * @param {Passage[]} news What has been told since the last scene.
   */
  watch({ state, view, decision }, news) {
    const { camera } = this.#board;
    const turn = `${view.turn} ${view.active}`;
    const isNewTurn = turn !== this.#turn;
    this.#turn = turn;
    if (isNewTurn || !this.#isOpen) camera.isHeld = false;

    const isOpening = !this.#isOpen;
    const battle = isOpening ? undefined : news.findLast(({ kind }) => kind === 'battle');
    const isNewBattle = battle && this.#isNew('battle', battle.events[0]);
    // Arrivals have a notice of their own, and may be far from the front.
    const deeds = news.filter(({ events }) => events[0].type !== 'due');
    const scene = battle ? cellsOf(battle) : deeds.flatMap(cellsOf).slice(-1);
    // The map should not shift under a player's hand more than it must.
    const isOwnMove = decision && !battle && !isNewTurn;
    if (isOpening) this.#open(view);
    else if (!camera.isHeld && !isOwnMove) this.#board.attend(scene);
    else if (!camera.isHeld || isNewBattle) this.#board.reveal(scene);

    if (decision && this.#isNew('step', state) && !camera.isHeld) {
      // The opening view and a battle give way only to a turn that would begin out of sight.
      const canBegin = decision.cells.some((cell) => this.#board.shows(cell));
      const stays = isOpening ? canBegin : battle && (canBegin || !isNewTurn);
      if (!stays) this.#board.reveal(decision.cells);
    }

    const picked = decision && view.pieces.find(({ marks }) => marks.includes('selected'));
    if (this.#isNew('picked', picked?.id) && picked) this.#follow(placeOf(picked));
    if (this.#isNew('target', decision?.armed)) this.#follow(decision?.armed?.cell);
  }

  /** @type {(what: string, value: unknown) => boolean} */
  #isNew(what, value) {
    const isNew = value !== this.#visited[what];
    this.#visited[what] = value;
    return isNew;
  }

  /** @param {number | undefined} cell */
  #follow(cell) {
    if (cell !== undefined) this.#board.follow(cell);
  }

  /** @param {View} view */
  #open({ pieces, viewer, active }) {
    const { camera, grid } = this.#board;
    const own = viewer < 2 ? viewer : active;
    const [ours, theirs] = [own, 1 - own].map((side) =>
      pieces.flatMap((piece) =>
        piece.side === side && piece.cell !== null ? grid.centres[piece.cell] : [],
      ),
    );
    const zoom = camera.playingZoom;
    const reach = { x: camera.width / zoom / 2 - HALF, y: camera.height / zoom / 2 - HALF };
    const centre = ours.length > 0 ? front(ours, theirs, reach) : middleOf(grid.bounds);
    camera.lookAt(centre, zoom);
    this.#isOpen = true;
    this.#board.paint();
  }
}
