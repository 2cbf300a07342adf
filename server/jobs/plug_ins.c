#include "server/jobs/plug_ins.h"

#include "common/known_labs.h"
#include "common/log.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/lab_file/lab_file.h"
#include "core/labs/claim.h"
#include "core/labs/description.h"
#include "server/http/problem.h"
#include "server/http/request.h"
#include "server/jobs/evidence.h"
#include "server/jobs/labs.h"
#include "server/jobs/queue.h"
#include "server/jobs/routes.h"
#include "server/jobs/site_labs.h"
#include "server/rules/audit.h"

enum {
    BODY_LIMIT = 8 * LAB_FILE_MAX_BYTES, /* it has every default written out */
    MOST_NAMED = 10,
};

STATEMENT(find_stored, "select description, withdrawn from plug_in_labs where name = $1");

STATEMENT(upsert_lab, "insert into plug_in_labs (name, digest, description) values ($1, $2, $3) "
                      "on conflict (name) do update set (digest, description, withdrawn) ="
                      "    (excluded.digest, excluded.description, false)");

STATEMENT(withdraw_labs, "update plug_in_labs set withdrawn = true "
                         "where name = any($1) and not withdrawn returning name");

/* A draft that waits behind a published question counts too. */
STATEMENT(list_uses, "select q.slug, q.status = 'retired' as is_retired, v.source, e.given_params "
                     "from questions q join question_versions v"
                     "    on v.question_id = q.id and v.version in (q.version, q.latest_version) "
                     "join experiments e on e.id = v.experiment_id "
                     "where e.lab = $1 order by q.slug, v.version");

typedef struct {
    const Lab *lab; /* NULL if the site has never had one of that name */
    bool is_withdrawn;
} Stored;

static Stored read_stored(Db *db, const char *name) {
    Row row = db_row(db, &find_stored, name);
    Error error;
    const Lab *lab =
        row.found ? lab_file_from_json(db_arena(db), row_json(row, "description"), &error) : NULL;
    return (Stored){.lab = lab, .is_withdrawn = row_boolean(row, "withdrawn")};
}

static bool is_current(Stored stored, const Lab *lab) {
    return stored.lab != NULL && !stored.is_withdrawn &&
           text_equal(stored.lab->digest, lab->digest);
}

static void store(Db *db, Stored old, const Lab *lab) {
    Arena *arena = db_arena(db);
    db_run(db, &upsert_lab, lab->name, lab->digest,
           db_json(db, arena_json(arena, lab_description_to_json(lab))));
    if (old.lab != NULL && old.lab->version != lab->version) {
        queue_cancel_lab(db, lab->name,
                         arena_printf(arena, "Version %d of the lab was published. Run it again.",
                                      lab->version));
    }
}

void plug_ins_load_shipped(Db *db) {
    Labs shipped = known_labs_shipped(db_arena(db));
    Strings built_in = {0};
    LIST_EACH (each, shipped) {
        const Lab *lab = *each;
        if (lab->digest == NULL) {
            strings_add(db_arena(db), &built_in, lab->name);
        } else if (!is_current(read_stored(db, lab->name), lab)) {
            site_labs_lock(db);
            store(db, read_stored(db, lab->name), lab);
        }
    }
    Rows displaced = db_rows(db, &withdraw_labs, db_array(db, &built_in));
    for (size_t i = 0; i < displaced.count; i++) {
        log_event(LOG_WARNING, "a plug-in is withdrawn, because a built-in lab has its name",
                  LOG_TEXT("lab", row_text(rows_at(displaced, i), "name")));
    }
}

/* Results and jobs are told apart by version alone. */
static bool check_succession(Arena *arena, const Lab *old, const Lab *lab, Error *error) {
    if (old == NULL || lab->version > old->version) {
        return true;
    }
    if (lab->version < old->version) {
        return error_set(error,
                         "This site has had version %d of %s, so version %d is too old. To go back "
                         "to it, raise its version to %d.",
                         old->version, lab->name, lab->version, old->version + 1);
    }
    const char *change = lab_first_change(arena, old, lab);
    return change == NULL ||
           error_set(error,
                     "Version %d of %s was published before, and this one differs in %s. Only its "
                     "words and limits can change, so raise the version to %d.",
                     old->version, lab->name, change, old->version + 1);
}

static bool check_use(Arena *arena, const Lab *lab, Row use, Error *error) {
    const json_t *params = lab_resolve_params(arena, lab, row_json(use, "given_params"), error);
    if (params == NULL) {
        return false;
    }
    size_t index;
    const json_t *option;
    json_array_foreach (json_object_get(row_json(use, "source"), "options"), index, option) {
        const char *text = json_member_text(option, "claim");
        Claim claim;
        if (text != NULL && claim_parse(arena, text, &claim, error) &&
            !claim_check_metrics(arena, &claim, lab, params, error)) {
            return false;
        }
    }
    return true;
}

/* A `Diagnostic` for each question in use that `lab` cannot serve. The arena owns the array. */
static json_t *list_broken(Db *db, const Lab *lab) {
    json_t *broken = arena_json(db_arena(db), json_array());
    Rows uses = db_rows(db, &list_uses, lab->name);
    const char *last = NULL;
    for (size_t i = 0; i < uses.count; i++) {
        Row use = rows_at(uses, i);
        Error error;
        if (!row_boolean(use, "is_retired") && !text_equal(last, row_text(use, "slug")) &&
            !check_use(db_arena(db), lab, use, &error)) {
            last = row_text(use, "slug");
            json_array_append_new(broken, json_pack("{s:s, s:o}", "question", last, "message",
                                                    json_from_text(error.message)));
        }
    }
    return broken;
}

static const char *name_some(Arena *arena, Strings ids) {
    size_t rest = ids.count > MOST_NAMED ? ids.count - MOST_NAMED : 0;
    ids.count -= rest;
    const char *named = strings_join(arena, &ids, ", ");
    return rest > 0 ? arena_printf(arena, "%s and %zu more", named, rest) : named;
}

static Reply refuse_breaking(Request *request, const Lab *lab, json_t *broken) {
    Strings ids = {0};
    for (size_t i = 0; i < json_array_size(broken); i++) {
        strings_add(request->arena, &ids, json_member_text(json_array_get(broken, i), "question"));
    }
    return problem_with(request, PROBLEM_LAB_IN_USE, json_pack("{s:O}", "errors", broken),
                        "Version %d of %s would break %zu question%s: %s. Nothing was changed. "
                        "Correct them first, or use --force and correct them afterwards.",
                        lab->version, lab->name, ids.count, text_plural(ids.count),
                        name_some(request->arena, ids));
}

static const char *name_outcome(Stored old, const Lab *lab) {
    if (old.lab == NULL || old.is_withdrawn) {
        return "added";
    }
    if (old.lab->version != lab->version) {
        return "upgraded";
    }
    return is_current(old, lab) ? "unchanged" : "reworded";
}

static const Lab *read_description(Request *request, Error *error) {
    const Lab *lab = lab_file_from_json(request->arena, input_json(request, "description"), error);
    if (lab == NULL) {
        return NULL;
    }
    Labs shipped = known_labs_shipped(request->arena);
    const Lab *own = lab_find(&shipped, lab->name, error);
    if (own != NULL && !text_equal(own->digest, lab->digest)) {
        error_set(error, "The lab %s comes with Assay, and this one differs. Give it another name.",
                  lab->name);
        return NULL;
    }
    return lab;
}

static Reply publish_lab(Request *request) {
    Db *db = request->db;
    Error error;
    const Lab *lab = read_description(request, &error);
    if (lab == NULL) {
        return problem_in_field(request, "description", error.message);
    }
    site_labs_lock(db);
    Stored old = read_stored(db, lab->name);
    if (!check_succession(request->arena, old.lab, lab, &error)) {
        return problem(request, PROBLEM_LAB_VERSION_TAKEN, "%s", error.message);
    }
    const char *outcome = name_outcome(old, lab);
    json_t *broken = list_broken(db, lab);
    if (text_equal(outcome, "upgraded") && json_array_size(broken) > 0 &&
        !input_boolean(request, "force", false)) {
        return refuse_breaking(request, lab, broken);
    }
    if (!is_current(old, lab)) {
        store(db, old, lab);
        audit_record(db, request->caller.user_id, "publish_lab", lab->name,
                     json_pack("{s:s, s:i, s:s}", "outcome", outcome, "version", lab->version,
                               "digest", lab->digest));
    }
    int queued = evidence_refresh_lab(db, lab->name);
    return reply_json(request, text_equal(outcome, "added") ? 201 : 200,
                      json_pack("{s:s, s:i, s:O, s:o}", "outcome", outcome, "jobs_queued", queued,
                                "broken", broken, "lab", labs_describe(db, lab)));
}

/* A retired question counts: it can come back, and an export of the bank must import again. */
static Strings list_users(Db *db, const char *name) {
    Strings ids = {0};
    Rows uses = db_rows(db, &list_uses, name);
    for (size_t i = 0; i < uses.count; i++) {
        const char *id = row_text(rows_at(uses, i), "slug");
        if (ids.count == 0 || !text_equal(ids.items[ids.count - 1], id)) {
            strings_add(db_arena(db), &ids, id);
        }
    }
    return ids;
}

static Reply withdraw_lab(Request *request) {
    Db *db = request->db;
    const char *name = request->path_values[0];
    Error error;
    Labs shipped = known_labs_shipped(request->arena);
    if (lab_find(&shipped, name, &error) != NULL) {
        return problem(request, PROBLEM_LAB_IN_USE,
                       "The lab %s comes with Assay, and stays. You can restrict it to admins.",
                       name);
    }
    site_labs_lock(db);
    if (site_labs_find(db, name, &error) == NULL) {
        return problem(request, PROBLEM_NOT_FOUND, "%s", error.message);
    }
    Strings users = list_users(db, name);
    if (users.count > 0) {
        return problem(request, PROBLEM_LAB_IN_USE,
                       "The lab %s is named by %zu question%s: %s. Take it out of them first, even "
                       "if they are retired.",
                       name, users.count, text_plural(users.count),
                       name_some(request->arena, users));
    }
    db_run(db, &withdraw_labs, db_array(db, &(Strings){&name, .count = 1}));
    queue_cancel_lab(db, name, "The lab was withdrawn.");
    audit_record(db, request->caller.user_id, "withdraw_lab", name, NULL);
    return reply_no_content();
}

static const Field publish_fields[] = {
    {"description", FIELD_OBJECT, .required = true},
    {"force", .type = FIELD_BOOLEAN},
    {0},
};

const Route plug_in_routes[] = {
    {"POST", "/api/v1/admin/labs", ROLE_ADMIN, publish_lab, .body = publish_fields,
     .body_limit = BODY_LIMIT, .runs_on = RUNS_ON_BULK},
    {"DELETE", "/api/v1/admin/labs/{id}", ROLE_ADMIN, withdraw_lab, .runs_on = RUNS_ON_BULK},
    {0},
};
