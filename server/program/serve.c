#include "server/program/serve.h"

/* assay-server serve: starts the loop, the pools and the two background threads, and stops them. */
#include <malloc.h>
#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/listen.h"
#include "common/log.h"
#include "common/privacy_setting.h"
#include "common/stop_signal.h"
#include "common/thread.h"
#include "core/base/text.h"
#include "server/authoring/starter.h"
#include "server/db/listener.h"
#include "server/db/statistics.h"
#include "server/http/loop.h"
#include "server/http/problem.h"
#include "server/jobs/evidence.h"
#include "server/jobs/plug_ins.h"
#include "server/jobs/queue.h"
#include "server/ops/health.h"
#include "server/ops/metrics.h"
#include "server/ops/startup.h"
#include "server/program/dispatch.h"
#include "server/program/housekeeping.h"
#include "server/program/routes.h"
#include "server/rules/privacy.h"
#include "server/rules/settings.h"
#include "server/site/routes.h"
#include "server/workers/pool.h"

typedef struct {
    Loop *loop;
    Pool *pools[RUNS_ON_LOOP]; /* by RunsOn */
    int stop_fd;
    atomic_bool ready;
    bool start_failed; /* the housekeeping thread's, until it is joined */
} Server;

static bool hand_over(Request *request, Reply *refusal, void *context) {
    Server *server = context;
    if (!server->ready) {
        *refusal = health_database_is_away(
            request, "The server is starting, and is waiting for its database.");
        return false;
    }
    if (!pool_submit(server->pools[request->route->runs_on], request)) {
        *refusal = problem(request, PROBLEM_OVERLOADED,
                           "The server has more requests of this kind than it can queue. Try "
                           "again shortly.");
        return false;
    }
    return true;
}

static bool wake_pools(void *context) {
    Server *server = context;
    bool is_needed_again = false;
    for (size_t i = 0; i < COUNT_OF(server->pools); i++) {
        is_needed_again |= pool_wake(server->pools[i]);
    }
    return is_needed_again;
}

static void serve_requests(Batch batch, Db *db, void *context) {
    Server *server = context;
    dispatch(batch, db, server->loop);
}

static void start_pools(Server *server) {
    PoolOptions pools[] = {
        [RUNS_ON_DATABASE] = {.threads = (size_t)server_settings.database_threads,
                              .queue_size = 2048,
                              .has_lanes = true,
                              .statement_limit_s = 10},
        /* A classroom that signs in at once must fit in the queue. */
        [RUNS_ON_PASSWORD] = {.threads = (size_t)server_settings.password_threads,
                              .queue_size = 200,
                              .niceness = 5,
                              .statement_limit_s = 10},
        [RUNS_ON_BULK] = {.threads = 1,
                          .queue_size = 8,
                          .is_bulk = true,
                          .niceness = 5,
                          .statement_limit_s = 600},
    };
    for (size_t i = 0; i < COUNT_OF(pools); i++) {
        pools[i].database_url = server_settings.database_url;
        pools[i].serve = serve_requests;
        pools[i].context = server;
        server->pools[i] = pool_create(pools[i]);
    }
    metrics_watch_pools(server->pools);
}

static void prepare_site(Db *db, void *context) {
    bool *is_private = context;
    db_begin(db);
    if (server_settings.sets_privacy) {
        privacy_set(db, server_settings.makes_private);
    }
    *is_private = privacy_is_on(db);
    plug_ins_load_shipped(db);
    queue_update_versions(db);
    if (server_settings.starter_bank) {
        starter_load(db);
    }
    evidence_refresh_all(db);
    statistics_refresh(db);
}

/* Off the loop's thread, so that /healthz answers while the database is still away. */
static void *start_then_keep_house(void *context) {
    Server *server = context;
    Arena *arena = arena_create();
    Error error;
    bool is_private = true;
    bool ready =
        startup_prepare(prepare_site, &is_private, arena, INFINITY, server->stop_fd, &error);
    arena_destroy(arena);
    if (ready) {
        server->ready = true;
        log_event(LOG_INFO, "ready", LOG_TEXT("bank", privacy_describe(is_private)));
        housekeeping_run(server->stop_fd);
    } else if (!stop_signal_wait(server->stop_fd, 0)) {
        log_event(LOG_ERROR, "cannot start", LOG_TEXT("cause", error.message));
        server->start_failed = true;
        kill(getpid(), SIGTERM);
    }
    return NULL;
}

static void forward_topic(const char *topic, void *loop) {
    loop_notify(loop, topic);
}

static void *listen_for_topics(void *context) {
    Server *server = context;
    listener_run(server_settings.database_url, server->stop_fd, forward_topic, server->loop);
    return NULL;
}

static void tune_process(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    /* Left to itself glibc raises these after one large import, and never gives the memory back. */
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
    /* Fast bins would be emptied again at the end of every request. */
    mallopt(M_MXFAST, 0);
}

static ExitCode serve(Arena *arena, const Strings *operands) {
    (void)operands;
    Error error;
    if (server_settings.database_url == NULL) {
        return command_misuse("ASSAY_DATABASE_URL (or --database-url) must be set to a URL such as "
                              "postgresql://USER:PASSWORD@HOST/NAME");
    }
    const char *public_url = server_settings.public_url;
    server_settings.secure_cookies |= public_url != NULL && text_starts_with(public_url, "https:");
    log_start("assay-server");
    tune_process();
    Server server = {.stop_fd = stop_signal_open()};
    LoopOptions options = {
        .listener = listen_on(server_settings.host, (int)server_settings.port, &error),
        .max_connections = (unsigned)server_settings.max_connections,
        .patience_s = (unsigned)server_settings.patience_seconds,
        .routes = routes_to_serve(arena),
        .fallback = &front_end_route,
        .hand_over = hand_over,
        .after_turn = wake_pools,
        .context = &server,
    };
    networks_parse(arena, server_settings.trusted_proxies, &options.proxies, &error);
    server.loop = options.listener >= 0 ? loop_create(options, &error) : NULL;
    if (server.loop == NULL) {
        return command_fail("%s", error.message);
    }
    log_event(LOG_INFO, "listening", LOG_TEXT("host", server_settings.host),
              LOG_NUMBER("port", server_settings.port), LOG_TEXT("version", ASSAY_VERSION));
    start_pools(&server);
    pthread_t housekeeper = thread_start(start_then_keep_house, &server);
    pthread_t listener = thread_start(listen_for_topics, &server);

    loop_run(server.loop, server.stop_fd);

    pthread_join(listener, NULL);
    pthread_join(housekeeper, NULL);
    for (size_t i = 0; i < COUNT_OF(server.pools); i++) {
        pool_destroy(server.pools[i]);
    }
    loop_destroy(server.loop);
    log_event(LOG_INFO, "stopped");
    return server.start_failed ? EXIT_FAILED : EXIT_DONE;
}

const Command serve_command = {
    .name = "serve",
    .summary = "Migrates the database and serves the API and the site, until SIGINT or SIGTERM.",
    .example = "ASSAY_DATABASE_URL=postgresql:///assay assay-server --port 8080",
    .settings = {database_settings, address_settings, serving_settings, log_settings},
    .run = serve,
};
