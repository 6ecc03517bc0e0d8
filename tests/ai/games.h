/* For tests that hold for every game. */
#ifndef TESTS_AI_GAMES_H
#define TESTS_AI_GAMES_H

#include <wargame/ai.h>

#include "support/test.h"

/* Defines a test that runs on each game's default scenario, as `rules`, which it does not free. */
#define TEST_GAMES(name)                                                                           \
    static void name##_in(const wg_rules *rules, const char *game);                                \
    TEST_EACH(name, wg_game_count())                                                               \
    {                                                                                              \
        wg_rules *rules = rules_from_spec(wg_game_name(_i));                                       \
        set_context("%s", wg_game_name(_i));                                                       \
        if (game_is_selected(wg_game_name(_i)))                                                    \
            name##_in(rules, wg_game_name(_i));                                                    \
        wg_rules_free(rules);                                                                      \
    }                                                                                              \
    static void name##_in(const wg_rules *rules, const char *game __attribute__((unused)))

#endif
