/* The job queue. A job is queued, then running, then succeeded, failed or cancelled; an attempt
 * that is lost puts it back. The table's trigger announces each change, under the topics below. */
#pragma once

#include "core/labs/lab.h"
#include "server/db/db.h"

#define TOPIC_QUEUE "queue" /* a job is waiting */
#define TOPIC_JOB "job:%s"  /* the job with that id changed */

typedef struct {
    const Lab *lab;
    const json_t *params; /* resolved */
    const LabSeeds *seeds;
    const char *device;  /* "any" or "gpu"; a lab that requires a GPU gets one either way */
    int least_version;   /* of the lab; 0 lets a runner with any version that is known take it */
    bool for_evidence;   /* it goes first, and no learner can cancel it */
    const char *user_id; /* whose turn it takes; may be NULL */
} JobSpec;

typedef struct {
    const char *id;
    bool is_new; /* false if an equal job was there */
} QueuedJob;

/* The job stays locked until the transaction ends. */
QueuedJob queue_add(Db *db, JobSpec spec);

/* Puts a queued job for evidence ahead of all that no learner is waiting for. It never blocks. */
void queue_hasten(Db *db, const char *job_id);

/* Likewise for one that a learner will soon want. It stays behind those that are waited for. */
void queue_expect(Db *db, const char *job_id);

/* Opens the unfinished jobs that an earlier release queued to runners with today's built-in labs.
 */
void queue_update_versions(Db *db);

typedef enum {
    ATTEMPT_SUCCEEDED,
    ATTEMPT_LAB,            /* the lab itself failed, and would again */
    ATTEMPT_INFRASTRUCTURE, /* tried again later, up to a limit */
    ATTEMPT_SHUTDOWN,       /* handed back; tried again at once */
    ATTEMPT_CANCELLED,
} AttemptOutcome;

/* NULL-terminated, by AttemptOutcome. */
extern const char *const attempt_outcome_names[];

typedef struct {
    AttemptOutcome outcome;
    const char *reason;
    const char *log;
    json_t *result; /* checked; for ATTEMPT_SUCCEEDED */
} AttemptEnd;

/* Ends a locked job's attempt, if it has one, and moves the job on. Returns its new state. */
const char *queue_end_attempt(Db *db, const char *job_id, AttemptEnd end);

/* Cancels every unfinished job of a lab. */
void queue_cancel_lab(Db *db, const char *lab, const char *reason);

/* Takes back the jobs of runners that have gone silent. */
void queue_expire_leases(Db *db);
