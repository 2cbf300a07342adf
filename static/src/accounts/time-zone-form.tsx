import { useState } from "preact/hooks";
import { useAction } from "../api/action";
import { forgetPersonalData, useResource } from "../api/resource";
import { Button } from "../ui/button";
import { SelectField } from "../ui/field";
import { Loaded } from "../ui/states";
import { CHOSEN_UTC, setPreferences, settleTimeZone, zoneName } from "./time-zone";

const ZONES = [CHOSEN_UTC, ...Intl.supportedValuesOf("timeZone")]
  .filter((id) => id !== "UTC")
  .map((id) => ({ id, title: zoneName(id) }));

export function TimeZoneForm() {
  const stored = useResource("me/time-zone", settleTimeZone);
  const [chosen, setChosen] = useState<string>();
  const [saved, setSaved] = useState<string>();
  const shown = chosen ?? (stored.data === "UTC" ? CHOSEN_UTC : stored.data);
  const save = useAction(async () => {
    await setPreferences({ time_zone: shown });
    // Every day of the learner's history may have moved.
    forgetPersonalData();
    setSaved(shown);
  });
  function submit(event: Event) {
    event.preventDefault();
    save.run();
  }
  return (
    <Loaded resource={stored} what="your time zone">
      {() => (
        <form class="time-zone" onSubmit={submit}>
          <SelectField
            label="Days begin at midnight in"
            hint="Your daily plan, reviews and calendar follow it."
            choices={ZONES}
            value={shown}
            error={save.error?.message}
            onChange={setChosen}
            beside={
              <Button type="submit" busy={save.busy} aria-label="Save the time zone">
                Save
              </Button>
            }
          />
          <p class="small" role="status">
            {saved === shown && "Your time zone is saved."}
          </p>
        </form>
      )}
    </Loaded>
  );
}
