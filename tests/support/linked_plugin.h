/*
 * Included ahead of each file in examples/plugin, to link it into the runner. The build gives each
 * one's wg_plugin_variant a name of its own.
 */
#ifndef TESTS_SUPPORT_LINKED_PLUGIN_H
#define TESTS_SUPPORT_LINKED_PLUGIN_H

#include <wargame/plugin.h>

#include "support/plugins.h"

__attribute__((constructor)) static void register_this_plugin(void)
{
    register_plugin(wg_plugin_variant);
}

#endif
