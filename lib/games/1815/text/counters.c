/* Reading the order of battle: what is printed on each unit and leader (W-7). */
#include "games/1815/text/text.h"

#define MAX_VALUE 250

int32_t wgi_w15_piece_named(const wg_rules *rules, const char *id)
{
    const w15_tables *tables = rules->tables;
    for (int32_t piece = 0; piece < rules->piece_count; piece++)
        if (wgi_same_name(tables->counters[piece].id, id))
            return piece;
    return WG_W15_NONE;
}

/* Gives WG_W15_NONE on failure. */
int32_t wgi_w15_read_piece_id(wgi_reader *in, const wg_rules *rules)
{
    const w15_tables *tables = rules->tables;
    const char *id = wgi_read_typed(in, "piece");
    const int32_t piece = wgi_w15_piece_named(rules, id);
    if (piece == WG_W15_NONE && wgi_read_fail(in, "there is no piece \"%.40s\"", id)) {
        wgi_guess guess = {.typed = id};
        for (int32_t other = 0; other < rules->piece_count; other++)
            wgi_guess_consider(&guess, tables->counters[other].id);
        wgi_guess_suggest(&guess, in->err);
    }
    return piece;
}

/* The nation that has the army's name, or else the first that has no army's. */
static uint8_t usual_nation(const w15_tables *tables, int32_t army)
{
    int32_t usual = 0;
    for (int32_t nation = tables->nation_count - 1; nation >= 0; nation--) {
        const int32_t namesake =
            wgi_find_name(tables->nation_names[nation], wgi_w15_army_names, W15_ARMIES);
        if (namesake == army)
            return (uint8_t)nation;
        if (namesake < 0)
            usual = nation;
    }
    return (uint8_t)usual;
}

static uint8_t read_value(wgi_reader *in)
{
    return (uint8_t)wgi_read_int(in, "combat value", 1, MAX_VALUE);
}

static void read_reduced_values(void *self, wgi_reader *in)
{
    w15_counter *unit = self;
    unit->attack[1] = (uint8_t)wgi_read_int(in, "reduced attack value", 1, unit->attack[0]);
    unit->defence[1] = read_value(in);
}

static const wgi_keyword unit_properties[] = {
    {"morale", WGI_AT(w15_counter, morale), WGI_INTEGER("morale", 0, 6)},
    {"shock", WGI_AT(w15_counter, shock), WGI_INTEGER("shock", 0, 9)},
    {"defence", WGI_AT(w15_counter, defence[0]), WGI_INTEGER("combat value", 1, MAX_VALUE)},
    {"reduced-values", .read = read_reduced_values},
    {"old-guard", WGI_AT(w15_counter, is_old_guard), WGI_SWITCH},
};

static const wgi_keyword leader_properties[] = {
    {"radius", WGI_AT(w15_counter, radius), WGI_INTEGER("radius", 0, 250)},
    {"activation", WGI_AT(w15_counter, activation), WGI_INTEGER("activation number", 1, 6)},
};

/* Reads a line as far as its placing. The title points into the line. */
static w15_counter read_values(wgi_reader *in, const w15_tables *tables)
{
    static const uint8_t gaits[W15_TYPES] = {W15_ON_FOOT, W15_MOUNTED, W15_WHEELED, W15_WHEELED,
                                             W15_ON_FOOT};
    const bool is_leader = wgi_line_is(in->line, "leader");
    w15_counter counter = {.type = WG_W15_LEADER};
    wgi_w15_read_short_name(in, "id", counter.id, sizeof counter.id);
    counter.army = (uint8_t)wgi_read_name(in, "army", wgi_w15_army_names, W15_ARMIES);
    counter.nation = usual_nation(tables, counter.army);
    if (!is_leader) {
        counter.type = (uint8_t)wgi_read_name(in, "type", wgi_w15_type_names, WG_W15_LEADER);
        counter.attack[0] = counter.defence[0] = read_value(in);
        counter.morale = 3;
    }
    for (bool is_more = true; is_more;) {
        if (wgi_read_if(in, "name"))
            counter.title = wgi_read_typed(in, "name");
        else if (is_leader)
            is_more =
                wgi_read_property_if(in, leader_properties, WGI_COUNT(leader_properties), &counter);
        else if (wgi_read_if(in, "nation"))
            counter.nation =
                (uint8_t)wgi_read_name(in, "nation", tables->nation_names, tables->nation_count);
        else
            is_more =
                wgi_read_property_if(in, unit_properties, WGI_COUNT(unit_properties), &counter);
    }

    /* W-8: a reduced unit has half its value, rounded up. */
    if (counter.attack[1] == 0) {
        counter.attack[1] = (uint8_t)((counter.attack[0] + 1) / 2);
        counter.defence[1] = (uint8_t)((counter.defence[0] + 1) / 2);
    }
    /* W-3: the Anglo-Allied and Prussian armies are one side. */
    counter.side = counter.army != WG_W15_FRENCH_ARMY;
    counter.gait = gaits[counter.type];
    return counter;
}

void wgi_w15_read_counter(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    w15_tables *tables = rules->tables;
    w15_counter counter = read_values(in, tables);
    if (counter.title != NULL)
        counter.title = wgi_keep_text(in, &rules->arena, counter.title);
    const char *other = counter.type == WG_W15_LEADER ? "unit" : "leader";
    int32_t piece = wgi_w15_piece_named(rules, counter.id);
    if (piece == WG_W15_NONE && rules->piece_count == WG_W15_MAX_PIECES)
        wgi_read_limit(in, "a scenario has at most %d pieces", WG_W15_MAX_PIECES);
    if (in->status != WG_OK)
        return;
    if (piece == WG_W15_NONE)
        piece = rules->piece_count++;
    else if ((counter.type == WG_W15_LEADER) != (tables->counters[piece].type == WG_W15_LEADER))
        wgi_warn(in->line->note, 1,
                 "this takes the place of a %s with that id; choose another, or "
                 "write \"drop %s %s\" above this line",
                 other, other, counter.id);

    tables->counters[piece] = counter;
    wgi_set_remove(&tables->sides[1 - counter.side], piece);
    wgi_set_add(&tables->sides[counter.side], piece);
    wgi_set_remove(&tables->leaders, piece);
    if (counter.type == WG_W15_LEADER)
        wgi_set_add(&tables->leaders, piece);
    in->next = in->line->count; /* the placing is read with the position */
}

int32_t wgi_w15_skip_counter(wgi_reader *in, const wg_rules *rules)
{
    const w15_counter counter = read_values(in, rules->tables);
    return wgi_w15_piece_named(rules, counter.id);
}
