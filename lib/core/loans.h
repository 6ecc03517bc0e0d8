/* Telling callers when their variants are no longer in use. */
#ifndef WGI_LOANS_H
#define WGI_LOANS_H

#include <wargame/variant.h>

#include "core/compiler.h"

/* A list that a builder shares with its rules. Holding one loan holds all the earlier ones. */
typedef struct wgi_loan wgi_loan;

/* Puts a variant at the head of a list, if it asks to be released. False if memory ran out. */
bool wgi_loan_add(wgi_loan **list, const wg_allocator *allocator, const wg_variant *variant);

/* Both take NULL, the empty list. */
wgi_loan *wgi_loan_hold(wgi_loan *list);
void wgi_loan_drop(wgi_loan *list);

#endif
