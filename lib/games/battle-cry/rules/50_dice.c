/* Battle, continued (BC-50 to BC-53): the roll of the dice, and its hits. */
#include <string.h>

#include "games/battle-cry/rules/rules.h"

/* BC-50: a die's faces are equally likely. */
static void die_urn(const wg_state *state, int32_t die, int32_t count, wgi_urn *urn)
{
    const bc_die *faces = &bc_tables_of(state)->dice[die];
    urn->weights = faces->weights;
    urn->names = faces->names;
    urn->faces = faces->face_count;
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
    if (count == 0)
        return;
    WGI_AFTER(state, WG_EFFECT_LOSS, BC_ITS_PIECE(state, piece),
              .amount = wgi_min(count, loser->figures), .rule = rules);
    if (count < loser->figures)
        loser->figures -= (uint8_t)count;
    else if (wgi_bc_eliminate(state, piece, rules))
        wgi_bc_check_victory(state);
    else
        loser->figures = 1;
}

static const char *sentence_for_hits(const bc_piece *piece, int32_t hits)
{
    if (hits >= piece->figures)
        return hits == 1 ? "The {side} {kind} at {cell} takes 1 hit."
                         : "The {side} {kind} at {cell} takes {hits} hits.";
    if (hits == piece->figures - 1)
        return hits == 1 ? "The {side} {kind} at {cell} takes 1 hit, and has 1 figure left."
                         : "The {side} {kind} at {cell} takes {hits} hits, and has 1 figure left.";
    return hits == 1
               ? "The {side} {kind} at {cell} takes 1 hit, and has {left} figures left."
               : "The {side} {kind} at {cell} takes {hits} hits, and has {left} figures left.";
}

static void take_hits(wg_state *state, int32_t target, int32_t hits, const char *rule,
                      const char *if_fatal)
{
    const bc_piece *piece = &bc_pieces(state)[target];
    hits = bc_loss_of(state, target, hits, rule);
    if (hits == 0)
        return;
    WGI_EVENT(state, "hit", rule, sentence_for_hits(piece, hits), BC_PIECE_VALUES(state, target),
              WG_CELL("cell", piece->cell), WG_NUMBER("hits", hits),
              WG_NUMBER("left", wgi_max(piece->figures - hits, 0)));
    wgi_bc_lose_figures(state, target, hits, if_fatal);
}

void wgi_bc_take_hits(wg_state *state, int32_t piece, int32_t hits, const char *rule)
{
    take_hits(state, piece, hits, rule, rule);
}

WGI_COLD static void amend_result(wg_state *state, wg_bc_result *result)
{
    const bc_battle *battle = &bc_position_of(state)->battle;
    wg_effect effect = {.type = WG_EFFECT_RESULT,
                        .player = bc_attacking_side(state),
                        .piece = battle->attacker,
                        .cell = battle->from,
                        .to = battle->to,
                        .amount = result->hits,
                        .result = result->flags,
                        .by_variant = battle->by_variant,
                        .rule = "BC-50"};
    result->hits = wgi_amend_effect(state, &effect);
    result->flags = effect.result;
    wgi_tell_effect(state, &effect);
}

/* Each new face does what its line in the tables says. */
WGI_COLD static void add_new_faces(const wg_state *state, int32_t arm, wg_bc_result *result)
{
    const bc_tables *tables = bc_tables_of(state);
    for (int32_t face = WG_BC_FACES; face < tables->face_count; face++) {
        if (bc_is_in(arm, tables->faces[face].hits))
            result->hits += *bc_dice_showing(state, face);
        if (tables->faces[face].is_flag)
            result->flags += *bc_dice_showing(state, face);
    }
}

WGI_COLD static void clear_new_faces(wg_state *state)
{
    for (int32_t face = WG_BC_FACES; face < bc_tables_of(state)->face_count; face++)
        *bc_dice_showing(state, face) = 0;
}

WGI_COLD static void report_miss(const wg_state *state, int32_t target, int32_t flags)
{
    const bc_piece *piece = &bc_pieces(state)[target];
    WGI_EVENT(state, "missed", bc_is_general(piece) ? "BC-52" : "BC-51",
              flags == 0 ? "The attack misses the {side} {kind} at {cell}."
                         : "The attack scores no hit on the {side} {kind} at {cell}.",
              BC_PIECE_VALUES(state, target), WG_CELL("cell", piece->cell));
}

/* BC-69: hits come first, and then a retreat for the flags. */
static void resolve(wg_state *state)
{
    bc_battle *battle = &bc_position_of(state)->battle;
    const bool has_new_faces = bc_tables_of(state)->face_count > WG_BC_FACES;
    int32_t target = bc_struck_piece(state);
    wgi_pop(state);
    wgi_push(state, BC_STEP_FLAGS, bc_attacking_side(state), 0, 0, 0);
    if (target == BC_NONE) {
        clear_new_faces(state);
        return;
    }

    /* BC-51: the target's own symbol hits, and sabers do. BC-52: only sabers hit a lone general. */
    const int32_t arm = bc_arm_of(bc_tables_of(state), &bc_pieces(state)[target]);
    wg_bc_result result = {.size = sizeof result,
                           .hits = battle->faces[WG_BC_SABERS] +
                                   (arm != WG_BC_GENERAL ? battle->faces[arm] : 0),
                           .flags = battle->faces[WG_BC_FLAG]};
    if (has_new_faces)
        add_new_faces(state, arm, &result);
    if (WGI_HOOKED(state, wg_bc_hooks, rolled)) {
        wgi_bc_ask_result(state, &result);
        target = bc_struck_piece(state);
    }
    if (wgi_effects_are_heard(state))
        amend_result(state, &result);
    memset(battle->faces, 0, sizeof battle->faces);
    if (has_new_faces)
        clear_new_faces(state);
    battle->flags = (uint8_t)result.flags;
    if (result.hits > 0 && target != BC_NONE) {
        const bool is_general = bc_is_general(&bc_pieces(state)[target]);
        take_hits(state, target, result.hits, is_general ? "BC-52" : "BC-51",
                  is_general ? "BC-52 BC-80" : "BC-51 BC-80");
    } else if (wgi_is_listening(state) && target != BC_NONE) {
        report_miss(state, target, result.flags);
    }
    if (state->ending == WG_PLAYING)
        BC_TELL_OF_ATTACK(state, hits_taken);
}

WGI_COLD static void report_roll(const wg_state *state, const wgi_step *step, int32_t roll)
{
    char faces[WG_MAX_DICE * 48]; /* a name has up to 47 letters */
    wgi_writer out = wgi_writer_on(faces, sizeof faces);
    wgi_urn urn;
    battle_urn(state, step, &urn);
    wgi_write_faces(&urn, roll, &out);
    const bc_tables *tables = bc_tables_of(state);
    const int32_t die = next_die(state);
    WGI_EVENT(state, "rolled", tables->die_rules[die] != NULL ? tables->die_rules[die] : "BC-50",
              urn.dice == 1 ? "The {die} die shows {faces}." : "The {die} dice show {faces}.",
              WG_SIDE("side", step->player), WG_TEXT("die", tables->die_names[die]),
              WG_TEXT("faces", faces));
}

static void count_faces(wg_state *state, wgi_step *step, int32_t roll)
{
    if (wgi_is_listening(state))
        report_roll(state, step, roll);
    bc_battle *battle = &bc_position_of(state)->battle;
    const int32_t type = next_die(state);
    const bc_die *die = &bc_tables_of(state)->dice[type];
    uint8_t *pool = &battle->pool[type];
    *pool -= (uint8_t)wgi_min(*pool, WG_MAX_DICE);
    if (WGI_RARELY(die->has_new_faces)) {
        for (int32_t at = 0; at < die->face_count; at++)
            *bc_dice_showing(state, die->faces[at]) += (uint8_t)wgi_face_count(roll, at);
    } else {
        WGI_UNROLL(5)
        for (int32_t face = 0; face < WG_BC_FACES; face++)
            battle->faces[face] += (uint8_t)wgi_face_count(roll, face);
    }
    if (next_die(state) < 0)
        resolve(state);
}

static bool are_dice_left(const wg_state *state, const wgi_step *step)
{
    const bc_battle *battle = &bc_position_of(state)->battle;
    int32_t to_roll = 0;
    int32_t rolled = 0;
    for (int32_t die = 0; die < BC_MAX_DIE_TYPES; die++)
        to_roll += battle->pool[die];
    for (int32_t face = 0; face < bc_tables_of(state)->face_count; face++)
        rolled += *bc_dice_showing(state, face);
    return wgi_bc_is_battle_on(state, step) && to_roll > 0 && to_roll + rolled <= BC_MAX_DICE;
}

/* BC-X6: several variants' steps may wait on one roll, but none of the game's. */
static bool waits_on_roll(const wg_state *state, const wgi_step *above)
{
    return above == wgi_top(state) || !wgi_is_games_step(state, above + 1);
}

const wgi_step_kind wgi_bc_dice_step = {
    .name = "dice",
    .rule = "BC-50",
    .prompt = "The dice are rolled.",
    .verb = "roll",
    .lies_on = WGI_STEP(BC_STEP_AFTERMATH),
    .is_possible = are_dice_left,
    .can_bear = waits_on_roll,
    .ask = wgi_ask_roll,
    .urn = battle_urn,
    .answer = count_faces,
};
