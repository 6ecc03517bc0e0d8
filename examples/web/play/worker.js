// Bots think and odds are worked out here, off the page's thread, in a library of their own.

import { load } from '../wargame/index.js';

/** @import { Bot, Library, State } from '../wargame/index.js' */
/**
 * @typedef {{ position: string } & ({ bot: string, hash: bigint } | { attack: string })} Request
 */

const loading = load();

/**
 * The game as the bots last left it, which spares loading a position for every action.
 * @type {State | undefined}
 */
let state;

/** @type {Map<string, Bot>} */
const bots = new Map();

/**
 * @type {(library: Library, request: { position: string, bot: string, hash: bigint }) => number}
 */
function choose(library, { position, bot: spec, hash }) {
  if (state?.hash !== hash) {
    const loaded = library.loadState(position);
    for (const handle of [state, ...bots.values()]) handle?.free();
    bots.clear();
    state = loaded;
  }
  const bot = bots.get(spec) ?? state.rules.newBot(spec, hash);
  bots.set(spec, bot);
  const action = bot.choose(state);
  state.apply(action);
  return action;
}

addEventListener(
  'message',
  async (/** @type {MessageEvent<Request>} */ { data, ports: [port] }) => {
    try {
      const library = await loading;
      const answer =
        'bot' in data
          ? choose(library, data)
          : library.loadState(data.position).oddsSummary(data.attack);
      port.postMessage({ answer });
    } catch (error) {
      port.postMessage({ error: /** @type {Error} */ (error).message });
    }
  },
);
