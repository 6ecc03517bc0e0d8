/*
 * Inverted counters and decoys (section 1.10, AR-71 to AR-76). AR-99: nothing else is secret,
 * except a card until both are chosen.
 *
 * A stack's sign is all that the British know of it: bounds on its SP, and perhaps a class. Views
 * show the sign, and resampling deals a new stack from it.
 */
#include <string.h>

#include "games/1776/rules/rules.h"

bool wgi_ar_is_unseen(const wg_state *state, int32_t side, int32_t cell)
{
    return ar_has_secrets(state, side) &&
           (!ar_is_on_map(cell) ||
            !(ar_has_sp(state, WG_AR_BRITISH, cell) || ar_is_battle_at(state, cell)));
}

/* AR-71 */
bool wgi_ar_is_concealed(const wg_state *state, int32_t cell)
{
    return ar_holds(state, WG_AR_AMERICAN, cell) && wgi_ar_is_unseen(state, WG_AR_AMERICAN, cell) &&
           ar_any(state, cell, AR_STACK);
}

/* Whether the British are told if the American has a supply source in a hex. */
bool wgi_ar_shows_supply(const wg_state *state, int32_t cell)
{
    return ar_has_sp(state, WG_AR_BRITISH, cell) && ar_has_sp(state, WG_AR_AMERICAN, cell);
}

int32_t wgi_ar_audience(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_ar_is_unseen(state, side, cell) ? WGI_SEEN_BY(side) : WG_SEEN_BY_ALL;
}

/* What the British know of a force that is in no hex of its own: at most its class. */
static wg_ar_sign passing_sign(const wg_state *state, int32_t cell, int32_t units)
{
    const wg_ar_sign unknown = {.size = sizeof unknown, .most = WG_AR_MAX_UNITS};
    return wgi_ar_narrow_sign(state, WG_AR_NONE, wgi_ar_count(state, cell, units | WG_AR_SP),
                              unknown);
}

wg_ar_sign wgi_ar_sign(const wg_state *state, int32_t cell)
{
    if (ar_is_open_sea(cell))
        return passing_sign(state, cell, AR_STACK);
    wg_ar_sign sign = {.size = sizeof sign, .most = WG_AR_MAX_UNITS};
    if (ar_sighted_sp(state, cell) != AR_NONE)
        sign.fewest = sign.most = ar_sighted_sp(state, cell);

    /* Any SP but entrenched ones would have captured British equipment or an empty fort (AR-63). */
    const bool is_entrenched = ar_any(state, cell, AR_STACK | WG_AR_ENTRENCHED);
    if (!is_entrenched &&
        (ar_holds(state, WG_AR_BRITISH, cell) || ar_has_fort(state, WG_AR_BRITISH, cell)))
        sign.most = 0;
    const wgi_step *top = state->depth > 0 ? wgi_top(state) : NULL;
    if (top != NULL && top->kind == AR_STEP_MARCH_ROLL && top->args[AR_HEX] == cell)
        sign.fewest_in_field = ar_any(state, cell, AR_STACK | WG_AR_SP | WG_AR_IN_FIELD);

    if (WGI_HOOKED(state, wg_ar_hooks, sign))
        sign =
            wgi_ar_narrow_sign(state, cell, wgi_ar_count(state, cell, AR_STACK | WG_AR_SP), sign);
    sign.fewest = wgi_max(sign.fewest, sign.fewest_in_field + is_entrenched);
    return sign;
}

void wgi_ar_report_unseen(const wg_state *state, const char *type, const char *rules, int32_t from,
                          int32_t units, int32_t to)
{
    const char *name = passing_sign(state, from, units).name;
    char sentence[128];
    wgi_writer out = wgi_writer_on(sentence, sizeof sentence);
    wgi_write(&out,
              name != NULL ? "An American force of class {class}" : "A concealed American force");
    if (ar_is_reinforcement(from))
        wgi_write(&out, " lands at {to}.");
    else
        wgi_writef(&out, " %s%s.",
                   strcmp(type, "sailed") == 0      ? "sails"
                   : strcmp(type, "retreated") == 0 ? "retreats"
                                                    : "moves",
                   wgi_ar_way_text(from, to));
    wg_value values[AR_WAY_VALUES + 1];
    int32_t count = wgi_ar_way_values(WG_AR_AMERICAN, from, to, values);
    if (name != NULL)
        values[count++] = (wg_value)WG_TEXT("class", name);
    wgi_emit(state, WGI_SEEN_BY_OTHERS(WG_AR_AMERICAN), type, rules, sentence, values, count);
}

/*
 * The British have just lost sight of the hex, or have been shown it. What an effect shows them
 * in an interphase is not kept, or they would see which stack then loses SP.
 */
void wgi_ar_sight(wg_state *state, int32_t cell)
{
    if (wgi_effects_are_heard(state) && ar_phase(state) == AR_STEP_INTERPHASE)
        return;
    if (wgi_ar_is_concealed(state, cell))
        ar_set_sighted_sp(state, cell, wgi_ar_count(state, cell, AR_STACK | WG_AR_SP));
}

void wgi_ar_forget(wg_state *state, int32_t cell)
{
    ar_set_sighted_sp(state, cell, AR_NONE);
    AR_TELL(state, stack_forgotten, .cell = cell);
}

/* For when any stack may change unseen. */
void wgi_ar_forget_all(wg_state *state)
{
    AR_EACH_HEX (cell, state, AR_STACK)
        wgi_ar_forget(state, cell);
}

/* AR-72, AR-75. A decoy adds no SP, so what the British know of the stack stays true. */
void wgi_ar_place_decoy(wg_state *state, int32_t cell)
{
    wgi_ar_create(state, ar_one_unit(WG_AR_AMERICAN, WG_AR_DEC, 0, cell, AR_FIELD));
    WGI_EVENT_FOR(state, WGI_SEEN_BY(WG_AR_AMERICAN), "placed", "AR-72 AR-75",
                  "The Americans place a decoy at {cell}.", WG_SIDE("side", WG_AR_AMERICAN),
                  WG_CELL("cell", cell), WG_TEXT("units", "1 DEC"));
    WGI_AFTER(state, WG_EFFECT_ARRIVAL, .player = WG_AR_AMERICAN, .cell = cell,
              .units = WG_AR_IN_FIELD, .kind = WG_AR_DEC, .amount = 1, .rule = "AR-72");
}

void wgi_ar_remove_decoys(wg_state *state, int32_t cell)
{
    int32_t count = 0;
    for (ar_group *decoys; (decoys = ar_find(state, cell, WG_AR_ONLY(WG_AR_DEC))) != NULL;)
        count += wgi_ar_take(state, decoys, decoys->count).count;
    if (count == 0)
        return;
    WGI_EVENT(state, "decoys-removed", "AR-73",
              count == 1 ? "The decoy at {cell} is removed."
                         : "The {count} decoys at {cell} are removed.",
              WG_SIDE("side", WG_AR_AMERICAN), WG_CELL("cell", cell), WG_NUMBER("count", count));
    WGI_AFTER(state, WG_EFFECT_REMOVAL, .player = WG_AR_AMERICAN, .cell = cell,
              .units = WG_AR_ONLY(WG_AR_DEC), .amount = count, .rule = "AR-73");
}

int32_t wgi_ar_decoys_left(const wg_state *state)
{
    if (!ar_tables_of(state)->conceals)
        return 0;
    return wgi_max(0, ar_tables_of(state)->decoys - ar_position_of(state)->decoy_count);
}

/* A battle that a variant causes is fought in the open, whatever the phase. */
bool wgi_ar_is_secret_phase(const wg_state *state)
{
    const wgi_step *phase = &state->steps[0];
    if (!ar_tables_of(state)->conceals || state->depth == 0 || ar_caused_battle(state) != NULL)
        return false;
    if (phase->kind == AR_STEP_SET_UP || phase->kind == AR_STEP_INTERPHASE)
        return true;
    return phase->player == WG_AR_AMERICAN && phase->kind != AR_STEP_FLEET &&
           phase->kind != AR_STEP_COMBAT;
}

bool wgi_ar_is_veiled(const wg_state *state)
{
    return state->player == WG_AR_AMERICAN && wgi_ar_is_secret_phase(state);
}

bool wgi_ar_is_private(const wg_state *state, const wgi_step *step)
{
    return wgi_effects_are_heard(state) && step->player == WG_AR_AMERICAN && step > state->steps &&
           step != wgi_top(state) && wgi_ar_is_secret_phase(state);
}

void wgi_ar_pause(wg_state *state, int32_t side)
{
    if (ar_has_secrets(state, side))
        wgi_push(state, AR_STEP_REVIEW, side, 0, 0, 0);
}

static void answer_review(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    (void)action;
    wgi_pop(state);
}

/* Resampling may put one above a variant's step, in any phase. */
static bool can_pause(const wg_state *state, const wgi_step *step)
{
    (void)step;
    return wgi_effects_are_heard(state) ||
           wgi_is_among(state->steps, WGI_STEP(AR_STEP_SET_UP) | WGI_STEP(AR_STEP_INTERPHASE) |
                                          WGI_STEP(AR_STEP_ARRIVAL));
}

const wgi_step_kind wgi_ar_review_step = {
    .name = "review",
    .rule = "AR-99",
    .prompt = "There is nothing to choose here, but the British are not to know that.",
    .lies_on = WGI_ANY_STEP,
    .is_possible = can_pause,
    .ask = wgi_ar_offer_done,
    .answer = answer_review,
    .annotate = wgi_ar_annotate};
