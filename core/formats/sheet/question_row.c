#include "core/formats/sheet/question_row.h"

#include <string.h>

#include "core/bank/limits.h"
#include "core/bank/question_ids.h"
#include "core/base/csv.h"
#include "core/base/text.h"
#include "core/formats/embed.h"
#include "core/formats/sheet/key.h"

/* Question types, as cell_word gives them. */
static const char single_types[] = "single singlechoice singleanswer singleselect radio";
static const char multi_types[] = "multi multiple multiselect multipleselect multipleanswer "
                                  "multipleanswers multipleresponse checkbox checkboxes";
static const char either_types[] = "multiplechoice multichoice mc mcq truefalse tf";
static const char other_types[] = "poll survey openended essay draw fillintheblank fillintheblanks "
                                  "shortanswer numerical matching match ordering reorder";

typedef struct {
    Draft *draft;
    const Header *header;
    const Row *row;
    bool keeps_spaces;
} Reader;

/* Trimmed, unless `is_exact`. An empty cell where the row has none. */
static Cell cell_at(const Reader *reader, size_t column, bool is_exact) {
    if (column == 0 || column > reader->row->cells.count) {
        return (Cell){.text = "", .line = reader->row->line};
    }
    Cell cell = reader->row->cells.items[column - 1];
    cell.text = is_exact ? cell.text : cell_trim(reader->draft->arena, cell.text);
    /* Only an export, with its Markup column, is guarded: elsewhere '-' is what was meant. */
    if (reader->header->columns[COLUMN_MARKUP] != 0) {
        cell.text = csv_from_text(cell.text);
    }
    return cell;
}

static Cell cell_of(const Reader *reader, ColumnRole role) {
    return cell_at(reader, reader->header->columns[role], false);
}

static const char *word_of(const Reader *reader, ColumnRole role) {
    return cell_word(reader->draft->arena, cell_of(reader, role).text);
}

/* NULL for an empty cell. */
static const char *text_at(const Reader *reader, size_t column) {
    Cell cell = cell_at(reader, column, reader->keeps_spaces);
    return *cell.text != '\0' ? draft_note_line(reader->draft, cell.text, cell.line) : NULL;
}

static const char *text_of(const Reader *reader, ColumnRole role) {
    return text_at(reader, reader->header->columns[role]);
}

static Location locate(const Reader *reader, ColumnRole role) {
    return draft_at(reader->draft, cell_of(reader, role).line);
}

static const char *option_text_at(const Reader *reader, size_t column) {
    Cell cell = cell_at(reader, column, false);
    if (cell.is_date) {
        diagnostics_warn(reader->draft->diagnostics, draft_at(reader->draft, cell.line),
                         "the spreadsheet holds an option as the date or time %s; if something "
                         "else was typed, format the cell as text and type it again",
                         cell.text);
    }
    const char *text = text_at(reader, column);
    return text != NULL ? text : "";
}

/* A text for each place, which is empty where the row has no option. */
static Strings read_option_texts(const Reader *reader) {
    Arena *arena = reader->draft->arena;
    Strings texts = {0};
    bool has_any = false;
    for (size_t i = 0; i < reader->header->option_count; i++) {
        strings_add(arena, &texts, option_text_at(reader, reader->header->options[i]));
        has_any = has_any || *texts.items[i] != '\0';
    }
    if (has_any) {
        return texts;
    }
    const char *choices = cell_of(reader, COLUMN_CHOICES).text;
    if (*choices != '\0') {
        const char *separator = strchr(choices, ';') != NULL ? ";" : "|";
        return cell_split(arena, choices, strchr(choices, '\n') != NULL ? "\n" : separator);
    }
    bool is_true_or_false = cell_word_is(word_of(reader, COLUMN_KEY), "true false");
    return is_true_or_false ? cell_split(arena, "True,False", ",") : (Strings){0};
}

static void read_pins(const Reader *reader, const Strings *texts, Places *pins) {
    const char *given = cell_of(reader, COLUMN_PINNED).text;
    if (*given == '\0') {
        for (size_t i = 0; i < texts->count; i++) {
            pins->has[i] = option_text_needs_pin(texts->items[i]);
        }
    } else if (!text_equal(word_of(reader, COLUMN_PINNED), "none") &&
               !key_read_places(reader->draft->arena, given, texts, pins)) {
        diagnostics_error(reader->draft->diagnostics, locate(reader, COLUMN_PINNED),
                          "Pinned must hold the letters of this row's options, or 'none'");
    }
}

static void read_options(const Reader *reader, const Strings *texts, Question *question) {
    Draft *draft = reader->draft;
    const Header *header = reader->header;
    Cell key = cell_of(reader, COLUMN_KEY);
    if (key.unpadded != NULL && !strings_contain(texts, key.text)) {
        key.text = key.unpadded; /* 2.00 may be the second option */
    }
    Places keys = {0};
    Places pins = {0};
    if (header->lists_wrong_options && *key.text != '\0') {
        const char *text = option_text_at(reader, header->columns[COLUMN_KEY]);
        *LIST_PUSH(draft->arena, question->options) =
            (Option){.text = text, .correct = true, .pinned = option_text_needs_pin(text)};
    } else if (texts->count > 0 && !key_read(draft, header, key, texts, &keys)) {
        draft_note_unread(draft, &question->options);
    }
    read_pins(reader, texts, &pins);
    for (size_t i = 0; i < BANK_MAX_ITEMS; i++) {
        const char *why = text_at(reader, header->reasons[i]);
        if (i < texts->count && *texts->items[i] != '\0') {
            *LIST_PUSH(draft->arena, question->options) = (Option){
                .text = texts->items[i],
                .correct = keys.has[i],
                .pinned = pins.has[i],
                .why = why,
                .reworded_from = text_at(reader, header->earlier_texts[i]),
            };
        } else if (why != NULL) {
            diagnostics_warn(draft->diagnostics, draft_locate(draft, why),
                             "option %zu is empty, so its reason was left out", i + 1);
        }
    }
}

static void read_kind(const Reader *reader, const char *type, Question *question) {
    bool is_multi = cell_word_is(type, multi_types);
    if (!is_multi && !cell_word_is(type, single_types)) {
        is_multi = question_choose(question) > 1;
        if (*type != '\0' && !cell_word_is(type, either_types)) {
            diagnostics_warn(reader->draft->diagnostics, locate(reader, COLUMN_TYPE),
                             "the type is neither single nor multi, so the correct answer decides");
        }
    }
    question->kind = is_multi ? KIND_MULTI : KIND_SINGLE;
}

/* Sheets have ids such as Q_12. */
static void read_id(const Reader *reader, Question *question) {
    const char *typed = cell_of(reader, COLUMN_ID).text;
    if (*typed == '\0') {
        return;
    }
    bool is_kept = bank_id_is_valid(typed) || strlen(typed) > BANK_MAX_ID;
    question->id =
        is_kept ? typed : slug_from_text(reader->draft->arena, typed, BANK_MAX_ID, typed);
    if (!text_equal(question->id, typed)) {
        diagnostics_warn(reader->draft->diagnostics, locate(reader, COLUMN_ID),
                         "the id '%s' was read as '%s'", typed, question->id);
    }
}

static bool is_topic(Arena *arena, const char *text) {
    Strings ids = cell_split(arena, text, "/");
    return ids.count == 2 && bank_id_is_valid(ids.items[0]) && bank_id_is_valid(ids.items[1]);
}

static void read_filing(const Reader *reader, Question *question) {
    Arena *arena = reader->draft->arena;
    Strings topics = cell_to_list(arena, cell_of(reader, COLUMN_TOPIC).text);
    if (topics.count > 0 && is_topic(arena, topics.items[0])) {
        question->topics = topics;
    }
    static const ColumnRole levels[] = {COLUMN_DOMAIN, COLUMN_CATEGORY, COLUMN_TOPIC};
    for (size_t i = 0; i < COUNT_OF(levels) - (question->topics.count > 0); i++) {
        const char *name = cell_of(reader, levels[i]).text;
        if (*name != '\0') {
            strings_add(arena, &question->categories, cell_squeeze(arena, name));
        }
    }
    const char *tags = text_of(reader, COLUMN_TAGS);
    question->tags = cell_to_list(arena, tags != NULL ? tags : "");
}

static void read_settings(const Reader *reader, Question *question) {
    const char *markup = word_of(reader, COLUMN_MARKUP);
    question->markup = text_equal(markup, "markdown") ? MARKUP_MARKDOWN : MARKUP_PLAIN;
    if (*markup != '\0' && !cell_word_is(markup, "markdown plain")) {
        diagnostics_error(reader->draft->diagnostics, locate(reader, COLUMN_MARKUP),
                          "Markup must be markdown or plain");
    }
    const char *status = word_of(reader, COLUMN_STATUS);
    if (*status != '\0' && !question_status_from_name(status, &question->status)) {
        diagnostics_warn(reader->draft->diagnostics, locate(reader, COLUMN_STATUS),
                         "the status is not draft, published or retired, and was left out");
    }
}

/* The second row of Quizizz's template says how to fill in each column. */
static bool is_instruction(const char *stem) {
    return text_starts_with(stem, "Text of the question") && text_ends_with(stem, "(required)");
}

void question_row_read(Draft *draft, const InputFile *file, const Header *header, const Row *row) {
    Reader reader = {.draft = draft, .header = header, .row = row};
    reader.keeps_spaces = text_equal(word_of(&reader, COLUMN_SPACES), "keep");
    if (is_instruction(cell_of(&reader, COLUMN_STEM).text)) {
        return;
    }
    draft_begin(draft, row->line);
    Question question = {.stem = text_of(&reader, COLUMN_STEM)};
    Strings texts = read_option_texts(&reader);
    const char *type = word_of(&reader, COLUMN_TYPE);
    if (cell_word_is(type, other_types)) {
        draft_skip(draft, row->line, cell_of(&reader, COLUMN_TYPE).text);
        return;
    }
    if (texts.count > BANK_MAX_ITEMS) {
        diagnostics_error(draft->diagnostics, draft->location,
                          "there are %zu options; the limit is %d", texts.count, BANK_MAX_ITEMS);
        return;
    }
    read_id(&reader, &question);
    read_options(&reader, &texts, &question);
    read_kind(&reader, type, &question);
    read_filing(&reader, &question);
    read_settings(&reader, &question);
    question.explanation = text_of(&reader, COLUMN_EXPLANATION);
    question.trap = text_of(&reader, COLUMN_TRAP);
    question.author = text_of(&reader, COLUMN_AUTHOR);
    question.reviewed_by = text_of(&reader, COLUMN_REVIEWED_BY);
    question.reviewed_on = text_of(&reader, COLUMN_REVIEWED_ON);
    embed_question_images(draft, file, &question);
    draft_add_question(draft, &question);
}
