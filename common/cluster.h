/* The files of a private PostgreSQL, in `home`: who runs it, and what would keep it from running.
 */
#pragma once

#include <pwd.h>

#include "core/base/arena.h"
#include "core/base/error.h"

/* Makes the folder `home` if it is missing. `*user` is whom to run PostgreSQL as, or NULL for
 * ourselves. Nothing that exists changes its owner. */
bool cluster_claim(Arena *arena, const char *home, const struct passwd **user, Error *error);

/* The folder with the programs of the major version that made the cluster, which is the only one
 * that can run it, or for a new cluster of the newest; or NULL. */
const char *cluster_find_programs(Arena *arena, const char *home, Error *error);

/* After a failure. If a file is closed to PostgreSQL's user, adds that and its remedy. */
void cluster_explain(Arena *arena, const char *home, const struct passwd *user, Error *error);
