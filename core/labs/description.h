/* A plug-in's description as data, which core/formats/lab_file/lab_file.h reads. */
#pragma once

#include "core/labs/lab.h"

/* The whole description, with every default written out. A new reference. */
json_t *lab_description_to_json(const Lab *lab);

/* The SHA-256 of that, in hexadecimal. Comments, layout and the order of keys do not count. A
 * runner's copy of a lab matches the site's if their digests are equal. */
const char *lab_digest(Arena *arena, const Lab *lab);

/* What would give two descriptions' jobs or results other meanings, as in "the arm fair". NULL if
 * they differ only in words, order and limits. */
const char *lab_first_change(Arena *arena, const Lab *old, const Lab *lab);

/* The SHA-256 of any bytes, in hexadecimal. */
const char *lab_hash(Arena *arena, const char *bytes, size_t length);
