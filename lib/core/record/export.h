/* Writing a viewer's own file. wargame(5) gives its format. */
#ifndef WGI_EXPORT_H
#define WGI_EXPORT_H

#include "core/record/record.h"

/* For wg_record_save, of a record that was loaded from such a file. */
size_t wgi_save_own_file(const wg_record *record, char *buf, size_t capacity);

#endif
