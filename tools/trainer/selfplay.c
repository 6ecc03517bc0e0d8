/*
 * A decision's advantage is the change in value that it and the next few made, weighted by lambda.
 * Dice would swamp that, so a change that involves chance is the mean over several outcomes.
 */
#include "selfplay.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/observe/judge/expert.h"
#include "learner.h"
#include "specs.h"

typedef struct table {
    int32_t share;
    wg_state *state;
    wg_state *before, *trial, *world;
} table;

/* What is known of a sample until its credit is. Values are player 0's, from -1 to 1. */
typedef struct note {
    float value, change, guess;
    int32_t mover, described_for;
    bool is_last;
} note;

struct selfplay {
    const settings *how;
    const int16_t *weights;
    table *tables;
    int32_t table_count, steps; /* that each table plays for a batch */
    note *notes;                /* of those steps */
    learner mover, tryer;
    wgi_standing standing, tried;
};

static float as_fraction(int32_t value, int32_t for_player)
{
    return (float)(for_player == 0 ? value : -value) / WG_WIN_VALUE;
}

static float bounded(float value)
{
    return fmaxf(-1, fminf(value, 1));
}

static float value_of(const selfplay *all, const wg_state *state, wgi_standing *standing)
{
    wgi_describe_standing(state, standing);
    if (standing->overall.count > WGI_OVERALL_FEATURES ||
        (standing->counts[0] > 0 && standing->pieces[0][0].count > WGI_PIECE_FEATURES))
        die("a position or a piece has too many features");
    if (state->ending == WG_PLAYING)
        return bounded(
            as_fraction(wgi_value_of_standing(&state->rules->network, standing), standing->player));
    const float margin = (float)all->how->margin;
    return (1 - margin) * (float)wg_state_result(state, 0) +
           margin * bounded(as_fraction(standing->guess, standing->player));
}

static void clear_table(table *at)
{
    wg_state_free(at->state);
    wg_state_free(at->before);
    wg_state_free(at->trial);
    wg_state_free(at->world);
}

static void set_table(table *at, const wg_rules *rules, wg_rng *rng)
{
    wg_error err;
    wg_state **states[] = {&at->state, &at->before, &at->trial, &at->world};
    for (int32_t which = 0; which < WGI_COUNT(states); which++)
        require(wg_state_new(rules, wgi_rng_next(rng), states[which], &err), &err);
}

static void deal_again(selfplay *all, table *at)
{
    const char *spec = all->how->shares[at->share].spec;
    wg_rng *rng = &all->mover.rng;
    if (is_generated(spec)) {
        wg_rules *rules = rules_for(spec, wgi_rng_next(rng), all->weights);
        clear_table(at);
        set_table(at, rules, rng);
        wg_rules_free(rules);
    } else {
        wg_error err;
        require(wg_state_reset(at->state, wgi_rng_next(rng), &err), &err);
    }
}

/* Starts tables from random points of one game, or a batch would hold only one stage of a long one.
 */
static void stagger(selfplay *all, table *first, const table *end)
{
    learner *self = &all->mover;
    wg_state *game = first->trial;
    wg_error err;
    for (int32_t step = 1; play_to_lesson(self, game, first->world); step++) {
        for (table *at = first; at < end; at++) {
            if (wgi_rng_below(&self->rng, step) != 0)
                continue;
            require(wg_state_copy(at->state, game, &err), &err);
            require(wg_state_resample(at->state, WG_REFEREE, wgi_rng_next(&self->rng), &err), &err);
        }
        play(game, action_of(self, draw_candidate(self, &game->rules->network)));
    }
}

selfplay *start_selfplay(const settings *how, const int16_t *weights, uint64_t seed)
{
    selfplay *all = zeroed(1, sizeof *all);
    all->how = how;
    all->weights = weights;
    all->tables = zeroed((size_t)how->games + MAX_SPECS, sizeof *all->tables);
    wg_rng_seed(&all->mover.rng, seed);
    wg_rng_seed(&all->tryer.rng, wgi_rng_next(&all->mover.rng));

    double total = 0;
    for (int32_t at = 0; at < how->share_count; at++)
        total += how->shares[at].weight;
    for (int32_t which = 0; which < how->share_count; which++) {
        const share *part = &how->shares[which];
        wg_rules *rules = rules_for(part->spec, wgi_rng_next(&all->mover.rng), weights);
        table *first = all->tables + all->table_count;
        all->table_count += wgi_max(1, (int32_t)(how->games * part->weight / total + 0.5));
        for (table *at = first; at < all->tables + all->table_count; at++) {
            at->share = which;
            set_table(at, rules, &all->mover.rng);
        }
        stagger(all, first, all->tables + all->table_count);
        wg_rules_free(rules);
    }
    all->steps = wgi_max(1, (int32_t)how->batch / all->table_count);
    all->notes = zeroed((size_t)all->steps, sizeof *all->notes);
    return all;
}

void end_selfplay(selfplay *all)
{
    for (int32_t at = 0; at < all->table_count; at++)
        clear_table(&all->tables[at]);
    free(all->mover.actions);
    free(all->mover.ratings);
    free(all->tryer.actions);
    free(all->tryer.ratings);
    free(all->notes);
    free(all->tables);
    free(all);
}

static void keep_standing(batch *out, sample *made, const wgi_standing *standing)
{
    made->teaches_value = true;
    made->overall = standing->overall;
    made->first_piece = out->piece_count;
    for (int32_t whose = 0; whose < 2; whose++) {
        const size_t count = (size_t)(made->piece_counts[whose] = standing->counts[whose]);
        out->pieces = reserve(out->pieces, &out->piece_room, out->piece_count + count + 1,
                              sizeof *out->pieces);
        memcpy(out->pieces + out->piece_count, standing->pieces[whose],
               count * sizeof *out->pieces);
        out->piece_count += count;
    }
}

static void keep_sample(selfplay *all, const table *at, int32_t chosen, batch *out)
{
    const wgi_decision *decision = &all->mover.decision;
    const size_t count = (size_t)decision->count;
    out->samples = reserve(out->samples, &out->room, out->count + 1, sizeof *out->samples);
    sample *made = &out->samples[out->count++];
    *made = (sample){.share = at->share,
                     .head = decision->head,
                     .count = decision->count,
                     .chosen = chosen,
                     .situation = decision->situation,
                     .first_candidate = out->candidate_count,
                     .chance = all->mover.chances[chosen]};
    out->candidates = reserve(out->candidates, &out->candidate_room, out->candidate_count + count,
                              sizeof *out->candidates);
    memcpy(out->candidates + out->candidate_count, decision->candidates,
           count * sizeof *out->candidates);
    out->candidate_count += count;
    if (draw_fraction(&all->mover.rng) < all->how->value_share)
        keep_standing(out, made, &all->standing);
}

/* The mean value after an action, given the one that came about. */
static float without_luck(selfplay *all, const table *at, wg_action action, float value)
{
    if (memcmp(at->state->streams, at->before->streams, sizeof at->state->streams) == 0)
        return value;
    const int32_t rolls = (int32_t)all->how->rolls;
    for (int32_t roll = 1; roll < rolls; roll++) {
        wg_error err;
        require(wg_state_copy(at->trial, at->before, &err), &err);
        require(wg_state_resample(at->trial, WG_REFEREE, wgi_rng_next(&all->tryer.rng), &err),
                &err);
        play(at->trial, action);
        (void)play_to_lesson(&all->tryer, at->trial, at->world);
        value += value_of(all, at->trial, &all->tried);
    }
    return value / (float)rolls;
}

/* Brings a table to a decision, in a new game if need be, and gives its value. */
static float take_up(selfplay *all, table *at)
{
    for (int32_t tries = 0; !play_to_lesson(&all->mover, at->state, at->world); tries++) {
        if (tries == 100)
            die("no decision in %s is the network's", all->how->shares[at->share].spec);
        deal_again(all, at);
    }
    return value_of(all, at->state, &all->standing);
}

static void play_steps(selfplay *all, table *at, batch *out, results *tally)
{
    float value = take_up(all, at);
    for (note *now = all->notes; now < all->notes + all->steps; now++) {
        const int32_t chosen = draw_candidate(&all->mover, &at->state->rules->network);
        const wg_action action = action_of(&all->mover, chosen);
        keep_sample(all, at, chosen, out);
        *now = (note){.value = value,
                      .guess = as_fraction(all->standing.guess, all->standing.player),
                      .mover = at->state->player,
                      .described_for = all->standing.player};

        wg_error err;
        require(wg_state_copy(at->before, at->state, &err), &err);
        play(at->state, action);
        now->is_last = !play_to_lesson(&all->mover, at->state, at->world);
        value = value_of(all, at->state, &all->standing);
        now->change = without_luck(all, at, action, value) - now->value;
        if (!now->is_last)
            continue;
        tally->games++;
        if (at->state->winner != WGI_NO_WINNER)
            tally->wins[at->state->winner]++;
        value = take_up(all, at);
    }
}

static void give_credit(const selfplay *all, sample *samples)
{
    float advantage = 0;
    float error = 0;
    for (int32_t step = all->steps - 1; step >= 0; step--) {
        const note *now = &all->notes[step];
        advantage = now->change + (now->is_last ? 0 : (float)all->how->lambda * advantage);
        error = now->change + (now->is_last ? 0 : (float)all->how->value_lambda * error);
        samples[step].advantage = now->mover == 0 ? advantage : -advantage;
        const float correction = now->value + error - now->guess;
        samples[step].correction = now->described_for == 0 ? correction : -correction;
    }
}

/* One decision counts for far less in a campaign than in a skirmish, so each spec has its scale. */
static void scale_advantages(batch *out)
{
    double squares[MAX_SPECS] = {0};
    double counts[MAX_SPECS] = {0};
    for (const sample *one = out->samples; one < out->samples + out->count; one++) {
        squares[one->share] += one->advantage * one->advantage;
        counts[one->share]++;
    }
    for (sample *one = out->samples; one < out->samples + out->count; one++)
        one->advantage /= (float)sqrt(squares[one->share] / counts[one->share]) + 1e-4F;
}

void gather(selfplay *all, batch *out, results *tally)
{
    out->count = out->candidate_count = out->piece_count = 0;
    for (table *at = all->tables; at < all->tables + all->table_count; at++) {
        play_steps(all, at, out, tally);
        give_credit(all, out->samples + out->count - all->steps);
    }
    scale_advantages(out);
}
