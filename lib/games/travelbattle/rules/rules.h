/* The steps of TravelBattle, and what each file of rules offers the others. */
#ifndef WGI_TB_RULES_H
#define WGI_TB_RULES_H

#include "core/state/chance.h"
#include "core/state/events.h"
#include "games/travelbattle/position.h"
#include "kit/hooks.h"
#include "kit/steps.h"

enum {
    /* The bottom of the stack is one of these, and becomes each in turn. */
    TB_STEP_START,
    TB_STEP_FIRST_ROLL,
    TB_STEP_TURN,
    TB_STEP_MOVE,
    TB_STEP_ARTILLERY,
    TB_STEP_CONTACTS,
    TB_STEP_FIGHT,
    TB_STEP_RETREAT,

    /* The rest are in the order in which they can lie above it. */
    TB_STEP_DEPLOY_ROLL,
    TB_STEP_DEPLOY,
    TB_STEP_PLACE, /* brigade, or TB_EVERY_BRIGADE */
    TB_STEP_MUSTER,
    TB_STEP_MUSTERED,
    TB_STEP_BRIGADES,    /* unit */
    TB_STEP_BOARD,       /* slot */
    TB_STEP_EDGE,        /* slot */
    TB_STEP_DESTINATION, /* piece */
    TB_STEP_DISLODGED,   /* cell, the variant that let it be entered */
    TB_STEP_GET_CLEAR,   /* brigadier */
    TB_STEP_TARGET,      /* gun */
    TB_STEP_TO_HIT,      /* gun, cell */
    TB_STEP_EFFECT,      /* gun, cell */
    TB_STEP_DICE,
    TB_STEP_RE_ROLL,
    TB_STEP_RE_ROLL_DIE, /* unit */
    TB_STEP_LOSS,        /* result */
    TB_STEP_RALLY,
    TB_STEP_RALLY_ROLL, /* unit */
    TB_STEP_RETURN,     /* unit */
    TB_STEPS
};

enum {
    TB_EVERY_BRIGADE = -1
};

/* What fire or a lost fight does to a unit. */
enum {
    TB_NO_RESULT,
    TB_PUSH_BACK,
    TB_RETREAT,
    TB_DESTROYED,
    TB_RESULTS
};

extern const wgi_game wgi_travelbattle;
extern const char *const wgi_tb_result_names[TB_RESULTS];

extern const wgi_step_kind wgi_tb_start_step, wgi_tb_first_roll_step, wgi_tb_turn_step,
    wgi_tb_move_step, wgi_tb_artillery_step, wgi_tb_contacts_step, wgi_tb_fight_step,
    wgi_tb_retreat_step, wgi_tb_deploy_roll_step, wgi_tb_deploy_step, wgi_tb_place_step,
    wgi_tb_muster_step, wgi_tb_mustered_step, wgi_tb_brigades_step, wgi_tb_board_step,
    wgi_tb_edge_step, wgi_tb_destination_step, wgi_tb_dislodged_step, wgi_tb_get_clear_step,
    wgi_tb_target_step, wgi_tb_to_hit_step, wgi_tb_effect_step, wgi_tb_dice_step,
    wgi_tb_re_roll_step, wgi_tb_re_roll_die_step, wgi_tb_loss_step, wgi_tb_rally_step,
    wgi_tb_rally_roll_step, wgi_tb_return_step;

/* Takes off the top step from its `ask`, when it has nothing to do. */
static inline wgi_need tb_skip(wg_state *state)
{
    wgi_pop(state);
    return WGI_NOTHING;
}

/* Offers a set of pieces, in the block that starts at `first`, which is never a multiple of 64. */
static inline void tb_offer_pieces(wg_state *state, wg_action first, tb_set pieces)
{
    wgi_offer_word(state, wgi_word_of(first), pieces << (first % 64));
    wgi_offer_word(state, wgi_word_of(first) + 1, pieces >> (64 - first % 64));
}

/* The piece that an action picks, or WG_TB_NONE for an action of another kind. */
static inline int32_t tb_piece_picked(wg_action action)
{
    return wgi_below(action - TB_FIRST_PIECE, WG_TB_MAX_PIECES) ? action - TB_FIRST_PIECE
                                                                : WG_TB_NONE;
}

static inline int32_t tb_cell_picked(const wg_state *state, wg_action action)
{
    return wgi_below(action - TB_FIRST_CELL, state->rules->grid.count) ? action - TB_FIRST_CELL
                                                                       : WGI_NO_CELL;
}

#define TB_HOOKED(state, hook) WGI_HOOKED(state, wg_tb_hooks, hook)
#define TB_EACH_HOOK(context, state, access, hook)                                                 \
    WGI_EACH_HOOK (context, state, access, wg_tb_hooks, hook)
#define TB_CALL(context, hook, ...) WGI_CALL_HOOK(context, wg_tb_hooks, hook, __VA_ARGS__)

/* Tells every variant a piece of news that has no answer. */
#define TB_TELL(state, hook, ...)                                                                  \
    do {                                                                                           \
        if (TB_HOOKED(state, hook)) {                                                              \
            TB_EACH_HOOK (context_, state, WGI_WRITE, hook)                                        \
                TB_CALL(context_, hook, __VA_ARGS__);                                              \
        }                                                                                          \
    } while (0)

/* The values that name a piece in an event: {side}, {kind} and {piece}. */
#define TB_PIECE_VALUES(state, piece)                                                              \
    WG_SIDE("side", tb_side_of(piece)), WG_TEXT("kind", tb_kind_name(state, piece)),               \
        WG_NUMBER("piece", piece)

/* rolls.c: what goes into a roll, and why. */
enum {
    TB_MAX_MODIFIERS = 8
};

typedef struct tb_roll {
    int32_t modifier;                 /* in all */
    const char *die_rule, *die_cause; /* of a second die in a fight; NULL if there is none */
    int32_t count;
    wg_value modifiers[TB_MAX_MODIFIERS];
} tb_roll;

static inline void tb_start_roll(tb_roll *roll)
{
    roll->modifier = roll->count = 0;
    roll->die_rule = roll->die_cause = NULL;
}

void wgi_tb_modify(tb_roll *roll, int32_t amount, const char *rule, const char *reason);
void wgi_tb_second_die(tb_roll *roll, const char *rule, const char *reason);

/* Emits an event with up to 12 values. `start` is followed by any modifiers, and then by `end`. */
typedef struct tb_report {
    const char *type, *rules, *start, *end;
} tb_report;

void wgi_tb_report_roll(const wg_state *state, tb_report report, const tb_roll *roll,
                        const wg_value *values, int32_t count);

#define TB_ROLL_EVENT(state, roll, type, rules, start, end, ...)                                   \
    do {                                                                                           \
        if (wgi_is_listening(state)) {                                                             \
            const wg_value values_[] = {__VA_ARGS__};                                              \
            wgi_tb_report_roll(state, (tb_report){type, rules, start, end}, roll, values_,         \
                               WGI_COUNT(values_));                                                \
        }                                                                                          \
    } while (0)

/* room.c */
bool wgi_tb_may_stack(const wg_state *state, int32_t piece, int32_t other);
bool wgi_tb_has_room(const wg_state *state, int32_t piece, int32_t cell);
wg_status wgi_tb_why_no_room(const wg_state *state, int32_t piece, int32_t cell, wg_error *err);
void wgi_tb_empty_cells(const wg_state *state, int32_t piece, tb_cells *cells);
void wgi_tb_cells_with_room(const wg_state *state, int32_t piece, tb_cells *cells);
void wgi_tb_keep_nearest(const wg_state *state, int32_t to, tb_cells *cells);

/* muster.c, deployment.c */
void wgi_tb_begin(wg_state *state);
uint32_t wgi_tb_brigades_open(const wg_state *state, int32_t unit);        /* as bits */
int32_t wgi_tb_next_to_place(const wg_state *state, const wgi_step *step); /* or WG_TB_NONE */

/* turn.c */
tb_set wgi_tb_out_of_continuity(const wg_state *state, int32_t side);
void wgi_tb_end_turn(wg_state *state, wgi_step *step);

/* reach.c */
typedef struct tb_plan {
    wg_tb_move move;
    wg_context changer; /* the last variant to change it; its `variant` is NULL if none did */
} tb_plan;

void wgi_tb_plan_move(const wg_state *state, int32_t piece, tb_plan *plan);
void wgi_tb_flood(const wg_state *state, const wg_tb_move *move, tb_cells *cells);
void wgi_tb_reach(const wg_state *state, int32_t piece, tb_cells *cells);
wg_status wgi_tb_why_out_of_reach(const wg_state *state, int32_t piece, int32_t to, wg_error *err);

/* movement.c: the pieces that may still act. `changer` is as in a plan, and may be NULL. */
tb_set wgi_tb_ready(const wg_state *state, wg_context *changer);

/* sight.c */
tb_set wgi_tb_obstacles(const wg_state *state);
bool wgi_tb_blocks(const wg_state *state, tb_set obstacles, int32_t cell, bool is_raised);
bool wgi_tb_is_raised(const wg_state *state, int32_t from, int32_t to);
int32_t wgi_tb_first_block(const wg_state *state, tb_set obstacles, int32_t from, int32_t to);

/* targets.c */
typedef struct tb_aim {
    wg_tb_shot shot;
    tb_roll roll;
    const char *limit_rule; /* behind the shot's `highest` */
} tb_aim;

tb_set wgi_tb_exposed(const wg_state *state, int32_t gun, wg_context *changer);
tb_set wgi_tb_targets(const wg_state *state, int32_t gun);
bool wgi_tb_has_target(const wg_state *state, int32_t gun);
wg_status wgi_tb_why_silent(const wg_state *state, int32_t gun, wg_error *err);
wg_status wgi_tb_why_no_shot(const wg_state *state, int32_t gun, int32_t to, wg_error *err);

/* artillery.c */
void wgi_tb_aim(const wg_state *state, int32_t gun, int32_t to, tb_aim *aim);
bool wgi_tb_hits(const tb_aim *aim, int32_t die);
void wgi_tb_weigh_effect(const wg_state *state, int32_t cell, tb_roll *roll);

/* contacts.c */
void wgi_tb_add_contacts(wg_state *state, int32_t unit, tb_set enemies);
tb_set wgi_tb_contacts_of(const wg_state *state, int32_t unit);
tb_set wgi_tb_fight_of(const wg_state *state, int32_t unit);
tb_set wgi_tb_fight_leaders(const wg_state *state);
void wgi_tb_weigh_fighter(const wg_state *state, int32_t unit, tb_roll *roll);

/* fight.c */
int32_t wgi_tb_next_to_roll(const wg_state *state, int32_t side); /* or WG_TB_NONE */

/* results.c: a `stack` is some or all of the units in one cell. */
void wgi_tb_suffer(wg_state *state, tb_set stack, int32_t result, const char *rules);
void wgi_tb_destroy(wg_state *state, int32_t unit, const char *rules);

/* names.c */
wg_status wgi_tb_why_no_piece(const wg_state *state, wg_action action, const char *rule,
                              wg_error *err);
void wgi_tb_piece_name(const wg_state *state, int32_t piece, wgi_writer *out);
void wgi_tb_write_piece(const wg_state *state, int32_t piece, wgi_writer *out);
void wgi_tb_annotate(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note);

/* view.c, queries.c */
int32_t wgi_tb_selected_piece(const wg_state *state);
void wgi_tb_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json);
void wgi_tb_view_info(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_tb_view(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_tb_view_places(const wg_state *state, const char *key, tb_set pieces, wgi_json *json);
extern const wgi_query wgi_tb_queries[5];

#endif
