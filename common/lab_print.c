#include "common/lab_print.h"

#include <string.h>

#include "core/base/json.h"
#include "core/base/text.h"

enum {
    LINE_WIDTH = 80,
    VALUE_WIDTH = 11,
};

static const char *printable(Arena *arena, const char *text) {
    char *copy = arena_copy(arena, text);
    text_blank_controls(copy, true);
    return copy;
}

void lab_print_wrapped(int indent, const char *paragraph) {
    Arena *arena = arena_create();
    size_t room = (size_t)(LINE_WIDTH - indent);
    for (const char *text = printable(arena, paragraph); *text != '\0';) {
        size_t length = strcspn(text, "\n");
        const char *last_space = length > room ? memrchr(text, ' ', room + 1) : NULL;
        if (last_space != NULL) {
            length = (size_t)(last_space - text);
        }
        printf("%*s%.*s\n", indent, "", (int)length, text);
        text += length + (text[length] != '\0');
    }
    arena_destroy(arena);
}

static void print_heading(Arena *arena, const Lab *lab, const json_t *result) {
    const json_t *provenance = json_object_get(result, "provenance");
    const char *backend = json_member_text(provenance, "backend");
    const char *how = text_equal(backend, "cuda")  ? "measured"
                      : text_equal(backend, "cpu") ? (lab->emulates ? "emulated" : "run")
                                                   : "imitated";
    printf("%s, %s on %s\n", lab->title, how,
           printable(arena, json_member_text(provenance, "device")));
    Strings settings = {0};
    const char *name;
    json_t *value;
    json_object_foreach (json_object_get(result, "params"), name, value) {
        strings_add(arena, &settings,
                    arena_printf(arena, "%s=%s", name, json_to_text(arena, value)));
    }
    lab_print_wrapped(0, strings_join(arena, &settings, " "));
}

static void print_row(int title_width, const char *title, const json_t *values) {
    printf("  %s%*s", title, title_width - (int)text_count_characters(title), "");
    for (size_t i = 0; i < json_array_size(values); i++) {
        const json_t *value = json_array_get(values, i);
        if (json_is_real(value)) {
            printf(" %#*.4g", VALUE_WIDTH - 1, json_real_value(value));
        } else if (json_is_integer(value)) {
            printf(" %*" JSON_INTEGER_FORMAT, VALUE_WIDTH - 1, json_integer_value(value));
        } else {
            printf(" %*s", VALUE_WIDTH - 1, json_string_value(value));
        }
    }
    putchar('\n');
}

static int widest_arm_title(LabArms arms) {
    size_t widest = 0;
    LIST_EACH (arm, arms) {
        size_t width = text_count_characters((*arm)->title);
        widest = width > widest ? width : widest;
    }
    return (int)widest;
}

static void print_metric(Arena *arena, LabArms arms, const LabMetric *metric,
                         const json_t *metrics) {
    const char *heading =
        arena_printf(arena, "\n%s%s\n", metric->title,
                     metric->unit != NULL ? arena_printf(arena, " (%s)", metric->unit) : "");
    LIST_EACH (arm, arms) {
        const json_t *values =
            json_object_get(metrics, arena_printf(arena, "%s.%s", (*arm)->name, metric->name));
        if (values != NULL) {
            fputs(heading, stdout);
            heading = "";
            print_row(widest_arm_title(arms), (*arm)->title, values);
        }
    }
}

/* A paragraph for each reason. */
static void print_not_run(Arena *arena, const json_t *not_run) {
    Strings reasons = {0};
    for (size_t first = 0; first < json_array_size(not_run); first++) {
        const char *reason = json_member_text(json_array_get(not_run, first), "reason");
        if (strings_contain(&reasons, reason)) {
            continue;
        }
        strings_add(arena, &reasons, reason);
        Strings names = {0};
        for (size_t i = first; i < json_array_size(not_run); i++) {
            if (text_equal(json_member_text(json_array_get(not_run, i), "reason"), reason)) {
                strings_add(arena, &names, json_member_text(json_array_get(not_run, i), "what"));
            }
        }
        putchar('\n');
        lab_print_wrapped(0, arena_printf(arena, "Not run: %s", reason));
        lab_print_wrapped(2, strings_join(arena, &names, ", "));
    }
}

void lab_print_result(Arena *arena, const Lab *lab, const json_t *result) {
    const char *transcript = json_member_text(result, "transcript");
    if (transcript != NULL) {
        printf("%s%s\n", printable(arena, transcript),
               text_ends_with(transcript, "\n") ? "" : "\n");
    }
    print_heading(arena, lab, result);
    putchar('\n');
    const LabArms arms = lab_running_arms(arena, lab, json_object_get(result, "params"));
    print_row(widest_arm_title(arms), "Seed", json_object_get(result, "seeds"));
    for (size_t i = 0; i < lab->metric_count; i++) {
        print_metric(arena, arms, &lab->metrics[i], json_object_get(result, "metrics"));
    }
    print_not_run(arena, json_object_get(result, "not_run"));
    size_t index;
    const json_t *finding;
    json_array_foreach (json_object_get(result, "findings"), index, finding) {
        putchar('\n');
        lab_print_wrapped(0, json_member_text(finding, "text"));
    }
    if (json_array_size(json_object_get(result, "findings")) == 0) {
        putchar('\n');
        lab_print_wrapped(0, json_member_text(result, "summary"));
    }
}
