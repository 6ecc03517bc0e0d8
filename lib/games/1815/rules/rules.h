/* The steps and actions of 1815, and what each file of rules offers the others. */
#ifndef WGI_W15_PLAY_H
#define WGI_W15_PLAY_H

#include "core/state/events.h"
#include "games/1815/position.h"
#include "kit/hooks.h"
#include "kit/steps.h"

/* In the order in which they can lie on the stack, from the bottom. */
enum {
    W15_STEP_PHASE,
    W15_STEP_END_PHASE,
    W15_STEP_NEXT_PHASE,
    W15_STEP_STATUS,
    W15_STEP_ACTIVATION, /* piece */
    W15_STEP_MOVE,
    W15_STEP_STEP, /* piece, movement points left, whether it has taken a step */
    W15_STEP_RESOLVE,
    W15_STEP_DECLARE,
    W15_STEP_ASSIGN,     /* attack */
    W15_STEP_CHARGE,     /* attack */
    W15_STEP_ADVANCE,    /* attack */
    W15_STEP_ADVANCE_TO, /* piece */
    W15_STEP_AFTERMATH,  /* attack */
    W15_STEP_COMBAT,     /* attack */
    W15_STEP_RETREAT,    /* attack */
    W15_STEP_RETREAT_TO, /* piece */
    W15_STEP_LOSS,       /* attack, result */
    W15_STEP_RECOVERY,   /* piece */
    W15_STEP_HIDE,       /* piece, hex, range */
    W15_STEPS
};

extern const wgi_step_kind wgi_w15_phase_step, wgi_w15_end_phase_step, wgi_w15_next_phase_step,
    wgi_w15_status_step, wgi_w15_activation_step, wgi_w15_move_step, wgi_w15_step_step,
    wgi_w15_resolve_step, wgi_w15_declare_step, wgi_w15_assign_step, wgi_w15_charge_step,
    wgi_w15_advance_step, wgi_w15_advance_to_step, wgi_w15_aftermath_step, wgi_w15_combat_step,
    wgi_w15_retreat_step, wgi_w15_retreat_to_step, wgi_w15_loss_step, wgi_w15_recovery_step,
    wgi_w15_hide_step;

/* The actions. A step to a neighbour is a direction, so that its cost is the same on any map. */
enum {
    W15_EXIT = WGI_DONE + 1,
    W15_LEAVE,
    W15_FIRST_DIRECTION,
    W15_FIRST_NUMBER = W15_FIRST_DIRECTION + W15_DIRECTIONS,
    W15_FIRST_PIECE = W15_FIRST_NUMBER + WG_W15_NUMBERS
};

/* The piece that an action names, or WG_W15_NONE. */
static inline int32_t w15_piece_in(const wg_state *state, wg_action action)
{
    const int32_t piece = action - W15_FIRST_PIECE;
    return wgi_below(piece, state->rules->piece_count) ? piece : WG_W15_NONE;
}

/* The hex that an action names, or WGI_NO_CELL. */
static inline int32_t w15_hex_in(const wg_state *state, wg_action action)
{
    const int32_t cell = action - w15_tables_of(state)->first_hex_action;
    return wgi_below(cell, state->rules->grid.count) ? cell : WGI_NO_CELL;
}

static inline bool w15_is_direction(wg_action action)
{
    return wgi_below(action - W15_FIRST_DIRECTION, W15_DIRECTIONS);
}

static inline void w15_offer_pieces(wg_state *state, w15_set pieces)
{
    for (uint32_t word = 0; word < W15_SET_WORDS; word++) {
        wgi_offer_word(state, word, pieces.words[word] << W15_FIRST_PIECE);
        wgi_offer_word(state, word + 1, pieces.words[word] >> (64 - W15_FIRST_PIECE));
    }
}

static inline void w15_offer_hex(wg_state *state, int32_t cell)
{
    wgi_offer(state, w15_tables_of(state)->first_hex_action + cell);
}

/* Pushes a step of the active player's. */
static inline void w15_push(wg_state *state, int32_t kind, int32_t arg)
{
    wgi_push(state, kind, w15_position_of(state)->active, arg, 0, 0);
}

/* Ends an `ask` that may have found nothing to offer. */
static inline wgi_need w15_decide_or_pop(wg_state *state)
{
    if (state->offered > 0)
        return WGI_DECISION;
    wgi_pop(state);
    return WGI_NOTHING;
}

/* Why something is not allowed. One function both finds the legal actions and explains the rest. */
typedef struct w15_bar {
    const char *rule;   /* NULL if it is allowed */
    const char *reason; /* one that starts with a space follows the name of a piece */
} w15_bar;

#define W15_BAR(rule, predicate) ((w15_bar){rule, " " predicate})
#define W15_ALLOWED ((w15_bar){NULL, NULL})

static inline bool w15_bars(w15_bar bar)
{
    return bar.rule != NULL;
}

/* Refuses as a bar says, or gives WG_OK if there is none. */
static inline wg_status w15_refuse(wg_error *err, const char *subject, w15_bar bar)
{
    if (!w15_bars(bar))
        return WG_OK;
    return wgi_forbid(err, bar.rule, "%s%s", bar.reason[0] == ' ' ? subject : "", bar.reason);
}

#define W15_HOOKED(state, hook) WGI_HOOKED(state, wg_w15_hooks, hook)
#define W15_EACH_HOOK(context, state, access, hook)                                                \
    WGI_EACH_HOOK (context, state, access, wg_w15_hooks, hook)
#define W15_CALL(context, hook, ...) WGI_CALL_HOOK(context, wg_w15_hooks, hook, __VA_ARGS__)

/* Tells every variant a piece of news. */
#define W15_TELL(state, hook, ...)                                                                 \
    do {                                                                                           \
        if (W15_HOOKED(state, hook))                                                               \
            W15_EACH_HOOK (context_, state, WGI_WRITE, hook)                                       \
                W15_CALL(context_, hook, __VA_ARGS__);                                             \
    } while (0)

/* The values that name a piece in an event: {unit}, {piece} and {side}. */
#define W15_UNIT(state, piece)                                                                     \
    WG_TEXT("unit", w15_id(state, piece)), WG_NUMBER("piece", piece),                              \
        WG_SIDE("side", w15_side_of(state, piece))

/* A piece at some point of its move. */
typedef struct w15_mover {
    int32_t piece;
    int32_t cell; /* WGI_NO_CELL before it enters the map */
    int32_t left; /* movement points */
    bool has_stepped;
} w15_mover;

/* The answer about something that only a variant can allow, and the rule that allows it. */
typedef struct w15_permit {
    w15_bar bar;
    const char *rule;
} w15_permit;

/* hooks.c: questions for variants, with their answers checked. */
w15_bar wgi_w15_cited(const wg_context *context, const char *base_rule);
w15_bar wgi_w15_hooked_cost(const wg_state *state, w15_mover mover, int32_t to, int32_t *cost,
                            w15_bar bar);
int32_t wgi_w15_hooked_gate(const wg_state *state, int32_t piece, int32_t gate, w15_bar *why);
int32_t wgi_w15_hooked_value(const wg_state *state, int32_t unit, int32_t value);
w15_permit wgi_w15_hooked_leaving(const wg_state *state, int32_t piece, int32_t cell);
w15_permit wgi_w15_hooked_hiding(const wg_state *state, int32_t unit, int32_t cell);

/* turn.c */
extern const char *const wgi_w15_phase_names[W15_PHASES];
void wgi_w15_write_time(const wg_state *state, char *buf, size_t capacity);

/* pieces.c */
void wgi_w15_put(wg_state *state, int32_t piece, int32_t cell); /* with no other effect */
void wgi_w15_lift(wg_state *state, int32_t piece, int32_t status);
void wgi_w15_arrive(wg_state *state, int32_t piece, int32_t cell); /* with all that follows */
void wgi_w15_eliminate(wg_state *state, int32_t unit, const char *rules);
void wgi_w15_lose_step(wg_state *state, int32_t unit, const char *rules);
w15_set wgi_w15_units_at(const wg_state *state, int32_t side, int32_t cell);
bool wgi_w15_has_footing(const wg_state *state, int32_t unit, int32_t direction);
bool wgi_w15_is_overstacked(const wg_state *state, w15_set stack);

/* command.c */
void wgi_w15_start_command(wg_state *state);
void wgi_w15_displace(wg_state *state, int32_t leader);

/* supply.c: the road hexes from which an army's supply gets through. */
typedef struct w15_network {
    bool has_gate;
    uint64_t blocked[W15_MAX_WORDS]; /* to every line */
    uint64_t roads[W15_MAX_WORDS];
} w15_network;

void wgi_w15_measure_roads(w15_tables *tables, const wgi_grid *grid);
void wgi_w15_trace_roads(const wg_state *state, int32_t army, w15_network *network);
bool wgi_w15_is_supplied(const wg_state *state, const w15_network *network, int32_t cell);

/* movement.c */
wg_status wgi_w15_price_steps(wg_rules *rules, wg_error *err);
w15_mover wgi_w15_mover_at_rest(const wg_state *state, int32_t piece);
w15_set wgi_w15_movable(const wg_state *state, int32_t side); /* those that have a first step */
uint64_t wgi_w15_ways_on(const wg_state *state, const w15_mover *mover); /* actions, as bits */
int32_t wgi_w15_cost_of_step(const wg_state *state, const w15_mover *mover,
                             int32_t direction); /* one that was offered */
w15_bar wgi_w15_bar_to_moving(const wg_state *state, int32_t piece);
w15_bar wgi_w15_bar_to_step(const wg_state *state, const w15_mover *mover, int32_t direction,
                            int32_t *cost);
w15_bar wgi_w15_bar_to_entry(const wg_state *state, const w15_mover *mover, int32_t cell,
                             int32_t *cost);
w15_bar wgi_w15_bar_to_exit(const wg_state *state, const w15_mover *mover);
w15_bar wgi_w15_bar_to_leaving(const wg_state *state, const w15_mover *mover);

/* Gives the hexes by which a piece can enter the map, then WGI_NO_CELL. `*cursor` starts at 0. */
int32_t wgi_w15_next_entry(const wg_state *state, const w15_mover *mover, int32_t *cursor,
                           int32_t *cost);

/* moves.c */
void wgi_w15_start_movement(wg_state *state);
w15_mover wgi_w15_mover_in(const wg_state *state, const wgi_step *step);

/* artillery.c: for hexes two apart. `blockers` gets two hexes, either of which may be none. */
w15_bar wgi_w15_bar_to_sight(const wg_state *state, int32_t from, int32_t to, int32_t *blockers);
w15_bar wgi_w15_bar_to_firing(const wg_state *state, int32_t unit);
w15_bar wgi_w15_bar_to_bombarding(const wg_state *state, int32_t unit, int32_t cell);

/* odds.c: the units of an attack that are on the map, and what they come to. */
typedef struct w15_attack {
    w15_set adjacent, guns, chargers, defenders;
} w15_attack;

typedef struct w15_odds {
    wg_w15_odds sum;
    int32_t base, column;
    int32_t reason_count;
    wg_value reasons[24];
} w15_odds;

w15_attack wgi_w15_attack_numbered(const wg_state *state, int32_t number);
int32_t wgi_w15_lowest_hex(const wg_state *state, const w15_set *units);
int32_t wgi_w15_effective_value(const wg_state *state, int32_t unit, bool is_attacking);
void wgi_w15_reckon(const wg_state *state, const w15_attack *attack, w15_odds *odds);
void wgi_w15_hooked_odds(const wg_state *state, w15_odds *odds); /* in hooks.c */
void wgi_w15_add_reason(w15_odds *odds, const char *rule, const char *reason, int32_t amount);
int32_t wgi_w15_result(const wg_state *state, const w15_odds *odds, int32_t roll);

static inline const char *w15_column_name(const wg_state *state, int32_t column)
{
    return w15_tables_of(state)->odds.ratios[column].text;
}

/* charge.c */
w15_bar wgi_w15_bar_to_charging(const wg_state *state, const w15_attack *attack, int32_t unit);

/* W-18, W-32: whether a unit may attack or bombard. */
static inline w15_bar w15_bar_to_attacking(const wg_state *state, int32_t unit)
{
    if (w15_is_marked(state, unit, WG_W15_COMMITTED))
        return W15_ALLOWED;
    if (w15_is_marked(state, unit, WG_W15_OUT_OF_COMMAND))
        return W15_BAR("W-18", "is out of command, and may not attack");
    if (w15_is_marked(state, unit, WG_W15_DISRUPTED))
        return W15_BAR("W-32", "is disrupted, and may not attack");
    return W15_ALLOWED;
}

/* combat.c */
void wgi_w15_end_attack(wg_state *state, int32_t number);
w15_set wgi_w15_struck(const wg_state *state, int32_t number, int32_t side);

/* disruption.c */
void wgi_w15_disrupt(wg_state *state, int32_t unit, const char *rules);
void wgi_w15_disrupt_stacks(wg_state *state);
void wgi_w15_spread_disruption(wg_state *state);
void wgi_w15_start_recovery(wg_state *state);
void wgi_w15_break_day(wg_state *state);

/* hiding.c */
void wgi_w15_hide(wg_state *state, int32_t unit, int32_t cell, const char *rules);
void wgi_w15_reveal(wg_state *state, int32_t unit, const char *rules);
void wgi_w15_resample(wg_state *state, int32_t viewer, wg_rng *rng);

/* victory.c */
void wgi_w15_take_control(wg_state *state, int32_t side, int32_t cell);
int32_t wgi_w15_controller(const wg_state *state, int32_t objective);
int32_t wgi_w15_score(const wg_state *state, int32_t side);
int32_t wgi_w15_margin(const wg_state *state);
bool wgi_w15_is_a_side_gone(const wg_state *state);
void wgi_w15_count_points(wg_state *state);

/* view.c */
void wgi_w15_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json);
void wgi_w15_view_info(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_w15_view(const wg_state *state, int32_t viewer, wgi_json *json);
const wgi_step *wgi_w15_find_step(const wg_state *state, int32_t kind); /* or NULL */

/* hints.c. The last three are for steps whose first argument is a piece that moves one hex. */
void wgi_w15_write_ids(const wg_state *state, w15_set pieces, wgi_writer *out);
void wgi_w15_write_odds(const wg_state *state, const w15_attack *attack, wgi_writer *out);
void wgi_w15_hint_piece(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_note *note);
void wgi_w15_hint_step(const wg_state *state, const wgi_step *step, wg_action action,
                       wgi_note *note);
bool wgi_w15_describe_step(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_writer *out);
wg_status wgi_w15_refuse_far_hex(const wg_state *state, const wgi_step *step, wg_action action,
                                 wg_error *err);

/* queries.c */
extern const wgi_query wgi_w15_queries[6];

#endif
