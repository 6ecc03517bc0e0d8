/* Every hex that the question "reach" lists can be marched to at its cost, unless a rule stops it.
 */
#include "conformance/conformance.h"

enum {
    STEPS = 1500,  /* of random play, for each spec */
    MARCHES = 500, /* about as many are tried in them */
    MOST_STEPS = 64
};

/* What the mover hears of a march. */
typedef struct {
    int moves, cost, cell;
    bool has_learnt;
} report;

static void hear(void *user, const char *json, size_t length)
{
    (void)length;
    report *heard = user;
    json_t *event = parse_json(json);
    const char *type = string_at(event, "type");
    if (json_object_get(event, "cost") && (!strcmp(type, "moved") || !strcmp(type, "entered"))) {
        heard->moves++;
        heard->cost += integer_at(event, "cost");
        heard->cell = integer_at(event, "to");
    }
    heard->has_learnt |= strcmp(type, "revealed") == 0;
    json_decref(event);
}

bool is_asked_to_screen(const wg_state *state)
{
    return strstr(wg_state_prompt(state, WG_REFEREE), "You may screen") != NULL;
}

/* To meet the enemy, even in a fort, is to learn something of him. */
static bool meets_enemy(const wg_state *start, int cell)
{
    json_t *view = view_json(start, WG_REFEREE);
    bool meets = false;
    size_t at;
    const json_t *piece;
    json_array_foreach (json_object_get(view, "pieces"), at, piece)
        meets |= integer_at(piece, "cell") == cell &&
                 integer_at(piece, "side") != wg_state_player(start);
    json_decref(view);
    return meets;
}

/* Returns whether it arrived. */
static bool check_march(const wg_state *start, const json_t *way)
{
    const wg_rules *rules = wg_state_rules(start);
    const char *goal = string_at(way, "hex");
    const json_t *path = json_object_get(way, "path");
    const int32_t mover = wg_state_player(start);
    wg_state *marched = clone_of(start);
    wg_action steps[MOST_STEPS];
    wg_error err;
    wg_error why;
    const int32_t count = wg_state_march(marched, goal, steps, MOST_STEPS, &why);
    REQUIRE(count > 0, "%s is listed, but refused: %s", goal, why.message);

    wg_state *stepped = clone_of(start);
    report heard = {0};
    int hexes = 0;
    for (int32_t at = 0; at < count; at++) {
        REQUIRE(!heard.has_learnt, "the march to %s goes on after a secret is revealed", goal);
        if (is_asked_to_screen(stepped)) {
            REQUIRE(steps[at] == action_named(stepped, "done") && at + 1 < count,
                    "the march to %s answers for its player", goal);
            REQUIRE_OK(wg_state_apply(stepped, steps[at], &err));
            continue;
        }
        const char *next = json_string_value(json_array_get(path, hexes++));
        REQUIRE_OK(wg_state_apply_and_listen(stepped, steps[at], mover, hear, &heard, &err));
        REQUIRE(heard.moves == hexes && strcmp(wg_rules_cell_label(rules, heard.cell), next) == 0,
                "the march to %s leaves its path", goal);
    }
    REQUIRE(wg_state_hash(stepped) == wg_state_hash(marched), "the march is not its steps");

    if (why.status == WG_OK) {
        REQUIRE((size_t)hexes == json_array_size(path) && heard.cost == integer_at(way, "cost"),
                "%s costs %d, but is listed at %d", goal, heard.cost, integer_at(way, "cost"));
    } else {
        const char *prompt = wg_state_prompt(marched, mover);
        const bool is_asked = strstr(why.message, prompt) != NULL &&
                              strcmp(prompt, wg_state_prompt(start, mover)) != 0 &&
                              !is_asked_to_screen(marched);
        REQUIRE(is_asked || heard.has_learnt || meets_enemy(start, heard.cell),
                "the march to %s just ends: %s", goal, why.message);
        REQUIRE(why.status == WG_ERROR_ILLEGAL && wg_rules_rule_text(rules, why.rule, NULL, 0) > 0,
                "the march to %s stops for no rule: %s", goal, why.message);
    }
    wg_state_free(stepped);
    wg_state_free(marched);
    return why.status == WG_OK;
}

static void check_legal_steps_are_listed(const wg_state *state, const json_t *cells)
{
    int32_t count;
    wg_action *legal = legal_actions(state, &count);
    for (int32_t at = 0; at < count; at++) {
        char text[ACTION_TEXT_SIZE];
        wg_state_action_text(state, legal[at], text, sizeof text);
        REQUIRE(strncmp(text, "to ", 3) != 0 || contains(cells, text + 3), "\"%s\" is not listed",
                text);
    }
    free(legal);
}

/* A march that is refused changes nothing, so it may be tried on the game itself. */
static void check_refusal(wg_state *state, const json_t *cells, wg_rng *rng)
{
    const wg_rules *rules = wg_state_rules(state);
    const char *label = wg_rules_cell_label(rules, wg_rng_below(rng, wg_rules_cell_count(rules)));
    const uint64_t hash = wg_state_hash(state);
    wg_error why;
    REQUIRE(contains(cells, label) ||
                (wg_state_march(state, label, NULL, 0, &why) == 0 && wg_state_hash(state) == hash &&
                 why.status == (cells ? WG_ERROR_ILLEGAL : WG_ERROR_TEXT)),
            "%s is not listed, yet not refused", label);
}

/* Marches are spread over the game: a position is tried if those before it left room. */
static void check_game(const wg_rules *rules, uint64_t seed, long *arrivals)
{
    wg_state *state = new_state(rules, seed, 0);
    wg_rng rng;
    wg_rng_seed(&rng, seed);
    long tried = 0;
    for (long step = 0; step < scaled(STEPS) && wg_state_player(state) >= 0; step++) {
        set_context("%s, seed %d, step %ld", wg_rules_spec(rules), (int)seed, step);
        if (tried * STEPS <= step * MARCHES) {
            wg_error err;
            json_t *reach = query_json(state, wg_state_player(state), "reach", &err);
            const json_t *paths = json_object_get(reach, "paths");
            for (size_t at = 0; at < json_array_size(paths); at++, tried++)
                *arrivals += check_march(state, json_array_get(paths, at));
            if (reach)
                check_legal_steps_are_listed(state, json_object_get(reach, "cells"));
            check_refusal(state, json_object_get(reach, "cells"), &rng);
            json_decref(reach);
        }
        play_randomly(state, &rng, 1);
    }
    wg_state_free(state);
}

TEST_EACH(every_hex_in_reach_can_be_marched_to, 2)
{
    const char *name = _i == 0 ? "1815" : "1776";
    if (!game_is_selected(name))
        return;
    json_t *specs = specs_of_each_switch(name);
    long arrivals = 0;
    for (size_t at = 0; at < json_array_size(specs); at++) {
        wg_rules *rules = rules_from_spec(json_string_value(json_array_get(specs, at)));
        check_game(rules, at + 1, &arrivals);
        wg_rules_free(rules);
    }
    ck_assert_int_gt(arrivals, scaled(1000));
    json_decref(specs);
}
