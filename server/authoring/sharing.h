/* A question that serves several exams, as an import into only some of them may treat it. */
#pragma once

#include "server/authoring/publish.h"

/* SQL for the array of the exams of questions as `q`, with its latest version as `v`. A draft that
 * waits counts beside the live version. */
#define EXAMS_OF_QUESTION                                                                          \
    "array(select exam from question_topics where question_id = q.id union"                        \
    "      select split_part(json_array_elements_text(v.source->'topics'), '/', 1) order by 1)"

typedef enum {
    SHARING_AS_IT_IS, /* the file says what is stored */
    SHARING_REFILED,  /* it does, but for its own exams' topics */
    SHARING_DIFFERS,  /* publishing it would change what the other exams have */
    SHARING_CONFLICTS /* and it would undo an edit that no import has seen */
} SharingFit;

/* Compares `question` with the stored one of that id. If it is refiled, it is given the topics that
 * the stored one has in other exams. */
SharingFit sharing_fit(Db *db, Publisher publisher, const char *id, Question *question);

/* Takes a question out of these exams, and leaves all else about it as it is. */
void sharing_leave(Db *db, const char *user_id, const char *id, const Strings *exams);
