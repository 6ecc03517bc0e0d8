/* A variant that causes and amends effects at random, soaked on every scenario. */
#include <wargame/1776.h>

#include "support/plugins.h"
#include "support/test.h"

enum {
    SEED, /* the last roll, stirred by each use */
    FUEL  /* the effects that may yet be caused before the next roll */
};

static const wg_field fields[] = {
    [SEED] = {.size = sizeof(wg_field), .name = "x-seed", .max = 30000},
    [FUEL] = {.size = sizeof(wg_field), .name = "x-fuel", .max = 3},
};

/*
 * A reckless variant acts on all that it hears and sees, and so says that it tells secrets. A
 * discreet one acts on nothing that the British cannot see, so any leak is the library's.
 */
typedef struct {
    bool is_discreet;
    long caused[WG_EFFECT_END];
} chaos;

static int32_t below(wg_context *context, int32_t count)
{
    const uint32_t seed = (uint32_t)(wg_field_get(context, SEED, 0) * 171 + 11213) % 29989;
    wg_field_set(context, SEED, 0, (int32_t)seed);
    return (int32_t)((seed * 2654435761U >> 12) % (uint32_t)count);
}

/* Which hexes hold units is public. Those with both sides, or with a picked force, come first. */
static int32_t some_hex(const chaos *self, wg_context *context)
{
    const int32_t picked =
        self->is_discreet ? WG_AR_NONE : wg_ar_next_hex(context, 0, WG_AR_PICKED);
    if (picked != WG_AR_NONE && below(context, 2) == 0)
        return picked;
    if (below(context, 2) == 0)
        WG_AR_EACH_HEX (cell, context, WG_AR_BRITISH_ONLY | WG_AR_SP)
            if (wg_ar_count(context, cell, WG_AR_AMERICAN_ONLY) > 0 && below(context, 2) == 0)
                return cell;
    const int32_t cell =
        wg_ar_next_hex(context, below(context, wg_ar_game(context, WG_AR_HEX_COUNT)), 0);
    return cell != WG_AR_NONE ? cell : wg_ar_next_hex(context, 0, 0);
}

static wg_effect some_effect(const chaos *self, wg_context *context)
{
    static const struct {
        int32_t type, kinds;
    } types[] = {{WG_EFFECT_ATTACK, 4},  {WG_EFFECT_ATTACK, 1},   {WG_EFFECT_LOSS, WG_AR_CAUSES},
                 {WG_EFFECT_REMOVAL, 1}, {WG_EFFECT_ARRIVAL, 11}, {WG_EFFECT_ARRIVAL, 6},
                 {WG_EFFECT_MOVE, 1},    {WG_EFFECT_RETREAT, 1},  {WG_EFFECT_MARK, 5},
                 {WG_EFFECT_CAPTURE, 3}, {WG_EFFECT_BUILDING, 4}, {WG_EFFECT_SCORE, 1}};
    static const int32_t filters[] = {0,
                                      0,
                                      WG_AR_SP,
                                      WG_AR_MILITIA,
                                      WG_AR_REGULARS,
                                      WG_AR_IN_FORT,
                                      WG_AR_OUTSIDE,
                                      WG_AR_PICKED,
                                      WG_AR_NOT_STOPPED,
                                      WG_AR_NOBODY & ~WG_AR_SP};
    const int32_t at = below(context, COUNT_OF(types));
    wg_effect effect = {.size = sizeof effect, .type = types[at].type};
    effect.kind = below(context, types[at].kinds);
    effect.player = below(context, 2);
    effect.cell = some_hex(self, context);
    effect.to = some_hex(self, context);
    effect.units = filters[below(context, COUNT_OF(filters))];
    effect.amount = 1 + below(context, 3);
    if (effect.cell != WG_AR_NONE && below(context, 2) == 0)
        effect.to = wg_neighbour(context, effect.cell, below(context, WG_AR_DIRECTIONS));
    return effect;
}

/* Of what is concealed, a discreet variant causes only what the library promises to keep so. */
static bool is_discreet(wg_context *context, const wg_effect *effect)
{
    const bool is_concealed =
        wg_ar_hex(context, effect->cell, WG_AR_IS_CONCEALED) ||
        (effect->to >= 0 && wg_ar_hex(context, effect->to, WG_AR_IS_CONCEALED));
    return effect->type != WG_EFFECT_ARRIVAL && (effect->units & WG_AR_PICKED) == 0 &&
           (!is_concealed || (effect->type == WG_EFFECT_LOSS && effect->units == WG_AR_MILITIA));
}

static void cause_something(chaos *self, wg_context *context)
{
    if (wg_field_get(context, FUEL, 0) == 0)
        return;
    wg_field_set(context, FUEL, 0, wg_field_get(context, FUEL, 0) - 1);
    const wg_effect effect = some_effect(self, context);
    if (effect.cell == WG_AR_NONE || (effect.type == WG_EFFECT_MOVE && effect.to == WG_AR_NONE) ||
        (self->is_discreet && !is_discreet(context, &effect)))
        return;
    self->caused[effect.type] += wg_can_cause(context, &effect);
    wg_cause(context, &effect);
}

static bool may_heed(const chaos *self, wg_context *context, const wg_effect *effect)
{
    if (!self->is_discreet)
        wg_reveal(context);
    return !self->is_discreet || effect->type == WG_EFFECT_ATTACK ||
           effect->type == WG_EFFECT_RESULT ||
           (effect->type == WG_EFFECT_MOVE && !effect->by_variant);
}

static void redirect(wg_context *context, wg_effect *effect)
{
    const int32_t to = effect->cell != WG_AR_NONE
                           ? wg_neighbour(context, effect->cell, below(context, WG_AR_DIRECTIONS))
                           : WG_AR_NONE;
    if (to != WG_AR_NONE && wg_ar_hex(context, to, WG_AR_IS_IN_PLAY))
        effect->to = to;
}

static wg_status before(void *user, wg_context *context, wg_effect *effect)
{
    if (effect->type == WG_EFFECT_END || !may_heed(user, context, effect) || below(context, 6) != 0)
        return WG_OK;
    const bool has_size = effect->type == WG_EFFECT_LOSS || effect->type == WG_EFFECT_REMOVAL ||
                          (effect->type == WG_EFFECT_ARRIVAL && effect->kind != WG_AR_LEADER);
    if (effect->type == WG_EFFECT_RESULT) {
        effect->result = below(context, 3);
        effect->result = WG_AR_RESULT(effect->result, below(context, 3));
    } else if (effect->to != WG_AR_NONE && below(context, 2) == 0) {
        redirect(context, effect);
    } else if (effect->type == WG_EFFECT_MOVE && below(context, 2) == 0) {
        effect->result = 1 + below(context, 100);
    } else if (effect->type != WG_EFFECT_BUILDING) {
        effect->amount = below(context, has_size ? 5 : 2);
    }
    cause_something(user, context);
    return WG_OK;
}

static wg_status after(void *user, wg_context *context, const wg_effect *effect)
{
    if (!may_heed(user, context, effect))
        return WG_OK;
    if (below(context, 2) == 0)
        cause_something(user, context);
    if (!effect->by_variant && below(context, 4) == 0)
        wg_push_step(context, 0, below(context, 2), 0, 0, 0);
    return WG_OK;
}

/* The base rules have no effect between a force's picks, so the variant joins those steps too. */
static wg_status offer(void *user, wg_context *context, const wg_pending *pending)
{
    (void)pending;
    if (!((const chaos *)user)->is_discreet)
        wg_offer(context, WG_ACTION_CHOICE, 0);
    return WG_OK;
}

static wg_status call_for_roll(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_push_step(context, 0, pending->player, 0, 0, 0);
    return WG_OK;
}

static wg_status rolled(void *user, wg_context *context, const wg_pending *pending)
{
    if (!((const chaos *)user)->is_discreet)
        wg_reveal(context);
    wg_field_set(context, SEED, 0, (wg_field_get(context, SEED, 0) + 457 * pending->value) % 29989);
    wg_field_set(context, FUEL, 0, 3);
    cause_something(user, context);
    return WG_OK;
}

#define JOIN(step)                                                                                 \
    {                                                                                              \
        .size = sizeof(wg_step), .name = "x-in-" step, .joins = (step), .offer = offer,            \
        .answer = call_for_roll                                                                    \
    }

static const wg_step steps[] = {
    {.size = sizeof(wg_step), .name = "x-chaos", .roll = most_faces, .answer = rolled},
    JOIN("count"),
    JOIN("which"),
    JOIN("site"),
    JOIN("diggers"),
    JOIN("embark"),
    JOIN("land"),
    JOIN("marchers"),
    JOIN("march-on"),
    JOIN("overrun"),
    JOIN("sortie"),
    JOIN("supply"),
    JOIN("card"),
    JOIN("lose"),
    JOIN("follow-up"),
    JOIN("quarters"),
    JOIN("field-count"),
    JOIN("leader"),
};

static const char *const specs[] = {"saratoga",
                                    "canada+einhorn",
                                    "greene+leaders",
                                    "yorktown+einhorn+leaders",
                                    "boston+inverted-counters=off",
                                    "campaign-short",
                                    "campaign+einhorn"};

static void soak(const char *scenario, chaos *self)
{
    const wg_variant variant = {.size = sizeof variant,
                                .game = "1776",
                                .name = "x-chaos",
                                .rules = "X-1",
                                .choices = "x-roll",
                                .user = self,
                                .fields = fields,
                                .field_count = COUNT_OF(fields),
                                .steps = steps,
                                .step_count = COUNT_OF(steps),
                                .before = before,
                                .after = after};
    char *spec = formatted("1776:%s+x-chaos", scenario);
    set_context("%s", spec);
    wg_rules *rules = rules_with_variant(spec, &variant);
    require_soak(rules, 1);
    wg_rules_free(rules);
    free(spec);
}

/* The two campaigns are left to a long soak. */
TEST_EACH(any_effects_at_any_time_leave_a_sound_game, COUNT_OF(specs) - (scaled(1) == 1 ? 2 : 0))
{
    chaos self = {.is_discreet = false};
    soak(specs[_i], &self);
    ck_assert_int_gt(self.caused[WG_EFFECT_LOSS], 0);
    ck_assert_int_gt(self.caused[WG_EFFECT_MOVE], 0);
}

TEST_EACH(effects_tell_the_british_no_secret, 4)
{
    chaos self = {.is_discreet = true};
    soak(specs[_i], &self);
    ck_assert_int_gt(self.caused[WG_EFFECT_LOSS], 0);
}
