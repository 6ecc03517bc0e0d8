/* Reading a position: the lines that a scenario's set-up shares, and those of a game under way. */
#include <string.h>

#include "core/save/field_text.h"
#include "games/battle-cry/rules/rules.h"
#include "games/battle-cry/text/text.h"

static bool has_word(const wgi_reader *in, const char *word)
{
    for (int32_t at = in->next; at < in->line->count; at++)
        if (strcmp(in->line->words[at].text, word) == 0)
            return true;
    return false;
}

/* Checks that a piece can stand in a hex (BC-9), within its side's limit (BC-12). */
static void check_room(const wg_state *state, wgi_reader *in, int32_t side, int32_t arm,
                       int32_t cell)
{
    wg_error why;
    const bc_mover mover = {side, arm, arm == WG_BC_GENERAL};
    const int32_t limit = bc_tables_of(state)->limits[side][arm];
    if (wgi_bc_why_closed(state, mover, cell, &why) != WG_OK)
        wgi_read_forbid(in, strcmp(why.rule, "BC-38") == 0 ? "BC-9" : why.rule, "%s", why.message);
    else if (wgi_bc_count_arm(state, side, arm, false) >= limit &&
             (arm == WG_BC_GENERAL || !has_word(in, "spare")))
        wgi_read_forbid(in, "BC-12", "the %s side's limit for %s is %d", state->rules->sides[side],
                        wgi_bc_arm_names[arm], (int)limit);
}

/* A saved piece gives its number first. A typed one takes the next that is free. */
static int32_t read_number(const wg_state *state, wgi_reader *in, bool is_general)
{
    const int32_t generals = bc_tables_of(state)->general_slots;
    int32_t piece = wgi_bc_free_entry(state, is_general);
    if (wgi_read_if(in, "id"))
        piece = wgi_read_int(in, "id", is_general ? 0 : generals,
                             (is_general ? generals : state->rules->piece_count) - 1);
    if (in->status == WG_OK && (piece == BC_NONE || bc_pieces(state)[piece].cell != WGI_NO_CELL))
        wgi_read_fail(in, piece == BC_NONE ? "there is no room for another piece"
                                           : "another piece has this id");
    return piece;
}

static void read_properties(wg_state *state, wgi_reader *in, int32_t piece)
{
    bc_piece *read = &bc_pieces(state)[piece];
    while (wgi_read_more(in)) {
        const int32_t mark = wgi_read_name_if(in, wgi_bc_mark_names, WGI_COUNT(wgi_bc_mark_names));
        if (mark >= 0 && 1 << mark == BC_SPARE)
            read->marks |= BC_SPARE;
        else if (mark >= 0)
            bc_mark(state, piece, 1U << mark);
        else if (wgi_read_if(in, "figures"))
            read->figures = (uint8_t)wgi_read_int(in, "number of figures", 1, read->full);
        else if (wgi_read_if(in, "full"))
            read->figures = read->full =
                (uint8_t)wgi_read_int(in, "full strength", 1, read->figures);
        else
            wgi_read_piece_field(state, in, piece);
    }
}

static void read_piece(wg_state *state, wgi_reader *in, int32_t side, int32_t kind)
{
    const int32_t cell = wgi_read_cell(in, &state->rules->grid);
    check_room(state, in, side,
               kind == BC_NONE ? WG_BC_GENERAL : bc_tables_of(state)->kinds[kind].arm, cell);
    const int32_t piece = read_number(state, in, kind == BC_NONE);
    if (in->status != WG_OK)
        return;
    wgi_bc_add_piece(state, piece, side, kind, cell);

    /* Steps that a variant pushes for an arrival have no place in a set-up. */
    const uint8_t depth = state->depth;
    BC_NOTIFY(state, arrived, piece);
    state->depth = depth;
    wgi_read_adopt(in, state->call->status);
    read_properties(state, in, piece);
}

void wgi_bc_read_unit(void *self, wgi_reader *in)
{
    wg_state *state = self;
    const bc_tables *tables = bc_tables_of(state);
    const int32_t side = wgi_read_side(in, state->rules);
    const int32_t kind = wgi_bc_read_defined(in, "kind of unit", tables->kind_names,
                                             tables->kind_count, "dismounted-cavalry");
    read_piece(state, in, side, kind);
}

void wgi_bc_read_general(void *self, wgi_reader *in)
{
    wg_state *state = self;
    read_piece(state, in, wgi_read_side(in, state->rules), BC_NONE);
}

/* BC-65: a scenario's markers count towards the limit, and may cover any sides. */
static void read_marker(wg_state *state, wgi_reader *in, int32_t kind)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t cell = wgi_read_cell(in, &state->rules->grid);
    const bc_cited *allowed = &bc_terrain_of(tables, cell)->fieldworks;
    if (allowed->value == 0)
        wgi_read_forbid(in, allowed->rule, "fieldworks cannot stand on %s",
                        bc_terrain_name(tables, cell));
    if (bc_position_of(state)->marker_count == tables->markers)
        wgi_read_forbid(in, "BC-65", "there are only %d fieldworks markers", (int)tables->markers);
    const uint8_t sides = wgi_bc_read_directions(in, &state->rules->grid);
    if (in->status == WG_OK)
        wgi_bc_add_marker(state, (bc_marker){(int16_t)cell, sides, (uint8_t)kind});
}

void wgi_bc_read_fieldworks(void *self, wgi_reader *in)
{
    read_marker(self, in, 0);
}

void wgi_bc_read_marker(void *self, wgi_reader *in)
{
    const bc_tables *tables = bc_tables_of(self);
    read_marker(
        self, in,
        wgi_read_name(in, "kind of marker", tables->marker_names, tables->marker_kind_count));
}

/* Reads a card that must still be in the deck. */
static int32_t read_card(const wg_state *state, wgi_reader *in)
{
    const int32_t card = wgi_bc_read_card_name(bc_tables_of(state), in);
    if (bc_deck(state)[card] == 0)
        wgi_read_forbid(in, card <= WG_BC_ALL_OUT_OFFENSIVE ? "BC-22" : "BC-25",
                        "the deck has only %d of %s", (int)bc_tables_of(state)->deck[card],
                        bc_card_name(state, card));
    return card;
}

void wgi_bc_read_hand(void *self, wgi_reader *in)
{
    wg_state *state = self;
    bc_cards *cards = &bc_position_of(state)->cards;
    const int32_t side = wgi_read_side(in, state->rules);
    const int32_t most = state->call->is_resuming && wgi_allows_effects(state)
                             ? BC_MAX_HAND
                             : bc_tables_of(state)->hand_size[side];
    while (wgi_read_more(in)) {
        const int32_t card = read_card(state, in);
        if (cards->hand_count[side] == most)
            wgi_read_forbid(in, "BC-13", "the hand size is %d", (int)cards->hand_count[side]);
        if (in->status == WG_OK)
            bc_give_card(state, side, card);
    }
}

static int32_t take_from_deck(wg_state *state, wgi_reader *in)
{
    bc_cards *cards = &bc_position_of(state)->cards;
    const int32_t card = read_card(state, in);
    bc_deck(state)[card] -= in->status == WG_OK;
    cards->deck_size -= in->status == WG_OK;
    return card;
}

void wgi_bc_read_discards(void *self, wgi_reader *in)
{
    while (wgi_read_more(in))
        (void)take_from_deck(self, in);
}

void wgi_bc_read_flags(void *self, wgi_reader *in)
{
    wg_state *state = self;
    const int32_t side = wgi_read_side(in, state->rules);
    bc_position_of(state)->won[side] =
        (uint16_t)wgi_read_int(in, "number of victory flags", 0, BC_MAX_FLAGS);
}

static void read_known(void *self, wgi_reader *in)
{
    wg_state *state = self;
    const int32_t side = wgi_read_side(in, state->rules);
    while (wgi_read_more(in)) {
        const int32_t card = wgi_bc_read_card_name(bc_tables_of(state), in);
        if (++bc_known(state, side)[card] > bc_hand(state, side)[card])
            wgi_read_fail(in, "a card that is known must be in the hand");
    }
}

static uint8_t read_effect(const wg_state *state, wgi_reader *in)
{
    if (wgi_read_if(in, "nothing"))
        return BC_NONE;
    const int32_t card = wgi_bc_read_card_name(bc_tables_of(state), in);
    if (card == WG_BC_COUNTER_ATTACK)
        wgi_read_forbid(in, "BC-29", "counter-attack acts as another card, or as nothing");
    return (uint8_t)card;
}

static void read_played(void *self, wgi_reader *in)
{
    wg_state *state = self;
    bc_position *position = bc_position_of(state);
    position->card = position->played = (uint8_t)take_from_deck(state, in);
    if (position->played == WG_BC_COUNTER_ATTACK)
        position->card = wgi_read_if(in, "as") ? read_effect(state, in) : BC_NONE;
    else if (WGI_HOOKED(state, wg_bc_hooks, acts_as) && wgi_read_if(in, "as"))
        position->card = read_effect(state, in);
}

static void read_last_card(void *self, wgi_reader *in)
{
    wg_state *state = self;
    const int32_t side = wgi_read_side(in, state->rules);
    bc_position_of(state)->last_card[side] = read_effect(state, in);
}

static void read_orders(void *self, wgi_reader *in)
{
    bc_position *position = bc_position_of(self);
    position->orders_left = wgi_read_if(in, "all")
                                ? BC_ALL_ORDERS
                                : (uint8_t)wgi_read_int(in, "number of orders", 0, BC_MAX_PIECES);
    while (wgi_read_more(in)) {
        if (wgi_read_if(in, "spent"))
            position->spent = (uint8_t)wgi_read_int(in, "sections spent", 0, UINT8_MAX);
        else
            position->sections |=
                1U << wgi_read_name(in, "section", wgi_bc_section_names, BC_SECTIONS);
    }
}

static void read_battle(void *self, wgi_reader *in)
{
    wg_state *state = self;
    const bc_tables *tables = bc_tables_of(state);
    bc_battle *battle = &bc_position_of(state)->battle;
    battle->is_on = 1;
    battle->from = (int16_t)wgi_read_cell(in, &state->rules->grid);
    battle->to = (int16_t)wgi_read_cell(in, &state->rules->grid);
    battle->by_variant = wgi_allows_effects(state) && wgi_read_if(in, "by-variant");
    battle->is_out_of_turn = battle->by_variant && wgi_read_if(in, "out-of-turn");
    if (state->rules->hears_effects && wgi_read_if(in, "declared")) {
        const int32_t last = state->rules->piece_count - 1;
        battle->attacker = (uint8_t)wgi_read_int(in, "attacker's id", 0, last);
        battle->target = (uint8_t)wgi_read_int(in, "target's id", 0, last);
        battle->dice = (uint8_t)wgi_read_int(in, "number of dice", 1, BC_MAX_DICE);
    }
    while (wgi_read_more(in)) {
        uint8_t *count = &battle->flags;
        if (wgi_read_if(in, "roll"))
            count = &battle->pool[wgi_read_name(in, "die", tables->die_names, tables->die_count)];
        else if (!wgi_read_if(in, "retreat"))
            count = bc_dice_showing(
                state, wgi_read_name(in, "face", tables->face_names, tables->face_count));
        *count = (uint8_t)wgi_read_int(in, "count", 0, BC_MAX_DICE);
    }
}

static void read_active(void *self, wgi_reader *in)
{
    wg_state *state = self;
    bc_position_of(state)->active = (uint8_t)wgi_read_side(in, state->rules);
}

static void read_objectives_held(void *self, wgi_reader *in)
{
    wg_state *state = self;
    const bc_tables *tables = bc_tables_of(state);
    const int32_t side = wgi_read_side(in, state->rules);
    int32_t most = 0;
    for (int32_t word = 0; word < tables->words; word++)
        for (uint64_t bits = tables->map[word].turn_start_objectives[side]; bits != 0;
             bits &= bits - 1)
            most++;
    const int32_t count = wgi_read_int(in, "number of objectives", 0, most);
    if (tables->has_turn_start_objectives)
        bc_objectives_held(state)[side] = (uint16_t)count;
}

static void *position_in(void *state)
{
    return bc_position_of(state);
}

#define IN_POSITION(member) .record = position_in, WGI_AT(bc_position, member)

wg_status wgi_bc_load(wg_state *state, wgi_text lines, bool resumed, wg_error *err)
{
    static const wgi_keyword keywords[] = {
        {"unit", .read = wgi_bc_read_unit},
        {"general", .read = wgi_bc_read_general},
        {"fieldworks", .read = wgi_bc_read_fieldworks},
        {"hand", .read = wgi_bc_read_hand},
        {"discards", .read = wgi_bc_read_discards},
        {"flags", .read = wgi_bc_read_flags},
        {"turn", IN_POSITION(turn), WGI_INTEGER("turn", 0, UINT16_MAX)},
        {"active", .read = read_active},
        {"played", .read = read_played},
        {"last-card", .read = read_last_card},
        {"orders", .read = read_orders},
        {"battle", .read = read_battle},
        {"known", 1, .read = read_known},
        {"marker", .read = wgi_bc_read_marker},
        {"objectives-held", .read = read_objectives_held}};
    wgi_bc_clear(state);
    const wg_status status = wgi_read_passes(lines, keywords, WGI_COUNT(keywords), 2, state, err);
    if (!resumed) {
        /* The turn that is named is about to begin. */
        bc_position *position = bc_position_of(state);
        position->turn -= position->turn > 0;
        wgi_bc_begin(state);
    }
    return status;
}
