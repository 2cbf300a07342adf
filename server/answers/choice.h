/* A learner's choice of options, against the version that they were shown. Its row has what the SQL
 * function choice_columns gives. A statement that grades ends in `for key share` of the version,
 * and so waits for a regrade that is under way. */
#pragma once

#include "core/study/scoring.h"
#include "server/db/db.h"
#include "server/http/request.h"

typedef enum {
    CHOICE_COMPLETE, /* exactly `choose` options */
    CHOICE_SO_FAR,   /* up to that */
} ChoiceKind;

/* Checks that `chosen` names different options of this version, and the right number of them. */
bool choice_check(Request *request, Row version, const Strings *chosen, ChoiceKind kind,
                  Reply *refusal);

AnswerKey choice_key(Row version);
