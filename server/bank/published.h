/* Which exams and sets learners are shown, as SQL about exams as `e` and question_sets as `s`. */
#pragma once

/* Whether it has a question, as `q`, that meets the condition. */
#define EXAM_HAS(condition)                                                                        \
    "exists (select from question_topics t join questions q on q.id = t.question_id"               \
    "        where t.exam = e.slug and " condition ") "

#define SET_HAS(condition)                                                                         \
    "exists (select from question_set_members m join questions q on q.id = m.question_id"          \
    "        where m.set_id = s.id and " condition ") "

/* The rest take one of those two. */
#define IS_IN_USE(HAS) HAS("q.status = 'published'")

/* Only authors are told of one that is waiting for its first published question. */
#define IS_UNRELEASED(HAS) "(not " IS_IN_USE(HAS) "and " HAS("q.status = 'draft'") ") "

/* One whose questions are all retired stays open to links from the history, but is not listed. */
#define IS_UNLISTED(HAS) "(not " IS_IN_USE(HAS) "and " HAS("true") ") "

/* For a FROM clause: those whose pages are worth a link. */
#define EXAMS_WITH_QUESTIONS "exams e where " IS_IN_USE(EXAM_HAS)
#define SETS_WITH_QUESTIONS "question_sets s where " IS_IN_USE(SET_HAS)
