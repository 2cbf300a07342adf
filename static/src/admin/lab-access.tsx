import { useState } from "preact/hooks";
import { AUDIENCES } from "../accounts/roles";
import { useAction } from "../api/action";
import { useLabs } from "../api/catalogue";
import type { Lab, LeastRole } from "../api/types";
import { announce } from "../lib/announce";
import { capitalise } from "../lib/format";
import { Button } from "../ui/button";
import { SelectField } from "../ui/field";
import { ErrorNotice } from "../ui/notice";
import { Loaded } from "../ui/states";
import { restrictLab } from "./api";

const CHOICES = Object.entries(AUDIENCES).map(([id, people]) => ({
  id,
  title: capitalise(people),
}));

export function LabAccess() {
  const labs = useLabs();
  return (
    <>
      <p class="muted">
        Who may run each lab. The evidence for questions is run whatever this says.
      </p>
      <Loaded resource={labs} what="the labs">
        {(items) => (
          <ul class="rows" aria-label="labs">
            {items.map((lab) => (
              <AccessRow key={lab.name} lab={lab} reload={labs.reload} />
            ))}
          </ul>
        )}
      </Loaded>
    </>
  );
}

function AccessRow({ lab, reload }: { lab: Lab; reload(): Promise<boolean> }) {
  const [chosen, setChosen] = useState<string>();
  const role = (chosen ?? lab.least_role) as LeastRole;
  const saving = useAction(async () => {
    // Even after a refusal, so that the row shows what another admin chose.
    await restrictLab(lab.name, { least_role: role, base_least_role: lab.least_role }).finally(
      reload,
    );
    setChosen(undefined);
    announce(`${lab.title} is open to ${AUDIENCES[role]}.`);
  });
  return (
    <li class="row">
      <SelectField
        label={lab.title}
        choices={CHOICES}
        value={role}
        hint={`Now open to ${AUDIENCES[lab.least_role]}.`}
        onChange={setChosen}
        beside={
          <Button busy={saving.busy} onClick={() => saving.run()}>
            Save
          </Button>
        }
      />
      {saving.error && <ErrorNotice title="Access was not changed" error={saving.error} />}
    </li>
  );
}
