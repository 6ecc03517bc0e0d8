/* What people call the pieces and the hexes: "Foy" for F2-4, and "Quatre Bras" for 1938. */
#include <string.h>

#include "base/error.h"
#include "games/1815/view/view.h"

#define MOST_IN_EVENT 10

/* "9th Division (Foy)" goes by its commander. With several in the brackets, it goes by the rest. */
static void shorten(const w15_counter *counter, char *name)
{
    const char *from = counter->title != NULL ? counter->title : counter->id;
    size_t length = strlen(from);
    const char *bracket = strrchr(from, '(');
    if (bracket != NULL && bracket > from && from[length - 1] == ')') {
        const bool has_several = strchr(bracket, ',') != NULL;
        length = has_several ? (size_t)(bracket - from) : strlen(bracket + 1) - 1;
        from = has_several ? from : bracket + 1;
    }
    while (length > 0 && (from[length - 1] == ' ' || from[length - 1] == '.'))
        length--;
    if (length >= W15_TITLE_BYTES)
        length = 0;
    memcpy(name, from, length);
    if (counter->title != NULL && name[0] >= 'a' && name[0] <= 'z')
        name[0] = (char)(name[0] - 'a' + 'A');
}

static bool is_ambiguous(const wg_rules *rules, int32_t piece)
{
    const w15_tables *tables = rules->tables;
    const char *name = tables->words[piece].name;
    for (int32_t other = 0; other < rules->piece_count; other++)
        if (other != piece && (strcmp(name, tables->words[other].name) == 0 ||
                               strcmp(name, tables->counters[other].id) == 0))
            return true;
    return *name == '\0';
}

/* A piece keeps its id if its name is too long, or could be taken for another's. */
wg_status wgi_w15_name_pieces(wg_rules *rules, wg_error *err)
{
    w15_tables *tables = rules->tables;
    tables->words = wgi_rules_take(rules, (size_t)rules->piece_count, sizeof *tables->words);
    if (tables->words == NULL)
        return wgi_out_of_memory(err);
    for (int32_t piece = 0; piece < rules->piece_count; piece++)
        shorten(&tables->counters[piece], tables->words[piece].name);

    wgi_set ambiguous = WGI_EMPTY_SET;
    for (int32_t piece = 0; piece < rules->piece_count; piece++)
        if (is_ambiguous(rules, piece))
            wgi_set_add(&ambiguous, piece);
    for (int32_t piece = 0; piece < rules->piece_count; piece++) {
        w15_words *words = &tables->words[piece];
        if (wgi_set_has(&ambiguous, piece))
            (void)wgi_give_text(tables->counters[piece].id, words->name, sizeof words->name);
        wgi_writer duty = wgi_writer_on(words->duty, sizeof words->duty);
        wgi_write(&duty, words->name);
        wgi_write(&duty, " is next to the enemy and must attack. " W15_DECLARE_PROMPT);
    }
    return WG_OK;
}

/* The map's signpost "To Charleroi" names its hex Charleroi. */
static const char *name_on_map(const w15_hex *hex)
{
    const bool is_signpost = hex->name != NULL && hex->is_edge && strncmp(hex->name, "To ", 3) == 0;
    return is_signpost ? hex->name + 3 : hex->name;
}

const char *wgi_w15_place_name(const wg_rules *rules, int32_t cell)
{
    const w15_hex *hexes = ((const w15_tables *)rules->tables)->hexes;
    const char *name = name_on_map(&hexes[cell]);
    if (name == NULL || *name == '\0' || (*name >= '0' && *name <= '9') ||
        strlen(name) >= W15_TITLE_BYTES)
        return NULL;
    for (int32_t other = 0; other < rules->grid.count; other++)
        if (hexes[other].name != NULL && other != cell &&
            strcmp(name_on_map(&hexes[other]), name) == 0)
            return NULL;
    return name;
}

const char *wgi_w15_gate_title(const wg_rules *rules, int32_t number)
{
    const w15_gate *gate = &((const w15_tables *)rules->tables)->gates[number];
    return wgi_place_name(rules, gate->cell);
}

int32_t wgi_w15_count(wgi_set pieces)
{
    int32_t count = 0;
    for (int32_t word = 0; word < WGI_SET_WORDS; word++)
        for (uint64_t left = pieces.words[word]; left != 0; left &= left - 1)
            count++;
    return count;
}

void wgi_w15_write_names(const wg_rules *rules, wgi_set pieces, int32_t most, wgi_writer *out)
{
    const w15_tables *tables = rules->tables;
    const int32_t count = wgi_w15_count(pieces);
    int32_t written = 0;
    WGI_EACH_IN (piece, pieces) {
        if (written == most) {
            wgi_writef(out, " and %d more", (int)(count - most));
            return;
        }
        wgi_write(out, written == 0 ? "" : written == count - 1 ? " and " : ", ");
        wgi_write(out, tables->words[piece].name);
        written++;
    }
}

void wgi_w15_write_ids(const wg_state *state, wgi_set pieces, wgi_writer *out)
{
    const char *joint = "";
    WGI_EACH_IN (piece, pieces) {
        wgi_writef(out, "%s%s", joint, w15_id(state, piece));
        joint = ", ";
    }
}

/* Reads back what wgi_w15_write_ids wrote. */
static bool write_listed(const wg_rules *rules, const char *ids, wgi_writer *out)
{
    wgi_set pieces = WGI_EMPTY_SET;
    while (*ids != '\0') {
        const char *joint = strstr(ids, ", ");
        const size_t length = joint != NULL ? (size_t)(joint - ids) : strlen(ids);
        char id[W15_NAME_BYTES] = "";
        memcpy(id, ids, length < sizeof id ? length : 0);
        const int32_t piece = wgi_w15_piece_named(rules, id);
        if (piece == WG_W15_NONE)
            return false;
        wgi_set_add(&pieces, piece);
        ids = joint != NULL ? joint + 2 : "";
    }
    wgi_w15_write_names(rules, pieces, MOST_IN_EVENT, out);
    return true;
}

static bool write_rank(const char *rank, wgi_writer *out)
{
    static const char *const letters[] = {"j", "q", "k", "a"};
    static const char *const names[] = {"jack", "queen", "king", "ace"};
    const int32_t at = wgi_find_name(rank, letters, WGI_COUNT(letters));
    if (at >= 0)
        wgi_write(out, names[at]);
    return at >= 0;
}

bool wgi_w15_write_name(const wg_rules *rules, const char *key, const char *id, wgi_writer *out)
{
    static const char *const of_pieces[] = {"", "unit", "piece", "units", "attackers", "defenders"};
    if (wgi_find_name(key, of_pieces, WGI_COUNT(of_pieces)) >= 0)
        return write_listed(rules, id, out);
    if (strcmp(key, "card") == 0 || strcmp(key, "faces") == 0)
        return write_rank(id, out);
    if (strcmp(key, "mark") != 0)
        return false;
    wgi_write_spaced(out, id);
    return true;
}
