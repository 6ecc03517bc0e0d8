/* The functions of wargame/travelbattle.h. A guard that fails names the variant at fault. */
#include "games/travelbattle/rules/rules.h"
#include "kit/guards.h"

#define MAX_MODIFIERS 8 /* of one roll */

static bool is_ours(const wg_context *context)
{
    return wgi_is_in_game(context, &wgi_travelbattle, "TravelBattle");
}

static bool is_piece_number(const wg_context *context, int32_t piece)
{
    return is_ours(context) && wgi_is_index(context, "piece", piece, WG_TB_MAX_PIECES);
}

int32_t wg_tb_game(wg_context *context, int32_t what)
{
    if (!is_ours(context) || !wgi_is_index(context, "question", what, WG_TB_ACTIVE + 1))
        return 0;
    const tb_position *position = tb_position_of(context->state);
    return what == WG_TB_TURN ? position->turn : position->active;
}

int32_t wg_tb_piece(wg_context *context, int32_t piece, int32_t what)
{
    if (!is_piece_number(context, piece) ||
        !wgi_is_index(context, "question", what, WG_TB_CELL + 1) ||
        !tb_has(tb_position_of(context->state)->in_play, piece))
        return WG_TB_NONE;
    const wg_state *state = context->state;
    switch (what) {
    case WG_TB_SIDE:
        return tb_side_of(piece);
    case WG_TB_ARM:
        return tb_kind_of(state, piece)->arm;
    case WG_TB_KIND:
        return tb_position_of(state)->pieces[piece].kind;
    case WG_TB_BRIGADE:
        return tb_brigade_of(state, piece);
    default:
        return tb_has(tb_on_field(state), piece) ? tb_cell_of(state, piece) : WG_TB_NONE;
    }
}

static tb_set of_kind(const wg_state *state, int32_t kind)
{
    tb_set found = 0;
    TB_EACH_PIECE (piece, tb_arm(state, tb_tables_of(state)->kinds[kind].arm))
        if (tb_position_of(state)->pieces[piece].kind == kind)
            found |= tb_only(piece);
    return found;
}

static tb_set around(const wg_context *context, int32_t what, int32_t cell)
{
    if (cell == WG_TB_NONE || !wgi_is_cell(context, cell))
        return 0;
    const wg_state *state = context->state;
    const tb_set there = tb_at(state, tb_on_field(state), cell);
    return what == WG_TB_CELL ? there : tb_within(state, tb_on_field(state) & ~there, cell, 1);
}

uint64_t wg_tb_pieces(wg_context *context, int32_t what, int32_t which)
{
    if (!is_ours(context) || !wgi_is_index(context, "question", what, WG_TB_MARK + 1))
        return 0;
    const wg_state *state = context->state;
    const tb_position *position = tb_position_of(state);
    switch (what) {
    case WG_TB_SIDE:
        return wgi_is_index(context, "player", which, 2) ? position->in_play & tb_side(which) : 0;
    case WG_TB_ARM:
        return wgi_is_index(context, "arm", which, TB_ARMS) ? position->of_arm[which] : 0;
    case WG_TB_KIND:
        return wgi_is_index(context, "kind", which, tb_tables_of(state)->kind_count)
                   ? of_kind(state, which)
                   : 0;
    case WG_TB_BRIGADE:
        return wgi_is_index(context, "brigade", which, WG_TB_MAX_BRIGADES + 1)
                   ? position->of_brigade[which]
                   : 0;
    case WG_TB_MARK:
        return wgi_is_index(context, "mark", which, TB_MARKS) ? position->marked[which] : 0;
    default:
        return around(context, what, which);
    }
}

int32_t wg_tb_next(uint64_t pieces, int32_t from)
{
    return wgi_cells_next(&pieces, 1, wgi_max(from, 0));
}

int32_t wg_tb_terrain_at(wg_context *context, int32_t cell)
{
    return is_ours(context) && wgi_is_cell(context, cell) ? wgi_tb_terrain_at(context->state, cell)
                                                          : WG_TB_OPEN;
}

int32_t wg_tb_kind_named(wg_context *context, const char *name)
{
    if (!is_ours(context) || name == NULL)
        return WG_TB_NONE;
    const tb_tables *tables = tb_tables_of(context->state);
    return wgi_find_name(name, tables->kind_names, tables->kind_count);
}

int32_t wg_tb_has_room(wg_context *context, int32_t piece, int32_t cell)
{
    return is_piece_number(context, piece) &&
           tb_has(tb_position_of(context->state)->in_play, piece) && cell != WG_TB_NONE &&
           wgi_is_cell(context, cell) && wgi_tb_has_room(context->state, piece, cell);
}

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
        wgi_tb_destroy(state, tb_only(unit), rules);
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
