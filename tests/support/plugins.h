/* Callers' variants: those of examples/plugin, which the runner links, and tests' own. */
#ifndef TESTS_SUPPORT_PLUGINS_H
#define TESTS_SUPPORT_PLUGINS_H

#include <wargame/variant.h>

void register_plugin(const wg_variant *(*variant_at)(int32_t index));

/* NULL past the last. */
const wg_variant *example_variant(int index);

/* As try_rules, with those of the variants that `spec` names. */
wg_status try_rules_with_examples(const char *spec, const char *scenario, wg_rules **out,
                                  wg_error *err);

/* As rules_from_spec, with a variant available. */
wg_rules *rules_with_variant(const char *spec, const wg_variant *variant);

/* For a step's `roll`: a fair die of six faces, or of WG_MAX_FACES. */
wg_status six_faces(void *user, wg_context *context, const wg_pending *pending, wg_roll *roll);
wg_status most_faces(void *user, wg_context *context, const wg_pending *pending, wg_roll *roll);

/* For a step's `answer`. */
wg_status do_nothing(void *user, wg_context *context, const wg_pending *pending);

#endif
