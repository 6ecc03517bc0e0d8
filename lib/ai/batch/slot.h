/* One place in a batch: its game, and the way back to where a call found it. */
#ifndef WGI_BATCH_SLOT_H
#define WGI_BATCH_SLOT_H

#include "ai/batch/entry.h"

#define WGI_ACTIONS_A_CHECKPOINT 18

/* What a slot needs to play one of the batch's rules. A state cannot change its rules. */
typedef struct wgi_seat {
    wg_state *state, *checkpoint;
    const wgi_batch_entry *entry;
} wgi_seat;

/* What a slot's seeds follow from. */
typedef struct wgi_counters {
    uint64_t seed;    /* the batch's, unless a restart gave it another */
    uint64_t games;   /* started so far */
    uint64_t replies; /* runs of the opponent's actions in this game */
} wgi_counters;

/*
 * If any state fails, all go back to where the call found them. A copy before every step would be
 * costly, so where play can be repeated a slot keeps an older copy, and the actions taken since.
 */
typedef struct wgi_slot {
    wgi_seat seat;
    const wgi_batch_entry *entry_before;
    wgi_counters counters, counters_before;
    uint64_t last_run; /* the last of the batch's runs that visited it */
    wg_action actions[WGI_ACTIONS_A_CHECKPOINT];
    int16_t taken, taken_before;
    bool is_repeatable;       /* those actions are all that has happened */
    struct wgi_spare *spares; /* the seats that it has left, whose states a caller may hold */
} wgi_slot;

/* Lets a slot play some rules. It allocates only the first time for each. */
wg_status wgi_seat_slot(wgi_slot *slot, const wgi_batch_entry *entry, const wg_allocator *allocator,
                        wg_error *err);

/* The same for rules that it may have played before. False if it has not. */
bool wgi_return_to(wgi_slot *slot, const wgi_batch_entry *entry);

void wgi_free_slot(wgi_slot *slot, const wg_allocator *allocator);

/* A caller's variant may fail or have side effects, so play under one is never repeated. */
static inline void wgi_remember(wgi_slot *slot)
{
    if (!slot->is_repeatable || slot->taken == WGI_ACTIONS_A_CHECKPOINT) {
        wg_state_copy(slot->seat.checkpoint, slot->seat.state, NULL);
        slot->taken = 0;
        slot->is_repeatable = !wg_rules_has_callers_variant(slot->seat.entry->rules);
    }
    slot->entry_before = slot->seat.entry;
    slot->taken_before = slot->taken;
    slot->counters_before = slot->counters;
}

/* Goes back to the last wgi_remember. */
void wgi_go_back(wgi_slot *slot);

#endif
