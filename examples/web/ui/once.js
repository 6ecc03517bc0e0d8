// Makes a double click, a double tap or a held key act once, anywhere on the page. Otherwise its
// second half would land on whatever the first had put there.

/** A second press this many pixels from the first, or more, is meant for something else. */
const SLOP = 16;

/** Browsers do not all count taps as they count clicks, so taps are timed, in milliseconds. */
const DOUBLE_TAP = 350;

/** Controls that are made to be pressed again and again, such as a stepper. */
const REPEATING = '[data-repeats], input[type=number]';

/** @param {Event} event */
const repeats = ({ target }) => target instanceof Element && target.closest(REPEATING) !== null;

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function actOnce() {
  let last = { x: 0, y: 0, time: -Infinity, repeats: false };
  let isTouch = false;
  let isEcho = false;

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType !== 'mouse'), true);
  // A tap sends this too. It comes once for each press, whereas a label passes its click on.
  addEventListener(
    'mousedown',
    (event) => {
      const { clientX: x, clientY: y, timeStamp: time } = event;
      const isSoon = isTouch ? time - last.time < DOUBLE_TAP : event.detail > 1;
      const isNear = Math.hypot(x - last.x, y - last.y) < SLOP;
      isEcho = isSoon && isNear && !(last.repeats && repeats(event));
      last = { x, y, time, repeats: repeats(event) && !isEcho };
    },
    true,
  );
  // A click that a key or a script makes has no count.
  addEventListener('click', (event) => isEcho && event.detail > 0 && drop(event), true);
  addEventListener(
    'keydown',
    (event) => event.repeat && /^(Enter| )$/.test(event.key) && !repeats(event) && drop(event),
    true,
  );
}
