/* The functions of wargame/travelbattle.h that answer and act. */
#include "games/travelbattle/hooks/guards.h"

#define MAX_MODIFIERS 8 /* of one roll */

static tb_dice *dice_of(const wg_context *context, const char *rule, const char *reason)
{
    const bool is_sound =
        is_ours(context) &&
        wgi_require(context, context->access == WGI_READ && context->target != NULL,
                    "added to a roll when none was being weighed") &&
        wgi_require(context, rule != NULL && reason != NULL,
                    "added to a roll with no rule or reason");
    return is_sound ? context->target : NULL;
}

void wg_tb_modify(wg_context *context, int32_t amount, const char *rule, const char *reason)
{
    tb_dice *dice = dice_of(context, rule, reason);
    if (dice != NULL &&
        wgi_require(context, amount >= -6 && amount <= 6,
                    "gave a modifier that is not from -6 to 6") &&
        wgi_require(context, dice->modifiers.count < MAX_MODIFIERS,
                    "gave a roll more than 8 modifiers"))
        wgi_list_modifier(&dice->modifiers, rule, reason, amount);
}

void wg_tb_second_die(wg_context *context, const char *rule, const char *reason)
{
    tb_dice *dice = dice_of(context, rule, reason);
    if (dice != NULL)
        wgi_tb_second_die(dice, rule, reason);
}

/* The state, if a variant may now act on a piece on the field. */
static wg_state *in_battle(const wg_context *context, int32_t piece)
{
    wg_state *state = is_piece_number(context, piece) ? wgi_writable(context) : NULL;
    return state != NULL &&
                   wgi_require(context,
                               state->depth > 0 && !tb_is_during(state, WGI_STEP(TB_STEP_START)),
                               "moved or destroyed a piece during set-up") &&
                   wgi_require(context, tb_has(tb_on_field(state), piece),
                               "named a piece that is not on the field")
               ? state
               : NULL;
}

void wg_tb_place(wg_context *context, int32_t piece, int32_t cell)
{
    wg_state *state = in_battle(context, piece);
    if (state != NULL && wgi_is_cell(context, cell) &&
        wgi_require(context, wgi_tb_has_room(state, piece, cell),
                    "placed a piece where it has no room"))
        wgi_tb_relocate(state, piece, cell);
}

void wg_tb_destroy(wg_context *context, int32_t unit, const char *rules)
{
    wg_state *state = in_battle(context, unit);
    if (state != NULL &&
        wgi_require(context, tb_has(tb_units(state), unit), "destroyed a brigadier"))
        wgi_tb_destroy_for(context, unit, rules);
}

/* The state, if a variant may now give a side's brigade a unit of a kind. */
static wg_state *in_set_up(const wg_context *context, int32_t side, int32_t kind, int32_t brigade)
{
    wg_state *state = wgi_writable(context);
    if (state == NULL)
        return NULL;
    const bool may_change = tb_is_during(state, WGI_STEP(TB_STEP_START)) &&
                            wgi_find_step(state, WGI_STEP(TB_STEP_BRIGADES)) == NULL;
    const bool is_sound =
        wgi_require(context, may_change, "changed an army when it may not") &&
        wgi_is_index(context, "player", side, 2) &&
        wgi_is_index(context, "kind", kind, tb_tables_of(state)->kind_count) &&
        wgi_require(context, kind != TB_BRIGADIER_KIND, "made a brigadier") &&
        wgi_is_index(context, "brigade", brigade, WG_TB_MAX_BRIGADES + 1) &&
        wgi_require(context, brigade == TB_INDEPENDENT || tb_brigade(state, side, brigade) != 0,
                    "named a brigade that the side does not have");
    return is_sound ? state : NULL;
}

void wg_tb_refit(wg_context *context, int32_t unit, int32_t kind, int32_t brigade)
{
    wg_state *state =
        is_piece_number(context, unit) ? in_set_up(context, tb_side_of(unit), kind, brigade) : NULL;
    if (state == NULL)
        return;
    const tb_set units = tb_army(state, tb_side_of(unit));
    const int32_t old = tb_brigade_of(state, unit);
    if (wgi_require(context, tb_has(units, unit), "refitted what is not a unit") &&
        wgi_require(context,
                    old == brigade || old == TB_INDEPENDENT ||
                        tb_are_several(tb_brigade(state, tb_side_of(unit), old) & units),
                    "left a brigade with no unit")) {
        wgi_tb_remove_from_play(state, unit);
        wgi_tb_enlist(state, unit, kind, brigade);
    }
}

int32_t wg_tb_enlist(wg_context *context, int32_t player, int32_t kind, int32_t brigade)
{
    wg_state *state = is_ours(context) ? in_set_up(context, player, kind, brigade) : NULL;
    const int32_t unit = state != NULL ? wgi_tb_free_number(state, player) : WG_TB_NONE;
    if (unit != WG_TB_NONE)
        wgi_tb_enlist(state, unit, kind, brigade);
    return unit;
}
