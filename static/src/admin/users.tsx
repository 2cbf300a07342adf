import { useState } from "preact/hooks";
import { fieldText } from "../accounts/account-form";
import { privateBank, useSession } from "../accounts/session";
import { listAll, usePagedList } from "../api/paging";
import { useStore } from "../lib/store";
import { Button } from "../ui/button";
import { TextField } from "../ui/field";
import { RowList } from "../ui/row-list";
import { Empty } from "../ui/states";
import { listUsers } from "./api";
import { Invitations } from "./invitations";
import { UserRow } from "./user-row";

async function findUsers(part: string) {
  const all = await listAll(listUsers);
  const items = all.filter(({ username }) => username?.toLowerCase().includes(part));
  return { items, next_cursor: null };
}

export function Users() {
  const self = useSession().data;
  const [sought, setSought] = useState("");
  const users = usePagedList(`me/admin/users/${sought}`, (page) =>
    sought ? findUsers(sought) : listUsers(page),
  );
  const empty = (
    <Empty title="No such account">
      <p>No name contains “{sought}”.</p>
    </Empty>
  );
  return (
    <>
      {useStore(privateBank) && <Invitations />}
      <h2>Accounts</h2>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setSought(fieldText(event.currentTarget, "name")?.trim().toLowerCase() ?? "");
        }}
      >
        <TextField
          label="Find by name"
          name="name"
          type="search"
          autocapitalize="none"
          onInput={(event) => event.currentTarget.value === "" && setSought("")}
          beside={<Button type="submit">Find</Button>}
        />
      </form>
      <RowList list={users} what="accounts" empty={empty}>
        {(user) => (
          <UserRow key={user.id} user={user} isSelf={user.id === self?.id} reload={users.reload} />
        )}
      </RowList>
    </>
  );
}
