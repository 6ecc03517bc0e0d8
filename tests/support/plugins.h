/* The variants of the plug-ins in examples/plugin, which are linked into the runner. */
#ifndef TESTS_SUPPORT_PLUGINS_H
#define TESTS_SUPPORT_PLUGINS_H

#include <wargame/variant.h>

void register_plugin(const wg_variant *(*variant_at)(int32_t index));

/* NULL past the last. */
const wg_variant *example_variant(int index);

/* As try_rules, with those of the variants that `spec` names. */
wg_status try_rules_with_examples(const char *spec, const char *scenario, wg_rules **out,
                                  wg_error *err);

#endif
