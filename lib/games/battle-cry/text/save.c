/* A position as text, and as a hash of the same facts. */
#include "base/hash.h"
#include "games/battle-cry/text/text.h"

const char *const wgi_bc_mark_names[] = {"ordered", "may-move", "may-battle", "second-shot",
                                         "moved",   "fought",   "joined",     "spare"};

static void write_piece(const wg_state *state, int32_t id, wgi_writer *out)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *piece = &bc_pieces(state)[id];
    wgi_write_side(out, state->rules, bc_is_general(piece) ? "general" : "unit", piece->side);
    if (!bc_is_general(piece))
        wgi_write_word(out, tables->kind_names[piece->kind]);
    wgi_writef(out, " %s id %d", bc_label(state, piece->cell), (int)id);
    if (!bc_is_general(piece) && piece->full < tables->kinds[piece->kind].figures)
        wgi_writef(out, " full %d", piece->full);
    if (piece->figures < piece->full)
        wgi_writef(out, " figures %d", piece->figures);
    wgi_write_names(out, piece->marks, wgi_bc_mark_names);
    wgi_write(out, "\n");
}

static void write_hand(const wg_state *state, const char *keyword, int32_t side,
                       const uint8_t *counts, wgi_writer *out)
{
    bool started = false;
    for (int32_t card = 0; card < bc_tables_of(state)->card_count; card++) {
        for (int32_t copy = 0; copy < counts[card]; copy++, started = true) {
            if (!started)
                wgi_write_side(out, state->rules, keyword, side);
            wgi_write_word(out, bc_card_name(state, card));
        }
    }
    if (started)
        wgi_write(out, "\n");
}

static void write_discards(const wg_state *state, wgi_writer *out)
{
    int32_t written = 0;
    for (int32_t card = 0; card < bc_tables_of(state)->card_count; card++)
        for (int32_t copy = wgi_bc_discarded(state, card); copy > 0; copy--, written++)
            wgi_writef(out, "%s %s",
                       written == 0       ? "discards"
                       : written % 5 == 0 ? "\ndiscards"
                                          : "",
                       bc_card_name(state, card));
    if (written > 0)
        wgi_write(out, "\n");
}

static void write_turn(const wg_state *state, wgi_writer *out)
{
    const bc_position *position = bc_position_of(state);
    if (position->played != BC_NONE) {
        wgi_writef(out, "played %s", bc_card_name(state, position->played));
        if (position->card != position->played)
            wgi_writef(out, " as %s",
                       position->card != BC_NONE ? bc_card_name(state, position->card) : "nothing");
        wgi_write(out, "\n");
    }
    if ((position->orders_left | position->sections | position->spent) == 0)
        return;
    if (position->orders_left == BC_ALL_ORDERS)
        wgi_write(out, "orders all");
    else
        wgi_writef(out, "orders %d", position->orders_left);
    wgi_write_names(out, position->sections, wgi_bc_section_names);
    if (position->spent != 0)
        wgi_writef(out, " spent %d", position->spent);
    wgi_write(out, "\n");
}

static void write_battle(const wg_state *state, const bc_battle *battle, wgi_writer *out)
{
    wgi_writef(out, "battle %s %s", bc_label(state, battle->from), bc_label(state, battle->to));
    if (battle->by_variant)
        wgi_write_word(out, "by-variant");
    if (battle->is_out_of_turn)
        wgi_write_word(out, "out-of-turn");
    if (battle->dice > 0)
        wgi_writef(out, " declared %d %d %d", battle->attacker, battle->target, battle->dice);
    for (int32_t die = 0; die < bc_tables_of(state)->die_count; die++)
        if (battle->pool[die] > 0)
            wgi_writef(out, " roll %s %d", bc_tables_of(state)->die_names[die], battle->pool[die]);
    for (int32_t face = 0; face < bc_tables_of(state)->face_count; face++)
        if (*bc_dice_showing(state, face) > 0)
            wgi_writef(out, " %s %d", bc_tables_of(state)->face_names[face],
                       *bc_dice_showing(state, face));
    if (battle->flags > 0)
        wgi_writef(out, " retreat %d", battle->flags);
    wgi_write(out, "\n");
}

void wgi_bc_save(const wg_state *state, wgi_writer *out)
{
    const bc_position *position = bc_position_of(state);
    wgi_writef(out, "turn %d\n", position->turn);
    wgi_write_side(out, state->rules, "active", position->active);
    wgi_write(out, "\n");
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        if (bc_pieces(state)[piece].cell != WGI_NO_CELL)
            write_piece(state, piece, out);
    for (const bc_marker *marker = bc_markers(state);
         marker < bc_markers(state) + position->marker_count; marker++) {
        wgi_writef(out, "%s%s %s", marker->kind > 0 ? "marker " : "",
                   bc_tables_of(state)->marker_names[marker->kind], bc_label(state, marker->cell));
        wgi_write_names(out, marker->sides, state->rules->grid.direction_names);
        wgi_write(out, "\n");
    }

    for (int32_t side = 0; side < 2; side++) {
        wgi_write_side(out, state->rules, "flags", side);
        wgi_writef(out, " %d\n", position->won[side]);
        if (bc_tables_of(state)->has_turn_start_objectives) {
            wgi_write_side(out, state->rules, "objectives-held", side);
            wgi_writef(out, " %d\n", bc_objectives_held(state)[side]);
        }
        write_hand(state, "hand", side, bc_hand(state, side), out);
        write_hand(state, "known", side, bc_known(state, side), out);
        if (position->last_card[side] != BC_NONE) {
            wgi_write_side(out, state->rules, "last-card", side);
            wgi_writef(out, " %s\n", bc_card_name(state, position->last_card[side]));
        }
    }
    write_discards(state, out);
    write_turn(state, out);
    if (position->battle.is_on)
        write_battle(state, &position->battle, out);
}

uint64_t wgi_bc_hash(const wg_state *state, uint64_t hash)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_position *position = bc_position_of(state);
    const bc_battle *battle = &position->battle;
    const uint16_t shorts[] = {position->turn, position->won[0], position->won[1],
                               (uint16_t)battle->from, (uint16_t)battle->to};
    const uint8_t bytes[] = {position->active,       position->played,       position->card,
                             position->last_card[0], position->last_card[1], position->orders_left,
                             position->sections,     position->spent,        battle->is_on,
                             battle->flags};
    hash = wgi_hash_shorts(hash, shorts, WGI_COUNT(shorts));
    hash = wgi_hash_bytes(hash, bytes, sizeof bytes);
    hash = wgi_hash_bytes(hash, battle->pool, sizeof battle->pool);
    hash = wgi_hash_bytes(hash, battle->faces, sizeof battle->faces);
    const uint8_t declared[] = {battle->by_variant, battle->is_out_of_turn, battle->dice,
                                battle->attacker, battle->target};
    if (battle->by_variant || battle->dice > 0)
        hash = wgi_hash_bytes(hash, declared, sizeof declared);
    hash = wgi_hash_shorts(hash, bc_deck(state), tables->card_count);
    hash = wgi_hash_bytes(hash, bc_hand(state, 0), 2 * (size_t)tables->card_count);
    hash = wgi_hash_bytes(hash, bc_known(state, 0), 2 * (size_t)tables->card_count);
    for (int32_t face = WG_BC_FACES; face < tables->face_count; face++)
        hash = wgi_hash(hash, *bc_dice_showing(state, face));
    if (tables->has_turn_start_objectives)
        hash = wgi_hash_shorts(hash, bc_objectives_held(state), 2);

    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        const bc_piece *piece = &bc_pieces(state)[id];
        const uint8_t facts[] = {(uint8_t)id,    piece->kind, piece->side,
                                 piece->figures, piece->full, piece->marks};
        if (piece->cell != WGI_NO_CELL)
            hash = wgi_hash_bytes(hash ^ (uint64_t)piece->cell << 48, facts, sizeof facts);
    }
    for (int32_t at = 0; at < position->marker_count; at++) {
        const bc_marker marker = bc_markers(state)[at];
        hash =
            wgi_hash(hash, (uint64_t)marker.kind << 32 | (uint64_t)marker.cell << 8 | marker.sides);
    }
    return hash;
}
