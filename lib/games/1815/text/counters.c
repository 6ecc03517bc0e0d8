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

static uint8_t read_nation(wgi_reader *in, const w15_tables *tables)
{
    const char *names[W15_MAX_NATIONS];
    for (int32_t nation = 0; nation < tables->nation_count; nation++)
        names[nation] = tables->nations[nation].name;
    return (uint8_t)wgi_read_name(in, "nation", names, tables->nation_count);
}

/* The nation that has the army's name, or else the first that has no army's. */
static uint8_t usual_nation(const w15_tables *tables, int32_t army)
{
    int32_t usual = 0;
    for (int32_t nation = tables->nation_count - 1; nation >= 0; nation--) {
        const int32_t namesake =
            wgi_find_name(tables->nations[nation].name, wgi_w15_army_names, W15_ARMIES);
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

static bool read_unit_property(wgi_reader *in, const w15_tables *tables, w15_counter *unit)
{
    if (wgi_read_if(in, "nation")) {
        unit->nation = read_nation(in, tables);
    } else if (wgi_read_if(in, "morale")) {
        unit->morale = (uint8_t)wgi_read_int(in, "morale", 0, 6);
    } else if (wgi_read_if(in, "shock")) {
        unit->shock = (uint8_t)wgi_read_int(in, "shock", 0, 9);
    } else if (wgi_read_if(in, "defence")) {
        unit->defence[0] = read_value(in);
    } else if (wgi_read_if(in, "reduced-values")) {
        unit->attack[1] = (uint8_t)wgi_read_int(in, "reduced attack value", 1, unit->attack[0]);
        unit->defence[1] = read_value(in);
    } else if (wgi_read_if(in, "old-guard")) {
        unit->is_old_guard = true;
    } else {
        return false;
    }
    return true;
}

static bool read_leader_property(wgi_reader *in, w15_counter *leader)
{
    if (wgi_read_if(in, "radius"))
        leader->radius = (uint8_t)wgi_read_int(in, "radius", 0, 250);
    else if (wgi_read_if(in, "activation"))
        leader->activation = (uint8_t)wgi_read_int(in, "activation number", 1, 6);
    else
        return false;
    return true;
}

/* Reads a line as far as its placing. The title is kept only if there is a `keeper`. */
static w15_counter read_face(wgi_reader *in, const w15_tables *tables, wg_rules *keeper)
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
        if (!wgi_read_if(in, "name"))
            is_more = is_leader ? read_leader_property(in, &counter)
                                : read_unit_property(in, tables, &counter);
        else if (keeper != NULL)
            counter.title = wgi_w15_read_text(keeper, in);
        else
            (void)wgi_read_typed(in, "name");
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
    const w15_counter counter = read_face(in, tables, rules);
    int32_t piece = wgi_w15_piece_named(rules, counter.id);
    if (piece == WG_W15_NONE && rules->piece_count == WG_W15_MAX_PIECES)
        wgi_read_limit(in, "a scenario has at most %d pieces", WG_W15_MAX_PIECES);
    if (in->status != WG_OK)
        return;
    if (piece == WG_W15_NONE)
        piece = rules->piece_count++;

    tables->counters[piece] = counter;
    w15_remove(&tables->sides[1 - counter.side], piece);
    w15_add(&tables->sides[counter.side], piece);
    w15_remove(&tables->leaders, piece);
    if (counter.type == WG_W15_LEADER)
        w15_add(&tables->leaders, piece);
    in->next = in->line->count; /* the placing is read with the position */
}

int32_t wgi_w15_skip_counter(wgi_reader *in, const wg_rules *rules)
{
    const w15_counter counter = read_face(in, rules->tables, NULL);
    return wgi_w15_piece_named(rules, counter.id);
}
