#include "cli/authoring/editor.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/bank_io.h"
#include "common/child.h"
#include "core/base/text.h"

const char *editor_find(void) {
    static const char *const variables[] = {"VISUAL", "EDITOR"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *editor = getenv(variables[i]);
        if (editor != NULL && *editor != '\0') {
            return editor;
        }
    }
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) ? "vi" : NULL;
}

bool editor_fill(int descriptor, const char *path, const char *text, Error *error) {
    bool is_written = descriptor >= 0 && dprintf(descriptor, "%s", text) >= 0;
    bool is_closed = descriptor >= 0 && close(descriptor) == 0;
    return (is_written && is_closed) ||
           error_set(error, "cannot write %s: %s", path, strerror(errno));
}

/* Unlike child_start's children, an editor shares our terminal, and Ctrl-C is meant for it.
 * The shell splits a setting such as "code --wait", but never sees the path as code. */
static bool wait_for_editor(Arena *arena, const char *editor, const char *path, Error *error) {
    const char *script = arena_printf(arena, "%s \"$1\"", editor);
    const char *operand = path[0] == '-' ? arena_printf(arena, "./%s", path) : path;
    void (*on_interrupt)(int) = signal(SIGINT, SIG_IGN);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGINT, SIG_DFL);
        signal(SIGPIPE, SIG_DFL);
        execl("/bin/sh", "sh", "-c", script, "sh", operand, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    bool has_run = child > 0 && waitpid(child, &status, 0) == child;
    signal(SIGINT, on_interrupt);
    if (!has_run) {
        return error_set(error, "cannot run the editor '%s': %s", editor, strerror(errno));
    }
    return status == 0 ||
           error_set(error, "the editor '%s' %s", editor, child_describe_end(arena, status));
}

bool editor_run(Arena *arena, const char *editor, const char *path, const Labs *labs, Bank *bank,
                Error *error) {
    if (!wait_for_editor(arena, editor, path, error)) {
        return false;
    }
    Diagnostics diagnostics = {.arena = arena};
    Exams exams = bank_io_starter_exams(arena);
    *bank = bank_io_read(arena, &(Strings){&path, .count = 1}, &exams, labs, &diagnostics);
    bank_io_report(&diagnostics);
    return diagnostics.error_count == 0 || error_set(error, "%zu error%s", diagnostics.error_count,
                                                     text_plural(diagnostics.error_count));
}
