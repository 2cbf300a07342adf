/* The option-by-option analysis of an answer: `Breakdown` in api/openapi.yaml. */
#pragma once

#include "server/jobs/evidence.h"

/* What breakdown_from_row reads, for this folder's statements that have question_versions as `v`.
 */
#define BREAKDOWN_COLUMNS                                                                          \
    "v.analysis, corrected.analysis as corrected, evidence.*,"                                     \
    " case when v.key_version is not null then json_build_object('keys', v.key_ids,"               \
    "     'ids', translate_options(v.option_ids, v.option_ids, v.option_identities,"               \
    "         corrected.option_ids, corrected.option_identities)) end as correction,"              \
    " (select json_object_agg(option_id, count) from option_tallies t"                             \
    "  where t.question_id = v.question_id and t.version = v.version) as tallies"
#define BREAKDOWN_JOINS                                                                            \
    "left join question_versions corrected"                                                        \
    "    on (corrected.question_id, corrected.version) = (v.question_id, v.key_version) "          \
    "left join experiment_evidence evidence on evidence.experiment_id ="                           \
    "    case when v.key_version is null then v.experiment_id else corrected.experiment_id end "

/* Such a row, for the version that `item` names by its columns `question_id` and `version`. */
Row breakdown_find(Db *db, Row item);

/* A new reference. */
json_t *breakdown_from_row(Row row, const Strings *chosen, bool correct);

/* Makes a breakdown of a version's analysis, in place. Takes the reference to `evidence`. */
void breakdown_complete(Arena *arena, json_t *analysis, json_t *evidence, const Strings *chosen,
                        bool correct);
