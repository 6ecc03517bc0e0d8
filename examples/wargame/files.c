#include "files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support.h"

/* Above the library's own limits; it only stops an endless input. */
enum {
    MOST_MEBIBYTES = 256
};

static char *read_stream(FILE *file, const char *path, size_t *length)
{
    char *text = NULL;
    *length = 0;
    for (size_t capacity = 1 << 16; capacity <= (size_t)MOST_MEBIBYTES << 20; capacity *= 2) {
        text = needed(realloc(text, capacity));
        *length += fread(text + *length, 1, capacity - *length, file);
        if (ferror(file))
            break;
        if (*length < capacity)
            return text;
    }
    if (ferror(file))
        fail("cannot read %s: %s", path, strerror(errno));
    else
        fail("cannot read %s: it holds %d MiB or more", path, MOST_MEBIBYTES);
    free(text);
    return NULL;
}

char *read_file(const char *path, size_t *length)
{
    if (strcmp(path, "-") == 0)
        return read_stream(stdin, path, length);
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail("cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    char *text = read_stream(file, path, length);
    fclose(file);
    return text;
}

static bool write_and_close(FILE *file, const char *text, bool sync)
{
    if (!file)
        return false;
    bool ok = fputs(text, file) >= 0 && fflush(file) == 0 && (!sync || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && ok;
}

static bool replace(const char *path, const char *text, mode_t mode)
{
    char *draft = formatted("%s.XXXXXX", path);
    int descriptor = mkstemp(draft);
    bool ok = descriptor >= 0;
    if (ok) {
        fchmod(descriptor, mode); /* some file systems have no modes */
        ok = write_and_close(fdopen(descriptor, "wb"), text, true) && rename(draft, path) == 0;
        int cause = errno;
        if (!ok)
            unlink(draft);
        errno = cause;
    }
    free(draft);
    return ok;
}

static bool write_path(const char *path, const char *text)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return replace(path, text, 0666 & ~mask);
    }
    /* A device or a pipe must not be renamed over, nor a symbolic link. */
    if (!S_ISREG(old.st_mode))
        return write_and_close(fopen(path, "wb"), text, false);
    char *target = realpath(path, NULL);
    bool ok = target && access(target, W_OK) == 0 && replace(target, text, old.st_mode & 0777);
    free(target);
    return ok;
}

bool write_file(const char *path, const char *text)
{
    bool ok = strcmp(path, "-") == 0 ? fputs(text, stdout) >= 0 : write_path(path, text);
    return ok || fail("cannot write %s: %s", path, strerror(errno));
}
