/* The option-by-option analysis of an answer: `Breakdown` in api/openapi.yaml. */
#pragma once

#include "server/bank/options.h"
#include "server/jobs/evidence.h"

/* What breakdown_from_row reads, for a statement that has question_versions as `v`. */
// clang-format off
#define BREAKDOWN_COLUMNS                                                                          \
    "v.analysis, corrected.analysis as corrected, " EVIDENCE_COLUMNS ","                           \
    " case when v.key_version is not null then json_build_object('keys', v.key_ids,"               \
    "     'ids', " OPTIONS_IN("corrected", "v.option_ids", "v") ") end as correction,"             \
    " (select json_object_agg(option_id, count) from option_tallies t"                             \
    "  where t.question_id = v.question_id and t.version = v.version) as tallies"
#define BREAKDOWN_JOINS                                                                            \
    "left join question_versions corrected"                                                        \
    "    on (corrected.question_id, corrected.version) = (v.question_id, v.key_version) "          \
    EVIDENCE_JOINS("case when v.key_version is null then v.experiment_id"                          \
                   "     else corrected.experiment_id end")
// clang-format on

/* A new reference. */
json_t *breakdown_from_row(Row row, const Strings *chosen, bool correct);

/* Makes a breakdown of a version's analysis, in place. Takes the reference to `evidence`. */
void breakdown_complete(Arena *arena, json_t *analysis, json_t *evidence, const Strings *chosen,
                        bool correct);
