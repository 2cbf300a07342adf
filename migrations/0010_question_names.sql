-- What an exam's own files call a question, where that is not its id: a sheet's id that another
-- exam had taken, or the id that is derived from a corrected text.
create table question_names (
    name        text not null,
    exam        text not null,  -- '' for a file that names none. No foreign key, as with topics
    question_id bigint not null references questions,
    primary key (name, exam)
);
