#include "core/play/engine.h"

#include <string.h>

#include "core/play/reach.h"
#include "core/play/step_check.h"
#include "core/state/chance.h"
#include "core/state/events.h"
#include "core/state/words/action_text.h"
#include "core/state/words/misplaced.h"
#include "core/variant/effects.h"
#include "core/variant/variant_steps.h"

/* Far more than any game does between two stops, so only a variant's endless loop gets here. */
#define MAX_STEPS_UNASKED 1000000

WGI_COLD static void stall(wg_state *state, const char *how)
{
    const char *step = state->depth > 0 ? wgi_top_entry(state)->kind.name : "none";
    wgi_fault(state, WG_ERROR_VARIANT, NULL, "the game cannot go on: step \"%s\" %s", step, how);
    state->faulted = true;
}

WGI_COLD static void report_chance(wg_state *state, const wgi_urn *urn, int32_t answer)
{
    char text[WGI_MAX_ACTION_TEXT];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_write_outcome(state, urn, answer, &out);
    state->call->hear_chance(state->call->user, text);
}

static inline wgi_step *top_step(wg_state *state)
{
    return &state->steps[(size_t)state->depth - 1];
}

static inline void decide(wg_state *state, wg_action action)
{
    wgi_step *step = top_step(state);
    state->rules->answers[step->kind](state, step, action);
}

/* A player's own decision. One outside an attack shows that variants' attacks have an end. */
static inline void take_decision(wg_state *state, wg_action action)
{
    if (WGI_RARELY(state->attacks_caused > 0) && wgi_top_entry(state)->own == NULL &&
        state->rules->attack_stage(state) == WG_OUTSIDE_ATTACK)
        state->attacks_caused = 0;
    decide(state, action);
}

WGI_NOINLINE static void roll(wg_state *state)
{
    wgi_step *step = top_step(state);
    const wgi_step_entry *entry = wgi_top_entry(state);
    wgi_urn urn;
    entry->kind.urn(state, step, &urn);
    const int32_t answer = wgi_sample_outcome(state, &urn);
    if (WGI_RARELY(state->call != NULL)) {
        state->call->is_final = true;
        if (state->call->hear_chance != NULL)
            report_chance(state, &urn, answer);
    }
    entry->kind.answer(state, step, answer);
}

WGI_COLD static void announce_ending(const wg_state *state)
{
    static const char *const sentences[] = {
        [WG_WON] = "The {winner} side wins.",
        [WG_DRAWN] = "The game is drawn.",
        [WG_CUT_SHORT] = "The game has reached its turn cap, and is cut short.",
        [WG_RESIGNED] = "The {winner} side wins by resignation.",
        [WG_TIMED_OUT] = "The {winner} side wins on time."};
    const char *rule = state->call != NULL ? state->call->ending_rule : NULL;
    WGI_EVENT(state, "ended", rule != NULL ? rule : state->rules->game->ending_rules[state->ending],
              sentences[state->ending], WG_TEXT("ending", wgi_ending_names[state->ending]),
              WG_SIDE("winner", state->winner));
}

/* A fault that cannot be taken back leaves a game that is over, not one that is half played. */
WGI_COLD static void finish(wg_state *state)
{
    if (state->player != WG_GAME_OVER && !state->faulted) {
        if (wgi_effects_are_heard(state) && state->ending <= WG_CUT_SHORT &&
            !state->call->is_resuming)
            wgi_amend_ending(state);
        announce_ending(state);
    }
    wgi_end_game(state, WG_CUT_SHORT, WGI_NO_WINNER);
    state->player = WG_GAME_OVER;
    state->depth = 0;
    state->legal_words = 0;
}

/* Rolls for the top step, or takes its only action, if nobody must be asked. Returns whether play
 * goes on. */
WGI_NOINLINE static bool meet_need(wg_state *state, wgi_need need)
{
    const wgi_step *step = wgi_top(state);
    if (WGI_RARELY(state->faulted))
        return true;

    if (need == WGI_ROLL) {
        if ((state->mode & WG_EXPLICIT_CHANCE) != 0) {
            state->player = WG_CHANCE;
            return false;
        }
        roll(state);
    } else if (WGI_RARELY(state->offered == 0)) {
        stall(state, "has no legal action");
    } else if (state->offered > 1 || need == WGI_SECRET_CHOICE ||
               (state->mode & WG_ASK_FORCED) != 0) {
        state->player = step->player;
        return false;
    } else {
        if (step->player != state->player)
            wgi_reveal(state);
        decide(state, wgi_cells_next(wgi_legal_words(state), state->legal_words, 0));
    }
    return true;
}

/* Whether the game is over, or a fault has stopped it. The two bytes are tested as one. */
static inline bool is_halted(const wg_state *state)
{
    _Static_assert(WG_PLAYING == 0 && sizeof(bool) == 1 &&
                       offsetof(wg_state, faulted) == offsetof(wg_state, ending) + 1,
                   "both are 0 while play goes on");
    uint16_t both;
    memcpy(&both, (const char *)state + offsetof(wg_state, ending), sizeof both);
    return both != 0;
}

/*
 * Plays on until a player or the caller is needed, or the game is over. `call` is the state's, or
 * NULL if no variant is on, so that no task can wait and no `ask` can fail.
 */
static WGI_INLINE void advance_in(wg_state *state, const wgi_call *call)
{
    for (int32_t left = MAX_STEPS_UNASKED; !WGI_RARELY(is_halted(state));) {
        if (call != NULL && WGI_RARELY(call->task_count > 0)) {
            wgi_do_tasks(state);
            continue;
        }
        const size_t depth = state->depth;
        if (WGI_RARELY(depth == 0 || --left < 0)) {
            stall(state, "never ends");
            break;
        }
        wgi_step *step = &state->steps[depth - 1];
        state->legal_words = 0;
        state->offered = 0;

        const wgi_need need = state->rules->asks[step->kind](state, step);
        if (need == WGI_NOTHING)
            continue;
        if (state->offered > 1 && (call == NULL || !state->faulted)) {
            state->player = wgi_top(state)->player;
            return;
        }
        if (!meet_need(state, need))
            return;
    }
    finish(state);
}

WGI_NOINLINE static void advance(wg_state *state)
{
    advance_in(state, state->call);
}

/* Rules with any variant on allocate room for a second state behind each one. */
static void *backup_of(wg_state *state)
{
    return (char *)state + state->rules->state_bytes;
}

static inline bool needs_backup(const wg_state *state)
{
    return state->rules->has_callers_variant ||
           (state->origin != WGI_STARTED && state->rules->on_count > 0);
}

void wgi_begin_change(wg_state *state, wgi_call *call)
{
    call->backed_up = needs_backup(state);
    if (call->backed_up)
        memcpy(backup_of(state), state, state->rules->state_bytes);
    state->call = call;
}

wg_status wgi_abandon_change(wg_state *state, wg_status status)
{
    state->call = NULL;
    state->faulted = false;
    return status;
}

static uint8_t way_to_apply(const wg_state *state)
{
    const bool has_whole_moves =
        (state->mode & WG_WHOLE_MOVES) != 0 && state->rules->game->marching_steps != 0;
    if (has_whole_moves || needs_backup(state))
        return WGI_FULL_APPLY;
    return WGI_VARIANTS && state->rules->on_count > 0 ? WGI_REPORTED_APPLY : WGI_PLAIN_APPLY;
}

wg_status wgi_end_change(wg_state *state)
{
    advance(state);
    state->apply = way_to_apply(state);
    if (wgi_offers_whole_moves(state) && state->offered > 1) /* a forced step stays forced */
        wgi_offer_reach(state);
    if (state->rules->has_callers_variant)
        wgi_check_callers_steps(state);
    const wg_status status = state->call->status;
    if (status != WG_OK && state->call->backed_up)
        memcpy(state, backup_of(state), state->rules->state_bytes);
    return wgi_abandon_change(state, status);
}

/* Says why an action of the rules is illegal. WG_OK leaves it to the step's rule and prompt. */
static wg_status explain_refusal(const wg_state *state, wg_action action, wg_error *why)
{
    const wg_rules *rules = state->rules;
    const wgi_step_entry *entry = wgi_top_entry(state);
    const wgi_variant_step *joiner = wgi_joiner_of(entry, action);
    if (joiner != NULL)
        return wgi_forbid(
            why, joiner->def.rule != NULL ? joiner->def.rule : joiner->variant->first_rule,
            "that is not allowed here. %s", joiner->def.prompt != NULL ? joiner->def.prompt : "");

    const wgi_variant *asking = entry->own != NULL ? entry->own->variant : NULL;
    const wgi_variant *owner = wgi_variant_of_choice(rules, action);
    if (owner != NULL)
        return owner != asking ? wgi_refuse_misplaced_choice(rules, action, why) : WG_OK;

    int32_t cell;
    if (wgi_offers_whole_moves(state) && wg_rules_decode(rules, action, &cell) == WG_ACTION_CELL)
        return wgi_refuse_whole_move(state, cell, why);
    if (entry->kind.refuse != NULL &&
        entry->kind.refuse(state, wgi_top(state), action, why) != WG_OK)
        return WG_ERROR_ILLEGAL;
    /* The game has some named choices that only a variant brings into play. */
    return action < rules->game->choice_count
               ? wgi_refuse_misplaced_text(rules, rules->game->choices[action], why)
               : WG_OK;
}

WGI_COLD static wg_status refuse(wg_state *state, wg_action action, wgi_call *call)
{
    if (state->player == WG_GAME_OVER)
        return wgi_forbid(call->err, state->rules->game->ending_rules[state->ending],
                          "the game is over");

    const wgi_step_kind *kind = &wgi_top_entry(state)->kind;
    if (state->player == WG_CHANCE)
        return wgi_forbid(call->err, kind->rule, "that outcome is not possible here");
    if (!wgi_below(action, state->rules->action_count))
        return wgi_forbid(call->err, kind->rule, "there is no action %d", (int)action);

    wg_error why;
    state->call = call;
    if (explain_refusal(state, action, &why) == WG_OK)
        wgi_forbid(&why, kind->rule, "that is not allowed here. %s", wgi_prompt(state));
    if (call->status == WG_OK && call->err != NULL)
        *call->err = why;
    return wgi_abandon_change(state, call->status != WG_OK ? call->status : WG_ERROR_ILLEGAL);
}

static wg_status apply_outcome(wg_state *state, wg_action outcome, wgi_call *call)
{
    wgi_urn urn;
    wgi_pending_urn(state, &urn);
    if (!wgi_below(outcome, wgi_outcome_count(&urn)))
        return refuse(state, outcome, call);
    const int32_t answer = wgi_answer_of(&urn, outcome);
    if (wgi_weight_of(&urn, answer) == 0)
        return refuse(state, outcome, call);

    wgi_begin_change(state, call);
    wgi_top_entry(state)->kind.answer(state, top_step(state), answer);
    return wgi_end_change(state);
}

/* Takes the steps of a path while nothing interrupts. Returns whether nothing did. */
static bool follow_path(wg_state *state, const wgi_paths *paths, const wgi_path *end)
{
    const wgi_game *game = state->rules->game;
    const wgi_step move = *wgi_top(state);
    const int32_t depth = state->depth;
    for (const wgi_path *next = NULL; (next = wgi_next_on_path(paths, end, next)) != NULL;) {
        const wg_action step = game->step_to(state, wgi_top(state), next->cell);
        if (!wgi_is_offered(state, step))
            return false;
        take_decision(state, step);
        advance(state);
        const wgi_path *after = wgi_next_on_path(paths, end, next);
        for (int32_t left = WGI_MAX_STEPS; left > 0 && after != NULL && !state->call->is_final &&
                                           wgi_is_asked_in_passing(state, depth, after->cell);
             left--) {
            take_decision(state, WGI_DONE);
            advance(state);
        }
        if (state->call->is_final || state->player != move.player || state->depth != depth ||
            wgi_top(state)->kind != move.kind ||
            game->marching_from(state, wgi_top(state)) != next->cell)
            return false;
    }
    return true;
}

/*
 * A cell that the step itself offers is a single step. Any other is a whole move. It is played with
 * a stop at every roll and forced choice, so that it goes as far in one mode as in another.
 */
WGI_NOINLINE static void move_to(wg_state *state, wg_action action, int32_t goal)
{
    const uint8_t mode = state->mode;
    const int8_t mover = state->player;
    state->mode |= WG_EXPLICIT_CHANCE | WG_ASK_FORCED;
    advance(state); /* for the step's own offer */
    if (wgi_is_offered(state, action)) {
        take_decision(state, action);
    } else if (wgi_marching_step(state) != NULL) {
        wgi_reach reach;
        wgi_start_reach(&reach, state)->goal = goal;
        state->rules->game->reach(state, wgi_top(state), &reach.paths);
        const wgi_path *end = wgi_path_to(&reach.paths, goal);
        if (end != NULL && follow_path(state, &reach.paths, end) &&
            wgi_may_only_step_or_stop(state))
            take_decision(state, WGI_DONE);
    }
    state->mode = mode;
    if (state->player != WG_GAME_OVER)
        state->player = mover; /* so that a forced choice of the other player's bars an undo */
}

wg_status wgi_apply(wg_state *state, wg_action action, wgi_call *call)
{
    if (state->player == WG_CHANCE)
        return apply_outcome(state, action, call);
    if (!wgi_is_offered(state, action))
        return refuse(state, action, call);

    wgi_begin_change(state, call);
    int32_t cell;
    if (wgi_offers_whole_moves(state) &&
        wg_rules_decode(state->rules, action, &cell) == WG_ACTION_CELL)
        move_to(state, action, cell);
    else
        take_decision(state, action);
    return wgi_end_change(state);
}

WGI_NOINLINE static wg_status apply_in_full(wg_state *state, wg_action action, wg_error *err)
{
    if (state == NULL)
        return wgi_null_argument(err, "wg_state_apply");
    wgi_call call;
    wgi_open_call(&call, err);
    return wgi_apply(state, action, &call);
}

WGI_NOINLINE static wg_status apply_reported(wg_state *state, wg_action action, wg_error *err)
{
    wgi_call call;
    wgi_open_call(&call, err);
    state->call = &call;
    state->is_trusting = true;
    take_decision(state, action);
    advance_in(state, &call);
    state->is_trusting = false;
    return wgi_abandon_change(state, call.status);
}

WGI_NOINLINE static wg_status apply_plain(wg_state *state, wg_action action)
{
    decide(state, action);
    advance_in(state, NULL);
    return WG_OK;
}

wg_status wg_state_apply(wg_state *state, wg_action action, wg_error *err)
{
    if (WGI_RARELY(state == NULL || !wgi_is_offered(state, action)))
        return apply_in_full(state, action, err);
    if (state->apply == WGI_PLAIN_APPLY)
        return apply_plain(state, action);
    return state->apply == WGI_REPORTED_APPLY ? apply_reported(state, action, err)
                                              : apply_in_full(state, action, err);
}

typedef struct audience {
    int32_t viewer;
    wg_listener listener;
    void *user;
} audience;

static void pass_on_event(void *user, int32_t seen_by, const char *json, size_t length)
{
    const audience *hearer = user;
    if ((seen_by >> hearer->viewer & 1) != 0)
        hearer->listener(hearer->user, json, length);
}

wg_status wg_state_apply_and_listen(wg_state *state, wg_action action, int32_t viewer,
                                    wg_listener listener, void *user, wg_error *err)
{
    if (state == NULL || listener == NULL)
        return wgi_null_argument(err, __func__);
    if (!wgi_is_viewer(viewer))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "there is no viewer %d", (int)viewer);
    audience hearer = {viewer, listener, user};
    wgi_call call;
    wgi_open_call(&call, err);
    call.hear_event = pass_on_event;
    call.user = &hearer;
    return wgi_apply(state, action, &call);
}

wg_status wg_state_roll(wg_state *state, wg_action *outcome, wg_error *err)
{
    if (state == NULL)
        return wgi_null_argument(err, __func__);
    if (state->player != WG_CHANCE)
        return wgi_forbid(err, NULL, "no chance step is pending");

    wgi_call call;
    wgi_open_call(&call, err);
    wgi_begin_change(state, &call);
    wgi_urn urn;
    wgi_pending_urn(state, &urn);
    const int32_t answer = wgi_sample_outcome(state, &urn);
    const wg_action rolled = wgi_outcome_of(&urn, answer);
    wgi_top_entry(state)->kind.answer(state, top_step(state), answer);

    const wg_status status = wgi_end_change(state);
    if (status == WG_OK && outcome != NULL)
        *outcome = rolled;
    return status;
}

wg_status wgi_check_mode(int32_t mode, wg_error *err)
{
    if ((mode & ~(WG_EXPLICIT_CHANCE | WG_ASK_FORCED | WG_WHOLE_MOVES)) != 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "there is no mode %d", (int)mode);
    return WG_OK;
}

wg_status wg_state_set_mode(wg_state *state, int32_t mode, wg_error *err)
{
    if (state == NULL)
        return wgi_null_argument(err, __func__);
    if (wgi_check_mode(mode, err) != WG_OK)
        return WG_ERROR_ARGUMENT;

    wgi_call call;
    wgi_open_call(&call, err);
    wgi_begin_change(state, &call);
    state->mode = (uint8_t)mode;
    return wgi_end_change(state);
}

wg_status wgi_start(wg_state *state, int32_t revision, uint64_t seed, int32_t mode, wgi_call *call)
{
    wgi_begin_change(state, call);
    memcpy(state, state->rules->start, state->rules->state_bytes);
    state->call = call;
    state->revision = revision;
    state->mode = (uint8_t)mode;
    wgi_rng_seed_streams(state->streams, WGI_COUNT(state->streams), seed);
    return wgi_end_change(state);
}

wg_status wgi_concede(wg_state *state, int32_t player, int32_t ending, wgi_call *call)
{
    if (state->player == WG_GAME_OVER)
        return refuse(state, WGI_DONE, call);
    wgi_begin_change(state, call);
    wgi_end_game(state, ending, 1 - player);
    return wgi_end_change(state);
}
