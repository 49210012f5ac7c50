#include "base/atomic.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"

enum { MOST_LINKS = 40 };

typedef struct {
    const char *path; /* as the user gave it, for errors */
    Writer *writer;
    const void *context;
    Text *error;
} Job;

static bool fail(const Job *job)
{
    return text_fail_system(job->error, job->path, errno);
}

/* Unlike realpath, this follows a link whose target does not exist yet. */
static bool follow_links(const char *path, Path *target)
{
    if (!path_set(target, path))
        return false;
    for (int hops = 0; hops < MOST_LINKS; hops++) {
        Path link = {{0}};
        if (readlink(target->bytes, link.bytes, sizeof link.bytes - 1) < 0)
            return true;
        if (!path_set_sibling(target, link.bytes))
            return false;
    }
    errno = ELOOP;
    return false;
}

static mode_t mode_of_new_files(void)
{
    const mode_t mask = umask(0);

    umask(mask);
    return 0666 & ~mask;
}

static bool write_and_close(const Job *job, FILE *out, bool sync)
{
    bool written = job->writer(out, job->context, job->error);

    if (fflush(out) != 0 || ferror(out) || (written && sync && fsync(fileno(out)) != 0))
        written = fail(job);
    if (fclose(out) != 0 && written)
        written = fail(job);
    return written;
}

static bool fill_temporary(const Job *job, int descriptor, mode_t mode)
{
    FILE *out = fchmod(descriptor, mode) == 0 ? fdopen(descriptor, "wb") : NULL;

    if (out)
        return write_and_close(job, out, true);
    fail(job);
    close(descriptor);
    return false;
}

static bool replace(const Job *job, mode_t mode)
{
    Path target;

    if (!follow_links(job->path, &target))
        return fail(job);
    Path temporary = target;
    if (!path_set_sibling(&temporary, ".floodstep-XXXXXX"))
        return fail(job);
    const int descriptor = mkstemp(temporary.bytes);
    if (descriptor < 0)
        return fail(job);
    if (fill_temporary(job, descriptor, mode) &&
        (rename(temporary.bytes, target.bytes) == 0 || fail(job)))
        return true;
    unlink(temporary.bytes);
    return false;
}

bool write_atomically(const char *path, Writer *writer, const void *context, Text *error)
{
    const Job job = {path, writer, context, error};
    struct stat status;

    if (stat(path, &status) != 0)
        return errno == ENOENT ? replace(&job, mode_of_new_files()) : fail(&job);
    /* A rename would get past a read-only file, against its owner's wish. */
    if (faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
        return fail(&job);
    if (S_ISREG(status.st_mode))
        return replace(&job, status.st_mode & 07777);
    FILE *out = fopen(path, "wb");
    return out ? write_and_close(&job, out, false) : fail(&job);
}
