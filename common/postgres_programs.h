/* Where PostgreSQL's own programs are. */
#pragma once

#include "core/base/arena.h"

/* The folder that has the program in that major version (NULL means the newest): one packed with
 * Assay's own, or else Debian's, or else one on the PATH, or else NULL. */
const char *postgres_programs_find(Arena *arena, const char *program, const char *version);

/* The major version that the program says that it is; 0 if it does not run. */
long postgres_programs_version(Arena *arena, const char *folder, const char *program);
