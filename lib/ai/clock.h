/* The wall clock. */
#ifndef WGI_CLOCK_H
#define WGI_CLOCK_H

#include <stdint.h>

/* Since 1970. */
int64_t wgi_milliseconds_now(void);

#endif
