/* A question's evidence is the best result for its lab's parameters and the default seeds.
 * Questions that give the same lab the same parameters share one experiment, and so one job. */
#pragma once

#include "server/db/db.h"

/* `Evidence` in api/openapi.yaml, or null, from a row of experiment_evidence. A new reference. */
json_t *evidence_from_row(Row row);

/* A learner is being shown this row's evidence, so if it is still queued it goes first. */
void evidence_await(Db *db, Row row);

/* Likewise for a question that they are reading, so that it may be there when they answer. */
void evidence_expect(Db *db, const char *experiment_id);

/* `Evidence` for a question that is not stored, from the best result that there is. It queues
 * nothing. `lab` may be NULL. */
json_t *evidence_look_up(Db *db, const char *lab, const json_t *given_params);

/* The id of the experiment, which is made if need be. Hold publish_lock. */
int64_t evidence_experiment(Db *db, const char *lab, const json_t *given_params);

/* Gives each of these experiments its best result, judges its questions' claims by that, and queues
 * a job where this site's runners could do better than they have. Counts the new jobs. */
int evidence_refresh(Db *db, const Strings *experiment_ids);

/* The same for every experiment that a question uses, of all labs or of one. */
void evidence_refresh_all(Db *db);
int evidence_refresh_lab(Db *db, const char *lab);

/* The same for the experiments of results that have just been stored or withdrawn. */
void evidence_reconsider(Db *db, const Strings *result_ids);

/* Has whatever was waiting for a job that came to nothing wait for its replacement. */
void evidence_follow(Db *db, const char *old_job_id, const char *new_job_id);
