/* Whole-file reads and writes. Errors name the path. */
#pragma once

#include <sys/types.h>

#include "core/base/arena.h"
#include "core/base/error.h"

/* The bytes, with a NUL after them, or NULL. The path "-" is standard input. */
char *file_read(Arena *arena, const char *path, size_t max_length, size_t *length, Error *error);

/* A small file that holds one value, such as a token, without the white space around it. */
const char *file_read_line(Arena *arena, const char *path, Error *error);

/* Writes `text` and a newline. A reader sees the old file or the new, never part. Under root
 * the file keeps its owner (see owner_pass_on). */
bool file_replace(Arena *arena, const char *path, const char *text, mode_t mode, Error *error);

/* The same, with mode 0600. */
bool file_write_secret(Arena *arena, const char *path, const char *text, Error *error);

/* Makes a folder with mode 0700, and its missing parents. */
bool file_make_folder(Arena *arena, const char *path, Error *error);

/* Removes a folder and all that is in it. A missing one is no error. */
bool file_remove_folder(const char *path, Error *error);
