/* A Battle Cry variant, x-ambush, with a value for each flaw that a soak must find. */
#ifndef TESTS_AI_FLAWED_H
#define TESTS_AI_FLAWED_H

#include <wargame/variant.h>

/* Compiled with this name defined as wg_plugin_variant, the file is a plug-in. */
const wg_variant *flawed_variant(int32_t index);

#endif
