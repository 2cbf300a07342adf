#include "common/command.h"

#include <errno.h>
#include <signal.h>
#include <sodium.h>
#include <string.h>

#include "core/base/text.h"

static const char *program_name = "assay";
static const Program *running_program;
static const char check_flag[] = "--check-settings";

PRINTF_LIKE(1, 0) static void complain(const char *format, va_list arguments) {
    fprintf(stderr, "%s: ", program_name);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

ExitCode command_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    return EXIT_FAILED;
}

ExitCode command_misuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    fprintf(stderr, "See '%s --help'.\n", program_name);
    return EXIT_USAGE;
}

const Program *command_program(void) {
    return running_program;
}

Settings command_settings(Arena *arena, const Command *command) {
    Settings settings = {0};
    for (size_t i = 0; i < COUNT_OF(command->settings) && command->settings[i] != NULL; i++) {
        for (const Setting *setting = command->settings[i]; setting->name != NULL; setting++) {
            *LIST_PUSH(arena, settings) = setting;
        }
    }
    return settings;
}

static void print_command_help(Arena *arena, const Program *program, const Command *command) {
    printf("Usage: %s %s [flags]%s%s\n\n%s\n", program->name, command->name,
           command->operand_names != NULL ? " " : "",
           command->operand_names != NULL ? command->operand_names : "", command->summary);
    Settings settings = command_settings(arena, command);
    if (settings.count > 0) {
        puts("\nFlags:");
    }
    LIST_EACH (setting, settings) {
        setting_print_help(arena, *setting, stdout);
    }
    if (command->example != NULL) {
        printf("\nExample:\n  %s\n", command->example);
    }
}

static void print_program_help(const Program *program, FILE *output) {
    fprintf(output, "Usage: %s COMMAND [flags]\n\n%s\n\nCommands:\n", program->name,
            program->summary);
    for (const Command *const *command = program->commands; *command != NULL; command++) {
        fprintf(output, "  %-14s%s\n", (*command)->name, (*command)->summary);
    }
    fprintf(output,
            "\n'%s COMMAND --help' lists a command's flags. With %s, it only checks them.\n",
            program->name, check_flag);
    if (program->fallback != NULL) {
        fprintf(output, "With no command, '%s' runs.\n", program->fallback->name);
    }
}

static const Command *find_command(const Program *program, const char *name) {
    for (const Command *const *command = program->commands; *command != NULL; command++) {
        if (text_equal((*command)->name, name)) {
            return *command;
        }
    }
    return NULL;
}

static const Setting *find_setting(const Settings *settings, const char *name, size_t length) {
    LIST_EACH (setting, *settings) {
        if (strlen((*setting)->name) == length && strncmp((*setting)->name, name, length) == 0) {
            return *setting;
        }
    }
    return NULL;
}

/* Nothing says whether this flag has a value, so a next word that is no flag is taken for it. */
static const char *join_flag(Arena *arena, char ***words) {
    const char *word = **words;
    const char *next = (*words)[1];
    bool has_value = strchr(word, '=') == NULL && next != NULL && !text_starts_with(next, "--");
    return has_value ? arena_printf(arena, "%s=%s", word, *++*words) : word;
}

/* Reads the flag at **words, and moves past its value if that is the next word. */
static bool read_flag(Arena *arena, const Command *command, const Settings *settings, char ***words,
                      Error *error) {
    const char *word = **words;
    size_t length = strcspn(word, "=");
    const Setting *setting =
        text_starts_with(word, "--") ? find_setting(settings, word + 2, length - 2) : NULL;
    if (setting == NULL && command->take_other_flag != NULL) {
        return command->take_other_flag(arena, join_flag(arena, words), error);
    }
    if (setting == NULL) {
        return error_set(error, "unknown flag '%.*s'", (int)length, word);
    }
    const char *next = (*words)[1];
    const char *value = "on";
    if (word[length] == '=') {
        value = word + length + 1;
    } else if (setting->toggle == NULL || text_equal(next, "on") || text_equal(next, "off")) {
        if (next == NULL) {
            return error_set(error, "--%s needs a value", setting->name);
        }
        value = *++*words;
    }
    if (setting->secret) {
        /* Every process can read our command line. */
        char *original = **words + strlen(**words) - strlen(value);
        value = arena_copy(arena, value);
        memset(original, '*', strlen(value));
    }
    return setting_store(arena, setting, value, error) ||
           error_set(error, "--%s %s", setting->name, error->message);
}

static bool read_arguments(Arena *arena, const Command *command, char **words, Strings *operands,
                           Error *error) {
    Settings settings = command_settings(arena, command);
    LIST_EACH (setting, settings) {
        if (!setting_load(arena, *setting, error)) {
            return false;
        }
    }
    for (bool flags_ended = false; *words != NULL; words++) {
        if (flags_ended || (*words)[0] != '-' || text_equal(*words, "-")) {
            strings_add(arena, operands, *words);
        } else if (text_equal(*words, "--")) {
            flags_ended = true;
        } else if (!text_equal(*words, check_flag) &&
                   !read_flag(arena, command, &settings, &words, error)) {
            return false;
        }
    }
    return true;
}

static bool check_operands(const Command *command, const Strings *operands, Error *error) {
    if (operands->count < command->min_operands) {
        return error_set(error, "%s needs %s", command->name, command->operand_names);
    }
    return operands->count <= command->max_operands ||
           error_set(error, "unexpected argument '%s'", operands->items[command->max_operands]);
}

static bool has_flag(char **words, const char *flag) {
    for (; *words != NULL && !text_equal(*words, "--"); words++) {
        if (text_equal(*words, flag)) {
            return true;
        }
    }
    return false;
}

static ExitCode dispatch(Arena *arena, const Program *program, char **words) {
    if (text_equal(*words, "--version")) {
        printf("%s %s\n", program->name, ASSAY_VERSION);
        return EXIT_DONE;
    }
    bool wants_help = has_flag(words, "--help") || has_flag(words, "-h");
    if (text_equal(*words, "help")) {
        wants_help = true;
        words++;
    }
    const Command *command = program->fallback;
    if (*words != NULL && (*words)[0] != '-') {
        command = find_command(program, *words);
        if (command == NULL) {
            return command_misuse("unknown command '%s'", *words);
        }
        words++;
    } else if (wants_help || command == NULL) {
        print_program_help(program, wants_help ? stdout : stderr);
        if (command == NULL) {
            return wants_help ? EXIT_DONE : EXIT_USAGE;
        }
        putchar('\n');
    }
    if (wants_help) {
        print_command_help(arena, program, command);
        return EXIT_DONE;
    }
    Strings operands = {0};
    Error error;
    if (!read_arguments(arena, command, words, &operands, &error)) {
        return command_misuse("%s", error.message);
    }
    if (has_flag(words, check_flag)) {
        return EXIT_DONE;
    }
    return check_operands(command, &operands, &error) ? command->run(arena, &operands)
                                                      : command_misuse("%s", error.message);
}

int command_main(const Program *program, int argc, char **argv) {
    program_name = program->name;
    running_program = program;
    /* A closed pipe or socket is an error to handle where it happens. */
    signal(SIGPIPE, SIG_IGN);
    if (argc < 1 || sodium_init() < 0) {
        return (int)command_fail("cannot start libsodium");
    }
    Arena *arena = arena_create();
    ExitCode code = dispatch(arena, program, argv + 1);
    arena_destroy(arena);
    if ((fflush(stdout) != 0 || ferror(stdout)) && code == EXIT_DONE) {
        code = errno == EPIPE ? EXIT_FAILED
                              : command_fail("cannot write the output: %s", strerror(errno));
    }
    return (int)code;
}
