#include "kit/hooks.h"

wgi_objection wgi_cited(const wg_context *context, const char *base_rule)
{
    const wg_variant *def = &context->variant->def;
    const char *rule = context->rule != NULL ? context->rule : def->rules;
    const char *reason = context->reason != NULL ? context->reason : def->summary;
    return WGI_OBJECT(rule != NULL ? rule : base_rule, reason != NULL ? reason : def->name);
}

wg_status wgi_forbid_as_cited(const wg_context *context, wg_error *err)
{
    if (err == NULL)
        return WG_ERROR_ILLEGAL;
    const wg_variant *def = &context->variant->def;
    const wgi_objection cited = wgi_cited(context, "");
    if (context->reason != NULL)
        return wgi_refuse(err, cited);
    return wgi_forbid(err, cited.rule, "the variant \"%s\" forbids that. %s", def->name,
                      def->summary != NULL ? def->summary : "");
}
