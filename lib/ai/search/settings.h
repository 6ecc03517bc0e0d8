#ifndef WGI_SEARCH_SETTINGS_H
#define WGI_SEARCH_SETTINGS_H

#include <wargame/search.h>

/* Copies a caller's settings, checks them, and fills in the defaults. */
wg_status wgi_settle_search(const wg_search_settings *given, wg_search_settings *out,
                            wg_error *err);

#endif
