/* What becomes of the questions of a domain or an exam that is removed. */
#pragma once

#include "core/bank/bank.h"
#include "server/db/db.h"

#define FATE_RETIRE "retire"
#define FATE_KEEP "keep" /* as it is, in no exam */

typedef struct {
    const char *exam;
    const Exams *remaining; /* every blueprint, as it is to be */
    /* For each topic that goes: FATE_RETIRE, FATE_KEEP, a remaining topic to move to, or null. */
    const json_t *fates;
} Removal;

/* Questions that were retired already lose their topics too, but are not counted. */
typedef struct {
    int moved;
    int retired;
    int kept;
    int elsewhere; /* another domain or exam has them, so they only lose a topic */
    int undecided; /* they would be in no exam, and have no fate */
} Refiled;

/* What refiling_apply would do. Call publish_lock first. */
Refiled refiling_count(Db *db, const Removal *removal);

/* Topics are part of a version, so each question gets a new one that differs in nothing else. A
 * draft that waits still waits. */
void refiling_apply(Db *db, const Removal *removal, const char *user_id);
