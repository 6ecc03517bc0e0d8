/*
 * What a shared object exports, so that the wargame command can load its variants.
 *
 * The library itself loads nothing. Any program may follow the same convention.
 */
#ifndef WARGAME_PLUGIN_H
#define WARGAME_PLUGIN_H

#include <wargame/variant.h>

#if defined(_WIN32)
#define WG_PLUGIN_API __declspec(dllexport)
#else
#define WG_PLUGIN_API WG_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The plug-in defines this. It is called with 0, 1 and so on, until it returns NULL. */
WG_PLUGIN_API const wg_variant *wg_plugin_variant(int32_t index);

#ifdef __cplusplus
}
#endif

#endif
