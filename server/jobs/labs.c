#include "server/jobs/labs.h"

#include "core/base/text.h"
#include "core/labs/description.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/jobs/routes.h"
#include "server/jobs/runners.h"
#include "server/jobs/site_labs.h"

STATEMENT(find_status,
          "select coalesce((select least_role from lab_policies where lab = $1), 'guest')"
          "           as least_role,"
          "       count(*) filter (where r.backend = 'cuda' or not $4) > 0 as runner_online,"
          "       count(*) filter (where r.backend = 'cuda') > 0 as gpu_online "
          "from runners r where " RUNNER_IS_AVAILABLE
          " and (r.labs ->> $1)::integer between $2 and $3 and not " RUNNER_HAS_OTHER_COPY("$1"));

/* A lab that is open to all has no row to lock. */
STATEMENT(lock_policies, "select pg_advisory_xact_lock(hashtext('assay: lab policies'))");

STATEMENT(upsert_policy, "insert into lab_policies (lab, least_role) values ($1, $2) "
                         "on conflict (lab) do update set least_role = excluded.least_role");

static Row status_of_versions(Db *db, const Lab *lab, int oldest, int newest) {
    return db_row(db, &find_status, lab->name, db_integer(db, oldest), db_integer(db, newest),
                  db_boolean(lab->requires_gpu));
}

static Row status_of(Db *db, const Lab *lab) {
    return status_of_versions(db, lab, lab->oldest_version, lab->version);
}

bool labs_check_role(Request *request, const Lab *lab, Reply *refusal) {
    const char *least_role = row_text(status_of(request->db, lab), "least_role");
    /* From guest to admin, the roles' bits rise with their rights. */
    if (request->caller.role >= role_from_name(least_role)) {
        return true;
    }
    *refusal = problem(request, PROBLEM_FORBIDDEN, "Running the lab %s here takes the role %s.%s",
                       lab->name, least_role,
                       role_from_name(least_role) == ROLE_LEARNER ? " Sign up to get it." : "");
    return false;
}

bool labs_gpu_is_online(Db *db, const Lab *lab, int version) {
    return lab_knows_version(lab, version) &&
           row_boolean(status_of_versions(db, lab, version, version), "gpu_online");
}

json_t *labs_describe(Db *db, const Lab *lab) {
    json_t *description = lab_to_json(lab);
    if (lab->digest != NULL) {
        json_object_update_new(description, lab_description_to_json(lab));
        json_object_set_new(description, "digest", json_string(lab->digest));
    }
    json_object_set_new(description, "emulates", json_boolean(lab->emulates));
    json_object_update_new(description, row_to_json(status_of(db, lab)));
    return description;
}

static Reply list_labs(Request *request) {
    json_t *items = json_array();
    const char *name = input_text(request, "name");
    const Labs *labs = site_labs(request->db);
    LIST_EACH (lab, *labs) {
        if (name == NULL || text_equal(name, (*lab)->name)) {
            json_array_append_new(items, labs_describe(request->db, *lab));
        }
    }
    return page_reply_from_array(request, items);
}

static Reply restrict_lab(Request *request) {
    Error error;
    const Lab *lab = site_labs_find(request->db, request->path_values[0], &error);
    if (lab == NULL) {
        return problem(request, PROBLEM_NOT_FOUND, "%s", error.message);
    }
    db_run(request->db, &lock_policies);
    const char *least_role = row_text(status_of(request->db, lab), "least_role");
    if (input_is_stale(request, "least_role", least_role)) {
        return problem(request, PROBLEM_EDIT_CONFLICT,
                       "Someone has since opened this lab to the role %s and above. Nothing was "
                       "changed.",
                       least_role);
    }
    db_run(request->db, &upsert_policy, lab->name, input_text(request, "least_role"));
    return reply_json(request, 200, labs_describe(request->db, lab));
}

static const Field list_fields[] = {
    {"name", FIELD_TEXT, .maximum = 200},
    PAGE_FIELDS,
    {0},
};

static const char *const least_roles[] = {"guest", "learner", "author", "admin", NULL};

static const Field policy_fields[] = {
    {"least_role", FIELD_TEXT, .required = true, .choices = least_roles},
    {"base_least_role", FIELD_TEXT, .choices = least_roles},
    {0},
};

const Route lab_routes[] = {
    {"GET", "/api/v1/labs", VISITORS, list_labs, .query = list_fields},
    {"PATCH", "/api/v1/admin/labs/{id}", ROLE_ADMIN, restrict_lab, .body = policy_fields},
    {0},
};
