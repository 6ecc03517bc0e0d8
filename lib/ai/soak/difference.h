/* Saying where two texts first differ. */
#ifndef WGI_DIFFERENCE_H
#define WGI_DIFFERENCE_H

#include "text/writer.h"

/* Writes the member of JSON or else the line, and an excerpt of each text, in under 640 bytes. */
void wgi_write_difference(wgi_writer *out, const char *a, const char *b);

#endif
