/* Reading the tables: pieces, dice, terrain and the deck. A line changes only what it names. */
#include <string.h>

#include "base/utf8.h"
#include "games/battle-cry/text/text.h"

const char *const wgi_bc_card_names[] = {"skirmish-left",
                                         "skirmish-centre",
                                         "skirmish-right",
                                         "probe-left",
                                         "probe-centre",
                                         "probe-right",
                                         "attack-left",
                                         "attack-centre",
                                         "attack-right",
                                         "assault-left",
                                         "assault-centre",
                                         "assault-right",
                                         "coordinated-attack",
                                         "all-out-offensive",
                                         "bombard",
                                         "call-for-reinforcements",
                                         "construct-fieldworks",
                                         "counter-attack",
                                         "fire-and-hold-position",
                                         "forced-march",
                                         "hit-and-run",
                                         "leadership",
                                         "rally",
                                         "sharp-shooter",
                                         "short-of-supplies"};
const char *const wgi_bc_arm_names[] = {"infantry", "cavalry", "artillery", "general"};
const char *const wgi_bc_face_names[] = {"infantry", "cavalry", "artillery", "sabers", "flag"};
const char *const wgi_bc_section_names[] = {"west", "centre", "east"};

static bc_tables *tables_of(void *rules)
{
    return ((wg_rules *)rules)->tables;
}

static const char *keep(wg_rules *rules, wgi_reader *in, const char *text)
{
    const char *copy = wgi_arena_copy(&rules->arena, text, strlen(text));
    if (copy == NULL && in->status == WG_OK)
        in->status = wgi_out_of_memory(in->err);
    return copy != NULL ? copy : "";
}

static void read_rule(wg_rules *rules, wgi_reader *in, const char **rule)
{
    if (!wgi_read_if(in, "by"))
        return;
    *rule = keep(rules, in, wgi_read_typed(in, "rule id"));
    if (!wgi_is_plain_name(in->line->words[in->next - 1].text) ||
        strlen(*rule) >= sizeof in->err->rule)
        wgi_read_fail(in, "a rule's id is up to 19 letters, digits and hyphens");
}

static void set_cited(wg_rules *rules, wgi_reader *in, bc_cited *cited, int32_t value)
{
    cited->value = value;
    read_rule(rules, in, &cited->rule);
}

/* Finds the entry that a line names, or adds one. Returns whether it is new. */
static bool find_or_add(wg_rules *rules, wgi_reader *in, const char **names, int32_t *count,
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
    names[*index] = keep(rules, in, name);
    return true;
}

void wgi_bc_read_board(void *self, wgi_reader *in)
{
    enum {
        COLUMNS,
        ROWS,
        SECTIONS,
        SETS
    };
    static const char *const properties[] = {"columns", "rows", "sections", "sets"};
    bc_tables *tables = tables_of(self);
    while (wgi_read_more(in)) {
        switch (wgi_read_name(in, "property of the board", properties, WGI_COUNT(properties))) {
        case COLUMNS:
            tables->columns = wgi_read_int(in, "number of columns", 2, 64);
            break;
        case ROWS:
            tables->rows = wgi_read_int(in, "number of rows", 2, 32);
            break;
        case SECTIONS:
            tables->section_edges[0] = wgi_read_int(in, "west edge of the centre", 0, 126);
            tables->section_edges[1] =
                wgi_read_int(in, "east edge of the centre", tables->section_edges[0], 126);
            break;
        default:
            tables->sets = wgi_read_int(in, "number of sets", 1, 6);
        }
    }
}

void wgi_bc_read_box(void *self, wgi_reader *in)
{
    static const char *const parts[] = {"infantry", "cavalry", "artillery", "general",
                                        "fieldworks"};
    while (wgi_read_more(in)) {
        const int32_t part = wgi_read_name(in, "part", parts, WGI_COUNT(parts));
        tables_of(self)->box[part] = wgi_read_int(in, "count", 0, 40);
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

void wgi_bc_read_kind(void *self, wgi_reader *in)
{
    enum {
        ARM,
        FIGURES,
        MOVE,
        MOVE_AND_BATTLE,
        DICE,
        HILL_DICE
    };
    static const char *const properties[] = {"arm",  "figures",  "move", "move-and-battle",
                                             "dice", "hill-dice"};
    bc_tables *tables = tables_of(self);
    int32_t index;
    if (find_or_add(self, in, tables->kind_names, &tables->kind_count, BC_MAX_KINDS, &index))
        tables->kinds[index] = (bc_kind){
            .figures = 4, .move = {1, "BC-8"}, .move_and_battle = 1, .dice_rule = "BC-46"};

    bc_kind *kind = &tables->kinds[index];
    while (wgi_read_more(in)) {
        const int32_t property =
            wgi_read_name(in, "property of a kind", properties, WGI_COUNT(properties));
        if (property == ARM) {
            kind->arm = wgi_read_name(in, "arm", wgi_bc_arm_names, WG_BC_GENERAL);
            if (index < WG_BC_GENERAL && kind->arm != index)
                wgi_read_fail(in, "the arm of %s cannot be changed", tables->kind_names[index]);
        } else if (property == FIGURES) {
            kind->figures = wgi_read_int(in, "number of figures", 1, 12);
        } else if (property == MOVE) {
            set_cited(self, in, &kind->move, wgi_read_int(in, "move", 0, 12));
        } else if (property == MOVE_AND_BATTLE) {
            kind->move_and_battle = wgi_read_int(in, "move", 0, 12);
        } else {
            read_dice_row(kind, property == HILL_DICE, in);
            read_rule(self, in, &kind->dice_rule);
        }
    }
    if (kind->range[0] == 0)
        wgi_read_fail(in, "a new kind needs its \"dice\"");
}

void wgi_bc_read_generals(void *self, wgi_reader *in)
{
    static const char *const properties[] = {"move"};
    (void)wgi_read_name(in, "property of generals", properties, WGI_COUNT(properties));
    tables_of(self)->general_move = wgi_read_int(in, "move", 0, 12);
}

void wgi_bc_read_die(void *self, wgi_reader *in)
{
    bc_tables *tables = tables_of(self);
    int32_t index;
    (void)find_or_add(self, in, tables->die_names, &tables->die_count, BC_MAX_DIE_TYPES, &index);
    bc_die die = {{0}, 0};
    do
        die.weights[wgi_read_name(in, "face", wgi_bc_face_names, WG_BC_FACES)]++;
    while (++die.sides < 100 && wgi_read_more(in));
    if (wgi_read_more(in))
        wgi_read_limit(in, "a die has at most 100 faces");
    tables->dice[index] = die;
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

static int32_t read_arms(wgi_reader *in, int32_t arms)
{
    return wgi_read_if(in, "none")
               ? 0
               : arms | 1 << wgi_read_name(in, "arm", wgi_bc_arm_names, BC_ARMS);
}

static void read_terrain_property(wg_rules *rules, bc_terrain *terrain, wgi_reader *in)
{
    enum {
        LETTER,
        ENTER,
        CLOSED_TO,
        SILENCES,
        BATTLE_ON_ENTRY,
        FIELDWORKS,
        COVER,
        GENERAL_COVER,
        ATTACK,
        OPEN_TO,
        BLOCKS_SIGHT,
        HILL,
        SIDED
    };
    static const char *const properties[] = {
        "letter",       "enter", "closed-to",     "silences", "battle-on-entry",
        "fieldworks",   "cover", "general-cover", "attack",   "open-to",
        "blocks-sight", "hill",  "sided"};
    static const char *const entries[] = {"freely", "stop", "never"};
    static const char *const exposures[] = {"none", "adjacent", "any"};

    switch (wgi_read_name(in, "property of a terrain", properties, WGI_COUNT(properties))) {
    case LETTER:
        read_letter(rules->tables, terrain, in);
        break;
    case ENTER:
        set_cited(rules, in, &terrain->enter,
                  wgi_read_name(in, "way to enter", entries, WGI_COUNT(entries)));
        break;
    case CLOSED_TO:
        set_cited(rules, in, &terrain->closed_to, read_arms(in, terrain->closed_to.value));
        break;
    case SILENCES:
        set_cited(rules, in, &terrain->silences, read_arms(in, terrain->silences.value));
        break;
    case BATTLE_ON_ENTRY:
        set_cited(rules, in, &terrain->battle_on_entry, wgi_read_yes_no(in));
        break;
    case FIELDWORKS:
        set_cited(rules, in, &terrain->fieldworks, wgi_read_yes_no(in));
        break;
    case COVER:
        set_cited(rules, in, &terrain->cover, wgi_read_int(in, "cover", -9, 9));
        terrain->general_cover = terrain->cover;
        break;
    case GENERAL_COVER:
        set_cited(rules, in, &terrain->general_cover, wgi_read_int(in, "cover", -9, 9));
        break;
    case ATTACK:
        set_cited(rules, in, &terrain->attack, wgi_read_int(in, "number of dice", -9, 9));
        break;
    case OPEN_TO:
        terrain->open_to =
            (bc_exposure)wgi_read_name(in, "exposure", exposures, WGI_COUNT(exposures));
        read_rule(rules, in, &terrain->cover.rule);
        break;
    case BLOCKS_SIGHT:
        terrain->blocks_sight = wgi_read_yes_no(in);
        break;
    case HILL:
        terrain->is_hill = wgi_read_yes_no(in);
        break;
    default:
        terrain->is_sided = wgi_read_yes_no(in);
    }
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
    bc_tables *tables = tables_of(self);
    int32_t index;
    if (find_or_add(self, in, tables->terrain_names, &tables->terrain_count, BC_MAX_TERRAINS,
                    &index))
        tables->terrains[index] = clear;
    while (wgi_read_more(in))
        read_terrain_property(self, &tables->terrains[index], in);
}

/* BC-86: a scenario may make its river impassable except at bridges. */
void wgi_bc_read_unfordable(void *self, wgi_reader *in)
{
    (void)in;
    bc_tables *tables = tables_of(self);
    const int32_t river = wgi_find_name("river", tables->terrain_names, tables->terrain_count);
    tables->terrains[wgi_max(river, 0)].enter = (bc_cited){BC_NEVER, "BC-86"};
}

void wgi_bc_read_fieldworks_cover(void *self, wgi_reader *in)
{
    tables_of(self)->fieldworks_cover = wgi_read_int(in, "cover", -9, 0);
}

void wgi_bc_read_card(void *self, wgi_reader *in)
{
    const int32_t card = wgi_read_name(in, "card", wgi_bc_card_names, WG_BC_CARDS);
    tables_of(self)->deck[card] = (uint16_t)wgi_read_int(in, "number of cards", 0, 100);
}

/* A whole deck, in place of the one so far. */
void wgi_bc_read_deck(void *self, wgi_reader *in)
{
    memset(tables_of(self)->deck, 0, sizeof tables_of(self)->deck);
    do
        wgi_bc_read_card(self, in);
    while (wgi_read_more(in));
}

void wgi_bc_read_spare_units(void *self, wgi_reader *in)
{
    (void)in;
    tables_of(self)->has_spare_units = true;
}
