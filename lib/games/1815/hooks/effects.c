/* The effects of 1815, as wargame/1815.h lists them: when each is possible, and what causes it. */
#include "games/1815/rules/rules.h"
#include "games/1815/text/text.h"

static bool is_on_map(const wg_state *state, const wg_effect *effect)
{
    return w15_is_on_map(state, effect->piece);
}

static bool is_unit_on_map(const wg_state *state, const wg_effect *effect)
{
    return is_on_map(state, effect) && !w15_is_leader(state, effect->piece);
}

/* W-25 */
static bool has_open_hex(const wg_state *state, const wg_effect *effect)
{
    return effect->to == WGI_NO_CELL ||
           (!w15_holds(state, 1 - w15_side_of(state, effect->piece), effect->to) &&
            !(is_on_map(state, effect) && effect->to == w15_cell_of(state, effect->piece)));
}

static bool may_be_redirected(const wg_state *state, const wg_effect *original,
                              const wg_effect *amended)
{
    return amended->to == original->to ||
           (amended->to != WGI_NO_CELL && has_open_hex(state, amended));
}

static bool can_go(const wg_state *state, const wg_effect *effect)
{
    return is_on_map(state, effect) && has_open_hex(state, effect);
}

static void withdraw_if_gone(wg_state *state, int32_t piece)
{
    if (!w15_is_on_map(state, piece))
        wgi_w15_withdraw(state, piece);
}

static void cause_loss(wg_state *state, const wg_effect *effect)
{
    if (effect->amount > 0)
        wgi_w15_lose_steps(state, effect->piece, effect->amount, effect->rule);
    withdraw_if_gone(state, effect->piece);
}

static bool can_restore(const wg_state *state, const wg_effect *effect)
{
    return is_on_map(state, effect) && w15_is_marked(state, effect->piece, WG_W15_REDUCED);
}

/* The enemy keeps his points for the loss. */
static void cause_restoration(wg_state *state, const wg_effect *effect)
{
    const int32_t unit = effect->piece;
    if (W15_PROPOSE(state, WG_EFFECT_RESTORATION, 1, W15_OF(state, unit), .rule = effect->rule) ==
        0)
        return;
    w15_set_marks(state, unit, WG_W15_REDUCED, false);
    WGI_EVENT(state, "restored", effect->rule, "{unit} at {cell} is restored to {strength}.",
              W15_UNIT(state, unit), WG_CELL("cell", w15_cell_of(state, unit)),
              WG_NUMBER("strength", w15_strength(state, unit)));
}

static void cause_retreat(wg_state *state, const wg_effect *effect)
{
    int32_t to = effect->to;
    if (w15_is_leader(state, effect->piece)) {
        wgi_w15_displace(state, effect->piece, to, effect->rule);
    } else if (wgi_w15_hear_retreat(state, effect->piece, &to, effect->rule)) {
        wgi_w15_withdraw(state, effect->piece);
        if (to == WGI_NO_CELL)
            WGI_EVENT(state, "driven-back", effect->rule, "{unit} must retreat from {cell}.",
                      W15_UNIT(state, effect->piece),
                      WG_CELL("cell", w15_cell_of(state, effect->piece)));
        wgi_w15_drive_back(state, effect->piece, to, effect->rule);
    }
}

/* A move or an arrival. */
static void cause_step(wg_state *state, const wg_effect *effect)
{
    const int32_t piece = effect->piece;
    const int32_t to = w15_destination(state, piece, effect->to, effect->rule);
    if (to == WGI_NO_CELL)
        return;
    if (w15_is_hidden(state, piece))
        wgi_w15_unhide(state, piece);
    wgi_w15_withdraw(state, piece);
    wgi_w15_step(state, &(w15_mover){.piece = piece, .cell = w15_cell_of(state, piece)}, to, 0,
                 effect->rule);
}

/* A shipped variant's step may be about a piece that is away, and counts on its staying so. */
static bool can_arrive(const wg_state *state, const wg_effect *effect)
{
    WGI_EACH_STEP (step, state) {
        const wgi_variant_step *own = state->rules->steps[step->kind].own;
        if (own != NULL && !own->variant->is_callers &&
            w15_piece_of(state, effect->piece)->status == WG_W15_AWAY)
            return false;
    }
    return !is_on_map(state, effect) && has_open_hex(state, effect);
}

static int32_t count_marks(const wg_state *state)
{
    (void)state;
    return WG_W15_HELD + 1;
}

static bool can_mark(const wg_state *state, const wg_effect *effect)
{
    const w15_piece *piece = w15_piece_of(state, effect->piece);
    const int32_t type = w15_counter_of(state, effect->piece)->type;
    const bool gains = effect->result == WG_W15_GAINS;
    const bool changes = gains != ((piece->marks & effect->kind) != 0);
    if (!is_on_map(state, effect))
        return false;
    switch (effect->kind) {
    case WG_W15_DISRUPTED:
    case WG_W15_OUT_OF_COMMAND:
    case WG_W15_OUT_OF_SUPPLY:
    case WG_W15_COMMITTED:
        return changes && type != WG_W15_LEADER;
    case WG_W15_ACTIVE_LEADER:
        return changes && type == WG_W15_LEADER;
    case WG_W15_MOVED:
        return changes;
    case WG_W15_BLOWN:
        return gains ? type == WG_W15_CAVALRY : piece->blown != 0;
    case WG_W15_HELD:
        return !gains && piece->due != 0;
    default:
        return false;
    }
}

static void cause_mark(wg_state *state, const wg_effect *effect)
{
    const int32_t piece = effect->piece;
    const bool gains = effect->result == WG_W15_GAINS;
    if (effect->kind == WG_W15_DISRUPTED && gains)
        wgi_w15_disrupt(state, piece, effect->rule);
    else if (effect->kind == WG_W15_OUT_OF_COMMAND)
        wgi_w15_set_command(state, piece, !gains, effect->rule);
    else if (effect->kind == WG_W15_OUT_OF_SUPPLY)
        wgi_w15_set_supply(state, piece, !gains, effect->rule);
    else if (effect->kind == WG_W15_BLOWN)
        wgi_w15_set_blown(state, piece, gains, effect->rule);
    else if (effect->kind == WG_W15_HELD)
        wgi_w15_release(state, piece, effect->rule);
    else if (w15_change_mark(state, piece, effect->kind, gains, effect->rule))
        WGI_EVENT(state, "marked", effect->rule,
                  gains ? "{unit} is now {mark}." : "{unit} is no longer {mark}.",
                  W15_UNIT(state, piece),
                  WG_TEXT("mark", wgi_w15_mark_names[wgi_lowest_bit((uint64_t)effect->kind)]),
                  WG_NUMBER("gained", gains));
}

static bool can_capture(const wg_state *state, const wg_effect *effect)
{
    return w15_is_to_be_taken(state, effect->player, effect->cell);
}

static void cause_capture(wg_state *state, const wg_effect *effect)
{
    wgi_w15_capture(state, effect->player, effect->cell, effect->rule);
}

static int32_t count_statuses(const wg_state *state)
{
    (void)state;
    return W15_STATUSES;
}

static bool can_remove(const wg_state *state, const wg_effect *effect)
{
    return is_on_map(state, effect) && effect->kind != WG_W15_ON_MAP && effect->kind != WG_W15_DUE;
}

static void cause_removal(wg_state *state, const wg_effect *effect)
{
    if (effect->kind == WG_W15_AWAY)
        (void)wgi_w15_send_away(state, effect->piece, effect->rule);
    else if (effect->kind == WG_W15_EXITED)
        wgi_w15_exit(state, effect->piece, effect->rule);
    else
        wgi_w15_eliminate(state, effect->piece, effect->rule);
    withdraw_if_gone(state, effect->piece);
}

static bool can_score(const wg_state *state, const wg_effect *effect)
{
    (void)state;
    return effect->amount != 0;
}

static void cause_score(wg_state *state, const wg_effect *effect)
{
    const int32_t points = wgi_w15_award(state, effect->player, effect->amount, effect->rule);
    if (points != 0)
        WGI_EVENT(state, "scored", effect->rule,
                  points == 1 ? "The {side} side scores 1 point."
                              : "The {side} side scores {points} points.",
                  WG_SIDE("side", effect->player), WG_NUMBER("points", points));
}

enum {
    PLAYER = WGI_ITS_PLAYER,
    PIECE = WGI_ITS_PIECE,
    CELL = WGI_ITS_CELL,
    TO = WGI_ITS_TO,
    KIND = WGI_ITS_KIND,
    AMOUNT = WGI_ITS_AMOUNT,
    RESULT = WGI_ITS_RESULT,
    OF_PIECE = PLAYER | PIECE | CELL | AMOUNT
};

const wgi_effect_kind wgi_w15_effects[WGI_EFFECT_TYPES] = {
    [WG_EFFECT_ATTACK] = {.heard = OF_PIECE | TO | RESULT,
                          .amendable = AMOUNT,
                          .needed = PIECE | TO,
                          .optional = PIECE,
                          .most_amount = 1,
                          .is_possible = wgi_w15_can_cause_attack,
                          .cause = wgi_w15_cause_attack},
    [WG_EFFECT_RESULT] = {.heard = OF_PIECE | TO | RESULT,
                          .amendable = RESULT,
                          .result_count = W15_RESULTS},
    [WG_EFFECT_LOSS] = {.heard = OF_PIECE,
                        .amendable = AMOUNT,
                        .needed = PIECE | AMOUNT,
                        .most_amount = 2,
                        .is_possible = is_unit_on_map,
                        .cause = cause_loss},
    [WG_EFFECT_RESTORATION] = {.heard = OF_PIECE,
                               .amendable = AMOUNT,
                               .needed = PIECE,
                               .most_amount = 1,
                               .is_possible = can_restore,
                               .cause = cause_restoration},
    [WG_EFFECT_RETREAT] = {.heard = OF_PIECE | TO,
                           .amendable = AMOUNT | TO,
                           .needed = PIECE | TO,
                           .optional = TO,
                           .most_amount = 1,
                           .is_possible = can_go,
                           .cause = cause_retreat,
                           .may_become = may_be_redirected},
    [WG_EFFECT_MOVE] = {.heard = OF_PIECE | TO,
                        .amendable = AMOUNT | TO,
                        .needed = PIECE | TO,
                        .most_amount = 1,
                        .is_possible = can_go,
                        .cause = cause_step,
                        .may_become = may_be_redirected},
    [WG_EFFECT_MARK] = {.heard = OF_PIECE | KIND | RESULT,
                        .amendable = AMOUNT,
                        .needed = PIECE | KIND | RESULT,
                        .most_amount = 1,
                        .result_count = WG_W15_LOSES + 1,
                        .kind_count = count_marks,
                        .is_possible = can_mark,
                        .cause = cause_mark},
    [WG_EFFECT_CAPTURE] = {.heard = PLAYER | CELL | AMOUNT,
                           .amendable = AMOUNT,
                           .needed = PLAYER | CELL,
                           .most_amount = 1,
                           .is_possible = can_capture,
                           .cause = cause_capture},
    [WG_EFFECT_ARRIVAL] = {.heard = PLAYER | PIECE | TO | AMOUNT,
                           .amendable = AMOUNT | TO,
                           .needed = PIECE | TO,
                           .most_amount = 1,
                           .is_possible = can_arrive,
                           .cause = cause_step,
                           .may_become = may_be_redirected},
    [WG_EFFECT_REMOVAL] = {.heard = OF_PIECE | KIND,
                           .amendable = AMOUNT,
                           .needed = PIECE | KIND,
                           .most_amount = 1,
                           .kind_count = count_statuses,
                           .is_possible = can_remove,
                           .cause = cause_removal},
    [WG_EFFECT_SCORE] = {.heard = PLAYER | AMOUNT,
                         .amendable = AMOUNT,
                         .needed = PLAYER | AMOUNT,
                         .least_amount = -1000,
                         .most_amount = 1000,
                         .is_possible = can_score,
                         .cause = cause_score},
};
