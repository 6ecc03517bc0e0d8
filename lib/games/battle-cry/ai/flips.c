/* Battle Cry from the north edge, and in a mirror. */
#include "core/state/fields.h"
#include "games/battle-cry/ai/ai.h"

static int32_t value_for(const wg_state *state, const char *name, int32_t piece, int32_t if_off)
{
    const wgi_field *field = wgi_find_field(state->rules, name);
    return field != NULL ? wgi_field_get(state, field, piece) : if_off;
}

/* From the pick of a unit that its facing binds, until it has chosen its next facing. */
static bool is_turning(const wg_state *state)
{
    if (state->depth == 0)
        return false;
    const wgi_step *step = wgi_top(state);
    const wgi_variant_step *own = wgi_top_entry(state)->own;
    if (own != NULL)
        return wgi_same_name(own->variant->def.name, "facing");
    return step->kind == BC_STEP_DESTINATION &&
           value_for(state, "facing", step->args[DESTINATION_PIECE], WG_BC_NONE) != WG_BC_NONE &&
           value_for(state, "shaken", step->args[DESTINATION_PIECE], 0) == 0;
}

const wgi_meaning wgi_bc_meanings[] = {
    {NULL, "facing", WGI_FIELD, WG_ACTION_DIRECTION, .column = "directions"},
    {"facing", "first-facing", WGI_FIELD, WG_ACTION_DIRECTION, .is_in_use = is_turning},
    {"officer-initiative", "officer", WGI_FIELD, .kind = WG_ACTION_PIECE},
    {"officer-initiative", "lead", .kind = WG_ACTION_UNUSED}, /* the card in effect */
    {"edition-2010", "scouted", WGI_FIELD, .kind = WG_ACTION_CARD},
};

int32_t wgi_bc_north_player(const wg_rules *rules)
{
    return 1 - ((const bc_tables *)rules->tables)->south;
}

static int32_t mirrored_card(const bc_tables *tables, int32_t card)
{
    return bc_is_section_card(&tables->cards[card]) ? tables->cards[card].mirror : card;
}

wg_action wgi_bc_flip_action(const wg_rules *rules, const wgi_flip *flip, wg_action action)
{
    const bc_tables *tables = rules->tables;
    const bool is_mirror = flip->kind == WGI_MIRRORED;

    /* BC-65: a marker is named by the first of its sides clockwise, and a mirror makes it the last.
     */
    const int32_t side = action - tables->first_direction_action;
    if (wgi_below(side, BC_SIDES))
        return tables->first_direction_action + flip->directions[(side + is_mirror) % BC_SIDES];

    /* BC-7: left and right are a player's own, so only a mirror swaps them. */
    if (is_mirror && wgi_below(action - BC_CHOOSE_SECTION, BC_SECTIONS))
        return BC_CHOOSE_SECTION + BC_RIGHT - (action - BC_CHOOSE_SECTION);
    if (is_mirror && wgi_below(action - BC_FIRST_CARD, tables->card_count))
        return BC_FIRST_CARD + mirrored_card(tables, action - BC_FIRST_CARD);
    return action;
}

/*
 * Facings have no mirror. On the middle line both sides face to their own right by default
 * (BC-S12), and a side's action would have one image as a facing and another as a marker.
 */
bool wgi_bc_can_mirror(const wg_rules *rules)
{
    const bc_tables *tables = rules->tables;
    for (int32_t at = 0; at < tables->card_count; at++) {
        const bc_card *card = &tables->cards[at];
        const bc_card *other = &tables->cards[mirrored_card(tables, at)];
        if (card->orders != other->orders || card->arm != other->arm ||
            card->orders_generals != other->orders_generals)
            return false;
    }
    return wgi_find_field(rules, "facing") == NULL;
}
