/* Draws a battle's ground, tries armies on it until they are evenly matched, and writes it out. */
#include <string.h>

#include "games/travelbattle/generator/generator.h"

#define EVEN 60 /* an advantage worth 1.5 games in 100 */
#define MOST_TRIES 200

static const char *const sides[] = {"red", "blue"};

/* Armies that found no room never count, so there may be more tries than the most. */
static void match_armies(tb_draft *draft)
{
    tb_draft_army best[2] = {{0}};
    int32_t least = INT32_MAX;
    for (int32_t tries = 0; least > EVEN && (tries < MOST_TRIES || least == INT32_MAX); tries++) {
        const int32_t advantage =
            wgi_tb_draft_armies(draft) ? abs(wgi_tb_draft_advantage(draft)) : INT32_MAX;
        if (advantage < least) {
            least = advantage;
            memcpy(best, draft->armies, sizeof best);
        }
    }
    memcpy(draft->armies, best, sizeof best);
}

static void write_board(const tb_draft *draft, int32_t board, wgi_writer *out)
{
    const char *place = board == 0 ? "west" : "east";
    for (int32_t y = 0; y < TB_DRAFT_SIDE; y++) {
        wgi_writef(out, "\nboard %sern %2d ", place, TB_DRAFT_SIDE - y);
        const char *gap = " ";
        for (int32_t x = 0; x < TB_DRAFT_SIDE; x++) {
            const int32_t cell = wgi_sketch_cell(board * TB_DRAFT_SIDE + x, y);
            const bool has_road = wgi_sketch_is(&draft->map, cell, "FHB");
            wgi_writef(out, has_road ? "%s%cr" : "%s%c", gap,
                       draft->map.ground[cell] + (has_road ? 'a' - 'A' : 0));
            gap = has_road ? " " : "  ";
        }
    }
    wgi_writef(out, "\nlay %s %sern", place, place);
    if (draft->opening != TB_WHOLE_GAME) /* as drawn (TB-5) */
        wgi_writef(out, " edge %d", board == 0 ? 2 : 4);
    wgi_write(out, "\n");
}

static void write_piece(tb_draft_piece piece, int32_t side, int32_t brigade, wgi_writer *out)
{
    static const char *const kinds[TB_TROOPS] = {
        NULL, "line", "guard", "light-cavalry", "heavy-cavalry", "artillery"};
    if (piece.troops == TB_LEADER)
        wgi_writef(out, "\nbrigadier %s", sides[side]);
    else
        wgi_writef(out, "unit %s %s", sides[side], kinds[piece.troops]);
    if (piece.cell == 0)
        wgi_write(out, " reserve");
    else
        wgi_writef(out, " %c%d", 'a' + wgi_sketch_x(piece.cell), 1 + tb_depth_of(0, piece.cell));
    wgi_writef(out, " brigade %d\n", brigade + 1);
}

static void write_terms(const tb_draft *draft, wgi_writer *out)
{
    const tb_draft_army *armies = draft->armies;
    wgi_writef(out, "\ndeploy-rows %d\n", wgi_max(armies[0].rows, armies[1].rows));
    if (draft->opening == TB_ASSAULT)
        wgi_writef(out, "first %s\n", sides[draft->attacker]);
    if (draft->opening == TB_WHOLE_GAME)
        wgi_write(out, "muster\n");
    for (int32_t side = 0; side < 2; side++)
        wgi_writef(out, "victory %s %d\n", sides[side], armies[side].victory);
}

void wgi_tb_generate(uint64_t seed, wgi_writer *out)
{
    static const tb_opening openings[] = {TB_MEETING, TB_MEETING, TB_MEETING,   TB_ASSAULT,
                                          TB_ASSAULT, TB_ASSAULT, TB_DEPLOYING, TB_WHOLE_GAME};
    static const char *const summaries[] = {
        [TB_MEETING] = "Two armies, already deployed, meet.",
        [TB_ASSAULT] = "One army holds a position, and the other moves first against it.",
        [TB_DEPLOYING] = "Deploy, and fight.",
        [TB_WHOLE_GAME] = "Roll for the boards, form brigades, deploy, and fight."};
    tb_draft draft = {.attacker = 0};
    wgi_sketch_start(&draft.map, seed, WGI_SQUARE, TB_DRAFT_WIDTH, TB_DRAFT_SIDE);
    draft.opening = openings[wgi_sketch_roll(&draft.map, 0, WGI_COUNT(openings) - 1)];
    draft.attacker = wgi_sketch_roll(&draft.map, 0, 1);
    wgi_tb_draft_ground(&draft);
    match_armies(&draft);

    wgi_writef(out, "summary \"%s\"\ninclude tables\n", summaries[draft.opening]);
    write_board(&draft, 0, out);
    write_board(&draft, 1, out);
    write_terms(&draft, out);
    for (int32_t side = 0; side < 2; side++) {
        const tb_draft_army *army = &draft.armies[side];
        for (int32_t at = 0; at < army->brigade_count; at++)
            for (int32_t rank = 0; rank < army->brigades[at].count; rank++)
                write_piece(army->brigades[at].pieces[rank], side, at, out);
    }
}
