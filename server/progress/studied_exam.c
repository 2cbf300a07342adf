/* Which exam a learner's home page and progress are about. */
#include "server/db/db.h"
#include "server/http/request.h"
#include "server/progress/routes.h"

/* In order: the soonest exam date, then the exam of the latest answer, then any goal. An answer in
 * a run or a mock of one exam speaks for that exam alone. If it still serves several, the answers
 * before it decide. */
STATEMENT(
    find_studied_exam,
    "with latest as ("
    "    select a.id, t.exam from ("
    "        select id, question_id, coalesce("
    "            (select filter->>'exam' from runs where id = run_id),"
    "            (select exam from mocks where id = mock_id)) as meant"
    "        from answers where user_id = $1 order by id desc limit 10) as a,"
    "    lateral (select distinct exam from question_topics where question_id = a.question_id) t"
    "    where t.exam = coalesce(a.meant, t.exam)) "
    "select (select slug from exams e"
    "    left join study_goals g on g.user_id = $1 and g.exam = e.slug"
    "    left join (select exam, max(id) as last, count(*) as answers from latest group by exam)"
    "        as studied on studied.exam = e.slug"
    "    where g.exam is not null or studied.exam is not null"
    "    order by case when g.exam_date >= (now() at time zone u.time_zone)::date"
    "                  then g.exam_date end,"
    "             last desc nulls last, answers desc, g.exam is null, slug limit 1) as exam "
    "from users u where u.id = $1");

static Reply get_studied_exam(Request *request) {
    Row studied = db_row(request->db, &find_studied_exam, request->caller.user_id);
    return reply_json(request, 200, row_to_json(studied));
}

const Route studied_exam_routes[] = {
    {"GET", "/api/v1/me/studied-exam", LEARNERS, .handle = get_studied_exam},
    {0},
};
