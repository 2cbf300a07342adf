/* The names that an option goes by.
 *
 * Option.id is the author's, which export writes; an author may well call it "right". The public
 * id, which learners see and answers store, is random. Where the author gave none, or gave one that
 * Assay made, the two are the same.
 *
 * Versions are compared by a third, the identity: a hash of the words that the option first had.
 * So words that are taken out and later put back are the same option, and a stored public id that
 * has stood for two texts is two options. */
#pragma once

#include "core/bank/option_pairs.h"

/* Each is in the options' order. */
typedef struct {
    Strings public_ids;
    Strings identities;
} OptionIds;

/* Whether it has the form of those that Assay makes. Accepts NULL. */
bool option_id_is_made(const char *id);

/* Gives every option of a new question an id. */
OptionIds option_ids_first(Arena *arena, Question *question);

/* The same for an edit. An option that `pairs` calls the same as one of `previous` keeps that
 * one's names, and any other gets a new public id. */
OptionIds option_ids_next(Arena *arena, Question *edited, const OptionPair *pairs,
                          const Question *previous, const OptionIds *previous_ids);
