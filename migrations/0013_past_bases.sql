-- The `abilities.basis` that each earlier day's forecast was shown with, so that the history and the
-- trend can show it again. It cannot be rebuilt from the answers, so it is not in `past_abilities`.
-- It is found by its model, which stays the same when a change of time zone renames the day.
create table past_bases (
    user_id    bigint not null,
    exam       text not null,
    model_hash bigint not null,
    basis      json not null,
    primary key (user_id, exam, model_hash),
    foreign key (user_id, exam) references abilities on delete cascade
);
