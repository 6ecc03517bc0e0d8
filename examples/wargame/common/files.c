#include "common/files.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/support.h"

enum {
    MOST_BYTES = 64 << 20 /* as wargame(5) states */
};

/* Reads at most one byte over the limit, so that the library refuses the text. */
static char *read_stream(FILE *file, const char *path, size_t *length)
{
    char *text = NULL;
    size_t capacity = 0;
    *length = 0;
    while (*length == capacity && capacity <= MOST_BYTES) {
        capacity = capacity < MOST_BYTES ? (capacity ? 2 * capacity : 1 << 16) : MOST_BYTES + 1;
        text = or_exit(realloc(text, capacity));
        *length += fread(text + *length, 1, capacity - *length, file);
    }
    if (!ferror(file))
        return text;
    fail("cannot read %s: %s", path, strerror(errno));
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

static bool write_and_close(FILE *file, const char *bytes, size_t length, bool sync)
{
    if (!file)
        return false;
    bool ok = fwrite(bytes, 1, length, file) == length && fflush(file) == 0 &&
              (!sync || fsync(fileno(file)) == 0);
    int cause = errno;
    if (fclose(file) != 0)
        return false;
    errno = cause;
    return ok;
}

static bool replace(const char *path, const char *bytes, size_t length, mode_t mode)
{
    /* Signals are blocked so that no temporary file is left. A quota then fails the write. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    signal(SIGXFSZ, SIG_IGN);
    pthread_sigmask(SIG_BLOCK, &all, &before);

    char *temporary = formatted("%s.XXXXXX", path);
    int descriptor = mkstemp(temporary);
    bool ok = descriptor >= 0;
    if (ok) {
        fchmod(descriptor, mode); /* some file systems have no modes */
        ok = write_and_close(fdopen(descriptor, "wb"), bytes, length, true) &&
             rename(temporary, path) == 0;
    }
    int cause = errno;
    if (!ok && descriptor >= 0)
        unlink(temporary);
    free(temporary);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return ok;
}

static bool write_path(const char *path, const char *bytes, size_t length)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return replace(path, bytes, length, 0666 & ~mask);
    }
    /* A device or a pipe must not be renamed over, nor a symbolic link. */
    if (!S_ISREG(old.st_mode))
        return write_and_close(fopen(path, "wb"), bytes, length, false);
    char *target = realpath(path, NULL);
    bool ok =
        target && access(target, W_OK) == 0 && replace(target, bytes, length, old.st_mode & 0777);
    free(target);
    return ok;
}

static bool write_bytes(const char *path, const char *bytes, size_t length)
{
    bool ok = strcmp(path, "-") == 0 ? fwrite(bytes, 1, length, stdout) == length
                                     : write_path(path, bytes, length);
    return ok || fail("cannot write %s: %s", path, strerror(errno));
}

bool write_file(const char *path, const char *text)
{
    return write_bytes(path, text, strlen(text));
}

bool copy_file(const char *from, const char *to)
{
    size_t length;
    char *bytes = read_file(from, &length);
    bool ok = bytes && write_bytes(to, bytes, length);
    free(bytes);
    return ok;
}

bool has_contents(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

bool is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool check_output_path(const char *output, const char *input)
{
    return !is_same_file(output, input) ||
           fail("%s is the file that is being read; choose another name", output);
}
