-- The queries that several of the server's folders share. The planner folds a view, and a function
-- that is one stable query, into each statement that uses it, so what a statement does not ask for
-- costs nothing. Such a function is never declared strict, which would prevent that.

-- Each question with its live version.
create view current_questions as
select q.id, q.slug, q.status, q.version, q.disputed, q.tested, q.experiment_id, q.filings,
       v.source, v.prompt, v.analysis, v.option_ids, v.option_identities, v.key_ids
from questions q join question_versions v on (v.question_id, v.version) = (q.id, q.version);

-- What prompt_from_row, prompt_shuffled_ids and the functions of server/answers/choice.h read of a
-- version. A statement joins one to its row of question_versions, and selects all that it gives.
create function prompt_columns(v question_versions, disputed boolean, tested boolean)
returns table (_prompt json, _disputed boolean, _tested boolean) language sql stable
as $$ select v.prompt, disputed, tested $$;

create function shuffle_columns(v question_versions)
returns table (_option_ids json, _pinned_ids json) language sql stable
as $$ select to_json(v.option_ids), to_json(v.pinned_ids) $$;

create function choice_columns(v question_versions)
returns table (_option_ids json, _key_ids json, _choose integer, _option_count integer)
language sql stable
as $$ select to_json(v.option_ids), to_json(v.key_ids), v.choose, cardinality(v.option_ids) $$;

-- `questions.filings`, for topics of the form 'exam/domain'.
create function filings_of(topics text[]) returns text[] language sql immutable as $$
    select '/'::text || array(
        select distinct unnest(array[topic, split_part(topic, '/', 1) || '/',
                                     '/' || split_part(topic, '/', 2)])
        from unnest(topics) as topic)
$$;

-- The questions of any status that pass a filter, in which a null passes all. `position` is their
-- place in the set. `typed` is a search as it was typed, which then also finds the ids that hold
-- it, unless it starts with a minus.
create function matching_questions(in_exam text, in_domain text, with_tag text, words tsquery,
                                   in_set text, typed text default null)
returns table (id bigint, slug text, status text, version integer, latest_version integer,
               is_starter boolean, disputed boolean, tested boolean, experiment_id bigint,
               "position" integer)
language sql stable as $$
    select q.id, q.slug, q.status, q.version, q.latest_version, q.is_starter, q.disputed, q.tested,
           q.experiment_id, member.position
    from questions q
    left join question_set_members member on member.question_id = q.id
        and member.set_id = (select id from question_sets where slug = in_set)
    where (in_exam is null and in_domain is null
           or q.filings @> array[concat(in_exam, '/', in_domain)])
      and (tag_key(with_tag) is null or q.tag_keys @> array[tag_key(with_tag)])
      and (words is null
           or typed !~ '^ *-' and strpos(q.slug, lower(trim(typed) collate "C")) > 0
           or q.search @@ words)
      and (in_set is null or member.position is not null)
$$;

-- How many of those are published, from the stored counts if they cover the filter.
create function count_matching(in_exam text, in_domain text, with_tag text, words tsquery,
                               in_set text)
returns table (published integer, with_lab integer) language sql stable as $$
    select coalesce(sum(published), 0)::integer, coalesce(sum(with_lab), 0)::integer
    from (select words is null and in_set is null
                 and (tag_key(with_tag) is null or in_exam is null and in_domain is null)
         ) as filter (is_counted), lateral (
        select published, with_lab from question_counts
        where is_counted and filing = concat(in_exam, '/', in_domain)
          and tag = coalesce(tag_key(with_tag), '')
        union all
        select count(*), count(experiment_id)
        from matching_questions(in_exam, in_domain, with_tag, words, in_set)
        where not is_counted and status = 'published') as either
$$;

-- Which exams and sets learners are shown.
--   is_in_use      it has a published question, so its page is worth a link
--   is_unreleased  it is waiting for its first one, and only authors are told of it
--   is_unlisted    it has questions, but none published; links from the history may still open it
--   is_hidden      it went with the starter bank, and is listed for nobody
-- Each status is looked up, since a join may read the whole bank on its way to the first question.
create view exam_listings as
select id, slug, source, is_in_use, not is_in_use and has_drafts as is_unreleased,
       not is_in_use and has_questions as is_unlisted,
       is_starter and exists (select from starter_bank where hidden) and not is_in_use as is_hidden
from (select e.id, e.slug, e.source, e.is_starter,
             exists (select from question_topics t where t.exam = e.slug
                     and (select status from questions where id = t.question_id) = 'published'
                    ) as is_in_use,
             exists (select from question_topics t where t.exam = e.slug
                     and (select status from questions where id = t.question_id) = 'draft'
                    ) as has_drafts,
             exists (select from question_topics t where t.exam = e.slug) as has_questions
      from exams e) as stocked;

create view set_listings as
select id, slug, source, is_in_use, not is_in_use and has_drafts as is_unreleased,
       not is_in_use and has_questions as is_unlisted,
       is_starter and exists (select from starter_bank where hidden) and not is_in_use as is_hidden
from (select s.id, s.slug, s.source, s.is_starter,
             exists (select from question_set_members m where m.set_id = s.id
                     and (select status from questions where id = m.question_id) = 'published'
                    ) as is_in_use,
             exists (select from question_set_members m where m.set_id = s.id
                     and (select status from questions where id = m.question_id) = 'draft'
                    ) as has_drafts,
             exists (select from question_set_members m where m.set_id = s.id) as has_questions
      from question_sets s) as stocked;

-- One row, which is true only if the table says so: a missing row keeps the bank closed.
create view bank_openness as select exists (select from privacy where not is_private) as is_public;

create function same_members(these text[], those text[]) returns boolean language sql immutable
as $$ select these @> those and these <@ those $$;

-- The ids that one version has for the options that another calls `ids`, in the same order, with
-- null for one that it does not offer. Versions are compared by their options' identities
-- (core/bank/option_ids.h), never by their ids.
create function translate_options(ids text[], from_ids text[], from_identities text[],
                                  to_ids text[], to_identities text[])
returns text[] language sql immutable as $$
    select array(
        select to_ids[array_position(to_identities, from_identities[array_position(from_ids, id)])]
        from unnest(ids) with ordinality as wanted (id, place) order by place)
$$;

-- Each experiment's best result and the job that made it, or else the last job queued for it.
create view experiment_evidence as
select e.id as experiment_id, e.lab, job.id as job_id, job.state as job_state,
       best.id as result_id, best.origin, best.result
from experiments e
left join lab_results best on best.id = e.result_id
left join lab_jobs job on job.id = coalesce(e.result_id, e.latest_job_id);

-- The basis that an earlier day's model was shown with, if that is known.
create function past_basis(learner bigint, in_exam text, of_model text) returns table (basis json)
language sql stable as $$
    select basis from past_bases
    where user_id = learner and exam = in_exam and model_hash = hashtextextended(of_model, 0)
$$;

-- A learner's day, and the exams that they have yet to sit, soonest first, with the moments at
-- which those days start. It is materialized so as to be worked out once, not for each review.
create function learner_calendar(learner bigint)
returns table (time_zone text, today date, day_starts timestamptz, day_ends timestamptz,
               exams text[], exam_starts timestamptz[])
language sql stable as $$
    with calendar as materialized (
        select time_zone, today, today::timestamp at time zone time_zone,
               (today + 1)::timestamp at time zone time_zone, exams, exam_starts
        from (select id, time_zone, (now() at time zone time_zone)::date as today
              from users where id = learner) as own, lateral (
            select array_agg(exam) as exams,
                   array_agg(exam_date::timestamp at time zone time_zone) as exam_starts
            from (select exam, exam_date from study_goals where user_id = own.id
                  and exam_date >= today order by exam_date) as goals) as ahead)
    select * from calendar
$$;

-- A learner's reviews in one exam, or in all. Exam dates are applied here, as the queue is read, so
-- what is stored depends on the answers alone and a date can be moved freely.
--   due_at       the same whichever of the question's exams is being looked at
--   earliest_at  never after due_at, and far cheaper, so a condition on it goes first
--   due_before   all of today's are due from the morning, but for those that were answered today
create function scheduled_reviews(learner bigint, in_exam text default null)
returns table (question_id bigint, reviewed_at timestamptz, correct boolean, is_live boolean,
               is_overconfident boolean, was_answered_today boolean, due_at timestamptz,
               earliest_at timestamptz, due_before timestamptz, day_ends timestamptz,
               is_due boolean)
language sql stable as $$
    select *, earliest_at < due_before and due_at < due_before from (
        select r.question_id, r.reviewed_at, r.correct,
               r.question_id not in (select id from questions where status <> 'published'),
               r.was_sure and not r.correct, r.reviewed_at >= day_starts,
               -- A review that would miss an exam has a day of its own among the five before,
               -- which spreads the queue. If it has been answered since that day began, it comes
               -- on the last evening. Noon is on the right day even if the clocks change.
               least(r.due_at, case when r.due_at >= exam_starts[1] then (
                   select min(case when r.reviewed_at < own_day then own_day + interval '12 hours'
                                   when r.reviewed_at < starts - interval '4 hours 10 minutes'
                                   then starts - interval '4 hours' end)
                   -- "offset 0" has each exam's start looked up once.
                   from (select exam_starts[array_position(exams, exam)] as starts
                         from question_topics where question_id = r.question_id offset 0) as filed,
                       lateral (select starts - (1 + r.question_id % 5) * interval '24 hours'
                               ) as spread (own_day)
                   where starts <= r.due_at) end) as due_at,
               least(r.due_at, exam_starts[1] - interval '120 hours') as earliest_at,
               case when r.reviewed_at >= day_starts then now() else day_ends end as due_before,
               day_ends
        from reviews r, learner_calendar(learner)
        -- "offset 0" keeps the planner from reading the whole exam for the sake of one learner.
        where r.user_id = learner and (in_exam is null or exists (
            select from question_topics
            where exam = in_exam and question_id = r.question_id offset 0))) as timed
$$;

-- The day on which a review is next offered, given a row of learner_calendar.
create function due_on(due_at timestamptz, today date, day_ends timestamptz, time_zone text)
returns date language sql immutable as $$
    select case when due_at < day_ends then today else (due_at at time zone time_zone)::date end
$$;
