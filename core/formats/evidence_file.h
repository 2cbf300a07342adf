/* An evidence file carries lab results from one machine to another: {"results": [...]}. */
#pragma once

#include "core/labs/lab.h"

enum {
    EVIDENCE_MAX_FILE_BYTES = 32 * 1000 * 1000,
};

/* The file's `results`, not yet checked, or NULL. Its other members are ignored, so that a report
 * of gpu-check is an evidence file too. The arena owns the array. */
json_t *evidence_file_parse(Arena *arena, const char *bytes, size_t length, Error *error);

/* Whether it holds lab results, which a file of questions may have beside it. */
bool evidence_file_recognise(const char *bytes, size_t length);

/* Checks each result as a runner's is checked, and that it has a date. The error names the first
 * that is refused. */
bool evidence_file_check(Arena *arena, const Labs *labs, const json_t *results, Error *error);

/* Likewise, for one result. */
bool evidence_file_check_result(Arena *arena, const Labs *labs, const json_t *result, Error *error);
