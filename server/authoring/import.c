#include "server/authoring/import.h"

#include "core/bank/bank_check.h"
#include "core/base/json.h"
#include "server/authoring/images.h"
#include "server/authoring/missing.h"
#include "server/bank/exams.h"
#include "server/jobs/evidence.h"

STATEMENT(list_unknown_questions,
          "select slug from unnest($1::text[]) as wanted (slug) "
          "where not exists (select from questions q where q.slug = wanted.slug)");

typedef struct {
    int by_outcome[PUBLISH_CONFLICT + 1];
} Counts;

static json_t *counts_to_json(Counts counts) {
    return json_pack("{s:i, s:i, s:i}", "added", counts.by_outcome[PUBLISH_ADDED], "changed",
                     counts.by_outcome[PUBLISH_CHANGED], "unchanged",
                     counts.by_outcome[PUBLISH_UNCHANGED]);
}

static void check_sets(Db *db, const Bank *bank, Diagnostics *diagnostics) {
    json_t *imported = arena_json(db_arena(db), json_object());
    LIST_EACH (question, bank->questions) {
        json_object_set_new(imported, question->id, json_true());
    }
    LIST_EACH (set, bank->sets) {
        Rows unknown = db_rows(db, &list_unknown_questions, db_array(db, &set->questions));
        for (size_t i = 0; i < unknown.count; i++) {
            const char *id = row_text(rows_at(unknown, i), "slug");
            if (json_object_get(imported, id) == NULL) {
                Diagnostic *error = diagnostics_error(
                    diagnostics, set->location,
                    "the set '%s' lists '%s', but there is no such question", set->id, id);
                error->set = set->id;
                error->question = id;
            }
        }
    }
}

static void report_conflict(const Question *question, int64_t version, Diagnostics *diagnostics) {
    diagnostics_error(diagnostics, question->location,
                      "'%s' was edited on the server (version %lld), and this would undo that; "
                      "export to take the edit in, or import with --force",
                      question->id, (long long)version - 1)
        ->question = question->id;
}

/* What a file seldom means to lose. Most formats cannot hold topics or labs. */
static void report_losses(const Question *question, PublishedQuestion published,
                          Diagnostics *diagnostics) {
    if (published.lost_topics) {
        diagnostics_warn(diagnostics, question->location,
                         "'%s' was in an exam, and now is in none; to keep it there, import with "
                         "--exam and --domain",
                         question->id)
            ->question = question->id;
    }
    if (published.has_unknown_rewording) {
        diagnostics_warn(diagnostics, question->location,
                         "an option of '%s' counts as new, since 'reworded_from' is not the text "
                         "of one that it replaces",
                         question->id)
            ->question = question->id;
    }
    if (published.lost_lab) {
        diagnostics_warn(diagnostics, question->location,
                         "'%s' had a lab, and now has none; only a bank file carries labs",
                         question->id)
            ->question = question->id;
    }
}

/* Adds each change to `changes`, and each experiment that one needs to `experiments`. */
static Counts import_questions(Db *db, Publisher publisher, const Bank *bank, json_t *changes,
                               Strings *experiments, Diagnostics *diagnostics) {
    Counts counts = {0};
    const PublishedQuestion *outcomes =
        publish_questions(db, publisher, bank->questions.items, bank->questions.count);
    for (size_t i = 0; i < bank->questions.count; i++) {
        const Question *question = &bank->questions.items[i];
        PublishedQuestion published = outcomes[i];
        counts.by_outcome[published.outcome]++;
        report_losses(question, published, diagnostics);
        if (published.outcome == PUBLISH_CONFLICT) {
            report_conflict(question, published.version, diagnostics);
        } else if (published.outcome != PUBLISH_UNCHANGED) {
            json_array_append_new(changes,
                                  json_pack("{s:s, s:b, s:I, s:b, s:O*}", "question", question->id,
                                            "added", published.outcome == PUBLISH_ADDED, "version",
                                            (json_int_t)published.version, "key_changed",
                                            published.key_changed, "replaced_options",
                                            published.replaced_options));
        }
        if (published.experiment_id != 0) {
            strings_add(db_arena(db), experiments, db_integer(db, published.experiment_id));
        }
    }
    return counts;
}

json_t *import_bank(Db *db, Publisher publisher, Bank *bank, Diagnostics *diagnostics) {
    publish_lock(db);
    Exams stored_exams = exams_load(db);
    bank_check_unique_ids(bank, diagnostics);
    bank_check_topics(bank, &stored_exams, diagnostics);
    check_sets(db, bank, diagnostics);
    if (diagnostics->error_count > 0) {
        return NULL;
    }

    const json_t *sent_as = publisher.origin != FROM_STARTER_BANK ? missing_pair(db, bank) : NULL;
    LIST_EACH (image, bank->images) {
        images_store(db, image);
    }
    Counts exams = {0};
    LIST_EACH (exam, bank->exams) {
        exams.by_outcome[publish_exam(db, publisher, exam)]++;
    }
    json_t *changes = arena_json(db_arena(db), json_array());
    Strings experiments = {0};
    Counts questions = import_questions(db, publisher, bank, changes, &experiments, diagnostics);
    if (diagnostics->error_count > 0) {
        return NULL;
    }
    size_t index;
    json_t *change;
    json_array_foreach (changes, index, change) {
        json_object_set(change, "sent_as",
                        json_object_get(sent_as, json_member_text(change, "question")));
    }
    Counts sets = {0};
    LIST_EACH (set, bank->sets) {
        sets.by_outcome[publish_set(db, publisher, set)]++;
    }
    /* Last, since it locks jobs whose runners must be able to renew their leases. */
    int jobs_queued = evidence_refresh(db, &experiments);
    return arena_json(db_arena(db),
                      json_pack("{s:o, s:o, s:o, s:O, s:i}", "exams", counts_to_json(exams), "sets",
                                counts_to_json(sets), "questions", counts_to_json(questions),
                                "changes", changes, "jobs_queued", jobs_queued));
}
