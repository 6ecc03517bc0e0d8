/* The effects that a variant can cause: when each is possible, and the rules that carry it out. */
#include "games/travelbattle/rules/rules.h"

#define ITS_SUBJECT (WGI_ITS_PLAYER | WGI_ITS_PIECE | WGI_ITS_CELL)
#define ITS_ATTACK (ITS_SUBJECT | WGI_ITS_TO | WGI_ITS_KIND | WGI_ITS_AMOUNT | WGI_ITS_RESULT)

/* Until set-up is over, armies change only by wg_tb_refit and wg_tb_enlist. */
static bool is_battle_on(const wg_state *state)
{
    return state->depth > 0 && !tb_is_during(state, WGI_STEP(TB_STEP_START));
}

static bool is_among(const wg_state *state, const wg_effect *effect, tb_set pieces)
{
    return is_battle_on(state) && tb_has(pieces, effect->piece);
}

/* ---- Attacks -------------------------------------------------------------------------------- */

static bool is_shot(const wg_state *state, const wg_effect *attack)
{
    return tb_has(tb_arm(state, WG_TB_ARTILLERY), attack->piece) &&
           tb_at(state, wgi_tb_targets_at_will(state, attack->piece), attack->to) != 0;
}

/* The units of the two cells, less any that variants keep out of contact. */
static tb_set fighters_in(const wg_state *state, const wg_effect *attack)
{
    const int32_t active = tb_position_of(state)->active;
    const tb_set enemies = tb_units(state) & tb_enemies_of(state, attack->piece);
    const tb_set units = tb_stack_of(state, attack->piece) | tb_at(state, enemies, attack->to);
    const tb_set waiting = units & ~tb_side(active);
    tb_set fight = 0;
    TB_EACH_PIECE (unit, units & tb_side(active)) {
        const tb_set met = wgi_tb_hook_contacts(state, unit, waiting);
        fight |= met != 0 ? tb_only(unit) | met : 0;
    }
    return fight;
}

static bool can_attack(const wg_state *state, const wg_effect *attack)
{
    if (!is_among(state, attack, tb_units(state)) || wgi_find_step(state, TB_ATTACK_STEPS) != NULL)
        return false;
    return is_shot(state, attack) ||
           (tb_distance(state, tb_cell_of(state, attack->piece), attack->to) == 1 &&
            tb_has(fighters_in(state, attack), attack->piece));
}

static void cause_attack(wg_state *state, const wg_effect *attack)
{
    const int32_t piece = attack->piece;
    const int32_t from = tb_cell_of(state, piece);
    const tb_set fight = is_shot(state, attack) ? 0 : fighters_in(state, attack);
    wgi_tb_note_attack(state, TB_CAUSED, piece, from, attack->to);
    if (fight != 0) {
        (void)wgi_tb_begin_fight(state, fight, piece, attack->to, attack->rule);
    } else if (tb_declare(state, WG_TB_SHOT, piece, attack->to, attack->rule)) {
        WGI_EVENT(state, "aimed", attack->rule, "The {side} {kind} at {from} takes aim at {to}.",
                  TB_PIECE_VALUES(state, piece), WG_CELL("from", from), WG_CELL("to", attack->to));
        wgi_push(state, TB_STEP_TO_HIT, tb_side_of(piece), piece, attack->to, 0);
    }
}

static bool fits_its_roll(const wg_state *state, const wg_effect *original,
                          const wg_effect *amended)
{
    (void)state;
    if (original->kind == WG_TB_SHOT)
        return amended->result <= WG_TB_DESTROYED;
    return (amended->result < WG_TB_FAILED) == (original->kind == WG_TB_FIGHT);
}

/* ---- Leaving the field, and coming onto it -------------------------------------------------- */

static bool can_lose(const wg_state *state, const wg_effect *loss)
{
    return is_among(state, loss, tb_army(state, tb_side_of(loss->piece)));
}

static void cause_loss(wg_state *state, const wg_effect *loss)
{
    wgi_tb_destroy(state, tb_only(loss->piece), loss->rule);
}

static bool can_remove(const wg_state *state, const wg_effect *removal)
{
    return is_among(state, removal, tb_position_of(state)->in_play);
}

static void cause_removal(wg_state *state, const wg_effect *removal)
{
    WGI_EVENT(state, "removed", removal->rule, "The {side} {kind} at {cell} leaves the battle.",
              TB_PIECE_VALUES(state, removal->piece),
              WG_CELL("cell", tb_cell_of(state, removal->piece)));
    wgi_tb_remove(state, removal->piece, removal->rule);
}

static bool can_restore(const wg_state *state, const wg_effect *restoration)
{
    return is_among(state, restoration, tb_marked(state, WG_TB_RETREATING)) &&
           wgi_tb_has_room(state, restoration->piece, restoration->to);
}

static void cause_restoration(wg_state *state, const wg_effect *restoration)
{
    wgi_tb_return(state, restoration->piece, restoration->to, restoration->rule);
}

/* A number that is free, and that nothing pending still uses for a piece that has left play. */
static int32_t fresh_number(const wg_state *state, int32_t side)
{
    const tb_position *position = tb_position_of(state);
    tb_set unused = tb_side(side) & ~position->in_play;
    if (position->attack.origin != TB_NOT_NOTED)
        unused &= ~tb_only(position->attack.piece);
    WGI_EACH_STEP (step, state)
        if (wgi_is_games_step(state, step) && tb_has_piece(state, step))
            unused &= ~tb_only(step->args[TB_ARG_PIECE]);
    return unused != 0 ? tb_first(unused) : WG_TB_NONE;
}

/* A unit joins a brigade that stands, or none. A brigadier takes over one that has lost its own. */
static bool may_join(const wg_state *state, int32_t side, int32_t kind, int32_t brigade)
{
    if (brigade == TB_INDEPENDENT || brigade > WG_TB_MAX_BRIGADES)
        return brigade == TB_INDEPENDENT && kind != TB_BRIGADIER_KIND;
    const tb_set members = tb_brigade(state, side, brigade);
    return members != 0 &&
           (kind != TB_BRIGADIER_KIND || (members & tb_arm(state, WG_TB_BRIGADIER)) == 0);
}

static bool can_arrive(const wg_state *state, const wg_effect *arrival)
{
    if (!is_battle_on(state))
        return false;
    const tb_map *map = tb_map_of(state);
    const bool enters_woods = tb_tables_of(state)->kinds[arrival->kind].enters_woods;
    const wgi_area empty = tb_empty_among(state, enters_woods ? &map->all : &map->unwooded);
    return wgi_area_has(&empty, arrival->cell) &&
           fresh_number(state, arrival->player) != WG_TB_NONE &&
           may_join(state, arrival->player, arrival->kind, arrival->units);
}

static void cause_arrival(wg_state *state, const wg_effect *arrival)
{
    const int32_t piece = fresh_number(state, arrival->player);
    wgi_tb_enlist(state, piece, arrival->kind, arrival->units);
    wgi_tb_deploy(state, piece, arrival->cell, arrival->rule);
}

/* ---- Moves and retreats --------------------------------------------------------------------- */

static bool can_move(const wg_state *state, const wg_effect *move)
{
    if (!is_among(state, move, tb_on_field(state)))
        return false;
    const tb_set there = tb_at(state, tb_on_field(state), move->to);
    const tb_set yielding = tb_enemies_of(state, move->piece) & tb_arm(state, WG_TB_BRIGADIER);
    return wgi_tb_has_room(state, move->piece, move->to) ||
           (there != 0 && (there & ~yielding) == 0 && tb_has(tb_units(state), move->piece) &&
            wgi_area_has(tb_terrain_for(state, move->piece), move->to));
}

static void cause_move(wg_state *state, const wg_effect *move)
{
    (void)wgi_tb_move(state, move->piece, move->to, move->rule);
}

static bool still_has_room(const wg_state *state, const wg_effect *original,
                           const wg_effect *amended)
{
    if (amended->cell != original->cell)
        return wgi_tb_has_room(state, amended->piece, amended->cell);
    return amended->to == original->to || wgi_tb_has_room(state, amended->piece, amended->to);
}

static bool can_retreat(const wg_state *state, const wg_effect *retreat)
{
    return retreat->amount > 0 && is_among(state, retreat, tb_units(state));
}

static void cause_retreat(wg_state *state, const wg_effect *retreat)
{
    wgi_tb_hear_retreat(state, tb_only(retreat->piece), retreat->amount, retreat->rule);
}

/* ---- Marks and the score -------------------------------------------------------------------- */

static int32_t count_marks(const wg_state *state)
{
    (void)state;
    return WG_TB_FIRED + 1;
}

static tb_set able_to_gain(const wg_state *state, int32_t mark)
{
    wgi_options pieces = {.open = tb_on_field(state) & wgi_tb_bearers_of(state, mark)};
    if (mark == WG_TB_SQUARE)
        wgi_tb_keep_able_to_form(state, &pieces);
    return pieces.open & ~tb_marked(state, mark);
}

static bool can_mark(const wg_state *state, const wg_effect *mark)
{
    return mark->amount != 0 && is_among(state, mark,
                                         mark->amount > 0 ? able_to_gain(state, mark->kind)
                                                          : tb_marked(state, mark->kind));
}

static void cause_mark(wg_state *state, const wg_effect *mark)
{
    if (mark->kind == WG_TB_SQUARE) {
        wgi_tb_change_square(state, mark->piece, mark->rule);
        return;
    }
    const tb_set piece =
        tb_marking(state, tb_only(mark->piece), mark->kind, mark->amount, mark->rule);
    if (piece == 0)
        return;
    tb_set *marked = tb_position_of(state)->marked;
    marked[mark->kind] ^= piece;
    marked[WG_TB_SQUARE] &= ~marked[WG_TB_TURNED];
    WGI_EVENT(state, mark->amount > 0 ? "marked" : "unmarked", mark->rule,
              mark->amount > 0 ? "The {side} {kind} at {cell} is marked {mark}."
                               : "The {side} {kind} at {cell} is no longer marked {mark}.",
              TB_PIECE_VALUES(state, mark->piece), WG_CELL("cell", tb_cell_of(state, mark->piece)),
              WG_TEXT("mark", wgi_tb_mark_names[mark->kind]));
}

static bool can_score(const wg_state *state, const wg_effect *score)
{
    return score->amount > 0 ||
           (score->amount < 0 && tb_position_of(state)->broken[1 - score->player] > 0);
}

static void cause_score(wg_state *state, const wg_effect *score)
{
    if (wgi_tb_score(state, score->player, score->amount, score->rule))
        WGI_EVENT(state, "scored", score->rule, "The {side} side's score is now {score}.",
                  WG_SIDE("side", score->player),
                  WG_NUMBER("score", tb_position_of(state)->broken[1 - score->player]));
}

static int32_t count_kinds(const wg_state *state)
{
    return tb_tables_of(state)->kind_count;
}

const wgi_effect_kind wgi_tb_effects[WGI_EFFECT_TYPES] = {
    [WG_EFFECT_ATTACK] = {.heard = ITS_ATTACK,
                          .amendable = WGI_ITS_AMOUNT,
                          .needed = WGI_ITS_PIECE | WGI_ITS_TO,
                          .most_amount = 1,
                          .is_possible = can_attack,
                          .cause = cause_attack},
    [WG_EFFECT_RESULT] = {.heard = ITS_ATTACK,
                          .amendable = WGI_ITS_RESULT,
                          .result_count = TB_ALL_RESULTS,
                          .may_become = fits_its_roll},
    [WG_EFFECT_LOSS] = {.heard = ITS_SUBJECT | WGI_ITS_AMOUNT,
                        .amendable = WGI_ITS_AMOUNT,
                        .needed = WGI_ITS_PIECE,
                        .most_amount = 1,
                        .is_possible = can_lose,
                        .cause = cause_loss},
    [WG_EFFECT_RESTORATION] = {.heard = ITS_SUBJECT | WGI_ITS_TO,
                               .amendable = WGI_ITS_TO,
                               .needed = WGI_ITS_PIECE | WGI_ITS_TO,
                               .is_possible = can_restore,
                               .cause = cause_restoration,
                               .may_become = still_has_room},
    [WG_EFFECT_RETREAT] = {.heard = ITS_SUBJECT | WGI_ITS_TO | WGI_ITS_AMOUNT,
                           .amendable = WGI_ITS_TO | WGI_ITS_AMOUNT,
                           .needed = WGI_ITS_PIECE | WGI_ITS_AMOUNT,
                           .optional = WGI_ITS_TO,
                           .most_amount = WG_TB_RETREAT,
                           .is_possible = can_retreat,
                           .cause = cause_retreat},
    [WG_EFFECT_MOVE] = {.heard = ITS_SUBJECT | WGI_ITS_TO | WGI_ITS_AMOUNT,
                        .amendable = WGI_ITS_TO | WGI_ITS_AMOUNT,
                        .needed = WGI_ITS_PIECE | WGI_ITS_TO,
                        .most_amount = 1,
                        .is_possible = can_move,
                        .cause = cause_move,
                        .may_become = still_has_room},
    [WG_EFFECT_MARK] = {.heard = ITS_SUBJECT | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                        .amendable = WGI_ITS_AMOUNT,
                        .needed = WGI_ITS_PIECE | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                        .least_amount = -1,
                        .most_amount = 1,
                        .kind_count = count_marks,
                        .is_possible = can_mark,
                        .cause = cause_mark},
    [WG_EFFECT_ARRIVAL] = {.heard = ITS_SUBJECT | WGI_ITS_UNITS | WGI_ITS_KIND,
                           .amendable = WGI_ITS_CELL,
                           .needed = WGI_ITS_PLAYER | WGI_ITS_UNITS | WGI_ITS_CELL | WGI_ITS_KIND,
                           .kind_count = count_kinds,
                           .is_possible = can_arrive,
                           .cause = cause_arrival,
                           .may_become = still_has_room},
    [WG_EFFECT_REMOVAL] = {.heard = ITS_SUBJECT | WGI_ITS_UNITS | WGI_ITS_KIND,
                           .needed = WGI_ITS_PIECE,
                           .is_possible = can_remove,
                           .cause = cause_removal},
    [WG_EFFECT_SCORE] = {.heard = WGI_ITS_PLAYER | WGI_ITS_AMOUNT,
                         .amendable = WGI_ITS_AMOUNT,
                         .needed = WGI_ITS_PLAYER | WGI_ITS_AMOUNT,
                         .least_amount = -TB_MAX_SCORE,
                         .most_amount = TB_MAX_SCORE,
                         .is_possible = can_score,
                         .cause = cause_score},
};
