/* A mock's paper: its questions and the rules that it is marked by. */
#pragma once

#include "core/bank/bank.h"
#include "server/db/db.h"

typedef struct {
    int64_t question;
    const char *domain; /* NULL for a set's question that is outside the exam */
    bool was_seen;
} PaperItem;

typedef struct {
    Exam exam; /* its id is NULL for a set that belongs to no exam */
    const char *title;
    LIST(PaperItem) items;
    json_t *domains; /* [{id, title, wanted}] */
    Strings notes;   /* where it departs from what was asked */
} Paper;

/* Throughout, `length` 0 means the exam's own, or as much of the set as a mock may hold. */

/* How long the paper could be, at little cost. `set` may be NULL. */
size_t paper_most_questions(Db *db, const char *set, const Exam *exam, size_t length);

/* The database's arena owns each paper. */
Paper paper_from_blueprint(Db *db, const char *user_id, const Exam *exam, size_t length);

/* Under `exam`'s rules or, if that is NULL, those of the exam that most of the set is filed under.
 * Its title is NULL if there is no such set. */
Paper paper_from_set(Db *db, const char *user_id, const char *set, const Exam *exam, size_t length);
