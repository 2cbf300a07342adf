#include "core/bank/bank_json.h"

#include <math.h>

#include "core/bank/images.h"
#include "core/base/base64.h"
#include "core/base/json.h"
#include "core/base/text.h"

static void put_text(json_t *object, const char *key, const char *text) {
    if (text != NULL) {
        json_object_set_new(object, key, json_from_text(text));
    }
}

static void put_strings(json_t *object, const char *key, const Strings *strings) {
    if (strings->count > 0) {
        json_object_set_new(object, key, json_from_strings(strings));
    }
}

/* Adds an empty array, and lends it. */
static json_t *put_array(json_t *object, const char *key) {
    json_t *array = json_array();
    json_object_set_new(object, key, array);
    return array;
}

static json_t *option_to_json(const Option *option) {
    json_t *json = json_object();
    put_text(json, "id", option->id);
    put_text(json, "text", option->text);
    put_text(json, "reworded_from", option->reworded_from);
    json_object_set_new(json, "correct", json_boolean(option->correct));
    /* Unless it is told otherwise, a reader pins "None of the above". */
    if (option->pinned || option_text_needs_pin(option->text)) {
        json_object_set_new(json, "pinned", json_boolean(option->pinned));
    }
    put_text(json, "why", option->why);
    put_text(json, "claim", option->claim);
    return json;
}

static void put_lab(json_t *json, const Question *question) {
    if (question->lab == NULL) {
        return;
    }
    json_t *lab = json_object();
    put_text(lab, "name", question->lab);
    if (json_object_size(question->lab_params) > 0) {
        json_object_set_new(lab, "params", json_deep_copy(question->lab_params));
    }
    json_object_set_new(json, "lab", lab);
}

static void put_sources(json_t *json, const Sources *sources) {
    json_t *array = sources->count > 0 ? put_array(json, "sources") : NULL;
    LIST_EACH (source, *sources) {
        json_t *item = json_object();
        put_text(item, "title", source->title);
        put_text(item, "url", source->url);
        json_array_append_new(array, item);
    }
}

json_t *question_to_json(const Question *question) {
    json_t *json = json_object();
    put_text(json, "id", question->id);
    put_strings(json, "topics", &question->topics);
    put_strings(json, "tags", &question->tags);
    put_text(json, "kind", question->kind == KIND_MULTI ? "multi" : "single");
    put_text(json, "markup", question->markup == MARKUP_PLAIN ? "plain" : "markdown");
    put_text(json, "stem", question->stem);
    json_t *options = put_array(json, "options");
    LIST_EACH (option, question->options) {
        json_array_append_new(options, option_to_json(option));
    }
    put_text(json, "explanation", question->explanation);
    put_text(json, "trap", question->trap);
    put_lab(json, question);
    put_sources(json, &question->sources);
    put_text(json, "author", question->author);
    put_text(json, "reviewed_by", question->reviewed_by);
    put_text(json, "reviewed_on", question->reviewed_on);
    if (question->status != STATUS_PUBLISHED) {
        put_text(json, "status", question_status_name(question->status));
    }
    return json;
}

static json_t *domain_to_json(const Domain *domain) {
    json_t *json = json_object();
    put_text(json, "id", domain->id);
    put_text(json, "title", domain->title);
    json_object_set_new(json, "weight",
                        domain->weight == floor(domain->weight)
                            ? json_integer((json_int_t)domain->weight)
                            : json_real(domain->weight));
    return json;
}

json_t *exam_to_json(const Exam *exam) {
    json_t *json = json_object();
    put_text(json, "id", exam->id);
    put_text(json, "title", exam->title);
    json_object_set_new(json, "questions", json_integer(exam->questions));
    json_object_set_new(json, "minutes", json_integer(exam->minutes));
    json_object_set_new(json, "pass_percent", json_integer(exam->pass_percent));
    put_text(json, "scoring", exam->partial_credit ? "partial" : NULL);
    put_text(json, "blueprint_date", exam->blueprint_date);
    put_text(json, "note", exam->note);
    json_t *domains = put_array(json, "domains");
    LIST_EACH (domain, exam->domains) {
        json_array_append_new(domains, domain_to_json(domain));
    }
    return json;
}

json_t *question_set_to_json(const QuestionSet *set) {
    json_t *json = json_object();
    put_text(json, "id", set->id);
    put_text(json, "title", set->title);
    json_object_set_new(json, "questions", json_from_strings(&set->questions));
    return json;
}

json_t *bank_to_json(const Bank *bank) {
    json_t *json = json_object();
    json_t *exams = put_array(json, "exams");
    LIST_EACH (exam, bank->exams) {
        json_array_append_new(exams, exam_to_json(exam));
    }
    json_t *sets = put_array(json, "sets");
    LIST_EACH (set, bank->sets) {
        json_array_append_new(sets, question_set_to_json(set));
    }
    json_t *questions = put_array(json, "questions");
    LIST_EACH (question, bank->questions) {
        json_array_append_new(questions, question_to_json(question));
    }
    json_t *images = bank->images.count > 0 ? put_array(json, "images") : NULL;
    LIST_EACH (image, bank->images) {
        Arena *scratch = arena_create();
        json_array_append_new(
            images, json_pack("{s:s, s:s, s:s}", "id", image->id, "type", image->media_type, "data",
                              base64_encode(scratch, image->bytes, image->length)));
        arena_destroy(scratch);
    }
    return json;
}

json_t *bank_outline_to_json(const Bank *bank) {
    Bank outline = *bank;
    outline.questions.count = 0;
    return bank_to_json(&outline);
}

json_t *bank_to_import_json(const Bank *bank) {
    json_t *json = bank_to_json(bank);
    for (size_t i = 0; i < bank->questions.count; i++) {
        json_t *question = json_array_get(json_object_get(json, "questions"), i);
        put_text(question, "id_scope", bank->questions.items[i].id_is_local ? "exam" : NULL);
        put_text(question, "same_as", bank->questions.items[i].same_as);
        if (bank->questions.items[i].topic_is_default) {
            json_object_set_new(question, "topic_is_default", json_true());
        }
    }
    return json;
}

static Option option_from_json(const json_t *json) {
    return (Option){
        .id = json_member_text(json, "id"),
        .text = json_member_text(json, "text"),
        .reworded_from = json_member_text(json, "reworded_from"),
        .correct = json_is_true(json_object_get(json, "correct")),
        .pinned = json_is_true(json_object_get(json, "pinned")),
        .why = json_member_text(json, "why"),
        .claim = json_member_text(json, "claim"),
    };
}

Question question_from_json(Arena *arena, json_t *json) {
    json_t *lab = json_object_get(json, "lab");
    Question question = {
        .id = json_member_text(json, "id"),
        .topics = json_to_strings(arena, json_object_get(json, "topics")),
        .tags = json_to_strings(arena, json_object_get(json, "tags")),
        .kind = text_equal(json_member_text(json, "kind"), "multi") ? KIND_MULTI : KIND_SINGLE,
        .markup =
            text_equal(json_member_text(json, "markup"), "plain") ? MARKUP_PLAIN : MARKUP_MARKDOWN,
        .stem = json_member_text(json, "stem"),
        .explanation = json_member_text(json, "explanation"),
        .trap = json_member_text(json, "trap"),
        .lab = json_member_text(lab, "name"),
        .lab_params = json_object_get(lab, "params"),
        .author = json_member_text(json, "author"),
        .reviewed_by = json_member_text(json, "reviewed_by"),
        .reviewed_on = json_member_text(json, "reviewed_on"),
    };
    question_status_from_name(json_member_text(json, "status"), &question.status);
    if (question.lab != NULL && question.lab_params == NULL) {
        question.lab_params = arena_json(arena, json_object());
    }
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(json, "options"), index, item) {
        *LIST_PUSH(arena, question.options) = option_from_json(item);
    }
    json_array_foreach (json_object_get(json, "sources"), index, item) {
        *LIST_PUSH(arena, question.sources) =
            (Source){json_member_text(item, "title"), json_member_text(item, "url")};
    }
    return question;
}

Exam exam_from_json(Arena *arena, const json_t *json) {
    Exam exam = {
        .id = json_member_text(json, "id"),
        .title = json_member_text(json, "title"),
        .questions = (int)json_member_integer(json, "questions"),
        .minutes = (int)json_member_integer(json, "minutes"),
        .pass_percent = (int)json_member_integer(json, "pass_percent"),
        .partial_credit = text_equal(json_member_text(json, "scoring"), "partial"),
        .blueprint_date = json_member_text(json, "blueprint_date"),
        .note = json_member_text(json, "note"),
    };
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(json, "domains"), index, item) {
        *LIST_PUSH(arena, exam.domains) = (Domain){
            .id = json_member_text(item, "id"),
            .title = json_member_text(item, "title"),
            .weight = json_number_value(json_object_get(item, "weight")),
        };
    }
    return exam;
}

Bank bank_from_json(Arena *arena, const json_t *json) {
    Bank bank = {0};
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(json, "exams"), index, item) {
        *LIST_PUSH(arena, bank.exams) = exam_from_json(arena, item);
    }
    json_array_foreach (json_object_get(json, "sets"), index, item) {
        *LIST_PUSH(arena, bank.sets) = (QuestionSet){
            .id = json_member_text(item, "id"),
            .title = json_member_text(item, "title"),
            .questions = json_to_strings(arena, json_object_get(item, "questions")),
        };
    }
    json_array_foreach (json_object_get(json, "questions"), index, item) {
        *LIST_PUSH(arena, bank.questions) = question_from_json(arena, item);
    }
    json_array_foreach (json_object_get(json, "images"), index, item) {
        const char *data = json_member_text(item, "data");
        size_t length = 0;
        const char *bytes = data != NULL ? base64_decode(arena, data, &length) : NULL;
        if (bytes != NULL) {
            images_add(arena, &bank, bytes, length, &(Error){0});
        }
    }
    return bank;
}
