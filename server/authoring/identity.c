#include "server/authoring/identity.h"

#include "core/bank/limits.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "server/authoring/guesses.h"
#include "server/authoring/sharing.h"

/* Each question that has one of these ids, or that some exam's files have called so. */
STATEMENT(list_namesakes,
          "select sent.position - 1 as index, q.slug, named.exam as named_in,"
          "    v.source->>'stem' as stem, to_json(" EXAMS_OF_QUESTION ") as exams "
          "from unnest($1::text[]) with ordinality as sent (name, position), lateral ("
          "    select id as question_id, null as exam from questions where slug = sent.name"
          "    union all select question_id, exam from question_names where name = sent.name"
          ") as named join questions q on q.id = named.question_id "
          "join question_versions v on (v.question_id, v.version) = (q.id, q.latest_version) "
          "order by sent.position, q.id");

STATEMENT(find_id, "select from questions where slug = $1");

/* Its topics in one exam: those of a draft that waits, or else those of its live version. */
STATEMENT(find_filing,
          "select json_agg(topic order by position) as topics from questions q "
          "join question_versions v"
          "    on v.question_id = q.id and v.version in (q.version, q.latest_version),"
          "    json_array_elements_text(v.source->'topics') with ordinality as t (topic, position) "
          "where q.slug = $1 and split_part(topic, '/', 1) = $2 "
          "group by v.version order by v.version desc limit 1");

STATEMENT(record_name, "insert into question_names (name, exam, question_id) "
                       "select $1, exam, id from questions, unnest($2::text[]) as exam "
                       "where slug = $3 "
                       "on conflict (name, exam) do update set question_id = excluded.question_id"
                       "    where question_names.question_id <> excluded.question_id");

enum {
    SUFFIX_ROOM = 8, /* for "-2" and so on, after an id that was cut to fit */
};

typedef struct {
    const char *id;
    const char *named_in; /* the exam whose files call it so; NULL if the name is its own id */
    Strings exams;
    bool has_same_stem;
} Namesake;
typedef LIST(Namesake) Namesakes;

typedef struct {
    Db *db;
    Arena *arena;
    Publisher publisher;
    Bank *bank;
    Identity *identities;
    Namesakes *namesakes; /* likewise one for each question */
    json_t *claimed;      /* its keys are the ids that some question of the bank has taken */
    Diagnostics *diagnostics;
} Resolver;

static size_t count_common(const Strings *a, const Strings *b) {
    size_t count = 0;
    LIST_EACH (item, *a) {
        count += strings_contain(b, *item);
    }
    return count;
}

static bool is_claimed(const Resolver *resolver, const char *id) {
    return json_object_get(resolver->claimed, id) != NULL;
}

static void claim(Resolver *resolver, const char *id) {
    json_object_set_new(resolver->claimed, id, json_true());
}

/* Looks each question up by its `same_as`, or else by its id. */
static void load_namesakes(Resolver *resolver) {
    Strings names = {0};
    LIST(size_t) indices = {0};
    for (size_t i = 0; i < resolver->bank->questions.count; i++) {
        const Question *question = &resolver->bank->questions.items[i];
        if (question->id_is_local) {
            strings_add(resolver->arena, &names,
                        question->same_as != NULL ? question->same_as : question->id);
            *LIST_PUSH(resolver->arena, indices) = i;
        }
    }
    Db *db = resolver->db;
    Rows rows = names.count > 0 ? db_rows(db, &list_namesakes, db_array(db, &names)) : (Rows){0};
    for (size_t i = 0; i < rows.count && indices.items != NULL; i++) {
        Row row = rows_at(rows, i);
        size_t index = indices.items[row_integer(row, "index")];
        *LIST_PUSH(resolver->arena, resolver->namesakes[index]) = (Namesake){
            row_text(row, "slug"), row_text(row, "named_in"), row_strings(row, "exams"),
            text_equal(row_text(row, "stem"), resolver->bank->questions.items[index].stem)};
    }
}

/* Above 0 if the namesake can be this question: it is in one of the same exams. One that is in no
 * exam may have come from anyone's sheet, so to enter an exam it needs the same stem too. */
static size_t rank(const Question *question, const Strings *exams, const Namesake *namesake) {
    bool is_stated = question->same_as != NULL;
    bool is_alias = namesake->named_in != NULL;
    if (is_alias && (is_stated ||
                     (*namesake->named_in == '\0' ? namesake->exams.count > 0
                                                  : !strings_contain(exams, namesake->named_in)))) {
        return 0;
    }
    size_t common = count_common(exams, &namesake->exams);
    bool is_free =
        namesake->exams.count == 0 && (exams->count == 0 || namesake->has_same_stem || is_stated);
    return common > 0 || is_free ? 1 + 4 * common + 2 * (size_t)namesake->has_same_stem + is_alias
                                 : 0;
}

static const Namesake *best_namesake(const Resolver *resolver, size_t index) {
    const Namesake *best = NULL;
    size_t best_rank = 0;
    LIST_EACH (namesake, resolver->namesakes[index]) {
        size_t own = rank(&resolver->bank->questions.items[index],
                          &resolver->identities[index].exams, namesake);
        if (own > best_rank && !is_claimed(resolver, namesake->id)) {
            best = namesake;
            best_rank = own;
        }
    }
    return best;
}

/* If two of the file's questions name one stored question, the one that has its id gets it. */
static void match_names(Resolver *resolver, bool by_own_id_only) {
    for (size_t i = 0; i < resolver->bank->questions.count; i++) {
        Identity *identity = &resolver->identities[i];
        const Namesake *best = identity->stored == NULL ? best_namesake(resolver, i) : NULL;
        if (best == NULL || (by_own_id_only && best->named_in != NULL)) {
            continue;
        }
        claim(resolver, best->id);
        identity->stored = best->id;
        identity->other_exams = strings_without(resolver->arena, &best->exams, &identity->exams);
    }
}

/* A question in no exam that has this id but another stem may be this one, edited. */
static void guess_among_namesakes(Resolver *resolver, size_t index) {
    Identity *identity = &resolver->identities[index];
    LIST_EACH (namesake, resolver->namesakes[index]) {
        if (identity->stored == NULL && identity->resembles == NULL && namesake->exams.count == 0 &&
            !is_claimed(resolver, namesake->id)) {
            identity->resembles = namesake->id;
            claim(resolver, namesake->id);
        }
    }
}

/* A question whose file names no domain stays where it is in that exam. */
static void keep_filing(Resolver *resolver, size_t index) {
    Question *question = &resolver->bank->questions.items[index];
    const Identity *identity = &resolver->identities[index];
    const char *id = question->id_is_local ? identity->stored : question->id;
    if (!question->topic_is_default || id == NULL || identity->exams.count == 0) {
        return;
    }
    Row filing = db_row(resolver->db, &find_filing, id, identity->exams.items[0]);
    if (filing.found) {
        question->topics = row_strings(filing, "topics");
        question->topic_is_default = false;
    }
}

/* Takes a namesake from another exam if it is the very same question. */
static void try_to_share(Resolver *resolver, size_t index) {
    Identity *identity = &resolver->identities[index];
    LIST_EACH (namesake, resolver->namesakes[index]) {
        if (!namesake->has_same_stem || is_claimed(resolver, namesake->id)) {
            continue;
        }
        SharingFit fit = sharing_fit(resolver->db, resolver->publisher, namesake->id,
                                     &resolver->bank->questions.items[index]);
        if (fit == SHARING_AS_IT_IS || fit == SHARING_REFILED) {
            claim(resolver, namesake->id);
            identity->stored = namesake->id;
            identity->other_exams = namesake->exams;
            identity->is_untouched = fit == SHARING_AS_IT_IS;
            return;
        }
    }
}

static void keep_or_leave_shared(Resolver *resolver, size_t index) {
    Identity *identity = &resolver->identities[index];
    SharingFit fit = sharing_fit(resolver->db, resolver->publisher, identity->stored,
                                 &resolver->bank->questions.items[index]);
    identity->is_untouched = fit == SHARING_AS_IT_IS;
    if (fit == SHARING_DIFFERS) {
        identity->copied_from = identity->stored;
        identity->stored = NULL;
    }
}

/* The id that it came with if that is free, and otherwise that id behind its exam's. */
static const char *new_id(Resolver *resolver, size_t index, const json_t *sent_ids) {
    const Identity *identity = &resolver->identities[index];
    bool is_taken = resolver->bank->questions.items[index].same_as != NULL &&
                    db_row(resolver->db, &find_id, identity->sent_as).found;
    LIST_EACH (namesake, resolver->namesakes[index]) {
        is_taken = is_taken || text_equal(namesake->id, identity->sent_as);
    }
    if (!is_taken) {
        return identity->sent_as;
    }
    const char *base = arena_printf(
        resolver->arena, "%.30s-%s",
        identity->exams.count > 0 ? identity->exams.items[0] : "unfiled", identity->sent_as);
    const char *id = arena_printf(resolver->arena, "%.*s", BANK_MAX_ID, base);
    for (int number = 2; is_claimed(resolver, id) || json_object_get(sent_ids, id) != NULL ||
                         db_row(resolver->db, &find_id, id).found;
         number++) {
        id = arena_printf(resolver->arena, "%.*s-%d", BANK_MAX_ID - SUFFIX_ROOM, base, number);
    }
    claim(resolver, id);
    return id;
}

static void assign_ids(Resolver *resolver) {
    Bank *bank = resolver->bank;
    json_t *ids = arena_json(resolver->arena, json_object()); /* from the one that was sent */
    LIST_EACH (question, bank->questions) {
        json_object_set_new(ids, question->id, json_null());
    }
    for (size_t i = 0; i < bank->questions.count; i++) {
        Question *question = &bank->questions.items[i];
        const Identity *identity = &resolver->identities[i];
        if (question->id_is_local) {
            question->id = identity->stored != NULL ? identity->stored : new_id(resolver, i, ids);
            json_object_set_new(ids, identity->sent_as, json_string(question->id));
        }
    }
    LIST_EACH (set, bank->sets) {
        LIST_EACH (id, set->questions) {
            const char *assigned = json_member_text(ids, *id);
            *id = assigned != NULL ? assigned : *id;
        }
    }
}

static void check_stated(const Resolver *resolver) {
    for (size_t i = 0; i < resolver->bank->questions.count; i++) {
        const Question *question = &resolver->bank->questions.items[i];
        if (question->same_as != NULL && resolver->identities[i].stored == NULL) {
            diagnostics_error(resolver->diagnostics, question->location,
                              "'same_as' names '%s', which is not in this question's exam, or is "
                              "another question of this import",
                              question->same_as)
                ->question = question->id;
        }
    }
}

Identity *identity_resolve(Db *db, Publisher publisher, Bank *bank, bool accepts_guesses,
                           Diagnostics *diagnostics) {
    Arena *arena = db_arena(db);
    size_t count = bank->questions.count;
    Identity *identities = ARENA_ARRAY(arena, Identity, count);
    Resolver resolver = {db,
                         arena,
                         publisher,
                         bank,
                         identities,
                         ARENA_ARRAY(arena, Namesakes, count),
                         arena_json(arena, json_object()),
                         diagnostics};
    for (size_t i = 0; i < count; i++) {
        const Question *question = &bank->questions.items[i];
        identities[i] = (Identity){question->id, .exams = question_exams(arena, question)};
        if (!question->id_is_local) {
            claim(&resolver, question->id);
        }
    }
    load_namesakes(&resolver);
    match_names(&resolver, true);
    match_names(&resolver, false);
    check_stated(&resolver);
    guesses_make(db, bank, identities, resolver.claimed);
    for (size_t i = 0; i < count; i++) {
        Identity *identity = &identities[i];
        guess_among_namesakes(&resolver, i);
        if (accepts_guesses && identity->resembles != NULL) {
            identity->stored = identity->resembles;
            identity->resembles = NULL;
        }
        keep_filing(&resolver, i);
        if (identity->stored == NULL) {
            identity->other_exams = (Strings){0};
            try_to_share(&resolver, i);
        } else if (identity->other_exams.count > 0) {
            keep_or_leave_shared(&resolver, i);
        }
    }
    assign_ids(&resolver);
    return identities;
}

void identity_remember(Db *db, const Bank *bank, const Identity *identities) {
    for (size_t i = 0; i < bank->questions.count; i++) {
        const Identity *identity = &identities[i];
        const char *id = bank->questions.items[i].id;
        if (!text_equal(id, identity->sent_as)) {
            db_run(db, &record_name, identity->sent_as,
                   identity->exams.count > 0 ? db_array(db, &identity->exams) : "{\"\"}", id);
        }
    }
}
