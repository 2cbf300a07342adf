/* Which stored question each of an import's questions is. An id in a bank file holds for the whole
 * site. Any other id, typed or derived, holds only within the exams that its question is filed
 * under, so that an import into one exam cannot reach another's questions. */
#pragma once

#include "core/bank/diagnostics.h"
#include "server/authoring/publish.h"

typedef struct {
    const char *sent_as;     /* the id that it came with */
    Strings exams;           /* those that it came filed under */
    const char *stored;      /* the id of the stored question that it is, or NULL */
    const char *resembles;   /* a guess at `stored`, which nobody has accepted */
    const char *copied_from; /* a question that it shared with other exams, and now differs from */
    Strings other_exams;     /* those that `stored` or `copied_from` is also in */
    bool is_untouched;       /* it is shared, and there is nothing to write */
} Identity;

/* Gives each question the id to publish it under, in the bank's sets too, and a shared one its
 * other exams' topics. A stored one's topics replace a default one. Writes nothing. Returns an
 * identity for each, in the database's arena. */
Identity *identity_resolve(Db *db, Publisher publisher, Bank *bank, bool accepts_guesses,
                           Diagnostics *diagnostics);

/* Once the questions are published: records their names for the next import. */
void identity_remember(Db *db, const Bank *bank, const Identity *identities);
