// Puts slow questions to the worker.

/** @import { OddsSummary, ReadonlyState } from '../wargame/index.js' */
/** @import { Request } from './worker.js' */

export class Staff {
  #worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });

  /** @type {Promise<{ error: string }>} */
  #failure = new Promise((resolve) => {
    this.#worker.onerror = () => resolve({ error: 'the worker could not be started' });
  });

  /** @type {(state: ReadonlyState, bot: string) => Promise<number>} */
  choose(state, bot) {
    return this.#ask({ position: state.save(), hash: state.hash, bot });
  }

  /** @type {(state: ReadonlyState, attack: string) => Promise<OddsSummary>} */
  forecast(state, attack) {
    return this.#ask({ position: state.save(), attack });
  }

  dismiss() {
    this.#worker.terminate();
  }

  /** @param {Request} request */
  async #ask(request) {
    const { port1, port2 } = new MessageChannel();
    const reply = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    this.#worker.postMessage(request, [port2]);
    const { answer, error } = await Promise.race([reply, this.#failure]);
    port1.close();
    if (error !== undefined) throw new Error(error);
    return answer;
  }
}
