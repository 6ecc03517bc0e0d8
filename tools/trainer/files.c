#include "files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void replace_file(const char *path, const void *bytes, size_t length)
{
    char *draft = zeroed(strlen(path) + sizeof ".new", 1);
    sprintf(draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    if (file == NULL || fwrite(bytes, 1, length, file) != length || fclose(file) != 0 ||
        rename(draft, path) != 0)
        die("cannot write %s: %s", path, strerror(errno));
    free(draft);
}

void save_checkpoint(const char *path, const checkpoint *run)
{
    replace_file(path, run, sizeof *run);
}

void load_checkpoint(const char *path, checkpoint *run)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        die("cannot read %s: %s", path, strerror(errno));
    if (fread(run, sizeof *run, 1, file) != 1 || fgetc(file) != EOF)
        die("%s is not a checkpoint of this trainer", path);
    fclose(file);
}

void save_weights(const char *path, const int16_t *weights)
{
    size_t count = WGI_NETWORK_SIZE;
    while (count > 1 && weights[count - 1] == 0)
        count--;
    uint8_t *bytes = zeroed(count, 2);
    for (size_t at = 0; at < count; at++) {
        bytes[2 * at] = (uint8_t)weights[at];
        bytes[2 * at + 1] = (uint8_t)((uint16_t)weights[at] >> 8);
    }
    replace_file(path, bytes, 2 * count);
    free(bytes);
}
