/*
 * Inverted counters and decoys. AR-99: all else is public, but for a card until both are chosen.
 *
 * All that the British know of a concealed stack is its sign. Views show the sign, and resampling
 * deals a new stack from it.
 */
#include "games/1776/rules/rules.h"

bool wgi_ar_is_unseen(const wg_state *state, int32_t side, int32_t cell)
{
    return ar_has_secrets(state, side) &&
           (cell < 0 || !(ar_has_sp(state, WG_AR_BRITISH, cell) || ar_is_battle_at(state, cell)));
}

/* AR-71. The British groups of a hex come first, and then the American's outside the fort. */
bool wgi_ar_is_concealed(const wg_state *state, int32_t cell)
{
    if (!ar_tables_of(state)->conceals || (cell >= 0 && !ar_holds(state, WG_AR_AMERICAN, cell)))
        return false;
    AR_EACH_IN (group, state, cell) {
        if (group->side == WG_AR_AMERICAN)
            return group->posture != AR_FORT && !ar_is_battle_at(state, cell);
        if (ar_kind_passes(group->kind, WG_AR_SP))
            return false;
    }
    return false;
}

/* Whether the British are told if the American has a supply source in a hex. */
bool wgi_ar_shows_supply(const wg_state *state, int32_t cell)
{
    return ar_has_sp(state, WG_AR_BRITISH, cell) && ar_has_sp(state, WG_AR_AMERICAN, cell);
}

int32_t wgi_ar_audience(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_ar_is_unseen(state, side, cell) ? WGI_SEEN_BY(side) : WG_SEEN_BY_ALL;
}

static wg_ar_sign narrowed(const wg_state *state, int32_t cell, int32_t sp, wg_ar_sign sign)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_ar_hooks, sign) {
        wg_ar_sign given = sign;
        WGI_CALL_HOOK(context, wg_ar_hooks, sign, AR_SUBJECT(.cell = cell, .count = sp), &given);
        const int32_t in_field = wgi_ar_count(state, cell, AR_STACK | WG_AR_SP | WG_AR_IN_FIELD);
        if (given.fewest > sp || given.most < sp || given.fewest_in_field > in_field) {
            wgi_variant_fault(&context, "told the British something untrue of a stack");
            break;
        }
        sign.fewest = wgi_max(sign.fewest, given.fewest);
        sign.most = wgi_min(sign.most, given.most);
        sign.fewest_in_field = wgi_max(sign.fewest_in_field, given.fewest_in_field);
        sign.name = given.name;
    }
    return sign;
}

wg_ar_sign wgi_ar_sign(const wg_state *state, int32_t cell)
{
    wg_ar_sign sign = {.size = sizeof sign, .most = WG_AR_MAX_UNITS};
    const int32_t sighting = ar_sightings(state)[cell];
    if (sighting != 0)
        sign.fewest = sign.most = sighting - 1;

    /* Any SP would have taken these (AR-63, AR-66). */
    if (ar_holds(state, WG_AR_BRITISH, cell) || ar_has_fort(state, WG_AR_BRITISH, cell))
        sign.most = 0;
    const wgi_step *top = state->depth > 0 ? wgi_top(state) : NULL;
    if (top != NULL && top->kind == AR_STEP_MARCH_ROLL && top->args[0] == cell)
        sign.fewest_in_field = ar_any(state, cell, AR_STACK | WG_AR_SP | WG_AR_IN_FIELD);

    if (AR_HOOKED(state, sign))
        sign = narrowed(state, cell, wgi_ar_count(state, cell, AR_STACK | WG_AR_SP), sign);
    const bool is_entrenched = ar_any(state, cell, AR_STACK | WG_AR_ENTRENCHED);
    sign.fewest = wgi_max(sign.fewest, sign.fewest_in_field + is_entrenched);
    return sign;
}

void wgi_ar_report_unseen(const wg_state *state, const char *type, const char *rules, int32_t from,
                          int32_t filter, int32_t to)
{
    const wg_ar_sign unknown = {.size = sizeof unknown, .most = WG_AR_MAX_UNITS};
    const char *name =
        narrowed(state, WG_AR_NONE, wgi_ar_count(state, from, filter | WG_AR_SP), unknown).name;
    const char *named = from >= 0 ? "A force of class {class} goes from {from} to {to}."
                                  : "A force of class {class} lands at {to}.";
    const char *unnamed = from >= 0 ? "A concealed force goes from {from} to {to}."
                                    : "A concealed force lands at {to}.";
    const wg_value values[] = {WG_SIDE("side", WG_AR_AMERICAN), WG_CELL("from", from),
                               WG_CELL("to", to), WG_TEXT("class", name)};
    wgi_emit(state, WGI_SEEN_BY_OTHERS(WG_AR_AMERICAN), type, rules, name != NULL ? named : unnamed,
             values, WGI_COUNT(values) - (name == NULL));
}

/* The British have just lost sight of the hex, or have been shown it. */
void wgi_ar_sight(wg_state *state, int32_t cell)
{
    if (!wgi_ar_is_concealed(state, cell))
        return;
    const int32_t sp = wgi_ar_count(state, cell, AR_STACK | WG_AR_SP);
    ar_sightings(state)[cell] = (uint8_t)(sp < UINT8_MAX ? sp + 1 : 0);
}

void wgi_ar_forget(wg_state *state, int32_t cell)
{
    ar_sightings(state)[cell] = 0;
    AR_TELL(state, stack_forgotten, .cell = cell);
}

/* For when any stack may change unseen. */
void wgi_ar_forget_all(wg_state *state)
{
    AR_EACH_HEX (cell, state, AR_STACK)
        wgi_ar_forget(state, cell);
}

void wgi_ar_remove_decoys(wg_state *state, int32_t cell)
{
    const int32_t count = wgi_ar_remove(state, cell, WG_AR_ONLY(WG_AR_DEC));
    if (count > 0)
        WGI_EVENT(state, "decoys-removed", "AR-73", "Decoys removed at {cell}: {count}.",
                  WG_CELL("cell", cell), WG_NUMBER("count", count));
}

int32_t wgi_ar_decoys_left(const wg_state *state)
{
    const ar_tables *tables = ar_tables_of(state);
    return tables->conceals
               ? wgi_max(0, tables->decoys - ar_count_all(state, WG_AR_ONLY(WG_AR_DEC)))
               : 0;
}

bool wgi_ar_is_secret_phase(const wg_state *state)
{
    const wgi_step *phase = &state->steps[0];
    if (!ar_tables_of(state)->conceals || state->depth == 0)
        return false;
    if (phase->kind == AR_STEP_SET_UP || phase->kind == AR_STEP_INTERPHASE)
        return true;
    return phase->player == WG_AR_AMERICAN && phase->kind != AR_STEP_FLEET &&
           phase->kind != AR_STEP_COMBAT;
}

bool wgi_ar_is_veiled(const wg_state *state)
{
    return state->player == WG_AR_AMERICAN && wgi_ar_is_secret_phase(state);
}
