/* Reads a plug-in's description, lab.yaml (docs/author/plug-in-labs.md). The arena owns the lab.
 * Whoever adds it to other labs must check that its name is free. */
#pragma once

#include "core/formats/format.h"
#include "core/labs/lab.h"

enum {
    LAB_FILE_MAX_BYTES = 256 * 1024,
};

/* Takes the file's bytes as they were saved. NULL after reporting each mistake with its line. */
const Lab *lab_file_read(Arena *arena, const InputFile *file, Diagnostics *diagnostics);

/* Reads what lab_description_to_json or GET /labs gives. NULL, with the first mistake. */
const Lab *lab_file_from_json(Arena *arena, const json_t *description, Error *error);

/* As lab_find, for a name that a file gives. The error says how a plug-in becomes known. */
const Lab *lab_file_find(const Labs *labs, const char *name, Error *error);
