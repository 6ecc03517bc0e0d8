#include "core/variant/context.h"

#include <stdio.h>

static void report(const wg_context *context, wg_status status, const char *rule, const char *what)
{
    const char *name = context->variant->def.name;
    if (context->state != NULL) {
        wgi_fault(context->state, status, rule, "the variant \"%s\" %s", name, what);
        return;
    }
    wgi_call *call = ((const wgi_definitions *)context->target)->call;
    if (call->status == WG_OK) {
        call->status = wgi_fail(call->err, status, "the variant \"%s\" %s", name, what);
        wgi_error_cite(call->err, rule);
    }
}

WGI_COLD void wgi_variant_fault(const wg_context *context, const char *format, ...)
{
    char what[sizeof((wg_error *)NULL)->message];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(what, sizeof what, format, args);
    va_end(args);
    report(context, WG_ERROR_VARIANT, NULL, what);
}

wg_status wg_fail(wg_context *context, const char *rule, const char *reason)
{
    if (context == NULL)
        return WG_ERROR_ARGUMENT;
    const wg_status status = context->failure != WG_OK ? context->failure : WG_ERROR_VARIANT;
    char what[sizeof((wg_error *)NULL)->message];
    (void)snprintf(what, sizeof what, "says: %s", reason != NULL ? reason : "it cannot go on");
    report(context, status, rule, what);
    return status;
}

void wg_cite(wg_context *context, const char *rule, const char *reason)
{
    if (context != NULL) {
        context->rule = rule;
        context->reason = reason;
    }
}
