-- How many answers each account has, so that its limit is checked without counting them.
create table answer_counts (
    user_id bigint primary key references users on delete cascade,
    count   bigint not null
) with (fillfactor = 70);

create function count_answers() returns trigger language plpgsql as $$
begin
    insert into answer_counts as own
        select user_id, count(*) from added group by user_id order by user_id
        on conflict (user_id) do update set count = own.count + excluded.count;
    return null;
end $$;
create trigger count_answers after insert on answers
    referencing new table as added execute function count_answers();

insert into answer_counts select user_id, count(*) from answers group by user_id;
