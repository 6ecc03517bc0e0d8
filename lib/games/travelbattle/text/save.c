/* A position as text, and as a hash of the same facts. */
#include "base/hash.h"
#include "games/travelbattle/text/text.h"

static void write_piece(const wg_state *state, int32_t id, wgi_writer *out)
{
    const tb_piece *piece = &tb_position_of(state)->pieces[id];
    const bool is_unit = piece->kind != TB_BRIGADIER_KIND;
    wgi_write_side(out, state->rules, is_unit ? "unit" : "brigadier", tb_side_of(id));
    if (is_unit)
        wgi_write_word(out, tb_kind_name(state, id));
    wgi_writef(out, " %s id %d",
               tb_is(state, id, WG_TB_RESERVE) ? "reserve" : tb_label(state, piece->cell), (int)id);
    if (piece->brigade != TB_INDEPENDENT)
        wgi_writef(out, " brigade %d", piece->brigade);
    for (int32_t mark = 0; mark < TB_TYPED_MARKS; mark++)
        if (tb_is(state, id, mark))
            wgi_write_word(out, wgi_tb_mark_names[mark]);
    wgi_write_properties(out, wgi_tb_piece_properties, WGI_COUNT(wgi_tb_piece_properties), piece);
    wgi_write(out, "\n");
}

void wgi_tb_save(const wg_state *state, wgi_writer *out)
{
    static const wgi_keyword lines[] = {
        {"turn", TB_TURN_VALUE}, {"active", TB_ACTIVE_VALUE}, {"broken", TB_BROKEN_VALUES}};
    const tb_position *position = tb_position_of(state);
    wgi_write(out, "edges");
    for (int32_t slot = 0; slot < tb_tables_of(state)->laid_count; slot++)
        wgi_writef(out, " %d", (int)tb_edge_of(position->layout, slot));
    wgi_write(out, "\n");
    wgi_write_lines(out, lines, WGI_COUNT(lines), position);

    TB_EACH_PIECE (piece, position->in_play)
        write_piece(state, piece, out);
    TB_EACH_PIECE (unit, position->marked[WG_TB_ENGAGED] & tb_side(position->active)) {
        wgi_writef(out, "contacts %d", (int)unit);
        TB_EACH_PIECE (enemy, wgi_tb_contacts_of(state, unit))
            wgi_writef(out, " %d", (int)enemy);
        wgi_write(out, "\n");
    }
    const tb_attack *attack = &position->attack;
    if (attack->origin != TB_NOT_NOTED)
        wgi_writef(out, "attack %d %s %s%s\n", attack->piece, tb_label(state, attack->cell),
                   tb_label(state, attack->to), attack->origin == TB_CAUSED ? " caused" : "");
}

uint64_t wgi_tb_hash(const wg_state *state, uint64_t hash)
{
    const tb_position *position = tb_position_of(state);
    const uint16_t shorts[] = {position->turn, position->active, position->layout,
                               position->broken[0], position->broken[1]};
    hash = wgi_hash(wgi_hash_shorts(hash, shorts, WGI_COUNT(shorts)), position->in_play);
    for (int32_t mark = 0; mark < TB_MARKS; mark++)
        hash = wgi_hash(hash, position->marked[mark]);
    TB_EACH_PIECE (id, position->in_play) {
        const tb_piece *piece = &position->pieces[id];
        const uint8_t facts[] = {piece->kind, piece->brigade, piece->die, piece->queue};
        hash = wgi_hash_bytes(hash ^ (uint64_t)piece->cell << 48, facts, sizeof facts);
    }
    TB_EACH_PIECE (unit, position->marked[WG_TB_ENGAGED] & tb_side(position->active))
        hash = wgi_hash(hash, wgi_tb_contacts_of(state, unit));
    const tb_attack *attack = &position->attack;
    if (attack->origin == TB_NOT_NOTED)
        return hash;
    const uint16_t noted[] = {attack->origin, attack->piece, (uint16_t)attack->cell,
                              (uint16_t)attack->to};
    return wgi_hash_shorts(hash, noted, WGI_COUNT(noted));
}
