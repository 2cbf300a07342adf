-- The one rule for "may this person see this key now?". It gives the questions whose keys are kept
-- from a user at this moment, each with the sentence that tells them why; a question may come more
-- than once. To add a reason, replace the function with one that has another branch. Keep it a
-- single stable SQL query, which the planner folds into each statement that calls it.
create function withheld_keys(viewer bigint) returns table (question_id bigint, reason text)
language sql stable as $$
    select i.question_id,
           'This question is in a mock exam that you have open. Finish or discard that first.'
    from mocks m join mock_items i on i.mock_id = m.id
    where m.user_id = viewer and m.finished_at is null
$$;
