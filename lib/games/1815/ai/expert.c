/* The decisions of "expert" that follow a die, and the table of all the rest. */
#include "games/1815/ai/expert.h"

extern const int16_t wgi_1815_weights[];

/* A unit that is about to be lost in the retreat may as well take the step too (W-59). */
static void describe_losses(const wg_state *state, wgi_decision *decision)
{
    const wgi_step *step = wgi_top(state);
    const w15_attack attack = wgi_w15_attack_in(state, step);
    const bool loses_guns =
        step->args[W15_ARG_RESULT] != W15_EX && !wgi_set_is_empty(attack.adjacent);
    for (int32_t at = 0; at < decision->action_count; at++) {
        const int32_t unit = w15_piece_in(state, decision->actions[at]);
        const w15_stake stake = wgi_w15_stake_of(state, unit);
        const int32_t loss =
            loses_guns && stake.guns > 0
                ? 0
                : stake.step + w15_is_marked(state, unit, WG_W15_REDUCED) * W15_WORTH / 2;
        (void)wgi_consider(decision, at, w15_guess(-loss));
    }
}

/* The strongest unit has the first choice of hexes. */
static void describe_retreaters(const wg_state *state, wgi_decision *decision)
{
    int32_t best = 0;
    for (int32_t at = 1; at < decision->action_count; at++)
        if (w15_strength(state, w15_piece_in(state, decision->actions[at])) >
            w15_strength(state, w15_piece_in(state, decision->actions[best])))
            best = at;
    (void)wgi_consider(decision, best, 0);
}

/* For a retreat, or an advance that has several hexes to choose from. */
static void describe_hexes(const wg_state *state, wgi_decision *decision)
{
    const bool is_retreat = wgi_top(state)->kind == W15_STEP_RETREAT_TO;
    const int32_t unit = wgi_top(state)->args[W15_ARG_PIECE];
    w15_posting posting;
    wgi_w15_start_posting(&posting, state, unit, is_retreat ? WG_EFFECT_RETREAT : WG_EFFECT_MOVE);
    const w15_post here = wgi_w15_weigh_post(&posting, w15_cell_of(state, unit));
    for (int32_t at = 0; at < decision->action_count; at++) {
        const w15_post post = wgi_w15_weigh_post(
            &posting, w15_neighbour(state, here.cell, decision->actions[at] - W15_FIRST_DIRECTION));
        wgi_w15_describe_post(&posting, &post, &here,
                              wgi_consider(decision, at, w15_guess(post.worth - here.worth)));
    }
    decision->head = is_retreat ? W15_RETREAT_HEAD : WGI_NO_HEAD;
    wgi_w15_describe_unit(state, unit, &decision->situation);
}

/* The best of the hexes that a unit's attack has emptied, or where it stands if there is none. */
static w15_post best_advance(w15_posting *posting, const w15_post *here)
{
    const wg_state *state = posting->field.state;
    w15_post best = *here;
    WGI_EACH_IN (enemy, w15_tables_of(state)->sides[1 - posting->side]) {
        const w15_piece *piece = w15_piece_of(state, enemy);
        if (piece->attack != w15_piece_of(state, posting->unit)->attack ||
            piece->origin == WGI_NO_CELL || piece->origin == best.cell ||
            w15_holds(state, 1 - posting->side, piece->origin))
            continue;
        const w15_post post = wgi_w15_weigh_post(posting, piece->origin);
        best = best.cell == here->cell || post.worth > best.worth ? post : best;
    }
    return best;
}

static void describe_advances(const wg_state *state, wgi_decision *decision)
{
    (void)wgi_consider(decision, 0, 0);
    for (int32_t at = 1; at < decision->action_count; at++) {
        const int32_t unit = w15_piece_in(state, decision->actions[at]);
        w15_posting posting;
        wgi_w15_start_posting(&posting, state, unit, WG_EFFECT_MOVE);
        const w15_post here = wgi_w15_weigh_post(&posting, w15_cell_of(state, unit));
        const w15_post post = best_advance(&posting, &here);
        const int32_t gain = post.worth - here.worth + w15_percent(posting.stake.all, W15_ZEAL);
        wgi_features *list =
            post.crowding == 0 ? wgi_consider(decision, at, w15_guess(gain)) : NULL;
        if (list == NULL)
            continue;
        wgi_w15_describe_post(&posting, &post, &here, list);
        wgi_feature_if(list, true);
        wgi_feature(list, w15_strength(state, unit), 8);
        wgi_feature(list, here.company, 2);
        wgi_feature_if(list, w15_counter_of(state, unit)->type == WG_W15_CAVALRY);
        wgi_feature_if(list, w15_piece_of(state, unit)->blown != 0);
        wgi_feature_if(list, w15_in_enemy_zone(state, posting.side, here.cell));
    }
    decision->head = W15_ADVANCE_HEAD;
    wgi_w15_describe_time(state, wgi_top(state)->player, &decision->situation);
}

static void describe_decision(const wg_state *state, wgi_decision *decision)
{
    static void (*const describers[W15_STEPS])(const wg_state *, wgi_decision *) = {
        [W15_STEP_MOVE] = wgi_w15_describe_pick,
        [W15_STEP_MOVE_HEX] = wgi_w15_describe_move,
        [W15_STEP_DECLARE] = wgi_w15_describe_targets,
        [W15_STEP_ASSIGN] = wgi_w15_describe_attackers,
        [W15_STEP_CHARGE] = wgi_w15_describe_charges,
        [W15_STEP_RESOLVE] = wgi_w15_describe_order,
        [W15_STEP_LOSS] = describe_losses,
        [W15_STEP_RETREAT] = describe_retreaters,
        [W15_STEP_RETREAT_TO] = describe_hexes,
        [W15_STEP_ADVANCE] = describe_advances,
        [W15_STEP_ADVANCE_TO] = describe_hexes};
    if (describers[wgi_top(state)->kind] != NULL)
        describers[wgi_top(state)->kind](state, decision);
}

const wgi_game_expert wgi_w15_expert = {describe_decision, wgi_w15_describe_standing,
                                        wgi_1815_weights};
