/* Finds where each question starts and ends. */
#include "core/formats/markdown/markdown.h"

#include <string.h>

#include "core/base/text.h"
#include "core/formats/markdown/entry.h"
#include "core/formats/markdown/front_matter.h"

enum {
    HEADING_LEVELS = 6
};

typedef struct {
    Draft draft;
    Question common; /* from the front matter */
    const char *sections[HEADING_LEVELS + 1];
    bool has_title;
    Entries entries;
    size_t first_unkeyed; /* the first entry since the last list of answers */
    Tally prose;          /* lines that belong to no question */
} Outline;

/* Whether options follow a list item before anything else could claim them. */
static bool leads_to_options(const Row *item, const Row *end) {
    for (const Row *row = item + 1; row < end; row++) {
        if (row_is_first_option(row)) {
            return true;
        }
        if (row->number > 0 || row->kind == ROW_HEADING || row->kind == ROW_RULE ||
            row->kind == ROW_KEY_TITLE) {
            break;
        }
    }
    return false;
}

static bool looks_like_question(const Row *row) {
    return row->kind == ROW_NUMBERED ||
           (row->kind == ROW_HEADING && (row->number > 0 || text_ends_with(row->rest, "?")));
}

/* "Answers" is the title of a list of keys where numbers or a table follow it. */
static bool starts_keys(const Row *title, const Row *end) {
    if (title->kind != ROW_KEY_TITLE) {
        return false;
    }
    for (const Row *row = title + 1; row < end && row->kind != ROW_KEY_TITLE; row++) {
        if (row->number > 0 || (row->kind == ROW_TEXT && strchr(row->text, '|') != NULL)) {
            return !leads_to_options(row, end);
        }
        if (row->kind == ROW_RULE || row_is_first_option(row)) {
            break;
        }
    }
    return false;
}

/* `holds_list` says that a numbered list here would be part of the stem. */
static bool ends_entry(const Entry *entry, const Row *row, const Row *end, bool holds_list) {
    const Row *first = entry->rows.begin;
    switch (row->kind) {
    case ROW_HEADING:
    case ROW_NUMBERED:
        return entry->question.stem == NULL || entry->first_option != NULL;
    case ROW_RULE:
        return entry->first_option != NULL || !holds_list;
    case ROW_LIST_ITEM:
        if (entry->first_option == NULL && first->kind == ROW_LIST_ITEM) {
            return row->number == first->number + 1 && !holds_list;
        }
        if (entry->first_option != NULL && first->kind == ROW_LIST_ITEM &&
            row->number == first->number + 1 && !holds_list) {
            return true;
        }
        return (entry->first_option != NULL || !holds_list) && leads_to_options(row, end);
    default:
        return starts_keys(row, end);
    }
}

/* Extends an entry from its first row to its last. */
static void measure(Entry *entry, const Row *end) {
    const Row *first = entry->rows.begin;
    bool holds_list = entry->question.stem != NULL || looks_like_question(first);
    int depth = 0;
    const Row *row = first;
    for (; row < end; row++) {
        /* A numbered heading shows that a <details> was left open. */
        bool is_hidden = depth > 0 && !(row->kind == ROW_HEADING && row->number > 0);
        if (row > first && !is_hidden && ends_entry(entry, row, end, holds_list)) {
            break;
        }
        holds_list = holds_list || (row > first && row->kind == ROW_LIST_ITEM);
        if (entry->first_option == NULL) {
            entry->first_option = row_is_first_option(row) ? row : NULL;
        } else {
            entry->open_details = depth == 0 ? row->line : entry->open_details;
            depth += row_details_change(row);
            depth = depth > 0 ? depth : 0;
        }
    }
    entry->open_details = depth > 0 ? entry->open_details : 0;
    entry->rows.end = row;
}

/* A list of keys lasts until the next question, or a section that does not go on with it. */
static const Row *find_keys_end(const Row *title, const Row *end) {
    size_t level = strspn(title->text, "#");
    const Row *row = title + 1;
    while (row < end && !(row->kind == ROW_HEADING && (size_t)row->level <= level) &&
           !((row->number > 0 || row->kind == ROW_HEADING) && leads_to_options(row, end))) {
        row++;
    }
    return row;
}

static void enter_section(Outline *outline, const Row *heading, const char *name) {
    for (int level = heading->level; level <= HEADING_LEVELS; level++) {
        outline->sections[level] = NULL;
    }
    bool is_title = heading->level == 1 && !outline->has_title;
    outline->has_title = true;
    outline->sections[heading->level] = is_title ? NULL : name;
}

static void add_entry(Outline *outline, Entry entry) {
    Arena *arena = outline->draft.arena;
    const Row *first = entry.rows.begin;
    bool is_question = entry.first_option != NULL || entry.question.stem != NULL ||
                       first->kind == ROW_NUMBERED || first->kind == ROW_LIST_ITEM;
    if (first->kind == ROW_HEADING) {
        enter_section(outline, first,
                      is_question || looks_like_question(first) ? NULL : first->rest);
    }
    if (!is_question) {
        if (looks_like_question(first)) {
            diagnostics_warn(outline->draft.diagnostics, draft_at(&outline->draft, first->line),
                             "this heading has no options under it, so it is not a question");
            return;
        }
        for (const Row *row = first; row < entry.rows.end; row++) {
            if (row_is_prose(row)) {
                tally_add(&outline->prose, row->line);
            }
        }
        return;
    }
    for (size_t level = 1; level <= HEADING_LEVELS; level++) {
        if (outline->sections[level] != NULL && *outline->sections[level] != '\0') {
            strings_add(arena, &entry.question.categories, outline->sections[level]);
        }
    }
    strings_extend(arena, &entry.question.tags, &outline->common.tags);
    strings_extend(arena, &entry.question.topics, &outline->common.topics);
    entry.question.sources = outline->common.sources;
    entry.question.author = outline->common.author;
    *LIST_PUSH(arena, outline->entries) = entry;
}

static void find_entries(Outline *outline, Rows rows) {
    for (const Row *row = rows.begin; row < rows.end;) {
        if (row > rows.begin && starts_keys(row, rows.end)) {
            Rows keys = {row, find_keys_end(row, rows.end)};
            keys_distribute(&outline->draft, keys, &outline->entries, outline->first_unkeyed,
                            &outline->prose);
            outline->first_unkeyed = outline->entries.count;
            row = keys.end;
            continue;
        }
        Entry entry = {.rows = {row, row}, .number = row->number};
        if (row == rows.begin && outline->common.stem != NULL) {
            entry.question.stem = outline->common.stem;
            entry.question.id = outline->common.id;
            entry.question.explanation = outline->common.explanation;
        }
        measure(&entry, rows.end);
        add_entry(outline, entry);
        row = entry.rows.end;
    }
}

static void read_markdown(Arena *arena, const InputFile *file, Bank *bank,
                          Diagnostics *diagnostics) {
    Outline outline = {.draft = {arena, bank, diagnostics, .location = {file->name, 1}}};
    FrontMatter matter = front_matter_split(arena, file->bytes);
    outline.common = front_matter_read(&outline.draft, &matter);
    int open_fence;
    find_entries(&outline, rows_split(arena, matter.body, matter.body_line, &open_fence));
    if (open_fence > 0) {
        diagnostics_error(diagnostics, (Location){file->name, open_fence},
                          "this code fence is never closed, so the rest of the file is code");
    } else if (outline.entries.count == 0) {
        diagnostics_error(diagnostics, (Location){file->name, 1}, "no question has options");
    } else {
        tally_report(&outline.draft, outline.prose, "line", " of text outside any question",
                     "move what a question needs under its heading or number");
    }
    LIST_EACH (entry, outline.entries) {
        entry_read(&outline.draft, file, entry);
    }
}

/* Lettered options with nothing of Markdown about them are Aiken. */
static bool has_markdown_options(Rows rows) {
    bool has_letters = false;
    bool has_markup = false;
    for (const Row *row = rows.begin; row < rows.end; row++) {
        if (row->kind == ROW_TASK) {
            return true;
        }
        bool is_lettered = row->kind == ROW_LETTERED && row->mark == 'B';
        bool is_dressed = (is_lettered || row->kind == ROW_ANSWER || row->kind == ROW_NUMBERED) &&
                          strchr("-*+>#", *row_skip_space(row->text)) != NULL;
        has_letters = has_letters || is_lettered;
        has_markup = has_markup || is_dressed || row->kind == ROW_HEADING ||
                     row->kind == ROW_DETAILS || row->kind == ROW_CODE || row->kind == ROW_RULE ||
                     row->kind == ROW_KEY_TITLE;
    }
    return has_letters && has_markup;
}

static bool detect_markdown(const InputFile *file) {
    Arena *scratch = arena_create();
    FrontMatter matter = front_matter_split(scratch, file->bytes);
    int open_fence;
    bool found = front_matter_has_question(&matter) ||
                 has_markdown_options(rows_split(scratch, matter.body, 1, &open_fence));
    arena_destroy(scratch);
    return found;
}

const Format format_markdown = {
    .name = "markdown",
    .title = "Markdown",
    .detect = detect_markdown,
    .read = read_markdown,
    .extension = "md",
    .write = markdown_write,
};
