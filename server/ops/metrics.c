/* /metrics, for Prometheus. */
#include "server/ops/metrics.h"

#include <string.h>

#include "server/http/traffic.h"
#include "server/jobs/status.h"
#include "server/ops/routes.h"

static Pool *const *watched_pools;

void metrics_watch_pools(Pool *const *pools) {
    watched_pools = pools;
}

static void start_gauge(Buffer *text, const char *name, const char *help) {
    buffer_printf(text, "# HELP assay_%s %s\n# TYPE assay_%s gauge\n", name, help, name);
}

static void append_pools(Buffer *text) {
    static const char *const pool_names[] = {
        [RUNS_ON_DATABASE] = "database", [RUNS_ON_PASSWORD] = "password", [RUNS_ON_BULK] = "bulk"};
    static const char *const gauges[][2] = {
        {"pool_threads", "Threads in a pool."},
        {"pool_busy_threads", "Threads that are serving a request."},
        {"pool_waiting_requests", "Requests that wait for a thread."},
        {"pool_queue_size", "How many may wait, before the rest get 503."},
    };
    for (size_t gauge = 0; gauge < COUNT_OF(gauges); gauge++) {
        start_gauge(text, gauges[gauge][0], gauges[gauge][1]);
        for (size_t pool = 0; pool < COUNT_OF(pool_names); pool++) {
            PoolLoad load = pool_load(watched_pools[pool]);
            size_t values[] = {load.threads, load.busy, load.waiting, load.queue_size};
            buffer_printf(text, "assay_%s{pool=\"%s\"} %zu\n", gauges[gauge][0], pool_names[pool],
                          values[gauge]);
        }
    }
}

static void append_labs(Buffer *text, Row labs) {
    static const struct {
        const char *name, *labels, *column, *help;
    } samples[] = {
        {"jobs", "{state=\"queued\"}", "queued", "Unfinished lab jobs, over the whole site."},
        {"jobs", "{state=\"running\"}", "running", NULL},
        {"jobs_stranded", "", "stranded", "Queued jobs that no available runner can do."},
        {"jobs_parked", "", "parked",
         "Jobs that wait for a plug-in or a GPU, and count nowhere else."},
        {"queue_oldest_seconds", "", "oldest_queued_s", "The age of the oldest queued job."},
        {"runners", "{state=\"cpu\"}", "cpu_runners", "Runners that are online."},
        {"runners", "{state=\"gpu\"}", "gpu_runners", NULL},
        {"runners", "{state=\"paused\"}", "paused_runners", NULL},
        {"evidence_failed", "", "failed_evidence", "Questions' experiments whose last job failed."},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        if (samples[i].help != NULL) {
            start_gauge(text, samples[i].name, samples[i].help);
        }
        buffer_printf(text, "assay_%s%s %.10g\n", samples[i].name, samples[i].labels,
                      row_real(labs, samples[i].column));
    }
}

static Reply get_metrics(Request *request) {
    Buffer text = {0};
    start_gauge(&text, "build_info", "Always 1.");
    buffer_append(&text, "assay_build_info{version=\"" ASSAY_VERSION "\"} 1\n");
    traffic_append_metrics(&text);
    append_pools(&text);
    append_labs(&text, status_of_labs(request->db));
    const char *body = buffer_finish(&text, request->arena);
    return (Reply){200, "text/plain; version=0.0.4; charset=utf-8", body, .length = strlen(body)};
}

const Route metrics_routes[] = {
    {"GET", "/metrics", ROLE_ADMIN, .handle = get_metrics},
    {0},
};
