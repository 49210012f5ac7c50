/* File names that need no allocation. A function that fails has set errno. */
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

enum { PATH_CAPACITY = 4096 };

typedef struct {
    char bytes[PATH_CAPACITY];
} Path;

bool path_set(Path *path, const char *string);

/* Both take an absolute `name` as it is. */
bool path_descend(Path *path, const char *name);
bool path_set_sibling(Path *path, const char *name);

/* As path_set, but reads a leading ~/ as a shell would. */
bool path_set_typed(Path *path, const char *typed);

const char *path_last_part(const char *path);
bool path_is_folder(const char *path);
bool path_make_folders(const Path *path);

/* Whether writing there would replace that regular file, under whatever name. */
bool path_leads_to(const char *path, const struct stat *file);
