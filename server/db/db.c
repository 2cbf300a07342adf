#include "server/db/db.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"
#include "server/db/connection.h"
#include "server/db/seats.h"

enum {
    MAX_TRIES = 3,
    MAX_IN_FLIGHT = 1024,
    NAME_SIZE = 24,
    LARGE_MESSAGE_BYTES = 4 << 20,
    BULK_STATEMENTS_PER_PLAN = 1000,
};

STATEMENT(begin_writing, "begin read write");
STATEMENT(begin_snapshot, "begin isolation level repeatable read read only");
STATEMENT(limit_lock_waits, "set local lock_timeout = '100ms'");
STATEMENT(commit, "commit");
STATEMENT(begin_trial, "savepoint trial");
STATEMENT(undo_trial, "rollback to trial");
STATEMENT(discard_plans, "discard plans");

/* Sent, with its result still to be read. */
typedef struct {
    const Statement *statement;
    Rows *rows; /* NULL if nobody wants them; its arena is set already */
} InFlight;

struct Db {
    Seat *seat;
    ConnectionUse use;
    Connection *connection; /* held only within a db_work */
    InFlight in_flight[MAX_IN_FLIGHT];
    size_t in_flight_count;
    bool in_transaction;
    bool is_impatient;
    bool is_swollen; /* libpq's buffers grow to its largest message, and never shrink */

    /* The current db_work. */
    Arena *arena;
    size_t sent_count;
    DbOutcome outcome;
    Error error;
    bool worth_retrying;
};

Db *db_create(const char *url, int time_limit_s) {
    Db *db = memory_require(calloc(1, sizeof(Db)));
    db->seat = seats_join(url);
    db->use.time_limit_s = time_limit_s;
    return db;
}

void db_make_bulk(Db *db) {
    db->use.is_bulk = true;
}

void db_set_impatient(Db *db, bool is_impatient) {
    db->is_impatient = is_impatient;
}

static PGconn *pg(const Db *db) {
    return db->connection != NULL ? db->connection->pg : NULL;
}

static void disconnect(Db *db) {
    seats_close(db->connection);
    db->connection = NULL;
    db->in_flight_count = 0;
    db->in_transaction = false;
    db->is_swollen = false;
}

static void put_back(Db *db) {
    if (db->is_swollen) {
        disconnect(db);
    } else if (db->connection != NULL) {
        seats_put_back(db->seat, db->connection);
        db->connection = NULL;
    }
}

void db_destroy(Db *db) {
    seats_leave(db->seat);
    free(db);
}

static void fail(Db *db, DbOutcome outcome, const char *context, const char *cause) {
    db->outcome = outcome;
    error_set(&db->error, "%s: %.*s", context, (int)strcspn(cause, "\n"), cause);
}

void db_fault(Db *db, const char *what, const char *name) {
    if (db->outcome == DB_OK) {
        fail(db, DB_FAULT, what, name);
    }
}

/* Sorts a failed statement by its SQLSTATE. A dead backend gives none. */
static void fail_statement(Db *db, const char *name, const PGresult *result) {
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    const char *cause = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    if (state == NULL || PQstatus(pg(db)) != CONNECTION_OK || text_starts_with(state, "08") ||
        text_starts_with(state, "57P")) {
        fail(db, DB_UNREACHABLE, "lost the database", PQerrorMessage(pg(db)));
        db->worth_retrying = true;
        disconnect(db);
        return;
    }
    bool collided = text_starts_with(state, "40");
    /* A foreign key fails when its row, such as a user, was deleted after the work had read it, and
     * a unique one when a row was inserted since. The next try sees that, and acts on it. */
    db->worth_retrying = collided || text_equal(state, "23503") || text_equal(state, "23505");
    bool passing = collided || text_starts_with(state, "53") || text_equal(state, "55P03") ||
                   text_equal(state, "57014");
    fail(db, passing ? DB_BUSY : DB_FAULT, name, cause != NULL ? cause : state);
    if (db->is_impatient && text_equal(state, "55P03")) {
        db->outcome = DB_LOCKED;
    }
}

static void release_result(void *result) {
    PQclear(result);
}

/* Takes the result, and gives it to `rows` if that is not NULL. */
static void accept_result(Db *db, const char *name, PGresult *result, Rows *rows) {
    ExecStatusType status = PQresultStatus(result);
    if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK && status != PGRES_SINGLE_TUPLE) {
        fail_statement(db, name, result);
    } else if (rows != NULL) {
        db->is_swollen |= PQresultMemorySize(result) > LARGE_MESSAGE_BYTES;
        arena_defer(rows->arena, release_result, result);
        rows->result = result;
        rows->count = (size_t)PQntuples(result);
        return;
    }
    PQclear(result);
}

static void take_connection(Db *db) {
    Error error;
    db->connection = seats_take(db->seat, &error);
    if (db->connection == NULL) {
        fail(db, DB_UNREACHABLE, "cannot reach the database", error.message);
        return;
    }
    if (db->connection->state == CONNECTION_IS_SET_UP) {
        return;
    }
    const char *script =
        db->connection->state == CONNECTION_IS_NEW
            ? connection_settings(db->arena, db->use)
            : arena_printf(db->arena, "%s unlisten *; %s",
                           connection_use_settings(db->arena, db->use),
                           db->connection->has_bulk_plans ? discard_plans.sql : "");
    db->connection->has_bulk_plans = db->use.is_bulk;
    db->connection->state = CONNECTION_IS_SET_UP;
    accept_result(db, "session settings", PQexec(pg(db), script), NULL);
    if (db->outcome != DB_OK) {
        disconnect(db);
    }
}

static bool is_usable(Db *db) {
    if (db->outcome == DB_OK && db->connection == NULL) {
        take_connection(db);
    }
    return db->outcome == DB_OK;
}

/* PostgreSQL skips the statements that follow a failure. */
void db_wait(Db *db) {
    if (db->in_flight_count == 0) {
        return;
    }
    PQpipelineSync(pg(db));
    for (size_t i = 0; i < db->in_flight_count; i++) {
        InFlight sent = db->in_flight[i];
        PGresult *result = PQgetResult(pg(db));
        if (db->outcome == DB_OK) {
            accept_result(db, sent.statement->name, result, sent.rows);
        } else {
            PQclear(result);
        }
        PQclear(PQgetResult(pg(db))); /* the NULL that ends a statement's results */
    }
    db->in_flight_count = 0;
    PQclear(PQgetResult(pg(db))); /* the sync's */
    if (db->connection != NULL && !PQexitPipelineMode(pg(db))) {
        fail_statement(db, "sync", NULL);
    }
}

static bool prepare(Db *db, const Statement *statement, char name[static NAME_SIZE]) {
    size_t number = statement_number(statement);
    if (number >= statement_count()) {
        db_fault(db, "STATEMENT did not declare this", statement->name);
        return false;
    }
    snprintf(name, NAME_SIZE, "s%zu", number);
    if (db->connection->is_prepared[number]) {
        return true;
    }
    db_wait(db);
    if (db->outcome == DB_OK) {
        accept_result(db, statement->name, PQprepare(pg(db), name, statement->sql, 0, NULL), NULL);
    }
    if (db->outcome == DB_OK) {
        db->connection->is_prepared[number] = true;
    }
    return db->outcome == DB_OK;
}

static void send_prepared(Db *db, Rows *rows, const Statement *statement, const char *const *params,
                          int count) {
    char name[NAME_SIZE];
    if (rows != NULL) {
        *rows = (Rows){.db = db, .arena = db->arena};
    }
    if (db->in_flight_count == MAX_IN_FLIGHT) {
        db_wait(db);
    }
    if (!is_usable(db) || !prepare(db, statement, name)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        db->is_swollen |= params[i] != NULL && strlen(params[i]) > LARGE_MESSAGE_BYTES;
    }
    if (PQenterPipelineMode(pg(db)) &&
        PQsendQueryPrepared(pg(db), name, count, params, NULL, NULL, 0)) {
        db->in_flight[db->in_flight_count++] = (InFlight){statement, rows};
    } else {
        fail_statement(db, statement->name, NULL);
    }
}

/* Bulk work grows its own tables, and a plan that scans one suits it only while it is small. */
static void renew_bulk_plans(Db *db) {
    if (db->use.is_bulk && db->sent_count++ % BULK_STATEMENTS_PER_PLAN == 0) {
        send_prepared(db, NULL, &discard_plans, NULL, 0);
    }
}

void db_send(Db *db, Rows *rows, const Statement *statement, const char *const *params, int count) {
    if (statement->is_repeatable && !db->in_transaction) {
        db_wait(db);
        send_prepared(db, NULL, &begin_writing, NULL, 0);
        send_prepared(db, rows, statement, params, count);
        send_prepared(db, NULL, &commit, NULL, 0);
    } else {
        renew_bulk_plans(db);
        send_prepared(db, rows, statement, params, count);
    }
}

Rows db_fetch(Db *db, const Statement *statement, const char *const *params, int count) {
    Rows rows;
    db_send(db, &rows, statement, params, count);
    db_wait(db);
    return rows;
}

void db_execute(Db *db, const Statement *statement, const char *const *params, int count) {
    db_send(db, NULL, statement, params, count);
    if (!db->in_transaction) {
        db_wait(db);
    }
}

void db_stream(Db *db, void (*visit)(Row row, void *context), void *context,
               const Statement *statement, const char *const *params, int count) {
    char name[NAME_SIZE];
    db_wait(db);
    if (!is_usable(db) || !prepare(db, statement, name)) {
        return;
    }
    if (!PQsendQueryPrepared(pg(db), name, count, params, NULL, NULL, 0) ||
        !PQsetSingleRowMode(pg(db))) {
        fail_statement(db, statement->name, NULL);
    }
    for (PGresult *result; (result = PQgetResult(pg(db))) != NULL;) {
        Rows rows = {.db = db, .arena = arena_create()};
        accept_result(db, statement->name, result, &rows);
        if (rows.count > 0 && db->outcome == DB_OK) {
            visit(rows_at(rows, 0), context);
        }
        arena_destroy(rows.arena);
    }
}

void db_script(Db *db, const char *sql) {
    db_wait(db);
    if (is_usable(db)) {
        accept_result(db, "script", PQexec(pg(db), sql), NULL);
    }
}

static void begin_with(Db *db, const Statement *statement) {
    if (db->in_transaction) {
        return;
    }
    db_wait(db); /* what is in flight would be part of it, and make it read-only */
    send_prepared(db, NULL, statement, NULL, 0);
    db->in_transaction = db->outcome == DB_OK;
    if (db->is_impatient) {
        send_prepared(db, NULL, &limit_lock_waits, NULL, 0);
    }
}

void db_begin(Db *db) {
    begin_with(db, &begin_writing);
}

void db_begin_snapshot(Db *db) {
    begin_with(db, &begin_snapshot);
}

static void commit_transaction(Db *db) {
    send_prepared(db, NULL, &commit, NULL, 0);
    db_wait(db);
    db->in_transaction = false;
    /* Any other failure is PostgreSQL's word that it did not commit. */
    db->worth_retrying &= db->outcome != DB_UNREACHABLE;
}

static bool is_open_on_server(const Db *db) {
    return db->connection != NULL && PQtransactionStatus(pg(db)) != PQTRANS_IDLE;
}

void db_rollback(Db *db) {
    db_wait(db);
    db->in_transaction = false;
    if (is_open_on_server(db)) {
        PQclear(PQexec(pg(db), "rollback"));
    }
    if (is_open_on_server(db)) {
        disconnect(db); /* which rolls back too */
    }
}

static DbOutcome try_work(Db *db, void (*work)(Db *db, void *context), void *context,
                          Error *error) {
    for (int tries = 1;; tries++) {
        db->sent_count = 0;
        db->outcome = DB_OK;
        db->worth_retrying = false;
        work(db, context);
        if (!db->in_transaction) {
            db_wait(db); /* the connection's next user must find nothing in flight */
        }
        if (db->outcome == DB_OK && db->in_transaction) {
            commit_transaction(db);
        }
        if (db->outcome == DB_OK) {
            return DB_OK;
        }
        db_rollback(db);
        if (!db->worth_retrying || tries == MAX_TRIES) {
            *error = db->error;
            return db->outcome;
        }
    }
}

DbOutcome db_work(Db *db, Arena *arena, void (*work)(Db *db, void *context), void *context,
                  Error *error) {
    db->arena = arena;
    DbOutcome outcome = try_work(db, work, context, error);
    put_back(db);
    return outcome;
}

void db_begin_trial(Db *db, bool is_trial) {
    if (is_trial) {
        db_run(db, &begin_trial);
    }
}

void db_end_trial(Db *db, bool is_trial) {
    if (is_trial) {
        db_run(db, &undo_trial);
    }
}

bool db_has_failed(Db *db) {
    db_wait(db);
    return db->outcome != DB_OK;
}

Arena *db_arena(const Db *db) {
    return db->arena;
}

Arena *db_swap_arena(Db *db, Arena *arena) {
    Arena *previous = db->arena;
    db->arena = arena;
    return previous;
}

void db_make_optional(Db *db) {
    seats_make_optional(db->seat);
}

int db_take_notifications(Db *db, Arena *arena, Strings *payloads) {
    db->connection = seats_take_own(db->seat);
    if (db->connection != NULL && !PQconsumeInput(pg(db))) {
        disconnect(db);
    }
    for (PGnotify *notice; (notice = PQnotifies(pg(db))) != NULL; PQfreemem(notice)) {
        strings_add(arena, payloads, arena_copy(arena, notice->extra));
    }
    int socket = PQsocket(pg(db));
    put_back(db);
    return socket;
}
