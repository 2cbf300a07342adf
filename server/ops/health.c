/* Routes about the server itself. */
#include "server/ops/health.h"

#include "core/base/embedded.h"
#include "server/db/db.h"
#include "server/db/seats.h"
#include "server/http/problem.h"
#include "server/ops/routes.h"

extern const EmbeddedFiles embedded_api;

STATEMENT(touch_schema, "select version from schema_migrations limit 1");

static Reply get_health(Request *request) {
    (void)request;
    return reply_json_text(200, "{\"status\":\"ok\"}");
}

static Reply get_readiness(Request *request) {
    db_run(request->db, &touch_schema);
    return get_health(request);
}

Reply health_database_is_away(Request *request, const char *detail) {
    const ConnectionRefusal *refusal = seats_state().refusal;
    if (refusal == NULL || request->route->handle != get_readiness) {
        return problem(request, PROBLEM_DATABASE_UNAVAILABLE, "%s", detail);
    }
    return problem_with(request, PROBLEM_DATABASE_UNAVAILABLE,
                        json_pack("{s:s, s:s}", "cause", refusal->cause, "fix", refusal->fix),
                        "%s %s", detail, refusal->finding);
}

static Reply get_api_description(Request *request) {
    (void)request;
    const EmbeddedFile *file = &embedded_api.items[0];
    return (Reply){200, "application/yaml", file->data, file->size, .cache_control = "no-cache"};
}

const Route health_routes[] = {
    {"GET", "/healthz", EVERYONE, get_health, .runs_on = RUNS_ON_LOOP},
    {"GET", "/readyz", EVERYONE, get_readiness, .cost = COST_SLIGHT, .is_open_when_private = true},
    {"GET", "/api/v1/openapi.yaml", EVERYONE, get_api_description, .runs_on = RUNS_ON_LOOP},
    {0},
};
