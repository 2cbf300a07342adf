#include "common/lab_process/tree.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/kcmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "common/clock.h"
#include "core/base/list.h"

enum {
    PROC_FILE_BYTES = 4096,
    /* Among the fields of /proc/PID/stat that follow the name, from 0. */
    PARENT_FIELD = 1,
    RESIDENT_FIELD = 21,
};

typedef struct {
    pid_t pid;
    pid_t parent;
    int64_t resident_kb;
} Process;
typedef LIST(Process) Processes;

static bool read_proc_file(pid_t pid, const char *name, char text[PROC_FILE_BYTES]) {
    snprintf(text, PROC_FILE_BYTES, "/proc/%d/%s", (int)pid, name);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    ssize_t length = read(file, text, PROC_FILE_BYTES - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

static int64_t stat_field(const char *after_name, int index) {
    const char *field = strchr(after_name, ' ');
    for (; field != NULL && index > 0; index--) {
        field = strchr(field + 1, ' ');
    }
    return field != NULL ? strtoll(field, NULL, 10) : 0;
}

static Processes list_all(Arena *arena) {
    Processes all = {0};
    DIR *listing = opendir("/proc");
    if (listing == NULL) {
        return all;
    }
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        char text[PROC_FILE_BYTES];
        /* The name is in brackets, and may hold spaces and brackets of its own. */
        const char *rest = pid > 0 && read_proc_file(pid, "stat", text) ? strrchr(text, ')') : NULL;
        if (rest != NULL) {
            *LIST_PUSH(arena, all) =
                (Process){pid, (pid_t)stat_field(rest, PARENT_FIELD),
                          stat_field(rest, RESIDENT_FIELD) * (sysconf(_SC_PAGESIZE) >> 10)};
        }
    }
    closedir(listing);
    return all;
}

/* Not every kernel has /proc/PID/task/TID/children, so this goes by each process's parent. */
static Processes list_descendants(Arena *arena, pid_t root) {
    Processes all = list_all(arena);
    Processes found = {0};
    for (size_t visited = 0; visited <= found.count; visited++) {
        pid_t parent = visited == 0 ? root : found.items[visited - 1].pid;
        LIST_EACH (process, all) {
            if (process->parent == parent && process->pid != root) {
                *LIST_PUSH(arena, found) = *process;
                process->parent = 0;
            }
        }
    }
    return found;
}

static int64_t rollup_kb(const char *text, const char *heading) {
    const char *line = strstr(text, heading);
    return line != NULL ? strtoll(line + strlen(heading), NULL, 10) : 0;
}

/* A child made by vfork, posix_spawn or a leak checker lives in its parent's memory, and reports
 * all of it as its own. */
static bool borrows_memory(const Process *process) {
    return syscall(SYS_kcmp, process->pid, process->parent, KCMP_VM, 0L, 0L) == 0;
}

/* A page that forked workers share counts once among them. Pages of files, such as PyTorch's
 * libraries, do not count, since the kernel can drop them. */
static int64_t own_share_kb(const Process *process) {
    char text[PROC_FILE_BYTES];
    if (!read_proc_file(process->pid, "smaps_rollup", text)) {
        /* It is either hidden from us or gone. */
        const char *rest = read_proc_file(process->pid, "stat", text) ? strrchr(text, ')') : NULL;
        return rest != NULL && stat_field(rest, RESIDENT_FIELD) > 0 ? process->resident_kb : 0;
    }
    return rollup_kb(text, "\nPss:") - rollup_kb(text, "\nPss_File:");
}

/* Resident memory, since OpenBLAS and CUDA both reserve far more address space than they use. */
int64_t process_tree_memory_mb(pid_t root, int64_t limit_mb) {
    Arena *arena = arena_create();
    Processes processes = list_descendants(arena, root);
    int64_t total_kb = 0;
    LIST_EACH (process, processes) {
        total_kb += process->resident_kb;
    }
    if (total_kb >> 10 > limit_mb) {
        total_kb = 0;
        LIST_EACH (process, processes) {
            /* It is asked first, since a borrower that starts a program meanwhile holds little. */
            total_kb += borrows_memory(process) ? 0 : own_share_kb(process);
        }
    }
    arena_destroy(arena);
    return total_kb >> 10;
}

/* Whether any child is left after those that have ended are reaped. */
static bool has_children(void) {
    pid_t reaped;
    do {
        reaped = waitpid(-1, NULL, WNOHANG);
    } while (reaped > 0);
    return reaped == 0;
}

/* An orphan becomes a subreaper's child, so once that has no children it has no descendants. */
void process_tree_end(double seconds) {
    double deadline = clock_seconds() + seconds;
    while (has_children() && clock_seconds() < deadline) {
        Arena *arena = arena_create();
        Processes processes = list_descendants(arena, getpid());
        LIST_EACH (process, processes) {
            kill(process->pid, SIGKILL);
        }
        arena_destroy(arena);
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    }
}
