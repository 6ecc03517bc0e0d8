/* Battle (BC-44 to BC-49): which unit may attack, whom, and with how many dice. */
#include "games/battle-cry/rules/rules.h"

#define MOST_MODIFIERS 33 /* that the event of an attack lists */

/*
 * Gives back one term of an attack's dice. Plain play wants only their sum, and passes no `list`;
 * events, queries and variants need each term with its rule, and it is then added to the list.
 */
static inline int32_t term(wgi_modifiers *list, const char *rule, const char *reason,
                           int32_t amount)
{
    if (list != NULL)
        wgi_modify(list, rule, reason, amount);
    return amount;
}

/*
 * BC-49, in the order of BC-X14. The target is in range. BC-11: lost figures do not count. Without
 * a list, `attack` needs only its attacker and its hexes.
 */
static WGI_INLINE int32_t add_up_dice(const wg_state *state, const wg_bc_attack *attack,
                                      wgi_modifiers *list)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *attacker = &bc_pieces(state)[attack->attacker];
    const bc_kind *kind = &tables->kinds[attacker->kind];
    const int32_t from = attack->from;
    const int32_t to = attack->to;
    const bc_terrain *ground = bc_terrain_of(tables, from);

    /* BC-46: the base dice depend on distance. */
    int32_t total = term(list, kind->dice_rule, "at this range",
                         kind->dice[ground->is_hill][bc_distance(tables, from, to)]);
    if (list != NULL && WGI_HOOKED(state, wg_bc_hooks, base_dice))
        wgi_bc_ask_base_dice(state, attack, list);

    /* BC-47, BC-48: however he came there, a general adds a die, except to artillery. */
    if (kind->arm != WG_BC_ARTILLERY && bc_is_led(state, attacker)) {
        total += term(list, "BC-47", "general", tables->general_dice);
        if (bc_position_of(state)->card == WG_BC_LEADERSHIP &&
            bc_is_marked(attacker, WG_BC_ORDERED))
            total += term(list, "BC-33", "leadership", 1);
    }
    total += term(list, ground->attack.rule, "attacker's ground", ground->attack.value);
    if (bc_may_have_cover(state, to)) {
        const bool is_unit = list != NULL ? attack->target >= tables->general_slots
                                          : bc_unit_at(state, to) != BC_NONE;
        const bc_cover cover = wgi_bc_cover(state, from, to, is_unit);
        total += term(list, cover.rule, cover.name, cover.dice);
    }
    if (list != NULL && WGI_HOOKED(state, wg_bc_hooks, modifiers))
        wgi_bc_ask_modifiers(state, attack, list);
    return list != NULL ? list->total : total;
}

void wgi_bc_list_dice(const wg_state *state, int32_t unit, int32_t to, int32_t most,
                      wgi_modifiers *dice)
{
    const wg_bc_attack attack = wgi_bc_attack_between(state, bc_pieces(state)[unit].cell, to);
    wgi_start_modifiers(dice, 0, true);
    (void)add_up_dice(state, &attack, dice);
    dice->count = wgi_min(dice->count, most);
}

WGI_NOINLINE static int32_t count_amended_dice(const wg_state *state, int32_t unit, int32_t to)
{
    const wg_bc_attack attack = wgi_bc_attack_between(state, bc_pieces(state)[unit].cell, to);
    wgi_modifiers dice;
    wgi_start_modifiers(&dice, 0, false);
    return add_up_dice(state, &attack, &dice);
}

static WGI_INLINE int32_t count_dice(const wg_state *state, int32_t unit, int32_t to)
{
    if (WGI_HOOKED(state, wg_bc_hooks, base_dice) || WGI_HOOKED(state, wg_bc_hooks, modifiers))
        return count_amended_dice(state, unit, to);
    const wg_bc_attack attack = {.attacker = unit, .from = bc_pieces(state)[unit].cell, .to = to};
    return add_up_dice(state, &attack, NULL);
}

int32_t wgi_bc_count_dice(const wg_state *state, int32_t unit, int32_t to)
{
    return count_dice(state, unit, to);
}

/* BC-45: a target is an enemy unit or lone general in range, however near others are. */
static inline bool find_in_range(const wg_state *state, const bc_piece *unit, uint64_t *cells)
{
    return bc_find_among(state, 1 - unit->side, bc_hexes_in_range(state, unit), cells);
}

static inline wgi_objection objection_to_firing(const wg_state *state, const bc_piece *unit)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_cited *silenced = &bc_terrain_of(tables, unit->cell)->silences;
    if (bc_is_in(tables->kinds[unit->kind].arm, silenced->value))
        return WGI_OBJECT(silenced->rule, "{kind} cannot battle from {terrain}");
    return WGI_ALLOWED;
}

/* For a target in range. BC-45: it must be in sight. BC-49: and the attack must have a die. */
static WGI_INLINE wgi_objection objection_to_target(const wg_state *state, int32_t unit, int32_t to,
                                                    const uint64_t *obstacles)
{
    if (!wgi_sees_hex(&bc_tables_of(state)->sight, obstacles, bc_pieces(state)[unit].cell, to))
        return WGI_OBJECT("BC-54", "the line of sight to {to} is blocked by {obstacles}");
    if (count_dice(state, unit, to) < 1)
        return WGI_OBJECT("BC-49", "an attack on {to} would have no dice");
    return WGI_ALLOWED;
}

/* Keeps the targets that can be attacked, and tells if any can. `first_only` stops at one. */
static WGI_INLINE bool keep_targets(const wg_state *state, int32_t unit, uint64_t *cells,
                                    bool first_only)
{
    const bc_piece *attacker = &bc_pieces(state)[unit];
    if (!wgi_is_allowed(objection_to_firing(state, attacker)) ||
        (WGI_HOOKED(state, wg_bc_hooks, targets) &&
         wgi_bc_ask_targets(state, unit, cells, NULL) != WG_OK))
        return false;

    uint64_t obstacles[WG_BC_MAX_WORDS];
    wgi_bc_obstacles(state, attacker->cell, true, obstacles);
    bool found = false;
    BC_EACH_HEX (to, cells, state) {
        if (wgi_is_allowed(objection_to_target(state, unit, to, obstacles))) {
            found = true;
            if (first_only)
                return true;
        } else if (!first_only) {
            wgi_cells_remove(cells, to);
        }
    }
    return found;
}

void wgi_bc_find_targets(const wg_state *state, int32_t unit, uint64_t *cells)
{
    if (!find_in_range(state, &bc_pieces(state)[unit], cells) ||
        !keep_targets(state, unit, cells, false))
        WGI_FOR_WORDS(word, bc_tables_of(state)->words, cells[word] = 0);
}

/* Takes out of some obstacles the hex that a piece would leave clear. */
static void suppose_gone(const wg_state *state, const bc_piece *piece, uint64_t *obstacles)
{
    if (!bc_terrain_of(bc_tables_of(state), piece->cell)->blocks_sight &&
        (!bc_is_general(piece) || bc_unit_at(state, piece->cell) == BC_NONE))
        wgi_cells_remove(obstacles, piece->cell);
}

/* The dice of an attack if its two pieces stood in its hexes; 0 if it could not be made there. */
int32_t wgi_bc_suppose_dice(const wg_state *state, const wg_bc_attack *attack)
{
    const bc_tables *tables = bc_tables_of(state);
    bc_piece attacker = bc_pieces(state)[attack->attacker];
    const bc_piece *target = &bc_pieces(state)[attack->target];
    if (bc_is_general(&attacker) || attacker.side == target->side || attack->distance == 0 ||
        attack->distance >
            tables->kinds[attacker.kind].range[bc_terrain_of(tables, attack->from)->is_hill])
        return 0;

    /* The hook `targets` can speak only for a unit where it stands. */
    uint64_t cells[WG_BC_MAX_WORDS] = {0};
    wgi_cells_add(cells, attack->to);
    if (attacker.cell == attack->from &&
        wgi_bc_ask_targets(state, attack->attacker, cells, NULL) != WG_OK)
        return 0;

    wgi_bc_obstacles(state, attack->from, true, cells);
    suppose_gone(state, &attacker, cells);
    suppose_gone(state, target, cells);
    attacker.cell = (int16_t)attack->from;
    if (!wgi_is_allowed(objection_to_firing(state, &attacker)) ||
        !wgi_sees_hex(&tables->sight, cells, attack->from, attack->to))
        return 0;
    wgi_modifiers dice;
    wgi_start_modifiers(&dice, 0, false);
    return wgi_max(add_up_dice(state, attack, &dice), 0);
}

static wg_status refuse_for_unit(const wg_state *state, int32_t unit, wg_error *err,
                                 wgi_objection objection)
{
    const int32_t cell = bc_pieces(state)[unit].cell;
    return WGI_REFUSE(state, err, objection, BC_PIECE_VALUES(state, unit), WG_CELL("cell", cell),
                      WG_TEXT("terrain", bc_terrain_name(bc_tables_of(state), cell)));
}

wg_status wgi_bc_why_no_attack(const wg_state *state, int32_t unit, int32_t to, wg_error *err)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *attacker = &bc_pieces(state)[unit];
    const bc_kind *kind = &tables->kinds[attacker->kind];
    const int32_t from = attacker->cell;
    const int32_t target = bc_defender_at(state, to);
    if (target == BC_NONE || bc_pieces(state)[target].side == attacker->side)
        return wgi_forbid(err, "BC-45", "there is no enemy at %s", bc_label(state, to));

    const int32_t range = kind->range[bc_terrain_of(tables, from)->is_hill];
    if (bc_distance(tables, from, to) > range)
        return WGI_REFUSE(
            state, err,
            WGI_OBJECT(kind->dice_rule,
                       "{to} is {distance} hexes away, and this {kind} reaches {range}"),
            BC_PIECE_VALUES(state, unit), WG_CELL("to", to),
            WG_NUMBER("distance", bc_distance(tables, from, to)), WG_NUMBER("range", range));

    uint64_t cells[WG_BC_MAX_WORDS] = {0};
    wgi_cells_add(cells, to);
    if (refuse_for_unit(state, unit, err, objection_to_firing(state, attacker)) != WG_OK ||
        wgi_bc_ask_targets(state, unit, cells, err) != WG_OK)
        return WG_ERROR_ILLEGAL;

    uint64_t obstacles[WG_BC_MAX_WORDS];
    wgi_bc_obstacles(state, from, true, obstacles);
    wgi_hex_pair block = {0, 0};
    (void)wgi_find_blocks(&tables->sight, obstacles, from, to, &block, 1);
    char labels[2 * sizeof(wgi_label) + sizeof " and "];
    wgi_writer out = wgi_writer_on(labels, sizeof labels);
    wgi_write(&out, bc_label(state, block.a));
    if (block.b != block.a) /* the line runs along the hexside between the two */
        wgi_writef(&out, " and %s", bc_label(state, block.b));
    return WGI_REFUSE(state, err, objection_to_target(state, unit, to, obstacles),
                      WG_CELL("to", to), WG_TEXT("obstacles", labels));
}

/* BC-17, BC-44: ordered units battle one at a time, in any order, or not at all. */
static wgi_need ask_attacker(wg_state *state, wgi_step *step)
{
    (void)step;
    uint64_t *picks = wgi_legal_room(state);
    bc_clear_picks(state, picks);
    bool any = false;
    BC_EACH_MARKED (marked, state) {
        const bc_piece *unit = &bc_pieces(state)[marked];
        uint64_t cells[WG_BC_MAX_WORDS];
        if (bc_is_marked(unit, WG_BC_MAY_BATTLE) && find_in_range(state, unit, cells) &&
            keep_targets(state, marked, cells, true)) {
            wgi_cells_add(picks, BC_FIRST_HEX + unit->cell);
            any = true;
        }
    }
    return any ? bc_offer_picks(state, 1) : wgi_finish_step(state);
}

static void pick_attacker(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    if (action == WGI_DONE)
        wgi_pop(state);
    else
        bc_push(state, BC_STEP_TARGET, bc_unit_at(state, action - BC_FIRST_HEX));
}

/* Why an ordered unit that was not offered cannot battle. */
static wgi_objection objection_to_battling(const wg_state *state, const bc_piece *unit)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_cited *on_entry = &bc_terrain_of(tables, unit->cell)->battle_on_entry;
    const bc_kind *kind = &tables->kinds[unit->kind];
    if (bc_is_marked(unit, WG_BC_MAY_BATTLE))
        return WGI_OBJECT("BC-45",
                          "the unit at {cell} has no target that it can see and roll dice against");
    if (bc_is_marked(unit, WG_BC_FOUGHT) || !bc_is_marked(unit, WG_BC_MOVED))
        return WGI_OBJECT("BC-44", "the unit at {cell} has had its battle");
    if (bc_position_of(state)->card == WG_BC_BOMBARD)
        return WGI_OBJECT("BC-26", "the unit at {cell} moved instead of firing");
    if (on_entry->value == 0 && kind->move_and_battle > 0)
        return WGI_OBJECT(on_entry->rule, "the unit at {cell} entered {terrain} this turn");
    return WGI_OBJECT(kind->move.rule, "the {kind} at {cell} moved too far to battle this turn");
}

static wg_status refuse_attacker(const wg_state *state, const wgi_step *step, wg_action action,
                                 wg_error *err)
{
    const int32_t picked = bc_piece_of(state, action);
    if (picked == BC_NONE || bc_pieces(state)[picked].side != step->player)
        return wgi_forbid(err, "BC-17", "only an ordered unit of your own can battle");
    const bc_piece *unit = &bc_pieces(state)[picked];
    if (bc_is_general(unit))
        return wgi_forbid(err, "BC-8", "a general never battles alone");
    if (!bc_is_marked(unit, WG_BC_ORDERED))
        return wgi_forbid(err, "BC-17", "the unit at %s has no order", bc_label(state, unit->cell));

    uint64_t cells[WG_BC_MAX_WORDS];
    if (refuse_for_unit(state, picked, err, objection_to_firing(state, unit)) != WG_OK ||
        (find_in_range(state, unit, cells) &&
         wgi_bc_ask_targets(state, picked, cells, err) != WG_OK))
        return WG_ERROR_ILLEGAL;
    return refuse_for_unit(state, picked, err, objection_to_battling(state, unit));
}

const wgi_step_kind wgi_bc_battle_step = {
    .name = "battle",
    .rule = "BC-44",
    .prompt = "Pick a unit to battle, or end the battles.",
    .verb = "battle",
    .lies_on = WGI_STEP(BC_STEP_END_TURN) | WGI_STEP(BC_STEP_SECOND_MOVE),
    .whose = WG_ACTIVE_PLAYER,
    .is_possible = wgi_bc_is_card_in_effect,
    .ask = ask_attacker,
    .answer = pick_attacker,
    .refuse = refuse_attacker,
    .annotate = wgi_bc_label_piece,
};

static wgi_need ask_target(wg_state *state, wgi_step *step)
{
    const int32_t unit = step->args[TARGET_ATTACKER];
    uint64_t *cells =
        bc_layer_of(state, wgi_legal_room(state), BC_UNITS); /* where they are offered */
    if (bc_is_gone(state, unit) || !find_in_range(state, &bc_pieces(state)[unit], cells) ||
        !keep_targets(state, unit, cells, false))
        return wgi_finish_step(state);
    wgi_offer_cells(state, BC_FIRST_HEX, cells);
    return WGI_DECISION;
}

WGI_COLD static void report_attack(const wg_state *state, int32_t unit, int32_t to, int32_t count,
                                   const char *rules)
{
    const bc_piece *pieces = bc_pieces(state);
    wgi_modifiers dice;
    wgi_bc_list_dice(state, unit, to, MOST_MODIFIERS, &dice);
    if (wgi_effects_are_heard(state) && count != dice.total)
        wgi_modify(&dice, rules, "house rule", count - dice.total);
    WGI_ROLL_EVENT(
        state, &dice, "attacked", rules,
        count == 1
            ? "The {side} {kind} at {from} attacks the {target} at {to} with 1 die ({modifiers})."
            : "The {side} {kind} at {from} attacks the {target} at {to} with {dice} dice "
              "({modifiers}).",
        BC_PIECE_VALUES(state, unit), WG_CELL("from", pieces[unit].cell), WG_CELL("to", to),
        WG_TEXT("target", bc_kind_name(bc_tables_of(state), &pieces[bc_defender_at(state, to)])),
        WG_NUMBER("dice", count));
}

/* Gives the attack's dice, or 0 if a variant calls it off. */
static WGI_INLINE int32_t announce(wg_state *state, int32_t unit, int32_t to, const char *rules)
{
    const int32_t counted = wgi_max(wgi_bc_count_dice(state, unit, to), 1);
    const int32_t dice = WGI_BEFORE(state, WG_EFFECT_ATTACK, counted, BC_ITS_PIECE(state, unit),
                                    .to = to, .result = WG_BC_NONE, .rule = rules);
    if (wgi_is_listening(state) && dice > 0)
        report_attack(state, unit, to, dice, rules);
    return dice;
}

static WGI_INLINE void start_battle(wg_state *state, int32_t unit, int32_t to, int32_t dice,
                                    bool by_variant)
{
    const bc_piece *attacker = &bc_pieces(state)[unit];
    bc_battle *battle = &bc_position_of(state)->battle;
    *battle = (bc_battle){.from = attacker->cell,
                          .to = (int16_t)to,
                          .is_on = 1,
                          .pool = {(uint8_t)dice},
                          .by_variant = by_variant,
                          .is_out_of_turn =
                              by_variant && attacker->side != bc_position_of(state)->active};
    if (wgi_effects_are_heard(state)) {
        battle->dice = (uint8_t)dice;
        battle->attacker = (uint8_t)unit;
        battle->target = (uint8_t)bc_defender_at(state, to);
    }
    wgi_push(state, BC_STEP_AFTERMATH, attacker->side, 0, 0, 0);
    wgi_push(state, BC_STEP_DICE, attacker->side, 0, 0, 0);
    BC_TELL_OF_ATTACK(state, declared);
}

/* An attack that takes no order, and leaves the unit any battle that it has. */
void wgi_bc_attack_freely(wg_state *state, int32_t unit, int32_t to, const char *rule)
{
    const int32_t dice = announce(state, unit, to, rule);
    if (dice > 0)
        start_battle(state, unit, to, dice, true);
}

static void declare(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = step->args[TARGET_ATTACKER];
    const int32_t to = action - BC_FIRST_HEX;
    bc_piece *attacker = &bc_pieces(state)[unit];
    const int32_t dice = announce(state, unit, to, "BC-44 BC-49");

    /* BC-44: each unit battles once. BC-26: under Bombard twice, in any order. */
    bc_mark(state, unit, WG_BC_FOUGHT);
    attacker->marks &=
        bc_is_marked(attacker, WG_BC_SECOND_SHOT) ? ~WG_BC_SECOND_SHOT : ~WG_BC_MAY_BATTLE;

    wgi_pop(state);
    if (dice > 0)
        start_battle(state, unit, to, dice, false);
}

static wg_status refuse_target(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t to = bc_hex_of(state, BC_UNITS, action);
    if (to != WGI_NO_CELL)
        return wgi_bc_why_no_attack(state, step->args[TARGET_ATTACKER], to, err);
    if (bc_hex_of(state, BC_GENERALS, action) != WGI_NO_CELL)
        return wgi_forbid(err, "BC-53",
                          "the target is a hex: its unit, or its general only if he is alone");
    return WG_OK;
}

const wgi_step_kind wgi_bc_target_step = {
    .name = "target",
    .rule = "BC-45",
    .prompt = "Choose the target.",
    .verb = "target",
    .lies_on = WGI_STEP(BC_STEP_BATTLE),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[TARGET_ATTACKER] = WGI_PIECE_THAT(bc_is_own_unit)},
    .ask = ask_target,
    .answer = declare,
    .refuse = refuse_target,
    .annotate = wgi_bc_label_target,
};

bool wgi_bc_is_battle_on(const wg_state *state, const wgi_step *step)
{
    (void)step;
    return bc_position_of(state)->battle.is_on;
}

static int32_t outcome_of(const wg_state *state, const bc_battle *battle)
{
    const int32_t cell = bc_pieces(state)[battle->target].cell;
    return cell == battle->to    ? WG_BC_HELD
           : cell == WGI_NO_CELL ? WG_BC_ELIMINATED
                                 : WG_BC_DRIVEN_BACK;
}

/* BC-44: the target does not fire back, and the attacker does not advance. */
static wgi_need end_battle(wg_state *state, wgi_step *step)
{
    (void)step;
    bc_battle *battle = &bc_position_of(state)->battle;
    WGI_AFTER(state, WG_EFFECT_ATTACK, .player = bc_attacking_side(state),
              .piece = battle->attacker, .cell = battle->from, .to = battle->to,
              .amount = battle->dice, .result = outcome_of(state, battle),
              .by_variant = battle->by_variant, .rule = "BC-44");
    wgi_pop(state);
    BC_TELL_OF_ATTACK(state, battle_over);
    *battle = (bc_battle){0};
    return WGI_NOTHING;
}

/* One attack is fought at a time, and only a variant starts one outside a turn's battles. */
static bool may_end_battle(const wg_state *state, const wgi_step *step)
{
    const bc_battle *battle = &bc_position_of(state)->battle;
    if (battle->by_variant)
        return step == wgi_find_step(state, WGI_STEP(BC_STEP_AFTERMATH));
    return battle->is_on && bc_lies_on(state, step, WGI_STEP(BC_STEP_BATTLE));
}

const wgi_step_kind wgi_bc_aftermath_step = {
    .name = "aftermath",
    .rule = "BC-44",
    .lies_on = WGI_ANY_STEP,
    .is_possible = may_end_battle,
    .ask = end_battle,
};
