/* The shape of a bank file: one table of fields for each of its parts. */
#include "core/bank/images.h"
#include "core/base/base64.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/bank_file/bank_file.h"
#include "core/formats/bank_file/fields.h"
#include "core/formats/embed.h"

static const Node nothing = {0};

/* False if the option is too broken to count. */
static bool read_option(Draft *draft, const Node *node, Question *question) {
    Option option = {0};
    const Field fields[] = {
        {"id", .text = &option.id},
        {"text", .text = &option.text, .required = true},
        {"reworded_from", .text = &option.reworded_from},
        {"correct", .flag = &option.correct},
        {"pinned", .flag = &option.pinned},
        {"why", .text = &option.why},
        {"claim", .text = &option.claim},
        {0},
    };
    bool read = true;
    if (node->type == NODE_STRING || node->type == NODE_UNQUOTED) {
        option.text = draft_note_line(draft, node->text, node->line);
    } else {
        read = fields_read(draft, node, "an option", fields);
    }
    if (option.text != NULL) {
        option.pinned |= fields_find(node, "pinned") == NULL && option_text_needs_pin(option.text);
        *LIST_PUSH(draft->arena, question->options) = option;
    }
    return read;
}

static void read_source(Draft *draft, const Node *node, Question *question) {
    Source source = {0};
    const Field fields[] = {{"title", .text = &source.title}, {"url", .text = &source.url}, {0}};
    if (fields_read(draft, node, "a source", fields)) {
        source.title = source.title != NULL ? source.title : source.url;
        *LIST_PUSH(draft->arena, question->sources) = source;
    }
}

/* The lab checks each value, so this only has to keep its type. */
static json_t *param_to_json(const Node *node) {
    int64_t integer;
    double real;
    bool may_be_number = node->type == NODE_NUMBER || node->type == NODE_UNQUOTED;
    if (may_be_number && text_to_integer(node->text, &integer)) {
        return json_integer(integer);
    }
    if (may_be_number && text_to_real(node->text, &real)) {
        return json_real(real);
    }
    if (node->type == NODE_LIST || node->type == NODE_MAP) {
        return node->type == NODE_LIST ? json_array() : json_object();
    }
    return json_from_text(node->text);
}

static void read_lab(Draft *draft, const Node *node, Question *question) {
    const Node *params = &nothing;
    const Field fields[] = {
        {"name", .text = &question->lab, .required = true},
        {"params", .map = &params},
        {0},
    };
    fields_read(draft, node, "a lab", fields);
    question->lab_params = arena_json(draft->arena, json_object());
    NODE_EACH (param, params) {
        Location location = draft_at(draft, param->line);
        if (param->type == NODE_REFUSED) {
            diagnostics_error(draft->diagnostics, location, "%s", param->text);
        } else if (json_object_get(question->lab_params, param->key) != NULL) {
            diagnostics_error(draft->diagnostics, location, "the key '%.60s' is repeated",
                              param->key);
        } else {
            json_object_set_new(question->lab_params, param->key, param_to_json(param));
        }
    }
}

static void read_options(Draft *draft, const Node *options, Question *question) {
    bool all_read = true;
    NODE_EACH (option, options) {
        all_read = read_option(draft, option, question) && all_read;
    }
    if (!all_read) {
        draft_note_unread(draft, &question->options);
    }
}

static void read_question(Draft *draft, const InputFile *file, const Node *node) {
    Question question = {0};
    bool is_multi = false;
    bool is_plain = false;
    const char *status = NULL;
    const Node *options = &nothing;
    const Node *lab = NULL;
    const Node *sources = &nothing;
    const Field fields[] = {
        {"id", .text = &question.id},
        {"id_scope", .flag = &question.id_is_local, .choices = (const char *[]){"site", "exam"}},
        {"same_as", .text = &question.same_as},
        {"topics", .texts = &question.topics},
        {"topic_is_default", .flag = &question.topic_is_default},
        {"tags", .texts = &question.tags},
        {"kind", .flag = &is_multi, .choices = (const char *[]){"single", "multi"}},
        {"markup", .flag = &is_plain, .choices = (const char *[]){"markdown", "plain"}},
        {"stem", .text = &question.stem, .required = true},
        {"options", .list = &options, .required = true},
        {"explanation", .text = &question.explanation},
        {"trap", .text = &question.trap},
        {"lab", .map = &lab},
        {"sources", .list = &sources},
        {"author", .text = &question.author},
        {"reviewed_by", .text = &question.reviewed_by},
        {"reviewed_on", .text = &question.reviewed_on},
        {"status", .text = &status},
        {0},
    };
    if (!fields_read(draft, node, "a question", fields) && node->type != NODE_MAP) {
        return;
    }
    if (options == &nothing) {
        draft_note_unread(draft, &question.options);
    }
    if (status != NULL && !question_status_from_name(status, &question.status)) {
        diagnostics_error(draft->diagnostics, draft_locate(draft, status),
                          "'status' must be published, draft or retired, not '%.60s'", status);
    }
    if (question.same_as != NULL && question.id != NULL && !question.id_is_local) {
        diagnostics_error(draft->diagnostics, draft_locate(draft, question.same_as),
                          "a question with 'same_as' must have no id, or 'id_scope: exam'");
    }
    if (question.topic_is_default && question.topics.count != 1) {
        diagnostics_error(draft->diagnostics, draft_locate(draft, question.stem),
                          "a question with 'topic_is_default' must have one topic");
    }
    read_options(draft, options, &question);
    if (lab != NULL) {
        read_lab(draft, lab, &question);
    }
    NODE_EACH (source, sources) {
        read_source(draft, source, &question);
    }
    if (fields_find(node, "kind") == NULL) {
        is_multi = question_choose(&question) > 1;
    }
    question.kind = is_multi ? KIND_MULTI : KIND_SINGLE;
    question.markup = is_plain ? MARKUP_PLAIN : MARKUP_MARKDOWN;
    embed_question_images(draft, file, &question);
    draft_add_question(draft, &question);
}

static void read_domain(Draft *draft, const Node *node, Exam *exam) {
    Domain domain = {0};
    const Field fields[] = {
        {"id", .text = &domain.id, .required = true},
        {"title", .text = &domain.title, .required = true},
        {"weight", .real = &domain.weight, .maximum = 100, .required = true},
        {0},
    };
    if (fields_read(draft, node, "a domain", fields)) {
        *LIST_PUSH(draft->arena, exam->domains) = domain;
    } else {
        draft_note_unread(draft, &exam->domains);
    }
}

static void read_exam(Draft *draft, const Node *node) {
    Exam exam = {
        .questions = EXAM_DEFAULT_QUESTIONS,
        .minutes = EXAM_DEFAULT_MINUTES,
        .pass_percent = EXAM_DEFAULT_PASS_PERCENT,
    };
    const Node *domains = &nothing;
    const Field fields[] = {
        {"id", .text = &exam.id, .required = true},
        {"title", .text = &exam.title, .required = true},
        {"questions", .integer = &exam.questions, .minimum = 1, .maximum = BANK_MAX_EXAM_QUESTIONS},
        {"minutes", .integer = &exam.minutes, .minimum = 1, .maximum = BANK_MAX_EXAM_MINUTES},
        {"pass_percent", .integer = &exam.pass_percent, .minimum = 1, .maximum = 100},
        {"scoring", .flag = &exam.partial_credit,
         .choices = (const char *[]){"all-or-nothing", "partial"}},
        {"blueprint_date", .text = &exam.blueprint_date},
        {"note", .text = &exam.note},
        {"domains", .list = &domains, .required = true},
        {0},
    };
    if (!fields_read(draft, node, "an exam", fields) && node->type != NODE_MAP) {
        return;
    }
    if (domains == &nothing) {
        draft_note_unread(draft, &exam.domains);
    }
    NODE_EACH (domain, domains) {
        read_domain(draft, domain, &exam);
    }
    draft_add_exam(draft, &exam);
}

static void read_set(Draft *draft, const Node *node) {
    QuestionSet set = {0};
    const Field fields[] = {
        {"id", .text = &set.id, .required = true},
        {"title", .text = &set.title, .required = true},
        {"questions", .texts = &set.questions},
        {0},
    };
    if (fields_read(draft, node, "a set", fields) || node->type == NODE_MAP) {
        draft_add_set(draft, &set);
    }
}

static void read_image(Draft *draft, const Node *node) {
    const char *id = NULL;
    const char *type = NULL; /* for other readers; the bytes say what it is */
    const char *data = NULL;
    const Field fields[] = {
        {"id", .text = &id}, {"type", .text = &type}, {"data", .text = &data}, {0}};
    if (!fields_read(draft, node, "an image", fields)) {
        return;
    }
    Error error = {"its 'data' is missing, or is not base64"};
    size_t length = 0;
    const char *bytes = data != NULL ? base64_decode(draft->arena, data, &length) : NULL;
    const char *actual =
        bytes != NULL ? images_add(draft->arena, draft->bank, bytes, length, &error) : NULL;
    if (actual == NULL) {
        diagnostics_error(draft->diagnostics, draft->location, "this image cannot be read: %s",
                          error.message);
    } else if (!text_equal(id, actual)) {
        diagnostics_error(draft->diagnostics, draft->location,
                          "an image's id is a hash of its bytes, so this one's must be %s", actual);
    }
}

/* A part that a syntax error cut short is left out: that error is reported already. */
static bool begin_part(Draft *draft, const Node *node) {
    draft_begin(draft, node->line);
    return !node->unfinished;
}

static void read_parts(Draft *draft, const Node *list, void (*read)(Draft *, const Node *)) {
    NODE_EACH (node, list) {
        if (begin_part(draft, node)) {
            read(draft, node);
        }
    }
}

static void read_document(Draft *draft, const InputFile *file, const Node *document) {
    const Node *exams = &nothing;
    const Node *sets = &nothing;
    const Node *questions = &nothing;
    const Node *images = &nothing;
    const Field fields[] = {
        {"exams", .list = &exams},
        {"sets", .list = &sets},
        {"questions", .list = &questions},
        {"images", .list = &images},
        {0},
    };
    if (document->type == NODE_LIST || fields_find(document, "stem") != NULL) {
        diagnostics_error(draft->diagnostics, draft_at(draft, document->line),
                          "a bank file lists its questions under the key 'questions'");
        return;
    }
    fields_read(draft, document, "a bank file", fields);
    read_parts(draft, exams, read_exam);
    read_parts(draft, sets, read_set);
    NODE_EACH (node, questions) {
        if (begin_part(draft, node)) {
            read_question(draft, file, node);
        }
    }
    read_parts(draft, images, read_image);
}

void bank_file_read(const Tree *tree, const InputFile *file, Bank *bank) {
    Draft draft = {tree->arena, bank, tree->diagnostics, .location = {tree->file, 1}};
    NODE_EACH (document, &tree->documents) {
        if (!node_is_null(document)) {
            read_document(&draft, file, document);
        }
    }
}
