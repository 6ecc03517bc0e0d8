/* Filling in a caller's wg_error. Every function takes a NULL error, and returns the status. */
#ifndef WGI_ERROR_H
#define WGI_ERROR_H

#include <stdarg.h>
#include <wargame.h>

#include "base/compiler.h"

WGI_PRINTF(3, 4) wg_status wgi_fail(wg_error *err, wg_status status, const char *format, ...);

WGI_PRINTF(4, 0)
wg_status wgi_vfail(wg_error *err, wg_status status, const char *rule, const char *format,
                    va_list args);

/* Fails with WG_ERROR_ILLEGAL, citing a rule. */
WGI_PRINTF(3, 4) wg_status wgi_forbid(wg_error *err, const char *rule, const char *format, ...);

wg_status wgi_out_of_memory(wg_error *err);

/* Fails because a pointer that the named public function needs is NULL. */
wg_status wgi_null_argument(wg_error *err, const char *function);

/* Add to an error that has just been filled in. */
void wgi_error_at(wg_error *err, int32_t line, int32_t column);
void wgi_error_cite(wg_error *err, const char *rule);
WGI_PRINTF(2, 3) void wgi_error_append(wg_error *err, const char *format, ...);

#endif
