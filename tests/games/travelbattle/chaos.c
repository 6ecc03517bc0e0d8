/* A variant that causes and amends effects at random, everywhere, must keep every promise. */
#include <wargame/travelbattle.h>

#include "support/plugins.h"
#include "support/test.h"

/* Its luck is a field, which its own rolls stir. Each turn has only so much fuel. */
enum {
    LUCK,
    FUEL,
    FULL = 24
};

static const wg_field fields[] = {[LUCK] = {.size = sizeof(wg_field), .name = "luck", .max = 32748},
                                  [FUEL] = {.size = sizeof(wg_field),
                                            .name = "fuel",
                                            .max = FULL,
                                            .initial = FULL,
                                            .flags = WG_FIELD_EACH_TURN}};

static int32_t below(wg_context *context, int32_t count)
{
    const int32_t luck = (wg_field_get(context, LUCK, 0) * 219 + 12345) % 32749;
    wg_field_set(context, LUCK, 0, luck);
    return luck / 7 % count;
}

static int32_t any_of(wg_context *context, uint64_t pieces)
{
    const int32_t piece = wg_tb_next(pieces, below(context, WG_TB_MAX_PIECES));
    return piece != WG_TB_NONE ? piece : pieces != 0 ? wg_tb_next(pieces, 0) : 0;
}

static int32_t near(wg_context *context, int32_t cell)
{
    if (cell == WG_TB_NONE)
        return below(context, 200);
    const int32_t next = wg_neighbour(context, cell, below(context, 8));
    return next >= 0 ? next : cell;
}

/* Half of them befall the piece that play is about, as that is where steps can break. */
static wg_effect random_effect(wg_context *context, int32_t subject)
{
    static const int32_t types[] = {
        WG_EFFECT_ATTACK,      WG_EFFECT_ATTACK, WG_EFFECT_ATTACK,  WG_EFFECT_MOVE,
        WG_EFFECT_MOVE,        WG_EFFECT_MOVE,   WG_EFFECT_RETREAT, WG_EFFECT_RETREAT,
        WG_EFFECT_RESTORATION, WG_EFFECT_MARK,   WG_EFFECT_MARK,    WG_EFFECT_ARRIVAL,
        WG_EFFECT_ARRIVAL,     WG_EFFECT_LOSS,   WG_EFFECT_REMOVAL, WG_EFFECT_SCORE};
    const uint64_t all =
        wg_tb_pieces(context, WG_TB_SIDE, 0) | wg_tb_pieces(context, WG_TB_SIDE, 1);
    wg_effect effect = {.size = sizeof effect};
    effect.type = types[below(context, COUNT_OF(types))];
    effect.piece = subject >= 0 && below(context, 2) == 0 ? subject : any_of(context, all);
    effect.player = effect.piece / 32;
    const int32_t cell = wg_tb_piece(context, effect.piece, WG_TB_CELL);
    const uint64_t enemies = wg_tb_pieces(context, WG_TB_SIDE, 1 - effect.player);
    const uint64_t prey = wg_tb_pieces(context, WG_TB_TARGETS, effect.piece) |
                          (wg_tb_pieces(context, WG_TB_BESIDE, cell) & enemies);
    const int32_t enemy =
        wg_tb_piece(context, any_of(context, prey != 0 ? prey : enemies), WG_TB_CELL);
    effect.cell = near(context, below(context, 2) == 0 ? cell : enemy);
    const bool is_aimed = effect.type == WG_EFFECT_ATTACK || below(context, 4) == 0;
    effect.to = is_aimed && enemy != WG_TB_NONE ? enemy : effect.cell;
    effect.kind = below(context, 6);
    effect.units = below(context, 4);
    effect.amount =
        effect.type == WG_EFFECT_RETREAT ? 1 + below(context, 2) : 2 * below(context, 2) - 1;
    if (effect.type == WG_EFFECT_SCORE && below(context, 4) != 0)
        effect.amount = -1;
    return effect;
}

static void meddle(wg_context *context, int32_t subject)
{
    const int32_t fuel = wg_field_get(context, FUEL, 0);
    const int32_t choice = below(context, 8);
    if (fuel == 0 || choice > 3)
        return;
    wg_field_set(context, FUEL, 0, fuel - 1);
    if (choice == 0 && fuel % 3 == 0) {
        wg_push_step(context, 0, below(context, 2), subject, 0, 0);
    } else {
        const wg_effect effect = random_effect(context, subject);
        wg_cause(context, &effect);
    }
}

static int32_t random_result(wg_context *context, int32_t kind)
{
    if (kind == WG_TB_TO_HIT || kind == WG_TB_RALLY)
        return WG_TB_FAILED + below(context, 2);
    return below(context, kind == WG_TB_SHOT ? WG_TB_DESTROYED + 1 : WG_TB_FAILED);
}

static void amend(wg_context *context, wg_effect *effect)
{
    int32_t *place = effect->type == WG_EFFECT_ARRIVAL ? &effect->cell : &effect->to;
    const int32_t cell = near(context, *place);
    switch (effect->type) {
    case WG_EFFECT_RESULT:
        effect->result = random_result(context, effect->kind);
        break;
    case WG_EFFECT_RETREAT:
        effect->to = cell;
        effect->amount = below(context, 3);
        break;
    case WG_EFFECT_MOVE:
    case WG_EFFECT_RESTORATION:
    case WG_EFFECT_ARRIVAL:
        if (wg_tb_has_room(context, effect->piece, cell))
            *place = cell;
        else if (effect->type == WG_EFFECT_MOVE)
            effect->amount = 0;
        break;
    case WG_EFFECT_REMOVAL:
    case WG_EFFECT_END:
        break;
    default:
        effect->amount = 0;
    }
}

static wg_status before(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    if (below(context, 5) == 0)
        amend(context, effect);
    meddle(context, effect->piece);
    return WG_OK;
}

static wg_status after(void *heard, wg_context *context, const wg_effect *effect)
{
    ((uint32_t *)heard)[effect->by_variant] |= 1U << effect->type;
    meddle(context, effect->piece);
    return WG_OK;
}

static wg_status stir(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, LUCK, 0, (wg_field_get(context, LUCK, 0) * 6 + pending->value) % 32749);
    const wg_effect effect = random_effect(context, pending->args[0]);
    wg_cause(context, &effect);
    meddle(context, pending->args[0]);
    return WG_OK;
}

static wg_status fights_starting(void *user, wg_context *context, int32_t player)
{
    (void)user;
    wg_push_step(context, 0, player, WG_TB_NONE, 0, 0);
    return WG_OK;
}

static wg_status offer_choice(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    if (wg_field_get(context, FUEL, 0) > 0 && wg_field_get(context, LUCK, 0) % 2 == 0)
        wg_offer(context, WG_ACTION_CHOICE, 0);
    return WG_OK;
}

static wg_status interrupt(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, FUEL, 0, wg_field_get(context, FUEL, 0) - 1);
    wg_push_step(context, 0, pending->player, pending->args[0], 0, 0);
    return WG_OK;
}

/* A choice that joins a step lets effects come between it and the one before. */
#define JOIN(step)                                                                                 \
    {                                                                                              \
        .size = sizeof(wg_step), .name = "x-" step, .joins = step, .offer = offer_choice,          \
        .answer = interrupt                                                                        \
    }

static const wg_step steps[] = {
    {.size = sizeof(wg_step), .name = "stir", .prompt = "Roll.", .roll = six_faces, .answer = stir},
    JOIN("destination"),
    JOIN("target"),
    JOIN("re-roll"),
    JOIN("rally"),
    JOIN("get-clear")};

static const char *const terms[] = {"", "+horse-artillery+skirmishers"};

TEST_EACH(chaos_keeps_every_promise, 5 * COUNT_OF(terms))
{
    static const wg_tb_hooks hooks = {.size = sizeof hooks, .fights_starting = fights_starting};
    uint32_t heard[2] = {0, 0}; /* the types of effect, by `by_variant` */
    const wg_variant chaos = {.size = sizeof chaos,
                              .game = "travelbattle",
                              .name = "x-chaos",
                              .rules = "X-1",
                              .choices = "meddle",
                              .fields = fields,
                              .field_count = COUNT_OF(fields),
                              .steps = steps,
                              .step_count = COUNT_OF(steps),
                              .hooks = &hooks,
                              .user = heard,
                              .before = before,
                              .after = after};
    char *spec = formatted("travelbattle:%s+x-chaos+turn-cap=40%s",
                           wg_scenario_name("travelbattle", _i / 2), terms[_i % 2]);
    wg_rules *rules = rules_with_variant(spec, &chaos);
    set_context("%s", spec);
    require_soak(rules, 3);

    const uint32_t common = 1U << WG_EFFECT_ATTACK | 1U << WG_EFFECT_MOVE | 1U << WG_EFFECT_RETREAT;
    ck_assert_uint_eq(heard[0] & heard[1] & common, common);
    wg_rules_free(rules);
    free(spec);
}
