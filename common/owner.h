/* Whose files are whose. Root may work on another user's site, and must leave it theirs. */
#pragma once

#include <pwd.h>

#include "core/base/arena.h"
#include "core/base/error.h"

/* A user who has no name gets their number for one. */
const struct passwd *owner_account(Arena *arena, uid_t user, gid_t group);

/* For a new file that is about to be renamed to `path`. Under root it goes to the owner of the file
 * that it replaces or, in a user's data folder, to that user. False sets errno. */
bool owner_pass_on(Arena *arena, int file, const char *path);

/* Opens a file of a data folder. One that is missing is made, as the folder's owner's. Gives -1,
 * and sets errno, if it cannot. */
int owner_open(Arena *arena, const char *folder, const char *name, int flags);

/* Says that `path`, in `folder`, is not `user`'s to use, and how to mend that. Returns false. */
bool owner_explain(Arena *arena, const char *folder, const char *path, uid_t user, Error *error);
