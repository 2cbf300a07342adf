/* The YAML bank file among the other formats: how it is recognised, read and written. */
#include <string.h>

#include "core/base/text.h"
#include "core/formats/bank_file/bank_file.h"
#include "core/formats/bank_file/yaml_read.h"
#include "core/formats/bank_file/yaml_write.h"

typedef struct {
    const InputFile *file;
    Bank *bank;
} Reading;

static void read_tree(const Tree *tree, void *context) {
    const Reading *reading = context;
    bank_file_read(tree, reading->file, reading->bank);
}

static void read_yaml(Arena *arena, const InputFile *file, Bank *bank, Diagnostics *diagnostics) {
    yaml_read_bank_tree(arena, file, diagnostics, read_tree, &(Reading){file, bank});
}

/* At the margin, a bank file has only keys, list items that hold keys, comments and marks. */
static bool is_foreign(const char *line) {
    if (strchr(" \t\n#%{}]", *line) != NULL || text_starts_with(line, "---") ||
        text_starts_with(line, "...")) {
        return false;
    }
    const char *key = line + strspn(line, " -{\"'");
    size_t length = strspn(key, "abcdefghijklmnopqrstuvwxyz_");
    return *key != '\n' && (length < 2 || key[length + strspn(key + length, "\"' ")] != ':');
}

static bool suits_another_format(const InputFile *file) {
    LIST_EACH (format, formats) {
        if (*format != &format_yaml && !(*format)->is_binary && (*format)->detect != NULL &&
            (*format)->detect(file)) {
            return true;
        }
    }
    return false;
}

/* Another format's prose, code or front matter may hold one of our keys too. */
static bool detect_yaml(const InputFile *file) {
    if (text_ends_with(file->name, ".yaml") || text_ends_with(file->name, ".yml")) {
        return true;
    }
    bool has_key = false;
    bool is_doubtful = text_ends_with(file->name, ".md");
    for (const char *line = file->bytes; line != NULL; line = strchr(line, '\n')) {
        line += *line == '\n';
        const char *key = line + strspn(line, " \t-{\"'");
        has_key = has_key || yaml_starts_section(key) || yaml_starts_with_key(key, "stem");
        is_doubtful = is_doubtful || is_foreign(line);
    }
    return has_key && !(is_doubtful && suits_another_format(file));
}

const Format format_yaml = {
    .name = "yaml",
    .title = "a bank file in YAML",
    .detect = detect_yaml,
    .read = read_yaml,
    .has_site_ids = true,
    .is_complete = true,
    .extension = "yaml",
    .write = yaml_write_bank,
};
