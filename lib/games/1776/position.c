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
    const uint64_t *summary = ar_position_of(state)->shared_words;
    const int32_t first = (int32_t)wgi_word_of(from);
    for (int32_t word = first; (word = wgi_cells_next(summary, AR_SUMMARY_WORDS, word)) >= 0;
         word++) {
        const uint64_t wanted = word == first ? ~(wgi_bit_of(from) - 1) : UINT64_MAX;
        const uint64_t shared = british[word] & american[word] & wanted;
        if (shared != 0)
            return word * 64 + wgi_lowest_bit(shared);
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
static inline uint64_t rank_of(const ar_group *group)
{
    const uint32_t sort = (uint32_t)group->side << 24 | (uint32_t)group->posture << 16 |
                          (uint32_t)group->kind << 8 | group->which;
    return (uint64_t)sort << 16 | (uint16_t)(group->spent << 8 | group->marks);
}

static inline bool is_alike(const ar_group *a, const ar_group *b)
{
    return a->cell == b->cell && rank_of(a) == rank_of(b);
}

/* The group that is like another, or else the one that it would go before. */
static inline ar_group *place_for(const wg_state *state, const ar_group *group)
{
    ar_group *place = ar_first(state, group->cell);
    while (place->cell == group->cell && rank_of(place) < rank_of(group))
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
    if (cell < 0)
        return;
    if (!is_held) {
        wgi_cells_remove(ar_set(state, AR_HELD_SET + side), cell);
        return;
    }
    if (ar_holds(state, 1 - side, cell))
        wgi_cells_add(ar_position_of(state)->shared_words, (int32_t)wgi_word_of(cell));
    wgi_cells_add(ar_set(state, AR_HELD_SET + side), cell);
}

/* Whether its side has another group in a group's cell. */
static inline bool has_company(const wg_state *state, const ar_group *group)
{
    const ar_group *before = group > ar_position_of(state)->groups ? group - 1 : group + 1;
    return (before->cell == group->cell && before->side == group->side) ||
           (group[1].cell == group->cell && group[1].side == group->side);
}

static void shrink(wg_state *state, ar_group *group, int32_t count)
{
    group->count = (int16_t)(group->count - count);
    if (group->count == 0) {
        set_held(state, group->side, group->cell, has_company(state, group));
        slide(state, group->cell, group, group + 1);
    }
}

static int32_t decoys_in(const ar_group *group)
{
    return group->kind == WG_AR_DEC ? group->count : 0;
}

static int32_t count_decoys(const wg_state *state)
{
    return ar_count_all(state, WG_AR_ONLY(WG_AR_DEC));
}

ar_group wgi_ar_take(wg_state *state, ar_group *group, int32_t count)
{
    ar_group taken = *group;
    taken.count = (int16_t)count;
    ar_position_of(state)->decoy_count -= decoys_in(&taken);
    ar_touch(state, taken.cell);
    shrink(state, group, count);
    return taken;
}

void wgi_ar_add(wg_state *state, ar_group group)
{
    ar_group *place = place_for(state, &group);
    ar_position_of(state)->decoy_count += decoys_in(&group);
    ar_touch(state, group.cell);
    if (is_alike(place, &group)) {
        place->count = (int16_t)(place->count + group.count);
    } else {
        slide(state, group.cell, place + 1, place);
        *place = group;
        set_held(state, group.side, group.cell, true);
    }
}

void wgi_ar_pick(wg_state *state, ar_group *group, int32_t count)
{
    ar_touch(state, group->cell);
    if (group[1].cell == group->cell && rank_of(group + 1) == (rank_of(group) | AR_PICKED)) {
        group[1].count = (int16_t)(group[1].count + count);
        shrink(state, group, count);
        return;
    }
    if (count < group->count) {
        slide(state, group->cell, group + 1, group);
        group->count = (int16_t)(group->count - count);
        group++;
        group->count = (int16_t)count;
    }
    group->marks |= AR_PICKED;
}

/*
 * Takes a group out and adds `moved`, which has the same count. Only the groups between the two
 * places are disturbed. Returns where the group that came next is now.
 */
static inline ar_group *relocate(wg_state *state, ar_group *group, const ar_group *moved)
{
    ar_group *place = place_for(state, moved);
    if (is_alike(place, moved)) {
        place->count = (int16_t)(place->count + moved->count);
        shrink(state, group, moved->count);
        return group;
    }
    int16_t *starts = ar_position_of(state)->band_starts;
    const int32_t from = band_of(state, group->cell);
    const int32_t to = band_of(state, moved->cell);
    set_held(state, group->side, group->cell, has_company(state, group));
    set_held(state, moved->side, moved->cell, true);

    ar_group *gap = group;
    if (place > group) {
        for (int32_t band = from; band < to; band++)
            starts[band + 1]--;
        for (; gap + 1 < place; gap++)
            *gap = gap[1];
    } else {
        for (int32_t band = to; band < from; band++)
            starts[band + 1]++;
        for (group++; gap > place; gap--)
            *gap = gap[-1];
    }
    *gap = *moved;
    return group;
}

void wgi_ar_move(wg_state *state, int32_t from, int32_t filter, int32_t to, int32_t set,
                 int32_t clear)
{
    ar_touch(state, from);
    ar_touch(state, to);
    for (ar_group *group = ar_first(state, from); group->cell == from;) {
        if (!ar_passes(group, filter)) {
            group++;
            continue;
        }
        ar_group moved = *group;
        moved.cell = (int16_t)to;
        moved.posture = AR_FIELD;
        moved.marks = (uint8_t)((moved.marks & ~clear) | set);
        group = relocate(state, group, &moved);
    }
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

/* Whether a group has units, and comes before any that follows it in its hex. */
static inline bool is_tidy(const ar_group *group)
{
    return group->count > 0 &&
           (group[1].cell != group->cell || rank_of(group) < rank_of(group + 1));
}

/* Sorts and merges the hex that starts at `first`. Returns where the next now starts. */
static ar_group *tidy_from(wg_state *state, ar_group *first)
{
    const int32_t cell = first->cell;
    ar_group *end = first;
    while (end->cell == cell && is_tidy(end))
        end++;
    ar_group *next = end;
    bool has_lost_decoys = false;
    for (; next->cell == cell; next++) {
        const ar_group group = *next;
        const uint64_t rank = rank_of(&group);
        has_lost_decoys |= group.count == 0 && group.kind == WG_AR_DEC;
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
    if (has_lost_decoys)
        ar_position_of(state)->decoy_count = count_decoys(state);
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
    ar_position *position = ar_position_of(state);
    for (ar_group *group = position->groups; group->cell != AR_PAST_THE_END;)
        group = is_tidy(group) ? group + 1 : tidy_from(state, ar_first(state, group->cell));
    ar_touch_all(state);

    const uint64_t *british = ar_set(state, AR_HELD_SET + WG_AR_BRITISH);
    const uint64_t *american = ar_set(state, AR_HELD_SET + WG_AR_AMERICAN);
    WGI_EACH_CELL (word, position->shared_words, AR_SUMMARY_WORDS)
        if ((british[word] & american[word]) == 0)
            wgi_cells_remove(position->shared_words, word);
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

static bool are_bands_true(const wg_state *state)
{
    const ar_position *position = ar_position_of(state);
    const ar_group *group = position->groups;
    for (int32_t band = 0; band < AR_BANDS; band++) {
        while (group->cell != AR_PAST_THE_END && band_of(state, group->cell) < band)
            group++;
        if (position->band_starts[band] != group - position->groups)
            return false;
    }
    return true;
}

bool wgi_ar_is_indexed(const wg_state *state)
{
    const ar_position *position = ar_position_of(state);
    const ar_group *group = position->groups;
    for (int32_t word = 0; word < state->rules->grid.words; word++) {
        uint64_t held[2] = {0, 0};
        for (; group->cell < 64 * (word + 1); group++)
            held[group->side] |= ar_is_on_map(group->cell) ? wgi_bit_of(group->cell) : 0;
        if (held[0] != ar_set(state, AR_HELD_SET)[word] ||
            held[1] != ar_set(state, AR_HELD_SET + 1)[word] ||
            ((held[0] & held[1]) != 0 && !wgi_cells_has(position->shared_words, word)))
            return false;
    }
    return are_bands_true(state) && position->decoy_count == count_decoys(state);
}
