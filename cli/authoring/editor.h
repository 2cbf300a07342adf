/* Handing a file to the author's editor, and reading what comes back. */
#pragma once

#include "core/bank/bank.h"
#include "core/base/error.h"
#include "core/labs/lab.h"

/* $VISUAL, else $EDITOR, else vi on a terminal, else NULL. */
const char *editor_find(void);

/* Writes `text` to a new file's descriptor and closes it. If that is -1, explains errno. */
bool editor_fill(int descriptor, const char *path, const char *text, Error *error);

/* Runs the editor on the file, then reads it and prints its problems. False on any error. */
bool editor_run(Arena *arena, const char *editor, const char *path, const Labs *labs, Bank *bank,
                Error *error);
