#include <string.h>

#include "core/base/text.h"
#include "core/formats/html.h"
#include "core/formats/moodle/model.h"
#include "core/formats/moodle/moodle.h"
#include "core/formats/xml.h"

/* The contents of an element's <text>, or its own where it has none. NULL for NULL. */
static const char *text_of(Arena *arena, const xmlNode *element) {
    const xmlNode *holder = xml_child(element, "text");
    if (holder == NULL && (element == NULL || xml_child(element, NULL) != NULL)) {
        return NULL;
    }
    holder = holder != NULL ? holder : element;
    const char *text = xml_text(arena, holder);
    return text_equal(xml_attribute(holder, "space"), "preserve") ? text : text_trim(arena, text);
}

static MoodleText read_text(Arena *arena, const xmlNode *element, TextFormat format) {
    static const char *const names[] = {[TEXT_AUTO] = "moodle_auto_format",
                                        [TEXT_PLAIN] = "plain_text",
                                        [TEXT_MARKDOWN] = "markdown",
                                        [TEXT_HTML] = "html"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        format = text_equal(xml_attribute(element, "format"), names[i]) ? (TextFormat)i : format;
    }
    const xmlNode *holder = xml_child(element, "text");
    bool has_elements = holder != NULL && xml_child(holder, NULL) != NULL;
    return (MoodleText){has_elements ? xml_inner_markup(arena, holder) : text_of(arena, element),
                        format, xml_line(element), element};
}

static bool read_flag(Draft *draft, const xmlNode *question, const char *name, bool fallback) {
    const xmlNode *element = xml_child(question, name);
    const char *word = text_of(draft->arena, element);
    if (word == NULL || *word == '\0') {
        return fallback;
    }
    bool is_true = strcasecmp(word, "true") == 0 || text_equal(word, "1");
    if (!is_true && strcasecmp(word, "false") != 0 && !text_equal(word, "0")) {
        diagnostics_error(draft->diagnostics, draft_at(draft, xml_line(element)),
                          "<%s> must be true or false", name);
        return fallback;
    }
    return is_true;
}

static MoodleAnswer read_answer(Draft *draft, const xmlNode *element, TextFormat format) {
    const char *id = xml_attribute(element, "id");
    MoodleAnswer answer = {
        .text = read_text(draft->arena, element, format),
        .feedback = read_text(draft->arena, xml_child(element, "feedback"), format),
        .id = id != NULL ? arena_copy(draft->arena, id) : NULL,
        .pinned = xml_attribute(element, "pinned"),
    };
    const char *fraction = xml_attribute(element, "fraction");
    if (fraction != NULL && !text_to_real(text_trim(draft->arena, fraction), &answer.percent)) {
        diagnostics_error(draft->diagnostics, draft_at(draft, xml_line(element)),
                          "an answer's fraction must be a number such as 100 or 33.33333");
    }
    return answer;
}

static void capitalise_truth(MoodleText *text) {
    if (text_equal(text->text, "true") || text_equal(text->text, "false")) {
        *text = (MoodleText){*text->text == 't' ? "True" : "False", TEXT_PLAIN, text->line, NULL};
    }
}

static void read_question(MoodleReader *reader, const xmlNode *element, bool is_true_false) {
    Draft *draft = &reader->draft;
    Arena *arena = draft->arena;
    draft_begin(draft, xml_line(element));
    MoodleQuestion question = {
        .name = text_of(arena, xml_child(element, "name")),
        .id_number = text_of(arena, xml_child(element, "idnumber")),
        .kind = read_flag(draft, element, "single", true) ? KIND_SINGLE : KIND_MULTI,
        .status = read_flag(draft, element, "hidden", false) ? STATUS_RETIRED : STATUS_PUBLISHED,
        .stem = read_text(arena, xml_child(element, "questiontext"), TEXT_AUTO),
    };
    const char *grade = text_of(arena, xml_child(element, "defaultgrade"));
    double mark = 1;
    question.has_own_mark = grade != NULL && text_to_real(grade, &mark) && mark != 1;
    TextFormat format = question.stem.format;
    question.feedback = read_text(arena, xml_child(element, "generalfeedback"), format);
    bool shuffles = read_flag(draft, element, "shuffleanswers", true);
    XML_EACH(child, element, "answer") {
        MoodleAnswer answer = read_answer(draft, child, format);
        if (answer.pinned == NULL && !shuffles) {
            answer.pinned = "true";
        }
        if (is_true_false) {
            capitalise_truth(&answer.text);
        }
        *LIST_PUSH(arena, question.answers) = answer;
    }
    XML_EACH(tag, xml_child(element, "tags"), "tag") {
        const char *name = text_of(arena, tag);
        strings_add(arena, &question.tags, name != NULL ? name : "");
    }
    moodle_add_question(reader, &question);
}

/* What an element says, however an editor wrapped it. Never NULL. */
static const char *words_of(Arena *arena, const xmlNode *element) {
    const char *html = read_text(arena, element, TEXT_HTML).text;
    return html != NULL ? html_to_markdown(arena, html, NULL) : "";
}

/* Moodle fills these in by itself. */
static bool is_stock_feedback(const char *words) {
    return text_equal(words, "Your answer is correct.") ||
           text_equal(words, "Your answer is partially correct.") ||
           text_equal(words, "Your answer is incorrect.");
}

/* Hints, or the author's own feedback on the answer as a whole. */
static bool has_extras(Arena *arena, const xmlNode *question) {
    XML_EACH(child, question, NULL) {
        if (xml_is(child, "hint") || text_ends_with((const char *)child->name, "correctfeedback")) {
            const char *words = words_of(arena, child);
            if (*words != '\0' && !is_stock_feedback(words)) {
                return true;
            }
        }
    }
    return false;
}

static bool has_own_description(Arena *arena, const xmlNode *category) {
    const char *words = words_of(arena, xml_child(category, "info"));
    return *words != '\0' && !text_starts_with(words, "The default category for ");
}

/* Moodle 1.9 kept a question's picture beside its text. */
static bool has_old_picture(Arena *arena, const xmlNode *question) {
    return *words_of(arena, xml_child(question, "image")) != '\0';
}

typedef struct {
    MoodleReader reader;
    Tally extras;
    Tally descriptions;
    Tally pictures;
} Quiz;

static void take_question(const xmlNode *element, void *context) {
    Quiz *quiz = context;
    Draft *draft = &quiz->reader.draft;
    Arena *arena = draft->arena;
    const char *type = xml_attribute(element, "type");
    if (type == NULL) {
        diagnostics_error(draft->diagnostics, draft_at(draft, xml_line(element)),
                          "this question has no type, such as type=\"multichoice\"");
    } else if (text_equal(type, "category")) {
        const char *path = text_of(arena, xml_child(element, "category"));
        moodle_enter_category(&quiz->reader, path != NULL ? path : "");
        if (has_own_description(arena, element)) {
            tally_add(&quiz->descriptions, xml_line(element));
        }
    } else if (text_equal(type, "multichoice") || text_equal(type, "truefalse")) {
        read_question(&quiz->reader, element, text_equal(type, "truefalse"));
        if (has_extras(arena, element)) {
            tally_add(&quiz->extras, xml_line(element));
        }
        if (has_old_picture(arena, element)) {
            tally_add(&quiz->pictures, xml_line(element));
        }
    } else {
        draft_skip(draft, xml_line(element), type);
    }
}

static void read_quiz(Arena *arena, const InputFile *file, Bank *bank, Diagnostics *diagnostics) {
    Quiz quiz = {.reader = moodle_reader(arena, file, bank, diagnostics)};
    const Draft *draft = &quiz.reader.draft;
    size_t before = bank->questions.count;
    XmlRecords questions = {"question", 1, take_question, &quiz};
    if (xml_parse_records(arena, file, questions, diagnostics) == NULL) {
        bank->questions.count = before;
        return;
    }
    moodle_finish(&quiz.reader);
    tally_report(draft, quiz.descriptions, "category description", "",
                 "Assay keeps only a category's name");
    tally_report(draft, quiz.pictures, "picture", " beside a question's text",
                 "add each to its question in the editor");
    if (quiz.extras.count > 0) {
        diagnostics_warn(diagnostics, draft_at(draft, quiz.extras.first_line),
                         "the hints and combined feedback of %zu question%s are left out",
                         quiz.extras.count, text_plural(quiz.extras.count));
    }
}

static bool detect_quiz(const InputFile *file) {
    return xml_root_is(file->bytes, "quiz");
}

const Format format_moodle_xml = {
    .name = "moodle-xml",
    .title = "Moodle XML",
    .detect = detect_quiz,
    .read = read_quiz,
    .extension = "xml",
    .write = moodle_xml_write,
};
