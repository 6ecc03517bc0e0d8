/* The odds of an action, by what players care about. */
#include "core/odds/estimate.h"
#include "core/odds/exact.h"
#include "core/play/engine.h"
#include "core/play/states.h"
#include "core/state/chance.h"
#include "core/state/words/action_text.h"
#include "core/view/action_notes.h"
#include "text/json_read.h"

#define BUDGET 400000000 /* for exact odds, in the unit of `action_cost`; an estimate has half */
#define VARIANT_COST 50  /* what each that is on adds to an action */
#define MAX_LEAD_UP 1000 /* decisions before the first roll */
#define MAX_PICKS 2
#define PICK_SHARE 64 /* each way to pick in secret has this part of it again */

/* The depths of the state that was given, and of the one at the first roll or secret pick. */
enum {
    GIVEN,
    START
};

typedef struct summary {
    wgi_survey survey;
    wg_odds_settings settings;
    wg_action action;
    wgi_json json;
    bool is_attack;
    wgi_writer note;

    char picks[MAX_PICKS][WGI_MAX_ACTION_TEXT];
    const char *pick_modifiers; /* the fewest of any picks that lead to a roll */
} summary;

static int32_t budget_for(const wg_state *state)
{
    const wg_rules *rules = state->rules;
    return BUDGET / (rules->game->odds->action_cost(state) + VARIANT_COST * rules->on_count);
}

/* ---- Up to the first roll ------------------------------------------------------------------- */

static int32_t open_attack(const summary *all, const wg_state *state)
{
    const wgi_game_odds *game = all->survey.game;
    return game->open_attack != NULL && state->player >= 0 ? game->open_attack(state) : 0;
}

static void fight_now(summary *all, wg_state *state, int32_t number)
{
    wgi_walk *walk = &all->survey.walk;
    wgi_call call;
    wgi_open_call(&call, walk->err);
    wgi_begin_change(state, &call);
    all->survey.game->fight_now(state, number);
    walk->status = wgi_end_change(state);
}

static void tell_choice(summary *all, const wg_state *state, wg_action action)
{
    char text[WGI_MAX_ACTION_TEXT];
    wg_state_action_text(state, action, text, sizeof text);
    wgi_json_string(&all->json, NULL, text);
    wgi_write(&all->note, all->note.length == 0 ? "Supposing: " : "; ");
    wgi_walk *walk = &all->survey.walk;
    if (walk->status == WG_OK && wgi_write_label(state, action, &all->note) != WG_OK)
        walk->status = wgi_out_of_memory(walk->err);
}

/* Applies the action, each forced one after it, and the choices that its attack still needs. */
static void lead_up(summary *all, wg_action action)
{
    wgi_walk *walk = &all->survey.walk;
    wg_state *state = wgi_walk_descend(walk, GIVEN);
    for (int32_t left = MAX_LEAD_UP; state != NULL; left--) {
        const int32_t declared = open_attack(all, state);
        all->is_attack |= declared != 0 || wgi_stage_of(state) != WG_OUTSIDE_ATTACK;
        if (left == 0)
            wgi_walk_refuse(walk, "steps in the attack");
        if (!wgi_walk_apply(walk, state, action, true))
            return;
        if (declared != 0 && open_attack(all, state) != declared && state->player != WG_GAME_OVER)
            fight_now(all, state, declared);

        const bool is_needed = wgi_is_choosing(state) || open_attack(all, state) != 0;
        if (state->player < 0 || (all->is_attack && !is_needed))
            return;
        if (wg_state_legal(state, &action, 1) == 1)
            continue;
        if (!is_needed)
            return;
        action = wgi_survey_choice(&all->survey, START);
        tell_choice(all, state, action);
    }
}

/* ---- The outcomes --------------------------------------------------------------------------- */

/* The sentences of the trail's events from a place on, up to the next turn. A run is told once. */
static void write_sentences(wgi_writer *out, const wgi_walk *walk, size_t from)
{
    const char *end = walk->trail + walk->trail_length;
    int32_t times = 1;
    WGI_EACH_EVENT (event, walk->trail + from, walk->trail_length - from) {
        const char *next = event + strlen(event) + 1;
        if (wgi_json_is(wgi_json_member(event, "type"), "turn"))
            return;
        if (next < end && strcmp(next, event) == 0) {
            times++;
            continue;
        }
        const char *bare = wgi_json_member(event, "bare-text");
        wgi_write_word(out, "");
        wgi_json_write_text(out, bare != NULL ? bare : wgi_json_member(event, "text"));
        if (times > 1)
            wgi_writef(out, " (%d times)", (int)times);
        times = 1;
    }
}

/* Adds an outcome that is no attack's, and so is known by its events from a place in the trail. */
static void add_other_outcome(summary *all, const wg_state *state, size_t from, wgi_fraction chance,
                              wgi_outcomes *outcomes)
{
    wgi_walk *walk = &all->survey.walk;
    char text[1024];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    write_sentences(&out, walk, from);

    /* A piece that moves of its own accord is not retreating. */
    wgi_toll toll = wgi_toll_of(all->survey.before, state);
    for (int32_t side = 0; side < 2; side++)
        toll.counts[side][WGI_RETREATED] = toll.counts[side][WGI_PUSHED_BACK] = 0;
    if (out.length == 0 && state->player >= 0 && memcmp(&toll, &(wgi_toll){0}, sizeof toll) == 0)
        wgi_writef(&out, "Next, %s: %s", wg_rules_side_name(state->rules, state->player),
                   wg_state_prompt(state, walk->viewer));
    wgi_outcome *outcome = wgi_outcome_for(walk, outcomes, &toll, text);
    if (outcome != NULL)
        wgi_fraction_add(&outcome->chance, chance);
}

/* Outside an attack only one roll or draw is followed, if there is one. */
static void find_other_outcomes(summary *all, wgi_outcomes *outcomes)
{
    wgi_walk *walk = &all->survey.walk;
    const size_t from = walk->trail_length;
    wg_action actions[WGI_MAX_OUTCOMES];
    uint64_t weights[WGI_MAX_OUTCOMES];
    const int32_t count =
        wg_state_outcomes(walk->states[START], actions, weights, WGI_MAX_OUTCOMES);
    if (count == 0)
        add_other_outcome(all, walk->states[START], from, WGI_CERTAINTY, outcomes);

    uint64_t total = 0;
    for (int32_t at = 0; at < count; at++)
        total += weights[at];
    for (int32_t at = 0; at < count; at++) {
        wg_state *next = wgi_walk_descend(walk, START);
        if (!wgi_walk_apply(walk, next, actions[at], true))
            return;
        wgi_fraction chance = WGI_CERTAINTY;
        wgi_fraction_scale(&chance, weights[at], total);
        add_other_outcome(all, next, from, chance, outcomes);
        walk->trail_length = from;
    }
}

static wgi_outcomes outcomes_of_attack(summary *all, int32_t depth, int64_t work)
{
    wgi_outcomes outcomes = {0};
    if (all->settings.trials > 0 || !wgi_find_exact_odds(&all->survey, depth, work, &outcomes)) {
        outcomes = (wgi_outcomes){0};
        wgi_estimate_odds(&all->survey, depth, work / 2, &all->settings, &outcomes);
    }
    return outcomes;
}

/* Some games tell the modifiers only with the dice, so these are rolled once. NULL for none. */
static const char *modifiers_at(summary *all, int32_t depth, size_t from)
{
    wgi_walk *walk = &all->survey.walk;
    const size_t length = walk->trail_length;
    wg_state *state = wgi_walk_descend(walk, depth);
    const char *found = wgi_walk_modifiers(walk, from);
    wg_action first;
    for (int32_t roll = 0; found == NULL && roll < WGI_MAX_DEPTH; roll++) {
        if (wg_state_outcomes(state, &first, NULL, 1) <= 0 ||
            (roll > 0 && wgi_stage_of(state) == WG_OUTSIDE_ATTACK) ||
            !wgi_walk_apply(walk, state, first, true))
            break;
        found = wgi_walk_modifiers(walk, from);
    }
    found = found != NULL ? wgi_walk_keep(walk, found, wgi_json_length(found)) : NULL;
    walk->trail_length = length;
    return found != NULL ? found : "[]";
}

/* Writes the members that a summary and each of its picks have. */
static void write_table(summary *all, int32_t depth, size_t from, const char *modifiers,
                        wgi_outcomes *outcomes)
{
    wgi_walk *walk = &all->survey.walk;
    const wg_state *state = walk->states[depth];
    const bool is_open = state->player == WG_CHANCE || wg_state_attack_stage(state) > 0;
    wgi_json_events(&all->json, "events", walk->trail + from, walk->trail_length - from);
    wgi_json_raw(&all->json, "modifiers", modifiers, strlen(modifiers));
    wgi_json_words(&all->json, "rules", is_open ? wgi_top_entry(state)->kind.rule : NULL);
    wgi_json_outcomes(walk, &all->json, outcomes);
}

/* ---- Secret picks --------------------------------------------------------------------------- */

static void write_round(summary *all, int32_t depth, int32_t picks, size_t from)
{
    const char *modifiers = modifiers_at(all, depth, from);
    if (all->survey.walk.states[depth]->player == WG_CHANCE &&
        (all->pick_modifiers == NULL || strlen(modifiers) < strlen(all->pick_modifiers)))
        all->pick_modifiers = modifiers;

    wgi_outcomes outcomes = outcomes_of_attack(all, depth, all->survey.budget / PICK_SHARE);
    wgi_json_object(&all->json, NULL);
    wgi_json_strings(&all->json, "given", (const char *[]){all->picks[0], all->picks[1]}, picks);
    write_table(all, depth, from, modifiers, &outcomes);
    wgi_json_end_object(&all->json);
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_PICKS deep */
static void write_picks(summary *all, int32_t picks, size_t from)
{
    wgi_walk *walk = &all->survey.walk;
    const int32_t depth = START + picks;
    wg_state *state = walk->states[depth];
    if (picks == MAX_PICKS || wgi_stage_of(state) != WG_SECRET_PICK) {
        write_round(all, depth, picks, from);
        return;
    }
    const size_t length = walk->trail_length;
    for (wg_action pick = 0; pick < state->rules->action_count; pick++) {
        if (!wgi_is_offered(state, pick) ||
            !wgi_walk_apply(walk, wgi_walk_descend(walk, depth), pick, true))
            continue;
        wg_state_action_text(state, pick, all->picks[picks], sizeof all->picks[picks]);
        write_picks(all, picks + 1, from);
        walk->trail_length = length;
    }
}

/* ---- The whole ------------------------------------------------------------------------------ */

static void finish_note(summary *all, int32_t trials)
{
    if (all->note.length > 0)
        wgi_write(&all->note, ".");
    if (all->survey.has_chosen)
        wgi_write_word(&all->note, all->survey.game->supposition);
    if (trials == 0)
        return;

    /* Two standard errors of a share are at most 1 / sqrt(trials). */
    int64_t tenths = 1;
    while (tenths * tenths * trials < 1000000)
        tenths++;
    wgi_write_word(&all->note, "This is an estimate");
    wgi_writef(&all->note, " from %d trials: each chance is good to about %d.%d points.",
               (int)trials, (int)(tenths / 10), (int)(tenths % 10));
}

static void write_odds(summary *all)
{
    wgi_survey *survey = &all->survey;
    wg_state *start = survey->walk.states[START];
    const int32_t stage = wgi_stage_of(start);
    survey->budget = budget_for(start);
    survey->has_chosen = false;
    survey->choices = NULL; /* their harm was counted from another position */
    if (stage != WG_OUTSIDE_ATTACK) {
        all->is_attack = true;
        wgi_simplify(start);
        survey->before = start;
    }

    wgi_json_array(&all->json, "picks");
    survey->ends_at_pick = true;
    if (stage == WG_SECRET_PICK)
        write_picks(all, 0, survey->walk.trail_length);
    survey->ends_at_pick = false;
    wgi_json_end_array(&all->json);

    wgi_outcomes outcomes = {0};
    if (all->is_attack)
        outcomes = outcomes_of_attack(all, START, survey->budget);
    else
        find_other_outcomes(all, &outcomes);
    write_table(all, START, 0,
                all->pick_modifiers != NULL ? all->pick_modifiers : modifiers_at(all, START, 0),
                &outcomes);
    finish_note(all, outcomes.trials);
}

static wg_status write_annotation(const wg_state *state, void *user)
{
    summary *all = user;
    return wgi_json_note(state, all->action, &all->json) == WG_OK
               ? WG_OK
               : wgi_out_of_memory(all->survey.walk.err);
}

static void write_summary(summary *all, const wg_state *state)
{
    wgi_survey *survey = &all->survey;
    const size_t most = (size_t)state->rules->action_count;
    survey->game = state->rules->game->odds;
    survey->before = survey->walk.states[GIVEN];
    survey->work_limit = budget_for(state);
    survey->actions = wgi_walk_take(&survey->walk, most * sizeof *survey->actions);
    survey->ratings = wgi_walk_take(&survey->walk, most * sizeof *survey->ratings);

    char text[WGI_MAX_ACTION_TEXT];
    wg_state_action_text(state, all->action, text, sizeof text);
    wgi_json *json = &all->json;
    wgi_json_object(json, NULL);
    wgi_json_string(json, "action", text);
    wgi_json_index(json, "player", state->player);
    wgi_json_string(json, "measure", survey->game->measure);
    wgi_json_array(json, "choices");
    lead_up(all, all->action);
    wgi_json_end_array(json);
    if (survey->walk.status == WG_OK && state->player >= 0)
        survey->walk.status = wgi_inspect(state, write_annotation, all, survey->walk.err);
    if (survey->walk.status == WG_OK)
        write_odds(all);
    wgi_json_string(json, "note", all->note.buf);
    wgi_json_end_object(json);
}

static wg_status read_settings(const wg_odds_settings *given, wg_odds_settings *out, wg_error *err)
{
    if (given == NULL)
        return WG_OK;
    if (!wgi_copy_sized(out, sizeof *out, given))
        return wgi_fail(err, WG_ERROR_VERSION, "the settings use members from a later release");
    if (given->size < sizeof *out || out->trials < 0)
        return wgi_fail(
            err, WG_ERROR_ARGUMENT,
            "the settings need their size, and a number of trials that is not negative");
    return WG_OK;
}

size_t wg_state_odds_summary(const wg_state *state, wg_action action,
                             const wg_odds_settings *settings, char *buf, size_t capacity,
                             wg_error *err)
{
    char note[1024];
    summary all = {.action = action,
                   .json = wgi_json_on(buf, capacity),
                   .note = wgi_writer_on(note, sizeof note)};
    if (state == NULL)
        wgi_null_argument(err, __func__);
    if (state == NULL || read_settings(settings, &all.settings, err) != WG_OK)
        return wgi_give_nothing(buf, capacity);

    all.survey.walk.interrupt = all.settings.interrupt;
    all.survey.walk.user = all.settings.user;
    if (wgi_walk_open(&all.survey.walk, state, err))
        write_summary(&all, state);
    return wgi_walk_close(&all.survey.walk, &all.json);
}
