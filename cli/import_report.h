/* Tells the author what the server made of an import. */
#pragma once

#include "core/bank/diagnostics.h"

/* Adds the `errors` and `warnings` in a reply, each at the line of the question or set that it
 * names, unless `diagnostics` has it already. */
void import_report_add_problems(const json_t *reply, const Bank *bank, Diagnostics *diagnostics);

/* Prints an ImportReport (api/openapi.yaml) on standard output. */
void import_report_print(Arena *arena, const json_t *report);

/* Under a change's heading: what it has to do with other questions and exams. */
void import_report_print_identity(Arena *arena, const json_t *change);

/* Two of its parts. */
void import_report_print_missing(Arena *arena, const json_t *report, bool with_stems);
void import_report_print_counts(const json_t *report);
