/* Stored lab results: those that this site's runners made, and those recorded elsewhere. */
#pragma once

#include "server/db/db.h"

/* Best first, for rows `r` of lab_results. `metric_count` leaves out the metrics with a caveat. */
#define BEST_RESULT_FIRST                                                                          \
    "r.lab_version desc, r.backend = 'cuda' desc, r.origin = 'here' desc, r.metric_count desc,"    \
    " r.measured_at desc, r.number"

/* The seeds of all evidence, as the parameter of a statement. */
const char *results_default_seeds(Db *db);

/* Stores a checked result under its job's id, and dates it if its runner did not. */
void results_add_from_job(Db *db, const char *job_id, json_t *result);

typedef struct {
    const char *id; /* a new UUID, which all the results of one file share */
    const char *file_name;
    bool restores_withdrawn;
} ResultImport;

/* Stores a checked result, and returns its id. NULL if the site has it already. */
const char *results_add_recorded(Db *db, ResultImport import, json_t *result);

/* Of these results, visits the best for each lab, parameters and seeds, as db_each_row does. A row
 * has `result`. */
void results_each_best(Db *db, const Strings *ids, void (*visit)(Row row, void *context),
                       void *context);

/* Deletes those whose jobs are gone, unless a question's experiment could use them. */
void results_prune(Db *db);
