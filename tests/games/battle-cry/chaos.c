/* A variant that causes and amends effects at random, at every point of a game, under the soak. */
#include "support/plugins.h"
#include "variants/probe.h"

#define MOST_IN_A_ROW 4 /* each effect can leave steps pending, and the stack is not deep */

enum {
    GENERATOR,
    BUDGET
}; /* fields */

static const wg_field fields[] = {
    [GENERATOR] = {.size = sizeof(wg_field), .name = "chaos", .max = 30010},
    [BUDGET] = {.size = sizeof(wg_field),
                .name = "chaos-left",
                .max = MOST_IN_A_ROW,
                .flags = WG_FIELD_EACH_TURN},
};

/* The generator is a field, which the variant's rolls stir. */
static int32_t below(wg_context *context, int32_t count)
{
    const int32_t seed = (wg_field_get(context, GENERATOR, 0) * 171 + 11213) % 30011;
    wg_field_set(context, GENERATOR, 0, seed);
    return seed / 3 % count;
}

static int32_t any_cell(wg_context *context, int32_t what, int32_t which)
{
    uint64_t words[WG_BC_MAX_WORDS] = {0};
    wg_cells cells = {words, wg_bc_game(context, WG_BC_WORDS)};
    wg_bc_cells(context, what, which, &cells);
    const int32_t cell = wg_cells_next(&cells, below(context, 64 * cells.count));
    return cell >= 0 ? cell : wg_cells_next(&cells, 0);
}

static int32_t near(wg_context *context, int32_t cell)
{
    const int32_t next = wg_neighbour(context, cell, below(context, 6));
    return next >= 0 ? next : cell;
}

/* Half of the time it is about `piece`, which a pending step is likely to name. */
static void cause_any(wg_context *context, int32_t piece)
{
    static const int32_t types[] = {
        WG_EFFECT_ATTACK,      WG_EFFECT_ATTACK,  WG_EFFECT_ATTACK,   WG_EFFECT_LOSS,
        WG_EFFECT_RESTORATION, WG_EFFECT_RETREAT, WG_EFFECT_MOVE,     WG_EFFECT_MOVE,
        WG_EFFECT_MARK,        WG_EFFECT_MARK,    WG_EFFECT_BUILDING, WG_EFFECT_DRAW,
        WG_EFFECT_DISCARD,     WG_EFFECT_ARRIVAL, WG_EFFECT_REMOVAL,  WG_EFFECT_SCORE};
    wg_effect effect = {.size = sizeof effect, .type = types[below(context, COUNT_OF(types))]};
    effect.player = below(context, 2);
    effect.piece =
        piece >= 0 && below(context, 2) ? piece : below(context, wg_bc_game(context, WG_BC_PIECES));
    effect.amount = 1 + below(context, 2);
    const int32_t at = wg_bc_piece(context, effect.piece, WG_BC_CELL);
    effect.cell = at >= 0 ? at : any_cell(context, WG_BC_HOME_ROW, effect.player);
    effect.to = near(context, effect.cell);
    if (effect.type == WG_EFFECT_ATTACK && at >= 0) {
        effect.to = any_cell(context, WG_BC_TARGETS, effect.piece);
    } else if (effect.type == WG_EFFECT_MARK || effect.type == WG_EFFECT_BUILDING) {
        effect.kind = below(context, effect.type == WG_EFFECT_MARK ? 128 : 64);
        effect.amount = below(context, 3) ? 1 : -1;
    } else if (effect.type == WG_EFFECT_ARRIVAL) {
        effect.kind = below(context, 4) - 1;
        effect.cell = effect.to;
    } else if (effect.type == WG_EFFECT_SCORE) {
        effect.amount = below(context, 4) - 2;
    }

    /* To ask for a card by its kind would show whether it is held, so a whole hand goes. */
    for (int32_t card = 0; effect.type == WG_EFFECT_DISCARD && card < WG_BC_CARDS; card++)
        for (int32_t copy = wg_bc_hand(context, effect.player, card); copy > 0; copy--)
            wg_cause(context, WG_EFFECT(WG_EFFECT_DISCARD, .player = effect.player, .kind = card));
    if (effect.type == WG_EFFECT_DISCARD)
        wg_reveal(context);
    else if (effect.to >= 0)
        wg_cause(context, &effect);
}

static wg_status meddle(void *user, wg_context *context, int32_t piece)
{
    (void)user;
    const int32_t left = wg_field_get(context, BUDGET, 0);
    if (left == 0 || below(context, 3) != 0)
        return WG_OK;
    wg_field_set(context, BUDGET, 0, left - 1);
    if (below(context, 2))
        wg_push_step(context, 0, below(context, 2), piece, 0, 0);
    else
        cause_any(context, piece);
    return WG_OK;
}

/* At the game's own decisions, the steps of earlier effects are done. */
static wg_status meddle_afresh(void *user, wg_context *context, int32_t piece)
{
    wg_field_set(context, BUDGET, 0, MOST_IN_A_ROW);
    return meddle(user, context, piece);
}

static wg_status meddle_with_any(void *user, wg_context *context, int32_t card_or_player)
{
    (void)card_or_player;
    return meddle_afresh(user, context, WG_BC_NONE);
}

static wg_status after(void *user, wg_context *context, const wg_effect *effect)
{
    if (effect->type == WG_EFFECT_ATTACK && !effect->by_variant)
        return meddle_afresh(user, context, effect->piece);
    return meddle(user, context,
                  effect->to >= 0 && below(context, 2) ? wg_bc_unit_at(context, effect->to)
                                                       : effect->piece);
}

static wg_status before(void *user, wg_context *context, wg_effect *effect)
{
    if (effect->type == WG_EFFECT_END || below(context, 5) != 0)
        return WG_OK;
    wg_effect amended = *effect;
    switch (effect->type) {
    case WG_EFFECT_MOVE:
        amended.to = near(context, effect->to);
        break;
    case WG_EFFECT_MARK:
    case WG_EFFECT_BUILDING:
        amended.kind = below(context, 64);
        break;
    case WG_EFFECT_ARRIVAL:
        amended.cell = near(context, effect->cell);
        break;
    case WG_EFFECT_DISCARD:
        return WG_OK;
    case WG_EFFECT_REMOVAL:
        effect->amount = 0;
        return meddle(user, context, effect->piece);
    default:
        effect->amount = below(context, 4);
        if (effect->type == WG_EFFECT_RESULT)
            effect->result = below(context, 3);
        return meddle(user, context, effect->piece);
    }
    if (wg_can_cause(context, &amended))
        *effect = amended;
    else
        effect->amount = 0;
    return meddle(user, context, effect->piece);
}

static wg_status stir(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, GENERATOR, 0, below(context, 10000) + 4001 * pending->value);
    cause_any(context, pending->args[0]);
    return WG_OK;
}

static wg_status rate_by_dice(void *user, wg_context *context, const wg_effect *effect,
                              int32_t *rating)
{
    (void)user;
    const int32_t enemy = wg_bc_unit_at(context, effect->to);
    if (enemy != WG_BC_NONE)
        *rating -= 9 * wg_bc_attack_dice(context, enemy, effect->to, effect->piece, effect->cell);
    return WG_OK;
}

static const wg_step steps[] = {
    {.size = sizeof(wg_step), .name = "stir", .roll = six_faces, .answer = stir}};
static const wg_bc_hooks hooks = {.size = sizeof hooks,
                                  .turn_started = meddle_with_any,
                                  .card_played = meddle_with_any,
                                  .orders_given = meddle_with_any,
                                  .picked = meddle_afresh,
                                  .retreated = meddle};
static const wg_variant chaos = {PROBE,
                                 .rules = "P-1",
                                 .fields = fields,
                                 .field_count = COUNT_OF(fields),
                                 .steps = steps,
                                 .step_count = 1,
                                 .hooks = &hooks,
                                 .before = before,
                                 .after = after,
                                 .rate_effect = rate_by_dice};

static const char *const shipped[] = {"", "+mulder", "+stevenson",
                                      "+turn-the-guns+retreat-rally+charges",
                                      "+edition-2010+rear-assault"};

TEST_EACH(any_effect_at_any_time_keeps_the_promises, COUNT_OF(shipped))
{
    wg_builder *builder = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, &chaos, &err));
    int soaked = 0;

    /* The plain rules play every scenario, and each set of variants a third of them. */
    for (int32_t at = _i > 0 ? _i - 1 : 0;
         at<wg_scenario_count("battle-cry"); at += _i> 0 ? 3 : 1) {
        char *spec = formatted("battle-cry:%s%s+probe+turn-cap=20",
                               wg_scenario_name("battle-cry", at), shipped[_i]);
        wg_rules *rules = NULL;
        set_context("%s", spec);
        if (wg_builder_build(builder, spec, &rules, &err) == WG_OK) { /* some need other variants */
            require_soak(rules, 2);
            soaked++;
        }
        wg_rules_free(rules);
        free(spec);
    }
    REQUIRE(soaked >= (_i > 0 ? 2 : 8), "only %d scenarios were played: %s", soaked, err.message);
    wg_builder_free(builder);
}
