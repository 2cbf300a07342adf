-- An option's identity tells whether two versions offer the same option. It is a hash of the words
-- that the option first had, and a number that tells equal texts apart (core/bank/option_ids.c).
-- The ids of stored versions cannot tell, since an option that was typed over kept its id.

alter table question_versions add option_identities text[];  -- in the options' order

update question_versions set option_identities = array(
    select left(encode(sha256(convert_to(option->>'text', 'UTF8')), 'hex'), 16) || '-'
           || row_number() over (partition by option->>'text' order by place)
    from json_array_elements(source->'options') with ordinality as listed (option, place)
    order by place);

alter table question_versions alter option_identities set not null;

create trigger identities_never_change before update of option_identities on question_versions
    for each row execute function refuse_change();
