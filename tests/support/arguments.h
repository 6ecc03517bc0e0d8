/* What a call must give for a bad argument, by what it returns. */
#ifndef TESTS_SUPPORT_ARGUMENTS_H
#define TESTS_SUPPORT_ARGUMENTS_H

#include "support/test.h"

static inline void require_reported(wg_status status, wg_error *err, const char *call)
{
    REQUIRE(status == WG_ERROR_ARGUMENT, "%s returns %s", call, wg_status_name(status));
    REQUIRE(!err || (err->status == status && *err->message), "%s does not say why", call);
    if (err)
        *err = (wg_error){0};
}

/* It reports to a local `err`, which is a pointer and may be NULL. */
#define BAD_ARGUMENT(call) require_reported(call, err, #call)
#define INVALID(call) ck_assert_int_eq(call, WG_INVALID)
#define NO_TEXT(call) ck_assert_uint_eq(call, 0)

#endif
