/* A plug-in's executable, `run`. */
#pragma once

#include "common/lab_folder.h"

const char *lab_program_path(Arena *arena, const LabFolder *folder);

/* False if it plainly cannot start. The error says why, and how to mend it. */
bool lab_program_check(Arena *arena, const LabFolder *folder, Error *error);

/* The SHA-256 of its bytes, or NULL if it cannot be read or is very large. */
const char *lab_program_hash(Arena *arena, const LabFolder *folder);
