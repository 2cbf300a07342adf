#include "server/authoring/recorded.h"

#include <string.h>

#include "common/log.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/evidence_file.h"
#include "core/labs/result_check.h"
#include "server/authoring/publish.h"
#include "server/authoring/routes.h"
#include "server/http/download.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/jobs/evidence.h"
#include "server/jobs/results.h"
#include "server/jobs/site_labs.h"
#include "server/rules/audit.h"

/* The questions whose evidence is the row `r` of lab_results. */
#define ITS_QUESTIONS                                                                              \
    "from experiments e join questions q on q.experiment_id = e.id"                                \
    " where e.result_id = r.id and q.status <> 'retired'"

#define IS_LISTED "not r.withdrawn and (r.origin = 'recorded' or exists (select " ITS_QUESTIONS "))"

STATEMENT(make_import_id, "select gen_random_uuid() as id");

STATEMENT(find_tomorrow, "select (current_date + 1)::text as day");

STATEMENT(count_users, "select count(*)::integer as questions,"
                       "       count(*) filter (where q.disputed)::integer as disputed "
                       "from lab_results r, lateral (select q.disputed " ITS_QUESTIONS ") as q "
                       "where r.import_id = $1");

STATEMENT(list_page,
          "select r.number as _cursor, r.id, r.origin, r.import_id as import, r.file_name as file,"
          "    r.lab, r.lab_version, r.params, r.seeds, r.backend,"
          "    r.result->'provenance'->>'device' as device, r.measured_at,"
          "    (select count(*)::integer " ITS_QUESTIONS ") as questions "
          "from lab_results r where " IS_LISTED " and ($1::bigint is null or r.number < $1)"
          "  and ($3::text is null or r.origin = $3) "
          "order by r.number desc limit $2");

STATEMENT(list_ids,
          "select coalesce(json_agg(r.id), '[]') as ids from lab_results r where " IS_LISTED);

STATEMENT(withdraw_results, "update lab_results set withdrawn = true "
                            "where $1 in (id, import_id) and origin = 'recorded' and not withdrawn "
                            "returning id, file_name");

/* The checked results, or NULL. */
static json_t *read_results(Db *db, const char *bytes, size_t length, Error *error) {
    Arena *arena = db_arena(db);
    json_t *results = evidence_file_parse(arena, bytes, length, error);
    return results != NULL && evidence_file_check(arena, site_labs_held(db), results, error)
               ? results
               : NULL;
}

/* Fills in the import's id, and returns the ids of the results that were new. The lock keeps a
 * question that is being published from missing them. */
static Strings store(Db *db, ResultImport *import, json_t *results) {
    publish_lock(db);
    import->id = row_text(db_row(db, &make_import_id), "id");
    Strings added = {0};
    size_t index;
    json_t *result;
    json_array_foreach (results, index, result) {
        const char *id = results_add_recorded(db, *import, result);
        if (id != NULL) {
            strings_add(db_arena(db), &added, id);
        }
    }
    return added;
}

static bool are_from_cards(const json_t *results, Error *error) {
    size_t index;
    const json_t *result;
    json_array_foreach (results, index, result) {
        const json_t *provenance = json_object_get(result, "provenance");
        if (!text_equal(json_member_text(provenance, "backend"), "cuda")) {
            return error_set(error, "result %zu is not from a GPU", index + 1);
        }
    }
    return true;
}

void recorded_load_shipped(Db *db, EmbeddedFiles files) {
    LIST_EACH (file, files) {
        Error error;
        json_t *results = read_results(db, file->data, file->size, &error);
        if (results != NULL && are_from_cards(results, &error)) {
            store(db, &(ResultImport){.file_name = file->name}, results);
        } else {
            log_event(LOG_ERROR, "a problem in the starter bank's evidence",
                      LOG_TEXT("file", file->name), LOG_TEXT("cause", error.message));
        }
    }
}

/* A wrong clock would put a false date on the pages, and outrank every later recording. */
static bool are_from_the_past(Db *db, const json_t *results, Error *error) {
    const char *tomorrow = row_text(db_row(db, &find_tomorrow), "day");
    size_t index;
    const json_t *result;
    json_array_foreach (results, index, result) {
        const char *date = lab_result_date(result);
        if (tomorrow != NULL && strncmp(date, tomorrow, strlen(tomorrow)) > 0) {
            return error_set(error,
                             "result %zu of %zu (%s): its measured_at, %s, is in the future; if "
                             "that machine's clock was wrong, correct the dates in the file",
                             index + 1, json_array_size(results), json_member_text(result, "lab"),
                             date);
        }
    }
    return true;
}

static Reply post_import(Request *request) {
    Db *db = request->db;
    const char *name = input_text(request, "name");
    ResultImport import = {.file_name = name != NULL ? name : "upload", .restores_withdrawn = true};
    Error error;
    json_t *results = read_results(db, buffer_text(&request->body), request->body.length, &error);
    if (results == NULL || !are_from_the_past(db, results, &error)) {
        return problem(request, PROBLEM_INVALID_EVIDENCE, "Nothing was imported from %s: %s.",
                       import.file_name, error.message);
    }
    Strings added = store(db, &import, results);
    evidence_reconsider(db, &added);
    json_t *report = json_pack("{s:s?, s:I, s:I}", "import", added.count > 0 ? import.id : NULL,
                               "added", (json_int_t)added.count, "unchanged",
                               (json_int_t)(json_array_size(results) - added.count));
    json_object_update_new(report, row_to_json(db_row(db, &count_users, import.id)));
    if (added.count > 0) {
        audit_record(db, request->caller.user_id, "import_evidence", import.file_name,
                     json_incref(report));
    }
    return reply_json(request, 200, report);
}

static Reply list_results(Request *request) {
    return page_reply(request, page_rows(request, &list_page, input_text(request, "origin")),
                      row_to_json);
}

static Reply withdraw(Request *request) {
    Db *db = request->db;
    const char *id = request_path_uuid(request);
    publish_lock(db);
    Rows withdrawn = db_rows(db, &withdraw_results, id);
    if (withdrawn.count == 0) {
        return problem(request, PROBLEM_NOT_FOUND,
                       "There is no recorded result or import with that id. What this site's "
                       "runners made cannot be withdrawn.");
    }
    Strings ids = {0};
    for (size_t i = 0; i < withdrawn.count; i++) {
        strings_add(request->arena, &ids, row_text(rows_at(withdrawn, i), "id"));
    }
    evidence_reconsider(db, &ids);
    json_t *report = json_pack("{s:s, s:I}", "id", id, "withdrawn", (json_int_t)ids.count);
    audit_record(db, request->caller.user_id, "withdraw_evidence",
                 row_text(rows_at(withdrawn, 0), "file_name"), json_incref(report));
    return reply_json(request, 200, report);
}

typedef struct {
    Download *file;
    const Labs *labs;
    json_t *left_out;
    size_t count;
} Exported;

/* One result that an import would refuse would spoil the whole file, so it is set apart. */
static void export_result(Row row, void *context) {
    Exported *exported = context;
    Arena *arena = arena_create();
    const char *text = row_text(row, "result");
    Error error;
    json_t *result = json_parse(arena, text, strlen(text), &error);
    if (result != NULL && evidence_file_check_result(arena, exported->labs, result, &error)) {
        download_write(exported->file, exported->count++ > 0 ? ",\n" : "");
        download_write(exported->file, text);
    } else {
        json_array_append_new(
            exported->left_out,
            json_pack("{s:o, s:O?}", "reason", json_from_text(error.message), "result", result));
    }
    arena_destroy(arena);
}

static Reply get_export(Request *request) {
    Exported exported = {download_create(request), site_labs(request->db),
                         arena_json(request->arena, json_array()), 0};
    download_write(exported.file, "{\"results\":[");
    Strings ids = row_strings(db_row(request->db, &list_ids), "ids");
    results_each_best(request->db, &ids, export_result, &exported);
    download_write(exported.file, "]");
    if (json_array_size(exported.left_out) > 0) {
        download_write(exported.file, ",\n\"left_out\":");
        download_write(exported.file, json_to_text(request->arena, exported.left_out));
    }
    download_write(exported.file, "}\n");
    return download_reply(exported.file, "assay-evidence.json");
}

static const Field import_fields[] = {
    {"name", FIELD_TEXT, .maximum = 500},
    {0},
};

static const Field list_fields[] = {
    {"origin", FIELD_TEXT, .choices = CHOICES("here", "recorded")},
    PAGE_FIELDS,
    {0},
};

const Route recorded_routes[] = {
    {"GET", "/api/v1/admin/evidence", ROLE_ADMIN, list_results, .query = list_fields},
    {"DELETE", "/api/v1/admin/evidence/{id}", ROLE_ADMIN, withdraw, .runs_on = RUNS_ON_BULK},
    {"POST", "/api/v1/admin/evidence-imports", ROLE_ADMIN, post_import, .query = import_fields,
     .body_limit = EVIDENCE_MAX_FILE_BYTES, .runs_on = RUNS_ON_BULK},
    {"GET", "/api/v1/admin/evidence-export", ROLE_ADMIN, get_export, .runs_on = RUNS_ON_BULK},
    {0},
};
