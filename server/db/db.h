/* One thread's use of PostgreSQL. Its connection may change from one db_work to the next.
 *
 * Failure is sticky, so that callers read straight down: once a statement fails, the rest do
 * nothing and find no rows, and db_work reports the failure in place of whatever the caller made
 * of that.
 *
 * Outside a transaction the session is read-only. So work that fails before its commit is known to
 * have changed nothing, but by a REPEATABLE_STATEMENT, and can be run again. */
#pragma once

#include "core/base/error.h"
#include "server/db/rows.h"
#include "server/db/statement.h"

/* The rows of an array parameter. Hiding its length from the planner lets a busy statement keep one
 * plan, where it would otherwise be planned afresh for each call. */
#define UNNEST(array) "unnest((select " array "))"

typedef enum {
    DB_OK,
    DB_UNREACHABLE, /* no connection, or it broke */
    DB_BUSY,        /* a time limit, a deadlock or a lack of resources; may pass */
    DB_LOCKED,      /* see db_set_impatient */
    DB_FAULT,       /* a mistake of ours */
} DbOutcome;

/* Connects on first use. `time_limit_s` bounds each statement; 0 means no bound. */
Db *db_create(const char *url, int time_limit_s);
void db_destroy(Db *db);

/* For a thread that migrates, imports or reads whole tables, before its first db_work. */
void db_make_bulk(Db *db);

/* While this is set, a transaction waits only a moment for a lock, and then fails as DB_LOCKED. */
void db_set_impatient(Db *db, bool is_impatient);

/* Runs `work`, whose rows `arena` will own. Commits the transaction that it leaves open, unless a
 * statement failed. Runs it again after a deadlock, a broken connection, the deletion of a row
 * that it refers to or the insertion of one that it inserts too, unless the commit itself may have
 * gone through. */
DbOutcome db_work(Db *db, Arena *arena, void (*work)(Db *db, void *context), void *context,
                  Error *error);

/* The rest are for use inside db_work. Parameters are text, or NULL for SQL's null. */

#define DB_PARAMS(...)                                                                             \
    (const char *const[]){NULL, ##__VA_ARGS__} + 1,                                                \
        (int)COUNT_OF(((const char *const[]){NULL, ##__VA_ARGS__})) - 1
#define db_rows(db, statement, ...) db_fetch(db, statement, DB_PARAMS(__VA_ARGS__))
#define db_row(db, statement, ...) rows_at(db_rows(db, statement, ##__VA_ARGS__), 0)

/* In a transaction this does not wait: the statement travels with the next one whose rows are
 * wanted, or with the commit. Statements still run in order. */
#define db_run(db, statement, ...) db_execute(db, statement, DB_PARAMS(__VA_ARGS__))

/* Does not wait either, even outside a transaction. `*rows` is empty until the next statement that
 * is waited for, or db_wait. */
#define db_ask(db, rows, statement, ...) db_send(db, rows, statement, DB_PARAMS(__VA_ARGS__))
void db_wait(Db *db);

/* For a result of any size: calls `visit(row, context)` as each row arrives. A row and its arena
 * last only for that call, which must not use the database. */
#define db_each_row(db, visit, context, statement, ...)                                            \
    db_stream(db, visit, context, statement, DB_PARAMS(__VA_ARGS__))

void db_stream(Db *db, void (*visit)(Row row, void *context), void *context,
               const Statement *statement, const char *const *params, int count);
void db_send(Db *db, Rows *rows, const Statement *statement, const char *const *params, int count);
Rows db_fetch(Db *db, const Statement *statement, const char *const *params, int count);
void db_execute(Db *db, const Statement *statement, const char *const *params, int count);

/* For SQL that cannot be a STATEMENT: a migration, or one that names tables found at run time. */
void db_script(Db *db, const char *sql);

/* Each does nothing if there already is a transaction, or is none. */
void db_begin(Db *db);
void db_begin_snapshot(Db *db); /* read-only, with every statement seeing the same moment */
void db_rollback(Db *db);

/* For a dry run, which is the real thing undone and so cannot say what a real one would not. If
 * `is_trial`, all that the transaction does between the two calls is rolled back. */
void db_begin_trial(Db *db, bool is_trial);
void db_end_trial(Db *db, bool is_trial);

bool db_has_failed(Db *db); /* waits for whatever db_run has sent */
Arena *db_arena(const Db *db);

/* Fails the work with DB_FAULT, as a wrong statement would, unless it has failed already. */
void db_fault(Db *db, const char *what, const char *name);

/* Has the rows of later statements belong to `arena`, and returns the arena that had them. Lets a
 * long loop release each turn's rows. */
Arena *db_swap_arena(Db *db, Arena *arena);

/* Parameters of other types, as text. */
const char *db_integer(Db *db, int64_t value);
const char *db_real(Db *db, double value);
const char *db_boolean(bool value);
const char *db_json(Db *db, const json_t *value);
const char *db_array(Db *db, const Strings *strings);

/* A bytea that holds the BLAKE2b hash of the bytes. */
const char *db_hash(Db *db, const char *bytes, size_t length);

/* For LISTEN. Its connection goes to another thread if PostgreSQL has too few. */
void db_make_optional(Db *db);

/* Adds the payloads that have arrived. Gives the socket to poll for more, or -1 if it is gone. */
int db_take_notifications(Db *db, Arena *arena, Strings *payloads);
