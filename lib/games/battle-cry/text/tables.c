/* Reading the tables: the board, pieces and terrain. A line changes only what it names. */
#include <string.h>

#include "base/utf8.h"
#include "core/state/words/sentences.h"
#include "games/battle-cry/text/text.h"

const char *const wgi_bc_arm_names[] = {"infantry", "cavalry", "artillery", "general"};
const char *const wgi_bc_section_names[] = {"west", "centre", "east"};

void wgi_bc_read_rule(wg_rules *rules, wgi_reader *in, const char **rule)
{
    if (!wgi_read_if(in, "by"))
        return;
    *rule = wgi_keep_text(in, &rules->arena, wgi_read_typed(in, "rule id"));
    if (!wgi_is_plain_name(in->line->words[in->next - 1].text) ||
        strlen(*rule) >= sizeof in->err->rule)
        wgi_read_fail(in, "a rule's id is up to 19 letters, digits and hyphens");
}

bool wgi_bc_find_or_add(wg_rules *rules, wgi_reader *in, const char **names, int32_t *count,
                        int32_t capacity, int32_t *index)
{
    const char *name = wgi_read_word(in, "name");
    *index = wgi_find_name(name, names, *count);
    if (*index >= 0)
        return false;
    *index = 0;
    if (!wgi_is_plain_name(name))
        wgi_read_fail(in, "a name is up to 47 letters, digits and hyphens");
    else if (*count == capacity)
        wgi_read_limit(in, "there can be at most %d of these", (int)capacity);
    if (in->status != WG_OK)
        return false;
    *index = (*count)++;
    names[*index] = wgi_keep_text(in, &rules->arena, name);
    return true;
}

static void read_section_edges(void *self, wgi_reader *in)
{
    int32_t *edges = ((bc_tables *)self)->section_edges;
    edges[0] = wgi_read_int(in, "west edge of the centre", 0, 126);
    edges[1] = wgi_read_int(in, "east edge of the centre", edges[0], 126);
}

void wgi_bc_read_board(void *self, wgi_reader *in)
{
    static const wgi_keyword properties[] = {
        {"columns", WGI_AT(bc_tables, columns), WGI_INTEGER("number of columns", 2, 64)},
        {"rows", WGI_AT(bc_tables, rows), WGI_INTEGER("number of rows", 2, 32)},
        {"sections", .read = read_section_edges},
        {"sets", WGI_AT(bc_tables, sets), WGI_INTEGER("number of sets", 1, 6)}};
    wgi_read_properties(in, "property of the board", properties, WGI_COUNT(properties),
                        bc_tables_in(self));
}

void wgi_bc_read_box(void *self, wgi_reader *in)
{
    static const char *const parts[] = {"infantry", "cavalry", "artillery", "general",
                                        "fieldworks"};
    while (wgi_read_more(in)) {
        const int32_t part = wgi_read_name(in, "part", parts, WGI_COUNT(parts));
        bc_tables_in(self)->box[part] = wgi_read_int(in, "count", 0, 40);
    }
}

static bool is_number_next(const wgi_reader *in)
{
    return wgi_read_more(in) && wgi_is_digit(in->line->words[in->next].text[0]);
}

/* The row for level ground serves on a hill too, until one is given for hills. */
static void read_dice_row(bc_kind *kind, bool on_hill, wgi_reader *in)
{
    uint8_t row[BC_MAX_RANGE + 1] = {0};
    int32_t range = 0;
    do
        row[++range] = (uint8_t)wgi_read_int(in, "number of dice", 1, 16);
    while (range < BC_MAX_RANGE && is_number_next(in));

    for (int32_t height = on_hill; height < 2; height++) {
        memcpy(kind->dice[height], row, sizeof row);
        kind->range[height] = range;
    }
}

static void read_kind_property(wg_rules *rules, int32_t index, wgi_reader *in)
{
    static const wgi_keyword properties[] = {
        {"arm", WGI_AT(bc_kind, arm), WGI_ONE_OF("arm", wgi_bc_arm_names, WG_BC_GENERAL)},
        {"figures", WGI_AT(bc_kind, figures), WGI_INTEGER("number of figures", 1, 12)},
        {"move", WGI_AT(bc_kind, move.value), WGI_INTEGER("move", 0, 12)},
        {"move-and-battle", WGI_AT(bc_kind, move_and_battle), WGI_INTEGER("move", 0, 12)},
        {.name = "dice"},
        {.name = "hill-dice"}};
    bc_tables *tables = rules->tables;
    bc_kind *kind = &tables->kinds[index];
    const wgi_keyword *row =
        wgi_read_property(in, "property of a kind", properties, WGI_COUNT(properties), kind);
    if (row->size == 0) {
        read_dice_row(kind, strcmp(row->name, "hill-dice") == 0, in);
        wgi_bc_read_rule(rules, in, &kind->dice_rule);
    } else if (row->offset == offsetof(bc_kind, move)) {
        wgi_bc_read_rule(rules, in, &kind->move.rule);
    } else if (row->offset == offsetof(bc_kind, arm) && index < WG_BC_GENERAL &&
               kind->arm != index) {
        wgi_read_fail(in, "the arm of %s cannot be changed", tables->kind_names[index]);
    }
}

void wgi_bc_read_kind(void *self, wgi_reader *in)
{
    bc_tables *tables = bc_tables_in(self);
    int32_t index;
    if (wgi_bc_find_or_add(self, in, tables->kind_names, &tables->kind_count, BC_MAX_KINDS, &index))
        tables->kinds[index] = (bc_kind){
            .figures = 4, .move = {1, "BC-8"}, .move_and_battle = 1, .dice_rule = "BC-46"};
    while (wgi_read_more(in))
        read_kind_property(self, index, in);
    if (tables->kinds[index].range[0] == 0)
        wgi_read_fail(in, "the new kind \"%s\" needs its \"dice\"", tables->kind_names[index]);
}

void wgi_bc_read_generals(void *self, wgi_reader *in)
{
    static const char *const properties[] = {"move"};
    if (wgi_read_if(in, "dice")) {
        bc_tables_in(self)->general_dice = wgi_read_int(in, "number of dice", 0, 9);
        return;
    }
    (void)wgi_read_name(in, "property of generals", properties, WGI_COUNT(properties));
    bc_tables_in(self)->general_move = wgi_read_int(in, "move", 0, 12);
}

void wgi_bc_read_marker_kind(void *self, wgi_reader *in)
{
    static const char *const properties[] = {"cover"};
    bc_tables *tables = bc_tables_in(self);
    int32_t kind;
    if (wgi_bc_find_or_add(self, in, tables->marker_names, &tables->marker_kind_count,
                           BC_MAX_MARKER_KINDS, &kind))
        tables->marker_covers[kind].rule = "BC-64";
    (void)wgi_read_name(in, "property of a marker", properties, WGI_COUNT(properties));
    tables->marker_covers[kind].value = wgi_read_int(in, "cover", -9, 0);
    wgi_read_sets(in, &tables->marker_covers[kind], tables->marker_covers[kind].value);
    wgi_bc_read_rule(self, in, &tables->marker_covers[kind].rule);
}

static void read_letter(bc_tables *tables, bc_terrain *terrain, wgi_reader *in)
{
    const char *letter = wgi_read_word(in, "letter");
    if (strlen(letter) != 1)
        wgi_read_fail(in, "a terrain's letter is one ASCII character");
    for (int32_t other = 0; other < tables->terrain_count; other++)
        if (&tables->terrains[other] != terrain && tables->terrains[other].letter == letter[0])
            wgi_read_fail(in, "\"%c\" already stands for %s", letter[0],
                          tables->terrain_names[other]);
    terrain->letter = letter[0];
}

/* Adds an arm to a set, or empties it. */
static void read_arm(wgi_reader *in, int32_t *arms)
{
    *arms = wgi_read_if(in, "none")
                ? 0
                : *arms | BC_ONLY(wgi_read_name(in, "arm", wgi_bc_arm_names, BC_ARMS));
}

static void read_terrain_property(wg_rules *rules, bc_terrain *terrain, wgi_reader *in)
{
    static const char *const entries[] = {"freely", "stop", "never"};
    static const char *const exposures[] = {"none", "adjacent", "any"};
    static const wgi_keyword properties[] = {
        {"letter", .offset = offsetof(bc_terrain, letter)},
        {"enter", WGI_AT(bc_terrain, enter.value), WGI_ONE_OF("way to enter", entries, 3)},
        {"closed-to", .offset = offsetof(bc_terrain, closed_to)},
        {"silences", .offset = offsetof(bc_terrain, silences)},
        {"battle-on-entry", WGI_AT(bc_terrain, battle_on_entry.value), WGI_YES_OR_NO},
        {"fieldworks", WGI_AT(bc_terrain, fieldworks.value), WGI_YES_OR_NO},
        {"cover", WGI_AT(bc_terrain, cover.value), WGI_INTEGER("cover", -9, 9)},
        {"general-cover", WGI_AT(bc_terrain, general_cover.value), WGI_INTEGER("cover", -9, 9)},
        {"attack", WGI_AT(bc_terrain, attack.value), WGI_INTEGER("number of dice", -9, 9)},
        {"open-to", WGI_AT(bc_terrain, open_to), WGI_ONE_OF("exposure", exposures, 3)},
        {"blocks-sight", WGI_AT(bc_terrain, blocks_sight), WGI_YES_OR_NO},
        {"hill", WGI_AT(bc_terrain, is_hill), WGI_YES_OR_NO},
        {"sided", WGI_AT(bc_terrain, is_sided), WGI_YES_OR_NO}};
    const wgi_keyword *row =
        wgi_read_property(in, "property of a terrain", properties, WGI_COUNT(properties), terrain);
    void *member = (char *)terrain + row->offset;

    if (member == &terrain->enter) /* "unfordable" sets it too */
        wgi_read_sets(in, member, terrain->enter.value);
    if (member == &terrain->letter)
        read_letter(rules->tables, terrain, in);
    if (member == &terrain->closed_to || member == &terrain->silences)
        read_arm(in, member);
    if (row->offset < offsetof(bc_terrain, open_to)) /* the members before it are each a bc_cited */
        wgi_bc_read_rule(rules, in, &((bc_cited *)member)->rule);
    if (member == &terrain->open_to)
        wgi_bc_read_rule(rules, in, &terrain->cover.rule);
    if (member == &terrain->cover)
        terrain->general_cover = terrain->cover;
}

void wgi_bc_read_terrain(void *self, wgi_reader *in)
{
    static const bc_terrain clear = {.enter = {BC_FREELY, "BC-60"},
                                     .closed_to = {0, "BC-60"},
                                     .silences = {0, "BC-60"},
                                     .battle_on_entry = {true, "BC-60"},
                                     .fieldworks = {true, "BC-66"},
                                     .cover = {0, "BC-60"},
                                     .general_cover = {0, "BC-62"},
                                     .attack = {0, "BC-60"}};
    bc_tables *tables = bc_tables_in(self);
    int32_t index;
    if (wgi_bc_find_or_add(self, in, tables->terrain_names, &tables->terrain_count, BC_MAX_TERRAINS,
                           &index))
        tables->terrains[index] = clear;
    wgi_writer words = wgi_writer_on(tables->terrain_words[index], WGI_MAX_NAME);
    if (in->status == WG_OK)
        wgi_write_spaced(&words, tables->terrain_names[index]);
    while (wgi_read_more(in))
        read_terrain_property(self, &tables->terrains[index], in);
}

/* BC-86: a scenario may make its river impassable except at bridges. */
void wgi_bc_read_unfordable(void *self, wgi_reader *in)
{
    bc_tables *tables = bc_tables_in(self);
    const int32_t river = wgi_find_name("river", tables->terrain_names, tables->terrain_count);
    tables->terrains[wgi_max(river, 0)].enter = (bc_cited){BC_NEVER, "BC-86"};
    wgi_read_sets(in, &tables->terrains[wgi_max(river, 0)].enter, BC_NEVER);
}
