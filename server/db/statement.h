/* The server's SQL. Each statement is declared beside the code that runs it, and the linker gathers
 * them all into one array. A connection prepares one the first time that it is used there. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name; /* for logs */
    const char *sql;
    bool is_repeatable;
} Statement;

/* The alignment is stated so that the compiler leaves no gaps in the array. */
#define IN_STATEMENT_ARRAY __attribute__((section("statements"), aligned(_Alignof(Statement))))

/* PostgreSQL lets it write, or lock rows, only in a transaction that db_begin has begun. */
#define STATEMENT(name, sql) IN_STATEMENT_ARRAY static const Statement name = {#name, sql, false}

/* A write that does no harm if it is made twice, and so needs no db_begin. */
#define REPEATABLE_STATEMENT(name, sql)                                                            \
    IN_STATEMENT_ARRAY static const Statement name = {#name, sql, true}

size_t statement_count(void);
const Statement *statement_at(size_t number);

/* Its place in the array. That is statement_count() or more unless a macro above declared it. */
size_t statement_number(const Statement *statement);
