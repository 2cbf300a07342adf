/* A program is a table of commands. Parsing, usage errors and help all come from it. */
#pragma once

#include "common/setting.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_FAILED = 1,
    EXIT_USAGE = 2,
} ExitCode;

typedef struct {
    const char *name;
    const char *summary;
    const char *example;       /* a command line or several, for help; may be NULL */
    const char *operand_names; /* "FILE...", for help; NULL if it takes none */
    size_t min_operands;
    size_t max_operands;
    const Setting *settings[6]; /* its tables; those unused are NULL */
    /* If set, is offered each flag that no table has, as "--name" or "--name=value". */
    bool (*take_other_flag)(Arena *arena, const char *flag, Error *error);
    /* Called once every setting is stored. The arena lasts until it returns. */
    ExitCode (*run)(Arena *arena, const Strings *operands);
} Command;

typedef struct {
    const char *name;
    const char *summary;
    const Command *const *commands; /* NULL-terminated */
    const Command *fallback;        /* runs when no command is named; may be NULL */
} Program;

/* All of main(). */
int command_main(const Program *program, int argc, char **argv);

/* The program that command_main is running. */
const Program *command_program(void);

typedef LIST(const Setting *) Settings;

/* The rows of all a command's tables. */
Settings command_settings(Arena *arena, const Command *command);

/* Each prints "program: message" on standard error, and returns its exit code. */
ExitCode command_fail(const char *format, ...) PRINTF_LIKE(1, 2);
ExitCode command_misuse(const char *format, ...) PRINTF_LIKE(1, 2);
