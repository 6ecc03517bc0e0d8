/* What people call pieces and places, and a piece's state in words. */
#include <string.h>

#include "core/view/field_view.h"
#include "core/view/view.h"
#include "games/travelbattle/view/view.h"

void wgi_tb_write_kind(const char *kind, wgi_writer *out)
{
    wgi_write_spaced(out, kind);
    if (strcmp(kind, "line") == 0 || strcmp(kind, "guard") == 0)
        wgi_write(out, " infantry");
}

bool wgi_tb_write_name(const wg_rules *rules, const char *key, const char *id, wgi_writer *out)
{
    (void)rules;
    if (strcmp(key, "kind") == 0) {
        wgi_tb_write_kind(id, out);
    } else if (strcmp(key, "step") == 0 || strcmp(key, "result") == 0 || strcmp(key, "mark") == 0) {
        wgi_write_spaced(out, id);
    } else if (strcmp(key, "faces") == 0) {
        for (; *id != '\0'; id++)
            if (*id == ' ')
                wgi_write(out, strchr(id + 1, ' ') != NULL ? ", " : " and ");
            else
                wgi_write_bytes(out, id, 1);
    } else {
        return false;
    }
    return true;
}

const char *wgi_tb_place_name(const wg_rules *rules, int32_t cell)
{
    const tb_site *sites = ((const tb_tables *)rules->tables)->sites;
    const char *name = sites[cell].name;
    for (int32_t other = 0; name != NULL && other < rules->grid.count; other++)
        if (other != cell && sites[other].name != NULL && strcmp(sites[other].name, name) == 0)
            return NULL;
    return name;
}

/* The pieces that the same words would fit: of its kind, and in its cell or its brigade's reserve.
 */
static tb_set namesakes_of(const wg_state *state, int32_t piece)
{
    const tb_position *position = tb_position_of(state);
    const int32_t side = tb_side_of(piece);
    const tb_set kind = position->of_kind[position->pieces[piece].kind] & tb_side(side);
    if (tb_is(state, piece, WG_TB_RESERVE))
        return kind & wgi_tb_reserves(state, side, tb_brigade_of(state, piece));
    return tb_at(state,
                 kind & (tb_is(state, piece, WG_TB_RETREATING) ? tb_marked(state, WG_TB_RETREATING)
                                                               : tb_on_field(state)),
                 tb_cell_of(state, piece));
}

void wgi_tb_write_the_piece(const wg_state *state, int32_t piece, wgi_writer *out)
{
    static const char *const ordinals[] = {"first", "second", "third",   "fourth",
                                           "fifth", "sixth",  "seventh", "eighth"};
    const tb_set namesakes = namesakes_of(state, piece);
    const int32_t place = tb_count(namesakes & ~tb_from(piece));
    const int32_t brigade = tb_brigade_of(state, piece);
    wgi_write(out, tb_side_of(piece) != state->player ? "the enemy's " : "the ");
    if (tb_are_several(namesakes) && place < WGI_COUNT(ordinals))
        wgi_writef(out, "%s ", ordinals[place]);
    wgi_tb_write_kind(tb_kind_name(state, piece), out);
    if (place >= WGI_COUNT(ordinals))
        wgi_writef(out, " number %d", (int)place + 1);
    if (!tb_is(state, piece, WG_TB_RESERVE))
        wgi_writef(out, tb_is(state, piece, WG_TB_RETREATING) ? " that left %s" : " at %s",
                   wgi_place_name(state->rules, tb_cell_of(state, piece)));
    else if (brigade != TB_INDEPENDENT)
        wgi_writef(out, " of brigade %d", (int)brigade);
}

static void note_number(wgi_json *json, const char *words, int32_t number)
{
    if (number > 0)
        wgi_view_note(json, "%s %d", words, (int)number);
}

void wgi_tb_view_words(const wg_state *state, int32_t viewer, int32_t piece, bool is_ready,
                       wgi_json *json)
{
    static const char *const conditions[TB_MARKS] = {
        [WG_TB_TURNED] = "turned: cannot move",
        [WG_TB_SQUARE] = "in Square",
        [WG_TB_MOVED] = "has changed cell this turn",
        [WG_TB_OUT_OF_COMMAND] = "out of command: cannot move",
        [WG_TB_FIRED] = "has fired",
        [WG_TB_FIGHTING] = "fighting",
        [WG_TB_RE_ROLLED] = "has re-rolled",
        [WG_TB_RETREATING] = "retreating: must roll to rally",
        [WG_TB_RESERVE] = "not yet deployed"};
    char title[2 * WGI_MAX_NAME];
    wgi_writer out = wgi_writer_on(title, sizeof title);
    wgi_writef(&out, "%s ", state->rules->sides[tb_side_of(piece)]);
    wgi_tb_write_kind(tb_kind_name(state, piece), &out);
    wgi_json_string(json, "title", title);

    if (json->is_terse)
        return;
    wgi_json_array(json, "notes");
    note_number(json, "brigade", tb_brigade_of(state, piece));
    for (int32_t mark = 0; mark < TB_MARKS; mark++)
        if (conditions[mark] != NULL && tb_is(state, piece, mark))
            wgi_json_string(json, NULL, conditions[mark]);
    if (tb_is(state, piece, WG_TB_ENGAGED) && !tb_is(state, piece, WG_TB_FIGHTING))
        wgi_json_string(json, NULL, "has yet to fight");
    if (is_ready)
        wgi_json_string(json, NULL,
                        tb_is(state, piece, WG_TB_SQUARE) ? "may leave Square" : "may move");
    note_number(json, "rolled", tb_position_of(state)->pieces[piece].die);
    wgi_note_piece_fields(state, viewer, piece, json);
    wgi_json_end_array(json);
}
