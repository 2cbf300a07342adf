#include "gpu_runner/check/parts/libraries.h"

#include <dlfcn.h>
#include <fnmatch.h>
#include <link.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/clock.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "gpu_runner/backends/cuda/symbols.h"
#include "gpu_runner/check/parts/places.h"

static const double load_limit_s = 15;

typedef struct {
    const WantedLibrary *wanted;
    const char *path;
} Candidate;

static bool read_version(Arena *arena, void *library, const char *function, const char **version) {
    int (*get_property)(int property, int *value);
    int parts[3]; /* in the order of CUDA's libraryPropertyType */
    if (!library_find(library, function, &get_property) || get_property(0, &parts[0]) != 0 ||
        get_property(1, &parts[1]) != 0 || get_property(2, &parts[2]) != 0) {
        return false;
    }
    *version = arena_printf(arena, "%d.%d.%d", parts[0], parts[1], parts[2]);
    return true;
}

static bool load_candidate(Arena *arena, const void *task, Error *error) {
    const Candidate *candidate = task;
    const WantedLibrary *wanted = candidate->wanted;
    void *library = library_open(candidate->path);
    struct link_map *loaded;
    if (library == NULL || dlinfo(library, RTLD_DI_LINKMAP, &loaded) != 0) {
        return error_set(error, "%s", dlerror());
    }
    const char *version = NULL;
    if (wanted->get_property != NULL &&
        !read_version(arena, library, wanted->get_property, &version)) {
        return error_set(error, "%s does not give its version", loaded->l_name);
    }
    if (version != NULL && wanted->versions != NULL && fnmatch(wanted->versions, version, 0) != 0) {
        return error_set(error, "%s is version %s, which this build does not know", loaded->l_name,
                         version);
    }
    isolate_send(json_pack("{s:s, s:o, s:o}", "name", wanted->title, "path",
                           json_from_text(loaded->l_name), "version", json_from_text(version)));
    return true;
}

static json_t *try_candidate(Arena *arena, Candidate candidate, double deadline, Strings *reasons) {
    json_t *messages = arena_json(arena, json_array());
    Error error;
    if (isolate_run(arena, load_candidate, &candidate,
                    fmax(fmin(load_limit_s, deadline - clock_seconds()), 0), messages, &error)) {
        return json_array_get(messages, 0);
    }
    if (text_starts_with(error.message, arena_printf(arena, "%s: cannot open", candidate.path))) {
        return NULL;
    }
    if (strstr(error.message, candidate.path) == NULL) {
        error_wrap(&error, "%s", candidate.path);
    }
    strings_add(arena, reasons, arena_copy(arena, error.message));
    return NULL;
}

json_t *libraries_locate(Arena *arena, const WantedLibrary *wanted, const Strings *folders,
                         double deadline) {
    Strings reasons = {0};
    json_t *found = try_candidate(arena, (Candidate){wanted, wanted->file}, deadline, &reasons);
    for (size_t i = 0; found == NULL && i < folders->count; i++) {
        const char *path = arena_printf(arena, "%s/%s", folders->items[i], wanted->file);
        if (access(path, F_OK) == 0) {
            found = try_candidate(arena, (Candidate){wanted, path}, deadline, &reasons);
        }
        if (found != NULL) {
            json_object_set_new(found, "folder", json_from_text(folders->items[i]));
        }
    }
    if (found != NULL) {
        return found;
    }
    const char *why_not =
        reasons.count > 0 ? strings_join(arena, &reasons, "; ") : "it was not found";
    return arena_json(
        arena, json_pack("{s:s, s:o}", "name", wanted->title, "why_not", json_from_text(why_not)));
}

const char *libraries_join_paths(Arena *arena, const char *first, const char *second) {
    first = first != NULL ? first : "";
    second = second != NULL ? second : "";
    /* An empty entry would mean the current folder. */
    return arena_printf(arena, "%s%s%s", first, *first != '\0' && *second != '\0' ? ":" : "",
                        second);
}

static const char *chosen_or(const char *variable, const char *file) {
    const char *chosen = getenv(variable);
    return chosen != NULL && *chosen != '\0' ? chosen : file;
}

json_t *libraries_search(Arena *arena, int cuda_major, double deadline) {
    enum {
        DRIVER,
        CUBLASLT,
        NVRTC,
        CUSPARSELT,
        CUDNN,
        WANTED_COUNT
    };
    const WantedLibrary wanted[WANTED_COUNT] = {
        [DRIVER] = {"The driver", "libcuda.so.1", NULL, NULL},
        [CUBLASLT] = {"cuBLASLt", arena_printf(arena, "libcublasLt.so.%d", cuda_major),
                      "cublasLtGetProperty", NULL},
        /* cuBLASLt and cuSPARSELt load it by name, and its wheel is not cuSPARSELt's. */
        [NVRTC] = {"NVRTC", arena_printf(arena, "libnvrtc.so.%d", cuda_major), NULL, NULL},
        /* The versions that backends/cuda/sparse_library.c accepts. */
        [CUSPARSELT] = {"cuSPARSELt", chosen_or("ASSAY_CUSPARSELT", "libcusparseLt.so.0"),
                        "cusparseLtGetProperty", "0.[78].*"},
        [CUDNN] = {"cuDNN", chosen_or("ASSAY_CUDNN", "libcudnn.so.9"), "cudnnGetProperty", "9.*"},
    };
    Places places = places_find(arena, "", deadline);
    json_t *libraries = json_array();
    const char *path = getenv("LD_LIBRARY_PATH");
    const char *python_path = NULL;
    for (size_t i = 0; i < WANTED_COUNT; i++) {
        json_t *found = libraries_locate(arena, &wanted[i], &places.folders, deadline);
        json_array_append(libraries, found);
        const char *folder = json_member_text(found, "folder");
        if (i == CUSPARSELT && folder != NULL) {
            setenv("ASSAY_CUSPARSELT", json_member_text(found, "path"), true);
        } else { /* cuDNN needs it too, since it loads its own parts by name */
            path = libraries_join_paths(arena, path, folder);
        }
        /* PyTorch needs the driver too, but must keep to its own libraries. */
        python_path = i == DRIVER ? path : python_path;
        setenv("LD_LIBRARY_PATH", path, true);
    }
    return arena_json(arena, json_pack("{s:o, s:o, s:o}", "libraries", libraries, "python",
                                       json_from_text(places.python), "python_library_path",
                                       json_from_text(python_path)));
}

void libraries_report(Checklist *list, const json_t *search) {
    checklist_begin_part(list, "Libraries");
    json_t *libraries = json_object_get(search, "libraries");
    json_object_set(list->report, "libraries", libraries);
    size_t index;
    const json_t *library;
    json_array_foreach (libraries, index, library) {
        const char *name = json_member_text(library, "name");
        const char *path = json_member_text(library, "path");
        const char *version = json_member_text(library, "version");
        if (path == NULL) { /* whatever needed it says so in its turn */
            checklist_add(list, MARK_EXCUSED, name, json_member_text(library, "why_not"));
        } else {
            checklist_add(list, MARK_PASSED, name,
                          version != NULL ? arena_printf(list->arena, "%s, in %s", version, path)
                                          : path);
        }
    }
}
