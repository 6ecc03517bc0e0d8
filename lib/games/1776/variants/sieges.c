/* Sieges: a garrison that is shut in gets nothing, and suffers the winter first. */
#include <wargame/1776.h>

enum {
    BESIEGED
};

static const wg_field fields[] = {
    [BESIEGED] = {.size = sizeof(wg_field), .name = "besieged", .scope = WG_PER_CELL, .max = 1},
};

static int32_t has_way_out_by_sea(wg_context *context, int32_t side, int32_t cell)
{
    const int32_t zone = wg_ar_hex(context, cell, WG_AR_SEA_ZONE);
    const int32_t has_french_fleet = zone == wg_ar_game(context, WG_AR_FLEET_ZONE);
    if (zone == 0)
        return 0;
    return side == WG_AR_AMERICAN
               ? has_french_fleet
               : !has_french_fleet && !wg_ar_hex(context, cell, WG_AR_IS_ICEBOUND);
}

/* AR-E31: this is judged as the interphase starts, and holds throughout it. */
static wg_status interphase_started(void *user, wg_context *context, const wg_ar_subject *subject)
{
    (void)user;
    (void)subject;
    for (int32_t side = 0; side < 2; side++) {
        const int32_t own = WG_AR_OF(side) | WG_AR_SP;
        WG_AR_EACH_HEX (cell, context, own | WG_AR_IN_FORT) {
            if (wg_ar_count(context, cell, WG_AR_OF(1 - side) | WG_AR_SP) <
                    wg_ar_count(context, cell, own) ||
                wg_ar_count(context, cell, own | WG_AR_OUTSIDE) > 0 ||
                has_way_out_by_sea(context, side, cell))
                continue;
            wg_field_set(context, BESIEGED, cell, 1);
            const wg_value values[] = {WG_SIDE("side", side), WG_CELL("cell", cell)};
            wg_emit(context, WG_SEEN_BY_ALL, "besieged", "AR-E31",
                    "The {side} garrison at {cell} is completely besieged.", values, 2);
        }
    }
    return WG_OK;
}

static wg_status interphase_ended(void *user, wg_context *context, const wg_ar_subject *subject)
{
    (void)user;
    (void)subject;
    for (int32_t cell = wg_ar_game(context, WG_AR_HEX_COUNT) - 1; cell >= 0; cell--)
        wg_field_set(context, BESIEGED, cell, 0);
    return WG_OK;
}

/* AR-E32, amending AR-95. */
static wg_status may_reinforce(void *user, wg_context *context, const wg_ar_subject *garrison,
                               int32_t *may)
{
    (void)user;
    *may &= !wg_field_get(context, BESIEGED, garrison->cell);
    wg_cite(context, "AR-E32", "a completely besieged garrison gets no new units");
    return WG_OK;
}

/* Whether a hex takes an area's winter losses first. In revision 1 it had to lie in that area. */
static int32_t suffers_first(wg_context *context, int32_t cell, int32_t area)
{
    return wg_field_get(context, BESIEGED, cell) &&
           (wg_revision(context) >= 2 || wg_ar_hex(context, cell, WG_AR_AREA) == area);
}

/* AR-E33, amending AR-91: the losses of every area fall on the besieged. */
static wg_status bears_winter(void *user, wg_context *context, const wg_ar_subject *loss,
                              int32_t *bears)
{
    (void)user;
    *bears |= suffers_first(context, loss->cell, loss->area);
    return WG_OK;
}

/* AR-E33: and on no others, while any besieged CA is left. */
static wg_status losers(void *user, wg_context *context, const wg_ar_subject *loss, int32_t *filter)
{
    (void)user;
    if (loss->cause != WG_AR_BY_WINTER || wg_field_get(context, BESIEGED, loss->cell))
        return WG_OK;
    const int32_t area = wg_ar_hex(context, loss->cell, WG_AR_AREA);
    WG_AR_EACH_HEX (cell, context, WG_AR_ONLY(WG_AR_CA) | WG_AR_IN_FORT)
        if (suffers_first(context, cell, area))
            *filter |= WG_AR_NOBODY;
    wg_cite(context, "AR-E33", "winter losses fall first on besieged Continentals");
    return WG_OK;
}

static const wg_ar_hooks hooks = {.size = sizeof hooks,
                                  .losers = losers,
                                  .may_reinforce = may_reinforce,
                                  .interphase_started = interphase_started,
                                  .interphase_ended = interphase_ended,
                                  .bears_winter = bears_winter};

const wg_variant wgi_ar_sieges = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "sieges",
    .summary =
        "A completely besieged garrison gets no replacements, and takes winter losses first.",
    .author = "Brandon Einhorn",
    .rules = "AR-E31 AR-E32 AR-E33",
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .hooks = &hooks,
};
