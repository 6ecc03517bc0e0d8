/* The words that many lines have: hexes, areas, dates, names and lists of units. */
#include <string.h>

#include "games/1776/text/text.h"

const char *wgi_ar_peek(const wgi_reader *in)
{
    return wgi_read_more(in) ? in->line->words[in->next].text : "";
}

int32_t wgi_ar_town_called(const wg_rules *rules, const char *name)
{
    const ar_hex *hexes = ((const ar_tables *)rules->tables)->hexes;
    for (int32_t cell = 0; cell < rules->grid.count; cell++)
        if (hexes[cell].town != NULL && wgi_same_name(hexes[cell].town, name))
            return cell;
    return WGI_NO_CELL;
}

int32_t wgi_ar_read_hex(wgi_reader *in, const wg_rules *rules)
{
    const ar_tables *tables = rules->tables;
    const char *word = wgi_ar_peek(in);
    if (*word == '\0' || (*word >= '0' && *word <= '9'))
        return wgi_read_cell(in, &rules->grid);

    wgi_read_word(in, "hex");
    const int32_t named = wgi_ar_town_called(rules, word);
    if (named != WGI_NO_CELL)
        return named;
    wgi_guess guess = {.typed = word};
    for (int32_t cell = 0; cell < rules->grid.count; cell++)
        if (tables->hexes[cell].town != NULL)
            wgi_guess_consider(&guess, tables->hexes[cell].town);
    if (wgi_read_fail(in, "there is no hex or town \"%.40s\"", word))
        wgi_guess_suggest(&guess, in->err);
    return 0;
}

int32_t wgi_ar_read_hex_in_play(wgi_reader *in, const wg_rules *rules)
{
    const int32_t cell = wgi_ar_read_hex(in, rules);
    const ar_hex *hex = &((const ar_tables *)rules->tables)->hexes[cell];
    if (!hex->in_play)
        wgi_read_forbid(in, hex->area == AR_NONE ? "AR-1" : "AR-5", "%s is not a land hex in play",
                        wgi_cell_label(&rules->grid, cell));
    return cell;
}

int32_t wgi_ar_read_port(wgi_reader *in, const wg_rules *rules)
{
    const int32_t cell = wgi_ar_read_hex_in_play(in, rules);
    if (((const ar_tables *)rules->tables)->hexes[cell].zone == 0)
        wgi_read_forbid(in, "AR-84", "%s is not a port", wgi_cell_label(&rules->grid, cell));
    return cell;
}

int32_t wgi_ar_read_area(wgi_reader *in, const ar_tables *tables)
{
    return wgi_read_name(in, "area", tables->area_names, tables->area_count);
}

int32_t wgi_ar_read_kind(wgi_reader *in, int32_t side)
{
    const int32_t kind = wgi_read_name(in, "kind of unit", wgi_ar_kind_names, WG_AR_KINDS);
    if (side != AR_NONE && !ar_may_own(side, kind))
        wgi_read_forbid(in, "AR-6", "only the other side has \"%s\"", wgi_ar_kind_names[kind]);
    return kind;
}

int32_t wgi_ar_read_date(wgi_reader *in)
{
    const char *word = wgi_read_word(in, "date");
    const size_t dash = strspn(word, "0123456789");
    int32_t year = 0;
    int32_t month = 0;
    if (dash == 4 && word[dash] == '-' && wgi_parse_int(word + dash + 1, &month))
        for (size_t at = 0; at < dash; at++)
            year = 10 * year + word[at] - '0';
    if (year == 0 || !wgi_below(month - 1, 12)) {
        wgi_read_fail(in, "expected a year and month such as 1777-05, not \"%.40s\"", word);
        return 12;
    }
    return 12 * year + month - 1;
}

void wgi_ar_warn_if_late(const wgi_reader *in, const ar_tables *tables, int32_t date)
{
    if (date > tables->end && !in->line->is_meant)
        wgi_read_warn(in, "that is after the scenario ends; correct this date or the \"end\" line, "
                          "or start this line with \"add\"");
}

/* A name must read back from a saved unit's line as nothing else. */
static bool is_fit_name(const char *name)
{
    return *name >= 'a' && *name <= 'z' && wgi_is_plain_name(name) && strlen(name) < WGI_MAX_NAME &&
           wgi_find_name(name, wgi_ar_mark_names, AR_MARKS) < 0 &&
           wgi_find_name(name, wgi_ar_posture_names, AR_POSTURES) < 0 &&
           strcmp(name, "spent") != 0 && strcmp(name, "home") != 0;
}

int32_t wgi_ar_declare(wgi_reader *in, wg_rules *rules, const char *what, const char **names,
                       int32_t *count, int32_t most)
{
    const char *lower = wgi_ar_peek(in);
    const char *typed = wgi_read_typed(in, what);
    const int32_t known = wgi_find_name(lower, names, *count);
    if (known >= 0)
        return known;
    if (!is_fit_name(lower))
        wgi_read_fail(in, "\"%.40s\" cannot name this %s: use letters, digits and hyphens", typed,
                      what);
    else if (*count == most)
        wgi_read_limit(in, "there is room for no further %s, beyond %d", what, (int)most);
    else
        names[*count] = wgi_keep_text(in, &rules->arena, typed);
    return in->status == WG_OK ? (*count)++ : 0;
}

static ar_lot read_lot(wgi_reader *in, const ar_tables *tables, int32_t side)
{
    ar_lot lot = {.count = (int16_t)wgi_read_int(in, "number of units", 1, WG_AR_MAX_UNITS)};
    lot.kind = (int16_t)wgi_ar_read_kind(in, side);
    if (lot.kind == WG_AR_LEADER)
        wgi_read_fail(in, "a leader is given by his name");
    if (ar_kind_passes(lot.kind, WG_AR_MILITIA))
        lot.which = (int16_t)(wgi_read_if(in, "home") ? wgi_ar_read_area(in, tables) : AR_NONE);
    return lot;
}

void wgi_ar_read_lots(wgi_reader *in, const ar_tables *tables, int32_t side, ar_lots *lots)
{
    for (lots->count = 0; wgi_read_more(in);) {
        int32_t number;
        const int32_t leader =
            wgi_find_name(wgi_ar_peek(in), tables->leader_names, tables->leader_count);
        if (leader < 0 && lots->count > 0 && !wgi_parse_int(wgi_ar_peek(in), &number))
            return;
        if (lots->count == WGI_COUNT(lots->at)) {
            wgi_read_limit(in, "a line can list at most %d kinds of unit", WGI_COUNT(lots->at));
        } else if (leader < 0) {
            lots->at[lots->count++] = read_lot(in, tables, side);
        } else {
            wgi_read_word(in, "leader");
            if (tables->leaders[leader].side != side)
                wgi_read_forbid(in, "AR-E55", "%s leads the other side",
                                tables->leader_names[leader]);
            lots->at[lots->count++] = (ar_lot){WG_AR_LEADER, 1, (int16_t)leader};
        }
    }
    if (lots->count == 0)
        wgi_read_word(in, "list of units");
}

void wgi_ar_check_afloat(wgi_reader *in, const ar_tables *tables, int32_t port_cell, ar_lots *lots)
{
    for (const ar_lot *lot = lots->at; lot < lots->at + lots->count; lot++)
        if (lot->kind >= WG_AR_DEC)
            wgi_read_forbid(in, "AR-84", "decoys and leaders do not arrive by sea");
    wgi_ar_give_homes(in, tables, port_cell, lots);
}

void wgi_ar_give_homes(wgi_reader *in, const ar_tables *tables, int32_t port_cell, ar_lots *lots)
{
    for (ar_lot *lot = lots->at; lot < lots->at + lots->count; lot++) {
        if (lot->which == AR_NONE && port_cell == WGI_NO_CELL)
            wgi_read_forbid(in, "AR-9",
                            "militia that may land anywhere need a home, as \"home canada\"");
        if (lot->which == AR_NONE && in->status == WG_OK)
            lot->which = tables->hexes[port_cell].area;
    }
}
