/* A position as text, and as a hash of the same facts. */
#include "base/hash.h"
#include "games/travelbattle/text/text.h"

static void start_line(const wg_state *state, const char *keyword, int32_t side, wgi_writer *out)
{
    wgi_writef(out, "%s ", keyword);
    wgi_write_lower(out, state->rules->game->sides[side]);
}

static void write_piece(const wg_state *state, int32_t id, wgi_writer *out)
{
    const tb_piece *piece = &tb_position_of(state)->pieces[id];
    const bool is_unit = piece->kind != TB_BRIGADIER_KIND;
    start_line(state, is_unit ? "unit" : "brigadier", tb_side_of(id), out);
    if (is_unit)
        wgi_write_word(out, tb_kind_name(state, id));
    wgi_writef(out, " %s id %d",
               tb_is(state, id, WG_TB_RESERVE) ? "reserve" : tb_label(state, piece->cell), (int)id);
    if (piece->brigade != TB_INDEPENDENT)
        wgi_writef(out, " brigade %d", piece->brigade);
    for (int32_t mark = 0; mark < TB_TYPED_MARKS; mark++)
        if (tb_is(state, id, mark))
            wgi_write_word(out, wgi_tb_mark_names[mark]);
    if (piece->die > 0)
        wgi_writef(out, " die %d", piece->die);
    if (piece->queue > 0)
        wgi_writef(out, " retreating %d", piece->queue);
    wgi_write(out, "\n");
}

void wgi_tb_save(const wg_state *state, wgi_writer *out)
{
    const tb_position *position = tb_position_of(state);
    wgi_write(out, "edges");
    for (int32_t slot = 0; slot < tb_tables_of(state)->laid_count; slot++)
        wgi_writef(out, " %d", (int)tb_edge_of(position->layout, slot));
    wgi_writef(out, "\nturn %d\n", position->turn);
    start_line(state, "active", position->active, out);
    wgi_write(out, "\n");
    for (int32_t side = 0; side < 2; side++) {
        start_line(state, "broken", side, out);
        wgi_writef(out, " %d\n", position->broken[side]);
    }

    TB_EACH_PIECE (piece, position->in_play)
        write_piece(state, piece, out);
    TB_EACH_PIECE (unit, position->marked[WG_TB_ENGAGED] & tb_side(position->active)) {
        wgi_writef(out, "contacts %d", (int)unit);
        TB_EACH_PIECE (enemy, wgi_tb_contacts_of(state, unit))
            wgi_writef(out, " %d", (int)enemy);
        wgi_write(out, "\n");
    }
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
    return hash;
}
