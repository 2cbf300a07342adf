/* When reviews are due, as SQL to be joined into statements. Exam dates are applied here, as the
 * queue is read, so what is stored depends on the answers alone and a date can be moved freely. */
#pragma once

// clang-format off
/* A row `calendar`: the learner's day, and the `exams` that they have yet to sit, soonest first,
 * with the moments at which those days start. The limit has it worked out only once. */
#define CALENDAR(user_id)                                                                          \
    "(select time_zone, today, exams, exam_starts,"                                                \
    "        today::timestamp at time zone time_zone as day_starts,"                               \
    "        (today + 1)::timestamp at time zone time_zone as day_ends"                            \
    " from (select id, time_zone, (now() at time zone time_zone)::date as today"                   \
    "       from users where id = " user_id ") as learner, lateral ("                              \
    "     select array_agg(exam) as exams,"                                                        \
    "            array_agg(exam_date::timestamp at time zone time_zone) as exam_starts"            \
    "     from (select exam, exam_date from study_goals where user_id = learner.id"                \
    "           and exam_date >= today order by exam_date) as goals) as ahead"                     \
    " limit 1) as calendar "

/* For a review `r` that would miss an exam whose day `starts`. It has a day of its own among the
 * five before, which spreads the queue. If it has been answered since that day began, it comes on
 * the last evening. Noon is on the right day even if the clocks change. */
#define LAST_CALL                                                                                  \
    "case when r.reviewed_at < own_day then own_day + interval '12 hours'"                         \
    "     when r.reviewed_at < starts - interval '4 hours 10 minutes'"                             \
    "     then starts - interval '4 hours' end"

/* A question has one due time, whichever of its exams is being looked at. */
#define DUE_AT                                                                                     \
    "least(r.due_at, case when r.due_at >= calendar.exam_starts[1] then ("                         \
    "    select min(" LAST_CALL ") from ("                                                         \
    "        select starts, starts - (1 + r.question_id % 5) * interval '24 hours' as own_day"     \
    "        from (select calendar.exam_starts[array_position(calendar.exams, exam)] as starts"    \
    "              from question_topics where question_id = r.question_id offset 0) as filed"      \
    "        where starts <= r.due_at) as missed) end)"

/* True of every review whose DUE_AT is before `time`. It is far cheaper, so it goes first. */
#define MAY_BE_DUE_BY(time)                                                                        \
    "(r.due_at < " time " or r.due_at >= calendar.exam_starts[1]"                                  \
    "     and calendar.exam_starts[1] < " time " + interval '5 days')"

#define WAS_ANSWERED_TODAY "(r.reviewed_at >= calendar.day_starts)"

/* All of today's are due from the morning, but for those that were answered today. */
#define DUE_BEFORE "case when " WAS_ANSWERED_TODAY " then now() else calendar.day_ends end"
#define IS_DUE "(" DUE_AT " < " DUE_BEFORE ")"

/* The day on which a review is next offered, given its DUE_AT. */
#define DUE_ON(due_at)                                                                             \
    "case when " due_at " < calendar.day_ends then calendar.today"                                 \
    "     else (" due_at " at time zone calendar.time_zone)::date end"

#define IS_OVERCONFIDENT "(r.was_sure and not r.correct)"

/* Whether a review's question is filed under the exam, if that is not null. "offset 0" keeps the
 * planner from reading the whole exam for the sake of one learner. */
#define REVIEW_IS_UNDER(exam)                                                                      \
    "(" exam "::text is null or exists (select from question_topics"                               \
    "    where exam = " exam " and question_id = r.question_id offset 0)) "

#define REVIEW_IS_LIVE                                                                             \
    "r.question_id not in (select id from questions where status <> 'published') "

#define REVIEW_IS_FOR(exam) REVIEW_IS_UNDER(exam) "and " REVIEW_IS_LIVE
// clang-format on
