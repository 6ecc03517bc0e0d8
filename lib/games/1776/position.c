/* The sorted list of a position's groups. */
#include "games/1776/position.h"

#include <string.h>

int32_t wgi_ar_next_hex(const wg_state *state, int32_t from, int32_t filter)
{
    for (ar_group *group = ar_first(state, from); group->cell != AR_PAST_THE_END; group++)
        if (ar_passes(group, filter))
            return group->cell;
    return WGI_NO_CELL;
}

int32_t wgi_ar_next_shared(const wg_state *state, int32_t from)
{
    const uint64_t *british = ar_set(state, AR_HELD_SET + WG_AR_BRITISH);
    const uint64_t *american = ar_set(state, AR_HELD_SET + WG_AR_AMERICAN);
    uint64_t wanted = ~(wgi_bit_of(from) - 1);
    for (int32_t word = (int32_t)wgi_word_of(from); word < state->rules->grid.words; word++) {
        const uint64_t shared = british[word] & american[word] & wanted;
        if (shared != 0)
            return word * 64 + wgi_lowest_bit(shared);
        wanted = UINT64_MAX;
    }
    return WGI_NO_CELL;
}

int32_t wgi_ar_count(const wg_state *state, int32_t cell, int32_t filter)
{
    int32_t count = 0;
    AR_EACH_IN (group, state, cell)
        count += ar_passes(group, filter) ? group->count : 0;
    return count;
}

int32_t wgi_ar_count_militia(const wg_state *state, int32_t side, int32_t area)
{
    int32_t count = 0;
    AR_EACH_GROUP (group, state)
        count += group->side == side && ar_home_of(group) == area ? group->count : 0;
    return count;
}

int32_t wgi_ar_fewest_mp(const wg_state *state, int32_t cell, int32_t filter)
{
    int32_t fewest = INT32_MAX;
    AR_EACH_IN (group, state, cell)
        if (ar_passes(group, filter))
            fewest = wgi_min(fewest, ar_mp_left(state, group));
    return fewest != INT32_MAX ? fewest : 0;
}

/* The order within a hex. Groups that differ only in being picked are neighbours. */
static uint32_t rank_of(const ar_group *group)
{
    const uint32_t sort = (group->side * AR_POSTURES + group->posture) * WG_AR_KINDS + group->kind;
    return sort << 24 | (uint32_t)group->which << 16 | (uint32_t)group->spent << 8 | group->marks;
}

static bool is_alike(const ar_group *a, const ar_group *b)
{
    return a->cell == b->cell && rank_of(a) == rank_of(b);
}

/* The group that is like another, or else the one that it would go before. */
static ar_group *place_for(const wg_state *state, const ar_group *group)
{
    const uint32_t rank = rank_of(group);
    ar_group *place = ar_first(state, group->cell);
    while (place->cell == group->cell && rank_of(place) < rank)
        place++;
    return place;
}

static int32_t band_of(const wg_state *state, int32_t cell)
{
    return cell >= 0 ? cell >> ar_tables_of(state)->band_shift : AR_NONE;
}

/* Gives a cell more groups or fewer, by moving those from `from` on so that they start at `to`. */
static void slide(wg_state *state, int32_t cell, ar_group *to, const ar_group *from)
{
    ar_position *position = ar_position_of(state);
    const int16_t gain = (int16_t)(to - from);
    const int16_t own = (int16_t)band_of(state, cell);
    memmove(to, from, (size_t)(position->groups + position->group_count + 1 - from) * sizeof *to);
    position->group_count += gain;

    /* Every band is visited, which lets the compiler do eight at a time. */
    for (int16_t band = 0; band < (int16_t)AR_BANDS; band++)
        position->band_starts[band] = (int16_t)(position->band_starts[band] + (band > own) * gain);
}

static inline void set_held(wg_state *state, int32_t side, int32_t cell, bool is_held)
{
    if (cell >= 0 && is_held)
        wgi_cells_add(ar_set(state, AR_HELD_SET + side), cell);
    else if (cell >= 0)
        wgi_cells_remove(ar_set(state, AR_HELD_SET + side), cell);
}

/* Whether its side has another group in a group's cell. */
static bool has_company(const wg_state *state, const ar_group *group)
{
    const ar_group *before = group > ar_position_of(state)->groups ? group - 1 : group + 1;
    return (before->cell == group->cell && before->side == group->side) ||
           (group[1].cell == group->cell && group[1].side == group->side);
}

ar_group wgi_ar_take(wg_state *state, ar_group *group, int32_t count)
{
    ar_group taken = *group;
    taken.count = (int16_t)count;
    group->count = (int16_t)(group->count - count);
    ar_touch(state, taken.cell);
    if (group->count == 0) {
        set_held(state, taken.side, taken.cell, has_company(state, group));
        slide(state, taken.cell, group, group + 1);
    }
    return taken;
}

void wgi_ar_add(wg_state *state, ar_group group)
{
    ar_group *place = place_for(state, &group);
    ar_touch(state, group.cell);
    if (is_alike(place, &group)) {
        place->count = (int16_t)(place->count + group.count);
    } else {
        slide(state, group.cell, place + 1, place);
        *place = group;
        set_held(state, group.side, group.cell, true);
    }
}

/* Only the groups between the old place and the new one are disturbed. */
void wgi_ar_replace(wg_state *state, ar_group *group, ar_group changed)
{
    ar_group *place = place_for(state, &changed);
    ar_touch(state, group->cell);
    ar_touch(state, changed.cell);
    if (is_alike(place, &changed)) {
        place->count = (int16_t)(place->count + changed.count);
        wgi_ar_take(state, group, changed.count);
        return;
    }
    int16_t *starts = ar_position_of(state)->band_starts;
    const int32_t from = band_of(state, group->cell);
    const int32_t to = band_of(state, changed.cell);
    for (int32_t band = from; band < to; band++)
        starts[band + 1]--;
    for (int32_t band = to; band < from; band++)
        starts[band + 1]++;
    set_held(state, group->side, group->cell, has_company(state, group));
    set_held(state, changed.side, changed.cell, true);

    for (; group + 1 < place; group++)
        *group = group[1];
    for (; group > place; group--)
        *group = group[-1];
    *group = changed;
}

/* There is room for a group for every unit, so only making units has to look for it. */
bool wgi_ar_create(wg_state *state, ar_group group)
{
    const int32_t room = ar_room(state);
    const bool fits = group.count <= room;
    group.count = (int16_t)wgi_min(group.count, room);
    if (group.count > 0)
        wgi_ar_add(state, group);
    return fits;
}

/* AR-9: militia are at home where they are first placed. AR-12: only SP entrench. */
bool wgi_ar_create_lots(wg_state *state, const ar_lots *lots, ar_group like)
{
    const ar_tables *tables = ar_tables_of(state);
    bool fits = true;
    for (const ar_lot *lot = lots->at; lot < lots->at + lots->count; lot++) {
        if ((lot->kind == WG_AR_DEC && !tables->conceals) ||
            (lot->kind == WG_AR_LEADER && !tables->has_leaders))
            continue;
        ar_group group = like;
        group.kind = (uint8_t)lot->kind;
        group.count = lot->count;
        group.which = (uint8_t)(lot->which != AR_NONE ? lot->which : tables->hexes[like.cell].area);
        if (like.posture == AR_TRENCH && !ar_kind_passes(lot->kind, WG_AR_SP))
            group.posture = AR_FIELD;
        fits = wgi_ar_create(state, group) && fits;
    }
    return fits;
}

/* Sorts and merges the hex that starts at `first`. Returns where the next now starts. */
static ar_group *tidy_from(wg_state *state, ar_group *first)
{
    const int32_t cell = first->cell;
    ar_group *end = first;
    ar_group *next = first;
    for (; next->cell == cell; next++) {
        const ar_group group = *next;
        const uint32_t rank = rank_of(&group);
        ar_group *place = end;
        while (place > first && rank_of(place - 1) > rank)
            place--;
        if (place > first && rank_of(place - 1) == rank) {
            place[-1].count = (int16_t)(place[-1].count + group.count);
        } else if (group.count > 0) {
            for (ar_group *moved = end++; moved > place; moved--)
                *moved = moved[-1];
            *place = group;
        }
    }
    ar_touch(state, cell);
    set_held(state, WG_AR_BRITISH, cell, end > first && first->side == WG_AR_BRITISH);
    set_held(state, WG_AR_AMERICAN, cell, end > first && end[-1].side == WG_AR_AMERICAN);
    if (end != next)
        slide(state, cell, end, next);
    return end;
}

void wgi_ar_tidy(wg_state *state, int32_t cell)
{
    ar_group *first = ar_first(state, cell);
    if (first->cell == cell)
        tidy_from(state, first);
}

void wgi_ar_tidy_all(wg_state *state)
{
    for (ar_group *first = ar_position_of(state)->groups; first->cell != AR_PAST_THE_END;)
        first = tidy_from(state, first);
}

void wgi_ar_mark(wg_state *state, int32_t cell, int32_t filter, int32_t set, int32_t clear)
{
    AR_EACH_IN (group, state, cell)
        if (ar_passes(group, filter))
            group->marks = (uint8_t)((group->marks & ~clear) | set);
    wgi_ar_tidy(state, cell);
}

void wgi_ar_repost(wg_state *state, int32_t cell, int32_t filter, int32_t posture)
{
    AR_EACH_IN (group, state, cell)
        if (ar_passes(group, filter))
            group->posture = (uint8_t)posture;
    wgi_ar_tidy(state, cell);
}

void wgi_ar_clear_set(wg_state *state, int32_t set)
{
    const int32_t words = state->rules->grid.words;
    uint64_t used = 0;
    for (int32_t word = 0; word < words; word++) {
        ar_set(state, set)[word] = 0;
        for (int32_t each = 0; each < AR_SETS; each++)
            used |= ar_set(state, each)[word] != 0 ? wgi_bit_of(word) : 0;
    }
    ar_position_of(state)->used_words = used;
}
