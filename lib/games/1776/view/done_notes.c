/* What a view says of "done": what it ends, and what that would give up. */
#include "games/1776/view/view.h"

#define MOST_PLACES_NAMED 4

typedef bool place_test(const wg_state *state, int32_t side, int32_t cell);

static int32_t count_places(const wg_state *state, int32_t side, place_test *test)
{
    int32_t count = 0;
    AR_EACH_HEX (cell, state, WG_AR_OF(side))
        count += test(state, side, cell);
    return count;
}

/* Adds a sentence, if any of the side's hexes passes: `opening`, those places, and `close`. */
static void warn_of_places(const wg_state *state, int32_t side, place_test *test,
                           const char *opening, const char *close, wgi_writer *out)
{
    const int32_t count = count_places(state, side, test);
    if (count == 0)
        return;
    wgi_write_word(out, opening);
    int32_t at = 0;
    if (count > MOST_PLACES_NAMED)
        wgi_writef(out, "in %d places", (int)count);
    else
        AR_EACH_HEX (cell, state, WG_AR_OF(side))
            if (test(state, side, cell))
                wgi_writef(out, "%sat %s", wgi_ar_joint(at++, count),
                           wgi_place_name(state->rules, cell));
    wgi_write(out, close);
}

static bool can_overrun(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_is_allowed(wgi_ar_overrun_objection(state, side, cell));
}

/* AR-63: equipment that was let into the enemy's hex. */
static bool is_unescorted(const wg_state *state, int32_t side, int32_t cell)
{
    return !ar_has_sp(state, side, cell) && ar_has_sp(state, 1 - side, cell);
}

static bool can_sail(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_ar_has_pick(state, ar_trial_step(AR_STEP_EMBARK, side), cell);
}

static bool can_move(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_ar_has_pick(state, ar_trial_step(AR_STEP_FORCE, side), cell);
}

static bool can_march(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_ar_has_pick(state, ar_trial_step(AR_STEP_MARCHERS, side), cell);
}

static bool is_at_sea(const wg_state *state, int32_t side)
{
    bool is_found = false;
    AR_EACH_ABOARD(group, state)
    is_found |= group->side == side;
    return is_found;
}

/* Whether a variant may add a choice to the combat phase. It is taken to, if it adds one now. */
static bool may_variant_ask(const wg_state *state)
{
    if (state->rules->steps[AR_STEP_COMBAT].joiners == NULL)
        return false;
    return wgi_top_entry(state)->joiners == NULL ||
           wgi_cells_next(wgi_legal_words(state), state->legal_words,
                          state->rules->first_variant_choice) >= 0;
}

/* Whether a phase, and those after it, have nothing to ask: the engine then plays them out. */
static bool is_idle_from(const wg_state *state, int32_t side, int32_t phase)
{
    static place_test *const tests[AR_PHASES] = {[AR_STEP_SEA] = can_sail,
                                                 [AR_STEP_MOVE] = can_move,
                                                 [AR_STEP_MARCH] = can_march,
                                                 [AR_STEP_COMBAT] = wgi_ar_may_declare};
    if ((state->mode & WG_ASK_FORCED) != 0 || may_variant_ask(state) ||
        (phase < AR_STEP_COMBAT && ar_has_secrets(state, side)) ||
        (phase == AR_STEP_SEA && is_at_sea(state, side)))
        return false;
    for (; phase < AR_PHASES; phase++)
        if (count_places(state, side, tests[phase]) > 0)
            return false;
    return true;
}

static void end_phase(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    static const char *const labels[AR_PHASES] = {[AR_STEP_BUILD] = "End building",
                                                  [AR_STEP_SEA] = "End sea movement",
                                                  [AR_STEP_MOVE] = "End movement",
                                                  [AR_STEP_MARCH] = "End forced marches"};
    const int32_t side = step->player;
    const bool is_last = step->kind == AR_STEP_COMBAT || is_idle_from(state, side, step->kind + 1);
    note->ends = is_last ? WGI_ENDS_TURN : WGI_ENDS_PHASE;
    wgi_write(&note->label, is_last ? "End turn" : labels[step->kind]);
    if (step->kind == AR_STEP_COMBAT)
        warn_of_places(state, side, wgi_ar_may_declare, "You can still attack ", ".",
                       &note->warning);
    if (step->kind == AR_STEP_MOVE) {
        warn_of_places(state, side, can_overrun, "You can still overrun the enemy ", ".",
                       &note->warning);
        warn_of_places(state, side, is_unescorted, "The enemy will capture what you have ", ".",
                       &note->warning);
    }
}

/* Closes a march or a battle, after which the player may have nothing left to do in his turn. */
static void end_action(const wg_state *state, const wgi_step *step, const char *label, bool goes_on,
                       wgi_note *note)
{
    const bool is_last = !goes_on && ar_is_player_turn(state, step->player) &&
                         ar_caused_battle(state) == NULL && state->depth == 2 &&
                         is_idle_from(state, step->player, ar_phase(state));
    note->ends = is_last ? WGI_ENDS_TURN : WGI_ENDS_MOVE;
    wgi_writef(&note->label, "%s%s", label, is_last ? ", and end the turn" : "");
}

/* AR-101 */
static void end_battle(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    const ar_battle *battle = ar_battle_of(state);
    const bool may_counter = battle->kind == AR_BATTLE && ar_caused_battle(state) == NULL &&
                             wgi_ar_can_attack(state, 1 - step->player, battle->cell);
    end_action(state, step, "Break off the battle", may_counter, note);
    if (may_counter)
        wgi_write(&note->hint, "the enemy may then counterattack");
}

/* AR-84 */
static void end_landing(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    const int32_t cell = step->args[AR_HEX];
    if (!ar_any(state, cell, WG_AR_OF(step->player))) {
        wgi_write(&note->label, "Continue");
        wgi_write(&note->hint, "nobody is waiting to land, but the British are not to know that");
        return;
    }
    note->ends = WGI_ENDS_MOVE;
    wgi_write(&note->label, "Hold the reinforcements back");
    if (!wgi_is_offered(state, AR_DO_ALL)) {
        wgi_write(&note->hint, "no port is open to them");
        return;
    }
    wgi_ar_write_units(&note->warning, state, cell, WG_AR_OF(step->player));
    wgi_write(&note->warning, " will not land this turn.");
}

/* AR-75 */
static void end_decoys(const wg_state *state, wgi_note *note)
{
    note->ends = WGI_ENDS_PHASE;
    wgi_write(&note->label, "End set-up");
    wgi_ar_write_count(&note->warning, WG_AR_DEC, wgi_ar_decoys_left(state));
    wgi_write(&note->warning, " can still be placed. Later a decoy can only join your troops.");
}

void wgi_ar_annotate_done(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    const int32_t cell = step->args[AR_HEX];
    switch (step->kind) {
    case AR_STEP_FORCE:
        note->ends = WGI_ENDS_MOVE;
        wgi_writef(&note->label, "Halt at %s", wgi_place_name(state->rules, cell));
        break;
    case AR_STEP_MARCH_ON:
        end_action(state, step, "Halt the forced march", false, note);
        break;
    case AR_STEP_PRESS:
        end_battle(state, step, note);
        break;
    case AR_STEP_FOLLOW_UP:
        end_action(state, step,
                   step->player == state->steps[0].player ? "Leave the fort alone"
                                                          : "Do not counterattack",
                   false, note);
        break;
    case AR_STEP_OVERRUN:
        wgi_write(&note->label, "Do not overrun");
        if (wgi_ar_stops_movement(state, step->player, cell))
            wgi_write(&note->hint, "the force is then stopped here");
        break;
    case AR_STEP_DIGGERS:
        note->ends = WGI_ENDS_MOVE;
        wgi_write(&note->label, "Dig in with ");
        wgi_ar_write_units(&note->label, state, cell, AR_THE_FORCE);
        break;
    case AR_STEP_SORTIE:
        wgi_write(&note->label, "Attack with ");
        wgi_ar_write_units(&note->label, state, cell, AR_THE_FORCE);
        break;
    case AR_STEP_LAND:
        end_landing(state, step, note);
        break;
    case AR_STEP_DECOY:
        end_decoys(state, note);
        break;
    case AR_STEP_REVIEW:
        wgi_write(&note->label, "Continue");
        break;
    default:
        end_phase(state, step, note);
    }
}
