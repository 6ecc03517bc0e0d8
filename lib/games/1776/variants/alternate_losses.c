/* Combat 1: regulars and militia share a battle's losses. */
#include <wargame/1776.h>

enum {
    LAST_LOST
};

enum {
    NOBODY,
    REGULAR,
    MILITIA
};

static const wg_field fields[] = {
    [LAST_LOST] = {.size = sizeof(wg_field),
                   .name = "last-lost",
                   .scope = WG_PER_SIDE,
                   .max = MILITIA,
                   .value_names = "none regular militia"},
};

/* AR-E11, amending AR-53. AR-E12: the first loss is free, and IN count with militia. */
static wg_status losers(void *user, wg_context *context, const wg_ar_subject *force,
                        int32_t *filter)
{
    (void)user;
    const int32_t last = wg_field_get(context, LAST_LOST, force->side);
    const int32_t next = last == REGULAR ? WG_AR_IRREGULARS : WG_AR_REGULARS;
    if (force->cause == WG_AR_BY_BATTLE && last != NOBODY &&
        wg_ar_count(context, force->cell, force->units | next) > 0)
        *filter |= next;
    wg_cite(context, "AR-E11", "losses alternate between regulars and militia");
    return WG_OK;
}

static wg_status lost(void *user, wg_context *context, const wg_ar_subject *loss)
{
    (void)user;
    const int32_t is_regular =
        loss->kind == WG_AR_BR || loss->kind == WG_AR_CA || loss->kind == WG_AR_FR;
    if (loss->cause == WG_AR_BY_BATTLE)
        wg_field_set(context, LAST_LOST, loss->side, is_regular ? REGULAR : MILITIA);
    return WG_OK;
}

/* AR-E12: the alternation runs through the rounds of one battle. */
static wg_status battle_ending(void *user, wg_context *context, const wg_ar_subject *battle)
{
    (void)user;
    (void)battle;
    wg_field_set(context, LAST_LOST, WG_AR_BRITISH, NOBODY);
    wg_field_set(context, LAST_LOST, WG_AR_AMERICAN, NOBODY);
    return WG_OK;
}

static const wg_ar_hooks hooks = {
    .size = sizeof hooks, .losers = losers, .lost = lost, .battle_ending = battle_ending};

const wg_variant wgi_ar_alternate_losses = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "alternate-losses",
    .summary = "Battle losses alternate between regulars and militia.",
    .author = "Brandon Einhorn",
    .rules = "AR-E11 AR-E12",
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .hooks = &hooks,
};
