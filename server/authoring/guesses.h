/* Looks for a question's earlier self among those of its exam that the import does not name. */
#pragma once

#include "server/authoring/identity.h"

/* For each question with a local id and no `stored`: sets that if a question that had no id has
 * the very same stem and options, or else `resembles` if one is a slight edit away. Sets
 * `other_exams` with either. Passes over the ids that are keys of `claimed`, and adds those that it
 * uses. */
void guesses_make(Db *db, const Bank *bank, Identity *identities, json_t *claimed);
