/* The wall clock. */
#ifndef WGI_CLOCK_H
#define WGI_CLOCK_H

#include <stdint.h>

/* Since 1970, as POSIX threads want their deadlines; on Windows, since it started. */
int64_t wgi_milliseconds_now(void);

#endif
