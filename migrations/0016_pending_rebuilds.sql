-- Learners whose derived state was made by an earlier model. The servers replay their answers in
-- the background, and at once for a learner who asks for their progress.
create table pending_rebuilds (
    user_id bigint primary key references users on delete cascade
);
insert into pending_rebuilds select distinct user_id from abilities;
