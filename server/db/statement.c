#include "server/db/statement.h"

#include <stdint.h>

/* The linker defines these names for each section. */
extern const Statement statements_start[] __asm__("__start_statements");
extern const Statement statements_end[] __asm__("__stop_statements");

size_t statement_count(void) {
    return statement_number(statements_end);
}

const Statement *statement_at(size_t number) {
    return &statements_start[number];
}

size_t statement_number(const Statement *statement) {
    return ((uintptr_t)statement - (uintptr_t)statements_start) / sizeof(Statement);
}
