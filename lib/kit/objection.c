#include "kit/objection.h"

#include "core/state/events.h"

wg_status wgi_refuse(wg_error *err, wgi_objection objection)
{
    return wgi_is_allowed(objection) ? WG_OK
                                     : wgi_forbid(err, objection.rule, "%s", objection.reason);
}

wg_status wgi_refuse_with(const wg_state *state, wg_error *err, wgi_objection objection,
                          const wg_value *values, int32_t count)
{
    if (wgi_is_allowed(objection))
        return WG_OK;
    char reason[sizeof err->message];
    wgi_writer out = wgi_writer_on(reason, sizeof reason);
    wgi_write_sentence(&out, state->rules, objection.reason, values, count);
    return wgi_forbid(err, objection.rule, "%s", reason);
}
