#pragma once

#include "server/db/db.h"
#include "server/http/request.h"
#include "server/jobs/runners.h"

/* `LabJobSummary` in api/openapi.yaml, from a row `j` of lab_jobs. */
#define JOB_SUMMARY_COLUMNS                                                                        \
    "j.id, j.state, j.revision, j.lab, j.lab_version, j.params, j.seeds, j.device,"                \
    " j.for_evidence, j.attempts, j.progress, j.note, j.error, j.created_at, "                     \
    "j.finished_at, " JOB_OBSTACLE " as waiting_because"

/* Locks the job that the path names: its `id`, `state`, `for_evidence` and what it runs. */
Row lab_job_lock(Request *request);

bool lab_job_is_unfinished(Row job);

/* Withdraws all that the user has asked for, and cancels the jobs that nobody else wants. */
void lab_jobs_withdraw_all(Db *db, const char *user_id);

Reply lab_job_reply(Request *request, unsigned status, const char *id);
Reply lab_job_not_found(Request *request);
