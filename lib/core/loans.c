#include "core/loans.h"

#include <stdatomic.h>

#include "core/memory.h"

struct wgi_loan {
    atomic_size_t holders;
    wgi_loan *earlier;
    wg_allocator allocator;
    void (*release)(void *user);
    void *user;
};

bool wgi_loan_add(wgi_loan **list, const wg_allocator *allocator, const wg_variant *variant)
{
    wg_variant known;
    (void)wgi_copy_sized(&known, sizeof known, variant);
    if (known.release == NULL)
        return true;
    wgi_loan *loan = wgi_allocate(allocator, 1, sizeof *loan);
    if (loan == NULL)
        return false;
    atomic_init(&loan->holders, 1);
    loan->earlier = *list;
    loan->allocator = *allocator;
    loan->release = known.release;
    loan->user = known.user;
    *list = loan;
    return true;
}

wgi_loan *wgi_loan_hold(wgi_loan *list)
{
    if (list != NULL)
        atomic_fetch_add_explicit(&list->holders, 1, memory_order_relaxed);
    return list;
}

void wgi_loan_drop(wgi_loan *list)
{
    while (list != NULL &&
           atomic_fetch_sub_explicit(&list->holders, 1, memory_order_acq_rel) == 1) {
        wgi_loan *earlier = list->earlier;
        const wg_allocator allocator = list->allocator;
        list->release(list->user);
        wgi_release(&allocator, list);
        list = earlier;
    }
}
