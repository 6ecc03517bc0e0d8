/* The bot that searches. */
#ifndef WGI_MCTS_H
#define WGI_MCTS_H

#include "ai/bot.h"

bool wgi_prepare_search(wg_bot *bot, const wg_allocator *allocator);
wg_status wgi_search(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err);

#endif
