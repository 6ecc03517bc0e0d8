#include "ai/batch/slot.h"

typedef struct wgi_spare {
    wgi_seat seat;
    struct wgi_spare *next;
} wgi_spare;

static wg_status make_seat(const wgi_batch_entry *entry, wgi_seat *out, wg_error *err)
{
    wgi_seat seat = {.entry = entry};
    wg_status status = wg_state_new_in_mode(entry->rules, 0, entry->mode, &seat.state, err);
    if (status == WG_OK)
        status = wg_state_clone(seat.state, &seat.checkpoint, err);
    if (status == WG_OK)
        *out = seat;
    else
        wg_state_free(seat.state);
    return status;
}

static void free_seat(const wgi_seat *seat)
{
    wg_state_free(seat->state);
    wg_state_free(seat->checkpoint);
}

bool wgi_return_to(wgi_slot *slot, const wgi_batch_entry *entry)
{
    for (wgi_spare *spare = slot->spares; spare != NULL && slot->seat.entry != entry;
         spare = spare->next) {
        if (spare->seat.entry == entry) {
            const wgi_seat left = slot->seat;
            slot->seat = spare->seat;
            spare->seat = left;
        }
    }
    return slot->seat.entry == entry;
}

wg_status wgi_seat_slot(wgi_slot *slot, const wgi_batch_entry *entry, const wg_allocator *allocator,
                        wg_error *err)
{
    if (slot->seat.entry == NULL)
        return make_seat(entry, &slot->seat, err);
    if (wgi_return_to(slot, entry))
        return WG_OK;

    wgi_spare *spare = wgi_allocate(allocator, 1, sizeof *spare);
    if (spare == NULL)
        return wgi_out_of_memory(err);
    *spare = (wgi_spare){.seat = slot->seat, .next = slot->spares};
    const wg_status status = make_seat(entry, &slot->seat, err);
    if (status == WG_OK)
        slot->spares = spare;
    else
        wgi_release(allocator, spare);
    return status;
}

void wgi_free_slot(wgi_slot *slot, const wg_allocator *allocator)
{
    while (slot->spares != NULL) {
        wgi_spare *spare = slot->spares;
        slot->spares = spare->next;
        free_seat(&spare->seat);
        wgi_release(allocator, spare);
    }
    free_seat(&slot->seat);
}

void wgi_go_back(wgi_slot *slot)
{
    wgi_return_to(slot, slot->entry_before);
    wg_state_copy(slot->seat.state, slot->seat.checkpoint, NULL);
    for (slot->taken = 0; slot->taken < slot->taken_before; slot->taken++)
        wg_state_apply(slot->seat.state, slot->actions[slot->taken], NULL);
    slot->counters = slot->counters_before;
}
