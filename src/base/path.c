#include "base/path.h"

#include "base/common.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool put(Path *path, size_t offset, const char *string)
{
    const size_t size = strlen(string) + 1;

    if (offset + size > PATH_CAPACITY) {
        errno = ENAMETOOLONG;
        return false;
    }
    memmove(path->bytes + offset, string, size);
    return true;
}

bool path_set(Path *path, const char *string)
{
    return put(path, 0, string);
}

bool path_descend(Path *path, const char *name)
{
    size_t length = *name == '/' ? 0 : strlen(path->bytes);

    if (length > 0 && path->bytes[length - 1] != '/' && !put(path, length++, "/"))
        return false;
    return put(path, length, name);
}

bool path_set_sibling(Path *path, const char *name)
{
    return put(path, *name == '/' ? 0 : (size_t)(path_last_part(path->bytes) - path->bytes), name);
}

bool path_set_typed(Path *path, const char *typed)
{
    const char *home = getenv("HOME");

    if (!home || !starts_with(typed, "~/"))
        return path_set(path, typed);
    return path_set(path, home) && path_descend(path, typed + 2);
}

const char *path_last_part(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

bool path_is_folder(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_make_folders(const Path *path)
{
    Path prefix = *path;

    for (size_t end = 1; end <= strlen(path->bytes); end++) {
        if (path->bytes[end] != '/' && path->bytes[end] != '\0')
            continue;
        prefix.bytes[end] = '\0';
        const int cause = mkdir(prefix.bytes, 0700) == 0 ? 0 : errno;
        if (cause && !path_is_folder(prefix.bytes)) {
            errno = cause == EEXIST ? ENOTDIR : cause;
            return false;
        }
        prefix.bytes[end] = path->bytes[end];
    }
    return true;
}

bool path_leads_to(const char *path, const struct stat *file)
{
    struct stat status;

    return S_ISREG(file->st_mode) && stat(path, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}
