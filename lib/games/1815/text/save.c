/* A position as text, and as a hash of the same facts. */
#include "base/hash.h"
#include "games/1815/text/text.h"

const char *const wgi_w15_mark_names[] = {
    "reduced",    "disrupted", "out-of-command",  "out-of-supply", "been-away",
    "hidden",     "active",    "moved",           "entered",       "committed",
    "bombarding", "charging",  "newly-disrupted", "spreading"};

const char *const wgi_w15_status_names[] = {"absent", "on-map", "due",
                                            "away",   "exited", "eliminated"};

const char *const wgi_w15_phase_names[] = {"command", "movement", "combat", "recovery"};

static void write_placing(const wg_state *state, const w15_piece *piece, wgi_writer *out)
{
    if (piece->status == WG_W15_ON_MAP)
        wgi_writef(out, " at %s", w15_label(state, piece->cell));
    else
        wgi_write_word(out, wgi_w15_status_names[piece->status]);

    if (piece->status == WG_W15_DUE)
        wgi_writef(out, " %d %s", piece->due, w15_tables_of(state)->gates[piece->gate].name);
    else if (piece->due != 0)
        wgi_writef(out, " held %d", piece->due);
    if ((piece->marks & WG_W15_HIDDEN) != 0)
        wgi_writef(out, " hidden %s", w15_label(state, piece->cell));
}

static void write_piece(const wg_state *state, int32_t id, wgi_writer *out)
{
    const w15_piece *piece = w15_piece_of(state, id);
    if ((piece->status | piece->marks | piece->blown) == 0)
        return;
    wgi_writef(out, "piece %s", w15_id(state, id));
    write_placing(state, piece, out);
    wgi_write_names(out, piece->marks & ~WG_W15_HIDDEN, wgi_w15_mark_names);
    wgi_write_properties(out, wgi_w15_piece_properties, WGI_COUNT(wgi_w15_piece_properties), piece);
    wgi_write_properties(out, wgi_w15_variant_properties, WGI_COUNT(wgi_w15_variant_properties),
                         piece);
    if (piece->origin != WGI_NO_CELL)
        wgi_writef(out, " from %s", w15_label(state, piece->origin));
    wgi_write(out, "\n");
}

static void write_fight(const wg_state *state, const w15_fight *fight, wgi_writer *out)
{
    wgi_writef(out, "fight %s %s %s", w15_id(state, fight->piece), w15_label(state, fight->from),
               w15_label(state, fight->to));
    if (fight->result != WG_W15_NONE)
        wgi_writef(out, " result %s", wgi_w15_result_names[fight->result]);
    if (fight->caused != 0)
        wgi_writef(out, " caused %d", fight->caused);
    wgi_write(out, "\n");
}

void wgi_w15_save(const wg_state *state, wgi_writer *out)
{
    const w15_position *position = w15_position_of(state);
    wgi_writef(out, "turn %d\n", position->turn);
    wgi_write_lines(out, wgi_w15_keywords, W15_POSITION_KEYWORDS, state);
    WGI_EACH_BIT (objective, position->french_objectives)
        wgi_writef(out, "control french %s\n",
                   w15_label(state, w15_tables_of(state)->objectives[objective].cell));
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        write_piece(state, piece, out);
    if (position->fight.is_on)
        write_fight(state, &position->fight, out);
}

uint64_t wgi_w15_hash(const wg_state *state, uint64_t hash)
{
    const w15_position *position = w15_position_of(state);
    const uint8_t time[] = {position->turn, position->active, position->phase};
    hash = wgi_hash_bytes(hash, time, sizeof time);
    hash = wgi_hash(hash, position->french_objectives);
    hash = wgi_hash(hash, (uint64_t)position->points[0] << 32 | (uint64_t)position->points[1]);
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        const w15_piece *piece = w15_piece_of(state, id);
        const uint16_t places[] = {(uint16_t)piece->cell, (uint16_t)piece->origin, piece->marks};
        const uint8_t facts[] = {piece->status, piece->attack, piece->blown, piece->due,
                                 piece->gate};
        hash = wgi_hash_bytes(wgi_hash_shorts(hash, places, 3), facts, sizeof facts);
        const uint8_t rare[] = {piece->is_excused, piece->aside, piece->aside_role};
        if (piece->is_excused || piece->aside != 0)
            hash = wgi_hash_bytes(hash, rare, sizeof rare);
    }
    const w15_fight *fight = &position->fight;
    const uint16_t parts[] = {(uint16_t)fight->from, (uint16_t)fight->to, (uint16_t)fight->result,
                              fight->piece, fight->caused};
    if (fight->is_on)
        hash = wgi_hash_shorts(hash, parts, WGI_COUNT(parts));
    return hash;
}
