/*
 * Support: a Battle Cry variant that puts a choice between an attack's hits and its retreat.
 *
 *     cc -shared -fPIC x_support.c $(pkg-config --cflags --libs wargame) -o x_support.so
 *     wargame --plugin ./x_support.so play battle-cry+x-support
 */
#include <string.h>
#include <wargame/battle-cry.h>
#include <wargame/plugin.h>

enum {
    STAND
}; /* choices */
enum {
    STANDING
}; /* fields */
enum {
    CHOOSE
}; /* steps */
enum {
    UNIT
}; /* the argument of CHOOSE */

static const wg_field fields[] = {
    [STANDING] = {.size = sizeof(wg_field),
                  .name = "standing",
                  .scope = WG_PER_PIECE,
                  .max = 1,
                  .flags = WG_FIELD_EACH_TURN},
};

static int32_t count_friends_beside(wg_context *context, int32_t cell, int32_t side)
{
    int32_t count = 0;
    for (int32_t direction = 0; direction < 6; direction++) {
        const int32_t next = wg_neighbour(context, cell, direction);
        const int32_t unit = next >= 0 ? wg_bc_unit_at(context, next) : WG_BC_NONE;
        count += unit != WG_BC_NONE && wg_bc_piece(context, unit, WG_BC_SIDE) == side;
    }
    return count;
}

/* A result is heard once its hits are taken, and before the retreat for its flags. */
static wg_status after(void *user, wg_context *context, const wg_effect *effect)
{
    (void)user;
    if (effect->type != WG_EFFECT_RESULT || effect->result == 0)
        return WG_OK;
    const int32_t unit = wg_bc_unit_at(context, effect->to);
    const int32_t owner = 1 - effect->player;
    if (unit != WG_BC_NONE && count_friends_beside(context, effect->to, owner) >= 2)
        wg_push_step(context, CHOOSE, owner, unit, 0, 0);
    return WG_OK;
}

static wg_status offer(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (wg_bc_piece(context, pending->args[UNIT], WG_BC_CELL) != WG_BC_NONE) {
        wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
        wg_offer(context, WG_ACTION_CHOICE, STAND);
    }
    return WG_OK;
}

static wg_status choose(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, STANDING, pending->args[UNIT], pending->value == STAND);
    return WG_OK;
}

static wg_status before(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    if (effect->type != WG_EFFECT_RETREAT || effect->by_variant || effect->amount == 0 ||
        !wg_field_get(context, STANDING, effect->piece))
        return WG_OK;
    const wg_value values[] = {WG_CELL("cell", effect->cell)};
    wg_emit(context, WG_SEEN_BY_ALL, "supported", "SUPPORT-1",
            "The unit at {cell} is supported, and ignores a flag.", values, 1);
    wg_field_set(context, STANDING, effect->piece, 0);
    effect->amount--;
    return WG_OK;
}

/* For bots: hold the ground, unless one more hit would be the end of the unit. */
static wg_status rate(void *user, wg_context *context, const wg_pending *pending, int32_t *rating)
{
    (void)user;
    if (pending->value == STAND)
        *rating = wg_bc_piece(context, pending->args[UNIT], WG_BC_FIGURES) > 1 ? 50 : -50;
    return WG_OK;
}

/* The words on the two buttons. It is asked about every legal action, so it checks the step. */
static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (strcmp(pending->step, "x-support/support") != 0)
        return WG_OK;
    wg_show(context, "label", pending->value == STAND ? "Stand firm" : "Give ground");
    wg_show(context, "hint",
            pending->value == STAND ? "ignore one flag" : "retreat for every flag");
    return WG_OK;
}

static const wg_step steps[] = {
    [CHOOSE] = {.size = sizeof(wg_step),
                .name = "support",
                .rule = "SUPPORT-1",
                .prompt = "Stand firm, to ignore one flag, or give ground.",
                .lies_on = "flags",
                .args = {[UNIT] = {"unit", .type = WG_ARG_OWN_PIECE}},
                .offer = offer,
                .answer = choose,
                .rate = rate},
};

static const wg_variant support = {
    .size = sizeof support,
    .game = "battle-cry",
    .name = "x-support",
    .summary = "A unit with two friendly units beside it may ignore one flag.",
    .rules = "SUPPORT-1",
    .rule_text =
        "SUPPORT-1 A unit with two adjacent friendly units may ignore one flag of an attack. "
        "Its owner chooses once the hits are taken.\n",
    .choices = "stand",
    .fields = fields,
    .field_count = 1,
    .steps = steps,
    .step_count = 1,
    .before = before,
    .after = after,
    .describe = describe,
};

const wg_variant *wg_plugin_variant(int32_t index)
{
    return index == 0 ? &support : NULL;
}
