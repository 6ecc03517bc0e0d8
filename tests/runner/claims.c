/* The claims that follow "expect" and "odds". None of them moves the game on. */
#include "runner/runner.h"

typedef struct {
    table *game;
    const wg_rules *rules;
    int32_t viewer;
    words rest;   /* the words not yet read */
    char **found; /* what was seen, to explain a failure */
} claim;

static void report_json(const claim *c, const json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);
    append(c->found, "\n    %.400s", text);
    free(text);
}

/* Tests, on the view, the conditions made of `prefix` and the rest of the claim. */
static bool view_meets(const claim *c, const char *prefix)
{
    words first = split_words(prefix);
    words all = {allocate((size_t)first.count + (size_t)c->rest.count, sizeof(char *)), 0};
    for (int i = 0; i < first.count + c->rest.count; i++)
        all.at[all.count++] = i < first.count ? first.at[i] : c->rest.at[i - first.count];

    json_t *view = view_json(c->game->state, c->viewer);
    bool met = meets(c->game, view, all, c->found);
    json_decref(view);
    free(all.at);
    free(first.at);
    return met;
}

static bool claim_view(claim *c)
{
    return view_meets(c, "");
}

static bool claim_step(claim *c)
{
    return view_meets(c, "step");
}

static bool claim_ending(claim *c)
{
    return view_meets(c, "ending");
}

static bool claim_winner(claim *c)
{
    return view_meets(c, "winner");
}

static bool claim_score(claim *c)
{
    int32_t side = viewer_named(c->rules, take_word(&c->rest));
    long score;
    if ((side != 0 && side != 1) || !take_number(&c->rest, &score) || c->rest.count > 0)
        return fail_case(c->game, "\"score\" takes a side and a number");
    append(c->found, "\n    the score is %d", wg_state_score(c->game->state, side));
    return wg_state_score(c->game->state, side) == score;
}

static bool claim_player(claim *c)
{
    int32_t wanted = take_if(&c->rest, "chance")   ? WG_CHANCE
                     : take_if(&c->rest, "nobody") ? WG_GAME_OVER
                                                   : viewer_named(c->rules, take_word(&c->rest));
    if (wanted == WG_INVALID || wanted > 1 || c->rest.count > 0)
        return fail_case(c->game, "\"player\" takes a side, \"chance\" or \"nobody\"");

    char *offered = legal_text(c->game->state);
    append(c->found, "\n    player %d is offered %s", wg_state_player(c->game->state), offered);
    free(offered);
    return wg_state_player(c->game->state) == wanted;
}

/* ---- Legal actions -------------------------------------------------------------------------- */

/* Counts the listed actions, and those of them that are legal at the step that the first answers.
 */
static void count_legal(table *ahead, words list, int *listed, int *legal)
{
    int32_t count = 0;
    wg_action *actions = NULL;
    for (; list.count > 0 && !ahead->failure; ++*listed) {
        char *text = joined(take_until(&list, ";"));
        wg_action action;
        wg_error err;
        if (!actions && seek_action(ahead, text, &action))
            actions = legal_actions(ahead->state, &count);
        if (wg_state_parse_action(ahead->state, text, &action, &err) != WG_OK)
            fail_case(ahead, "\"%s\": %s", text, err.message);
        for (int i = 0; i < count && !ahead->failure; i++) {
            if (actions[i] == action) {
                actions[i] = WG_INVALID; /* so that naming it twice does not count twice */
                ++*legal;
            }
        }
        free(text);
    }
    free(actions);
}

static bool claim_legal(claim *c)
{
    long wanted = 0;
    bool counts = take_if(&c->rest, "count");
    bool has = !counts && take_if(&c->rest, "has");
    bool lacks = !counts && !has && take_if(&c->rest, "lacks");
    if (counts ? !take_number(&c->rest, &wanted) || c->rest.count > 0 : c->rest.count == 0)
        return fail_case(c->game, "\"legal\" takes actions, or \"count\" and a number");

    table ahead = copy_table(c->game);
    int listed = 0;
    int legal = 0;
    count_legal(&ahead, c->rest, &listed, &legal);
    if (ahead.failure)
        fail_case(c->game, "%s", ahead.failure);
    int32_t total = wg_state_legal(ahead.state, NULL, 0);
    char *offered = legal_text(ahead.state);
    append(c->found, "\n    %d are legal: %s", total, offered);
    free(offered);
    close_table(&ahead);

    if (counts)
        return total == wanted;
    return lacks ? legal == 0 : legal == listed && (has || legal == total);
}

/* ---- Cells and pieces ----------------------------------------------------------------------- */

static int32_t take_cell(claim *c)
{
    const char *label = take_word(&c->rest);
    int32_t cell = wg_rules_cell_named(c->rules, label);
    if (cell == WG_INVALID)
        fail_case(c->game, "there is no cell \"%s\"", label);
    return cell;
}

static bool claim_cell(claim *c)
{
    int32_t cell = take_cell(c);
    json_t *view = view_json(c->game->state, c->viewer);
    json_t *json = json_array_get(json_object_get(view, "cells"), (size_t)cell);
    bool met = json && meets(c->game, json, c->rest, c->found);
    json_decref(view);
    return met;
}

static bool lists(const json_t *names, const char *word)
{
    for (size_t i = 0; i < json_array_size(names); i++)
        if (same_name(json_string_value(json_array_get(names, i)), word))
            return true;
    return false;
}

/* Whether a word is a piece's side, kind, name, strength or one of its marks. */
static bool describes(const claim *c, const json_t *piece, const char *word)
{
    long strength;
    if (is_number(word, &strength))
        return integer_at(piece, "strength") == strength;
    return viewer_named(c->rules, word) == integer_at(piece, "side") ||
           same_name(word, string_at(piece, "kind")) || same_name(word, string_at(piece, "name")) ||
           lists(json_object_get(piece, "marks"), word);
}

static bool piece_fits(const claim *c, json_t *piece)
{
    words conditions = c->rest;
    words description = take_until(&conditions, "with");
    for (int i = 0; i < description.count; i++)
        if (!describes(c, piece, description.at[i]))
            return false;

    char *ignored = NULL;
    bool fits = conditions.count == 0 || meets(c->game, piece, conditions, &ignored);
    free(ignored);
    return fits;
}

enum {
    ON_THE_BOARD = -10,
    OFF_THE_BOARD = -11
};

static long count_pieces(const claim *c, int32_t place)
{
    json_t *view = view_json(c->game->state, c->viewer);
    json_t *pieces = json_object_get(view, "pieces");
    long count = 0;
    for (size_t i = 0; i < json_array_size(pieces); i++) {
        json_t *piece = json_array_get(pieces, i);
        bool placed = json_is_integer(json_object_get(piece, "cell"));
        int32_t cell = placed ? integer_at(piece, "cell") : OFF_THE_BOARD;
        if (place == ON_THE_BOARD ? !placed : cell != place)
            continue;
        count += piece_fits(c, piece);
        if (place >= 0)
            report_json(c, piece);
    }
    append(c->found, "\n    pieces that fit: %ld", count);
    json_decref(view);
    return count;
}

static bool claim_at(claim *c)
{
    int32_t cell = take_cell(c);
    return count_pieces(c, cell) > 0;
}

static bool claim_pieces(claim *c)
{
    long wanted;
    if (!take_number(&c->rest, &wanted))
        return fail_case(c->game, "\"pieces\" takes a number");
    int32_t place = take_if(&c->rest, "at")          ? take_cell(c)
                    : take_if(&c->rest, "off-board") ? OFF_THE_BOARD
                                                     : ON_THE_BOARD;
    return count_pieces(c, place) == wanted;
}

static bool claim_empty(claim *c)
{
    claim any_piece = *c;
    any_piece.rest.count = 0;
    long count = 0;
    do
        count += count_pieces(&any_piece, take_cell(c));
    while (c->rest.count > 0);
    return count == 0;
}

/* ---- Queries, events and the description of the rules --------------------------------------- */

static bool claim_query(claim *c)
{
    words after_refused = c->rest;
    words before_refused = take_until(&after_refused, "refused");
    bool refusal = take_if(&after_refused, "by") && after_refused.count == 1;
    char *question = joined(refusal ? before_refused : take_until(&c->rest, "gives"));

    wg_error err;
    json_t *answer = query_json(c->game->state, c->viewer, question, &err);
    bool holds = false;
    if (!answer && err.status != WG_ERROR_ILLEGAL) {
        fail_case(c->game, "\"%s\" cannot be asked: %s", question, err.message);
    } else if (!answer) {
        append(c->found, "\n    refused by %s: %s", err.rule, err.message);
        holds = refusal && same_name(err.rule, after_refused.at[0]);
    } else {
        report_json(c, answer);
        holds = !refusal && meets(c->game, answer, c->rest, c->found);
    }
    json_decref(answer);
    free(question);
    return holds;
}

static long count_events(claim *c)
{
    const char *type = take_word(&c->rest);
    const char *rule = take_if(&c->rest, "by") ? take_word(&c->rest) : NULL;
    bool conditional = take_if(&c->rest, "with");
    if (!*type || (!conditional && c->rest.count > 0))
        return fail_case(c->game, "an event is TYPE [by RULE] [with CONDITIONS]");

    json_t *events = c->game->events[c->viewer];
    char *ignored = NULL;
    long count = 0;
    append(c->found, "\n    heard:");
    for (size_t i = 0; i < json_array_size(events); i++)
        append(c->found, " %s", string_at(json_array_get(events, i), "type"));
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);
        if (!same_name(string_at(event, "type"), type))
            continue;
        report_json(c, event);
        count += (!rule || lists(json_object_get(event, "rules"), rule)) &&
                 (!conditional || meets(c->game, event, c->rest, &ignored));
    }
    free(ignored);
    return count;
}

static bool claim_event(claim *c)
{
    return count_events(c) > 0;
}

static bool claim_events(claim *c)
{
    long wanted;
    if (!take_number(&c->rest, &wanted))
        return fail_case(c->game, "\"events\" takes a number");
    return count_events(c) == wanted;
}

static bool claim_rules(claim *c)
{
    json_t *description = describe_json(c->rules);
    bool met = meets(c->game, description, c->rest, c->found);
    json_decref(description);
    return met;
}

static const struct {
    const char *keyword;
    bool (*holds)(claim *c);
} kinds[] = {
    {"at", claim_at},         {"cell", claim_cell},     {"empty", claim_empty},
    {"ending", claim_ending}, {"event", claim_event},   {"events", claim_events},
    {"legal", claim_legal},   {"pieces", claim_pieces}, {"player", claim_player},
    {"query", claim_query},   {"rules", claim_rules},   {"score", claim_score},
    {"step", claim_step},     {"view", claim_view},     {"winner", claim_winner},
};

bool claim_holds(table *game, words text, char **found)
{
    claim c = {game, wg_state_rules(game->state), WG_REFEREE, text, found};
    if (take_if(&c.rest, "as"))
        c.viewer = viewer_named(c.rules, take_word(&c.rest));
    if (c.viewer == WG_INVALID)
        return fail_case(game, "\"as\" takes a side, \"spectator\" or \"referee\"");

    bool negated = take_if(&c.rest, "not");
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (take_if(&c.rest, kinds[i].keyword))
            return kinds[i].holds(&c) != negated && !game->failure;
    return fail_case(game, "there is no claim \"%s\"", take_word(&c.rest));
}
