/* The hints that go with legal actions. */
#include "games/battle-cry/labels.h"

#include "games/battle-cry/rules/rules.h"
#include "games/battle-cry/view/view.h"

static void describe_orders(const bc_card *card, wgi_writer *out)
{
    static const char *const numbers[] = {"", "one", "two", "three"};
    static const char *const places[] = {"on your left",
                                         "in the centre",
                                         "on your right",
                                         "(one in each section)",
                                         "in a section of your choice",
                                         "anywhere"};
    const bool is_plural = card->orders > 1 && card->orders < BC_COMMAND;
    wgi_write(out, "order");
    if (card->orders == BC_ALL_ORDERS)
        wgi_write_word(out, "every");
    else if (card->orders == BC_COMMAND)
        wgi_write(out, ", for each card that you hold, one");
    else if (card->orders < WGI_COUNT(numbers))
        wgi_write_word(out, numbers[card->orders]);
    else
        wgi_writef(out, " %d", card->orders);
    if (card->arm != BC_ANY_ARM)
        wgi_write_word(out, wgi_bc_arm_names[card->arm]);
    wgi_writef(out, " %s%s %s", card->orders_generals ? "piece" : "unit", is_plural ? "s" : "",
               places[card->section]);
}

void wgi_bc_explain_card(const bc_tables *tables, int32_t index, wgi_writer *out)
{
    static const char *const others[WG_BC_CARDS] = {
        [WG_BC_COORDINATED_ATTACK] = "order one piece in each section",
        [WG_BC_ALL_OUT_OFFENSIVE] = "order every piece",
        [WG_BC_BOMBARD] = "each battery fires twice, or moves up to 3 hexes",
        [WG_BC_CALL_FOR_REINFORCEMENTS] = "roll for a new unit on your home row",
        [WG_BC_CONSTRUCT_FIELDWORKS] = "dig in up to three units",
        [WG_BC_COUNTER_ATTACK] = "copy the enemy's last card, on the same part of the board",
        [WG_BC_FIRE_AND_HOLD_POSITION] = "every unit in one section battles without moving",
        [WG_BC_FORCED_MARCH] = "the infantry of one section moves up to 2 hexes and battles",
        [WG_BC_HIT_AND_RUN] = "all cavalry moves, battles and moves again",
        [WG_BC_LEADERSHIP] = "order every general and his unit; all but guns roll 1 more die",
        [WG_BC_RALLY] = "restore one unit to full strength",
        [WG_BC_SHARP_SHOOTER] = "roll one die at an enemy general: sabers eliminate him",
        [WG_BC_SHORT_OF_SUPPLIES] = "send a unit of either side back to its home row"};
    const bc_card *card = &tables->cards[index];
    if (card->hint != NULL)
        wgi_write(out, card->hint);
    else if (card->rule == NULL && !bc_is_section_card(card))
        wgi_write(out, others[index]);
    else if (card->step == BC_STEP_ORDER)
        describe_orders(card, out);
    else
        wgi_write(out, "it gives no orders");
}

void wgi_bc_label_card(const wg_state *state, const wgi_step *step, wg_action action,
                       wgi_note *note)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t effect = bc_effect_of(state, action - BC_FIRST_CARD);
    if (effect == BC_NONE) {
        wgi_write(&note->hint, "there is nothing to copy");
        return;
    }
    const bc_card *card = &tables->cards[effect];
    if (effect != action - BC_FIRST_CARD) {
        wgi_write(&note->hint, "as ");
        wgi_bc_write_card(tables, effect, &note->hint);
        wgi_write(&note->hint, ": ");
    }
    wgi_bc_explain_card(tables, effect, &note->hint);
    if (card->hint == NULL && bc_is_section_card(card) && card->section != BC_CENTRE)
        wgi_writef(&note->hint, " (%s)",
                   wgi_bc_section_names[bc_section_for(tables, step->player, card->section)]);
}

void wgi_bc_label_section(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    if (action == WGI_DONE)
        return;
    const int32_t section =
        bc_section_for(bc_tables_of(state), step->player, action - BC_CHOOSE_SECTION);
    if (section != BC_CENTRE)
        wgi_write(&note->hint, wgi_bc_section_names[section]);
}

/* Describes the piece that an action picks. */
void wgi_bc_label_piece(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_note *note)
{
    if (note->cell == WGI_NO_CELL)
        return;
    const int32_t picked = bc_piece_of(state, action);
    const bc_piece *piece =
        &bc_pieces(state)[picked != BC_NONE ? picked : bc_defender_at(state, note->cell)];
    if (piece->side != step->player)
        wgi_write(&note->hint, "enemy");
    if (bc_is_general(piece)) {
        wgi_write_word(&note->hint, bc_unit_at(state, piece->cell) != BC_NONE ? "attached general"
                                                                              : "lone general");
        return;
    }
    wgi_write_word(&note->hint, "");
    wgi_bc_write_kind(bc_kind_name(bc_tables_of(state), piece), &note->hint);
    wgi_writef(&note->hint, " %d/%d%s", piece->figures, piece->full,
               bc_is_led(state, piece) ? " with a general" : "");
}

void wgi_bc_label_arrival(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    (void)step;
    (void)action;
    if (note->cell != WGI_NO_CELL)
        wgi_write(&note->hint, bc_terrain_words(bc_tables_of(state), note->cell));
}

void wgi_bc_label_sides(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_note *note)
{
    const int32_t side = action - bc_tables_of(state)->first_direction_action;
    note->cell = step->args[COVER_HEX];
    wgi_writef(&note->hint, "the sides %s and %s", wgi_compass_point(state->rules, side),
               wgi_compass_point(state->rules, (side + 1) % BC_SIDES));
}

void wgi_bc_label_destination(const wg_state *state, const wgi_step *step, wg_action action,
                              wgi_note *note)
{
    (void)action;
    const bc_tables *tables = bc_tables_of(state);
    const bool stays = note->cell == bc_pieces(state)[step->args[DESTINATION_PIECE]].cell;
    wgi_write(&note->hint, bc_terrain_words(tables, note->cell));
    if (!stays && bc_defender_at(state, note->cell) != BC_NONE)
        wgi_write(&note->hint, ", and join");
}

void wgi_bc_label_target(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    wgi_bc_label_piece(state, step, action, note);
    const int32_t dice = wgi_bc_count_dice(state, step->args[TARGET_ATTACKER], note->cell);
    wgi_writef(&note->hint, ": %d %s", (int)dice, dice == 1 ? "die" : "dice");
}

void wgi_bc_label_retreat(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    (void)step;
    (void)action;
    wgi_write(&note->hint, bc_terrain_words(bc_tables_of(state), note->cell));
}
