/* The battles of a turn: picking attacker and target, rolling, and taking hits. */
#include <string.h>

#include "core/state/chance.h"
#include "games/battle-cry/rules/rules.h"

/* BC-17, BC-44: ordered units battle one at a time, in any order, or not at all. */
static wgi_need ask_attacker(wg_state *state, wgi_step *step)
{
    (void)step;
    const int32_t words = bc_tables_of(state)->words;
    const bool any = wgi_bc_attackers(state, bc_layer_of(wgi_legal_room(state), BC_UNITS, words));
    return bc_offer_picks_or_pop(state, any, 1, words);
}

static void pick_attacker(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    if (action == WGI_DONE)
        wgi_pop(state);
    else
        bc_push(state, BC_STEP_TARGET, bc_unit_at(state, action - BC_FIRST_HEX));
}

static wg_status why_not_after_moving(const wg_state *state, const bc_piece *unit, wg_error *err)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_cited *on_entry = &bc_terrain_of(tables, unit->cell)->battle_on_entry;
    const bc_kind *kind = &tables->kinds[unit->kind];
    const char *label = bc_label(state, unit->cell);
    if (bc_position_of(state)->card == WG_BC_BOMBARD)
        return wgi_forbid(err, "BC-26", "the unit at %s moved instead of firing", label);
    if (on_entry->value == 0 && kind->move_and_battle > 0)
        return wgi_forbid(err, on_entry->rule, "the unit at %s entered %s this turn", label,
                          tables->terrain_names[tables->hexes[unit->cell].terrain]);
    return wgi_forbid(err, kind->move.rule, "the %s at %s moved too far to battle this turn",
                      bc_kind_name(tables, unit), label);
}

static wg_status refuse_attacker(const wg_state *state, const wgi_step *step, wg_action action,
                                 wg_error *err)
{
    const int32_t picked = bc_piece_of(state, action);
    if (picked == BC_NONE || bc_pieces(state)[picked].side != step->player)
        return wgi_forbid(err, "BC-17", "only an ordered unit of your own can battle");
    const bc_piece *unit = &bc_pieces(state)[picked];
    const char *label = bc_label(state, unit->cell);
    if (bc_is_general(unit))
        return wgi_forbid(err, "BC-8", "a general never battles alone");
    if ((unit->marks & WG_BC_ORDERED) == 0)
        return wgi_forbid(err, "BC-17", "the unit at %s has no order", label);
    if (wgi_bc_why_silent(state, picked, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    if ((unit->marks & WG_BC_MAY_BATTLE) != 0)
        return wgi_forbid(err, "BC-45",
                          "the unit at %s has no target that it can see and roll dice against",
                          label);
    if ((unit->marks & (WG_BC_MOVED | WG_BC_FOUGHT)) == WG_BC_MOVED)
        return why_not_after_moving(state, unit, err);
    return wgi_forbid(err, "BC-44", "the unit at %s has had its battle", label);
}

const wgi_step_kind wgi_bc_battle_step = {
    .name = "battle",
    .rule = "BC-44",
    .prompt = "Pick a unit to battle, or say done.",
    .verb = "battle",
    .ask = ask_attacker,
    .answer = pick_attacker,
    .refuse = refuse_attacker,
    .annotate = wgi_bc_annotate_piece,
};

static wgi_need ask_target(wg_state *state, wgi_step *step)
{
    uint64_t cells[WG_BC_MAX_WORDS];
    if (bc_drop_if_gone(state, step))
        return WGI_NOTHING;
    if (!wgi_bc_targets(state, step->args[0], cells)) {
        wgi_pop(state);
        return WGI_NOTHING;
    }
    wgi_offer_cells(state, BC_FIRST_HEX, cells);
    return WGI_DECISION;
}

WGI_COLD static void report_attack(const wg_state *state, int32_t unit, int32_t to, int32_t dice)
{
    const wg_value facts[] = {
        BC_PIECE_VALUES(state, unit), WG_CELL("from", bc_pieces(state)[unit].cell),
        WG_CELL("to", to),
        WG_TEXT("target",
                bc_kind_name(bc_tables_of(state), &bc_pieces(state)[bc_defender_at(state, to)])),
        WG_NUMBER("dice", dice)};
    bc_reasons reasons = {.count = WGI_COUNT(facts)};
    memcpy(reasons.values, facts, sizeof facts);
    (void)wgi_bc_count_dice(state, unit, to, &reasons);
    wgi_emit(
        state, WG_SEEN_BY_ALL, "attacked", "BC-44 BC-49",
        dice == 1
            ? "The {side} {kind} at {from} attacks the {target} at {to} with 1 die ({modifiers})."
            : "The {side} {kind} at {from} attacks the {target} at {to} with {dice} dice "
              "({modifiers}).",
        reasons.values, reasons.count);
}

/* Tells variants of the attack in progress. */
#define TELL_OF_BATTLE(state, hook)                                                                \
    do {                                                                                           \
        if (BC_HOOKED(state, hook)) {                                                              \
            const bc_battle *battle_ = &bc_position_of(state)->battle;                             \
            const wg_bc_attack attack_ = wgi_bc_attack_between(state, battle_->from, battle_->to); \
            BC_TELL(state, hook, &attack_);                                                        \
        }                                                                                          \
    } while (0)

static void declare(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = step->args[0];
    const int32_t to = action - BC_FIRST_HEX;
    bc_piece *attacker = &bc_pieces(state)[unit];
    const int32_t dice = wgi_max(wgi_bc_count_dice(state, unit, to, NULL), 1);
    if (wgi_is_listening(state))
        report_attack(state, unit, to, dice);

    /* BC-44: each unit battles once. BC-26: under Bombard twice, in any order. */
    bc_mark(state, unit, WG_BC_FOUGHT);
    attacker->marks &=
        (attacker->marks & WG_BC_SECOND_SHOT) != 0 ? ~WG_BC_SECOND_SHOT : ~WG_BC_MAY_BATTLE;

    bc_position_of(state)->battle =
        (bc_battle){.from = attacker->cell, .to = (int16_t)to, .is_on = 1, .pool = {(uint8_t)dice}};
    bc_replace(state, BC_STEP_AFTERMATH, 0);
    bc_push(state, BC_STEP_DICE, 0);
    TELL_OF_BATTLE(state, declared);
}

static wg_status refuse_target(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t to = bc_hex_of(state, BC_UNITS, action);
    if (to != WGI_NO_CELL)
        return wgi_bc_why_no_attack(state, step->args[0], to, err);
    if (bc_hex_of(state, BC_GENERALS, action) != WGI_NO_CELL)
        return wgi_forbid(err, "BC-53",
                          "the target is a hex: its unit, or its general only if he is alone");
    return WG_OK;
}

static void explain_target(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_note *note)
{
    wgi_bc_annotate_piece(state, step, action, note);
    const int32_t dice = wgi_bc_count_dice(state, step->args[0], note->cell, NULL);
    wgi_writef(&note->hint, ": %d %s", (int)dice, dice == 1 ? "die" : "dice");
}

const wgi_step_kind wgi_bc_target_step = {
    .name = "target",
    .args = {WGI_ANY_NUMBER},
    .rule = "BC-45",
    .prompt = "Choose the target.",
    .verb = "target",
    .ask = ask_target,
    .answer = declare,
    .refuse = refuse_target,
    .annotate = explain_target,
};

/* BC-50: a die's faces are equally likely. */
static void die_urn(const wg_state *state, int32_t die, int32_t count, wgi_urn *urn)
{
    const bc_die *faces = &bc_tables_of(state)->dice[die];
    urn->weights = faces->weights;
    urn->names = wgi_bc_face_names;
    urn->faces = WG_BC_FACES;
    urn->total = faces->sides;
    urn->dice = count;
    urn->stream = WGI_DICE_STREAM;
}

void wgi_bc_one_die_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    (void)step;
    die_urn(state, 0, 0, urn);
}

/* The type of die to roll next, or -1 when all have been rolled. */
static int32_t next_die(const wg_state *state)
{
    for (int32_t die = 0; die < bc_tables_of(state)->die_count; die++)
        if (bc_position_of(state)->battle.pool[die] > 0)
            return die;
    return -1;
}

static void battle_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    (void)step;
    const int32_t die = next_die(state);
    die_urn(state, die, wgi_min(bc_position_of(state)->battle.pool[die], WG_MAX_DICE), urn);
}

/* BC-51: a unit with no figures left is eliminated. BC-53, BC-79: its general stays. */
void wgi_bc_lose_figures(wg_state *state, int32_t piece, int32_t count, const char *rules)
{
    bc_piece *loser = &bc_pieces(state)[piece];
    if (count < loser->figures) {
        loser->figures -= (uint8_t)count;
        return;
    }
    wgi_bc_eliminate(state, piece, rules);
    wgi_bc_judge(state);
}

static void ask_for_result(wg_state *state, wg_bc_result *result)
{
    const bc_battle *battle = &bc_position_of(state)->battle;
    for (int32_t face = 0; face < WG_BC_FACES; face++)
        result->faces[face] = battle->faces[face];
    BC_EACH_HOOK (context, state, WGI_WRITE, rolled) {
        const wg_bc_attack attack = wgi_bc_attack_between(state, battle->from, battle->to);
        BC_CALL(context, rolled, &attack, result);
        if (!wgi_below(result->hits, BC_MAX_DICE + 1) ||
            !wgi_below(result->flags, BC_MAX_DICE + 1)) {
            wgi_variant_fault(&context, "answered with %d hits and %d flags", (int)result->hits,
                              (int)result->flags);
            result->hits = result->flags = 0;
        }
    }
}

static void take_hits(wg_state *state, int32_t target, int32_t hits)
{
    const bc_piece *piece = &bc_pieces(state)[target];
    const bool is_general = bc_is_general(piece);
    WGI_EVENT(state, "hit", is_general ? "BC-52" : "BC-51",
              "Hits on the {side} {kind} at {cell}: {hits}. Figures left: {left}.",
              BC_PIECE_VALUES(state, target), WG_CELL("cell", piece->cell), WG_NUMBER("hits", hits),
              WG_NUMBER("left", wgi_max(piece->figures - hits, 0)));
    wgi_bc_lose_figures(state, target, hits, is_general ? "BC-52 BC-80" : "BC-51 BC-80");
}

/* BC-69: hits come first, and then a retreat for the flags. */
static void resolve(wg_state *state)
{
    bc_battle *battle = &bc_position_of(state)->battle;
    int32_t target = bc_defender_at(state, battle->to);
    bc_replace(state, BC_STEP_FLAGS, 0);
    if (target == BC_NONE)
        return;

    /* BC-51: the target's own symbol hits, and sabers do. BC-52: only sabers hit a lone general. */
    const int32_t arm = bc_arm_of(bc_tables_of(state), &bc_pieces(state)[target]);
    wg_bc_result result = {.size = sizeof result,
                           .hits = battle->faces[WG_BC_SABERS] +
                                   (arm != WG_BC_GENERAL ? battle->faces[arm] : 0),
                           .flags = battle->faces[WG_BC_FLAG]};
    if (BC_HOOKED(state, rolled)) {
        ask_for_result(state, &result);
        target = bc_defender_at(state, battle->to);
    }
    memset(battle->faces, 0, sizeof battle->faces);
    battle->flags = (uint8_t)result.flags;
    if (result.hits > 0 && target != BC_NONE)
        take_hits(state, target, result.hits);
    if (state->ending == WG_PLAYING)
        TELL_OF_BATTLE(state, hits_taken);
}

WGI_COLD static void report_roll(const wg_state *state, const wgi_step *step, int32_t tally)
{
    char faces[WG_MAX_DICE * sizeof "artillery"];
    wgi_writer out = wgi_writer_on(faces, sizeof faces);
    wgi_urn urn;
    battle_urn(state, step, &urn);
    wgi_write_faces(&urn, tally, &out);
    WGI_EVENT(
        state, "rolled", "BC-50", "The {die} dice show: {faces}.", WG_SIDE("side", step->player),
        WG_TEXT("die", bc_tables_of(state)->die_names[next_die(state)]), WG_TEXT("faces", faces));
}

static void count_faces(wg_state *state, wgi_step *step, int32_t tally)
{
    if (wgi_is_listening(state))
        report_roll(state, step, tally);
    bc_battle *battle = &bc_position_of(state)->battle;
    uint8_t *pool = &battle->pool[next_die(state)];
    *pool -= (uint8_t)wgi_min(*pool, WG_MAX_DICE);
    for (int32_t face = 0; face < WG_BC_FACES; face++)
        battle->faces[face] += (uint8_t)wgi_face_count(tally, face);
    if (next_die(state) < 0)
        resolve(state);
}

const wgi_step_kind wgi_bc_dice_step = {
    .name = "dice",
    .rule = "BC-50",
    .prompt = "The dice are rolled.",
    .verb = "roll",
    .ask = wgi_ask_roll,
    .urn = battle_urn,
    .answer = count_faces,
};

/* BC-44: the target does not fire back, and the attacker does not advance. */
static wgi_need end_battle(wg_state *state, wgi_step *step)
{
    (void)step;
    wgi_pop(state);
    TELL_OF_BATTLE(state, battle_over);
    bc_position_of(state)->battle = (bc_battle){0};
    return WGI_NOTHING;
}

const wgi_step_kind wgi_bc_aftermath_step = {
    .name = "aftermath", .rule = "BC-44", .ask = end_battle};
