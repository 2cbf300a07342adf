#include "server/http/download.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "common/log.h"
#include "server/http/problem.h"

#define MAX_BYTES_IN_MEMORY ((size_t)256 << 10)
#define MAX_BYTES_IN_FILES ((size_t)512 << 20) /* beyond this no further file is begun */

static atomic_size_t bytes_in_files;

struct Download {
    Request *request;
    Buffer pending;
    int file; /* -1 until one is needed */
    size_t file_length;
    const char *failure;
};

static void release(void *context) {
    Download *download = context;
    buffer_free(&download->pending);
    if (download->file >= 0) {
        close(download->file);
    }
    bytes_in_files -= download->file_length;
}

Download *download_create(Request *request) {
    Download *download = ARENA_NEW(request->arena, Download);
    *download = (Download){.request = request, .file = -1};
    arena_defer(request->arena, release, download);
    return download;
}

/* A server that may write nowhere must still be able to export, so memory is the last resort. */
static int open_file(Arena *arena) {
    const char *folder = getenv("TMPDIR");
    char *path = arena_printf(arena, "%s/assay-download-XXXXXX",
                              folder != NULL && *folder != '\0' ? folder : P_tmpdir);
    int file = mkostemp(path, O_CLOEXEC);
    if (file < 0) {
        static atomic_flag was_told = ATOMIC_FLAG_INIT;
        if (!atomic_flag_test_and_set(&was_told)) {
            log_event(LOG_WARNING, "cannot write in TMPDIR, so large replies are kept in memory",
                      LOG_TEXT("cause", strerror(errno)));
        }
        return memfd_create("assay-download", MFD_CLOEXEC);
    }
    unlink(path);
    return file;
}

static bool write_all(Download *download, const char *bytes, size_t length) {
    while (length > 0) {
        ssize_t written = write(download->file, bytes, length);
        if (written < 0) {
            return false;
        }
        download->file_length += (size_t)written;
        bytes_in_files += (size_t)written;
        bytes += written;
        length -= (size_t)written;
    }
    return true;
}

static void append_to_file(Download *download, const char *bytes, size_t length) {
    Arena *arena = download->request->arena;
    if (download->file < 0 && bytes_in_files > MAX_BYTES_IN_FILES) {
        download->failure = "too many large downloads are under way";
        return;
    }
    download->file = download->file >= 0 ? download->file : open_file(arena);
    if (download->file < 0 || !write_all(download, bytes, length)) {
        download->failure =
            arena_printf(arena, "its temporary file could not be written (%s)", strerror(errno));
    }
}

static void flush(Download *download) {
    append_to_file(download, download->pending.data, download->pending.length);
    buffer_consume(&download->pending, download->pending.length);
}

void download_write(Download *download, const char *text) {
    download_write_bytes(download, text, strlen(text));
}

void download_write_bytes(Download *download, const char *bytes, size_t length) {
    if (download->failure == NULL) {
        buffer_append_bytes(&download->pending, bytes, length);
        if (download->pending.length > MAX_BYTES_IN_MEMORY) {
            flush(download);
        }
    }
}

Reply download_reply(Download *download, const char *name) {
    Request *request = download->request;
    if (download->file >= 0 && download->failure == NULL) {
        flush(download);
    }
    if (download->failure != NULL) {
        log_event(LOG_WARNING, "a download was refused", LOG_TEXT("request_id", request->id),
                  LOG_TEXT("cause", download->failure));
        return problem(request, PROBLEM_OVERLOADED,
                       "The server has no room for this download: %s. Try again later.",
                       download->failure);
    }
    size_t length = download->file_length + download->pending.length;
    const char *text = buffer_finish(&download->pending, request->arena);
    Reply reply = name != NULL ? reply_download(request, name, text) : reply_json_text(200, text);
    reply.file = download->file >= 0 ? &download->file : NULL;
    reply.length = length;
    return reply;
}

static const char *copy_if_any(Arena *arena, const char *text) {
    return text != NULL ? arena_copy(arena, text) : NULL;
}

Reply download_detach(Request *request, Reply reply) {
    if (reply.length <= MAX_BYTES_IN_MEMORY || reply.file != NULL || reply.status >= 400 ||
        reply.hold.topic != NULL) {
        return reply;
    }
    Arena *old = request->arena;
    Arena *arena = request->arena = arena_create();
    request->input = NULL;
    request->caller = (Caller){.user_id = copy_if_any(arena, request->caller.user_id)};
    Reply detached = {reply.status, copy_if_any(arena, reply.content_type), .length = reply.length,
                      .cache_control = copy_if_any(arena, reply.cache_control)};
    LIST_EACH (header, reply.headers) {
        reply_add_header(request, &detached, arena_copy(arena, header->name),
                         arena_copy(arena, header->value));
    }
    Download *download = download_create(request);
    append_to_file(download, reply.body, reply.length);
    if (download->failure == NULL) {
        detached.file = &download->file;
    } else {
        detached.body = arena_copy_bytes(arena, reply.body, reply.length); /* its work is done */
    }
    arena_destroy(old);
    return detached;
}
