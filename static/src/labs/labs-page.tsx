import { AUDIENCES } from "../accounts/roles";
import { needsGpu, useLabs } from "../api/catalogue";
import { useRefreshed } from "../api/refresh";
import { labHref } from "../links";
import { Badge } from "../ui/badge";
import { Page } from "../ui/page";
import { Row } from "../ui/row-list";
import { Loaded } from "../ui/states";
import { NeedsBadge, NoRunnerNotice, RunnerBadge } from "./availability";

export function LabsPage() {
  const labs = useRefreshed(useLabs());
  return (
    <Page title="Labs">
      <header class="page-header">
        <h1>Labs</h1>
        <p class="lead">
          The experiments behind the answers. Change a parameter, run one, and see what moves.
        </p>
      </header>
      {labs.data?.every((lab) => !lab.runner_online) && <NoRunnerNotice />}
      <Loaded resource={labs} what="the labs">
        {(items) => (
          <ul class="rows labs" aria-label="labs">
            {items.map((lab) => (
              <Row key={lab.name} href={labHref(lab.name)} title={lab.title}>
                <p>{lab.question}</p>
                <NeedsBadge lab={lab} />
                {(needsGpu(lab) || items.some((one) => one.runner_online)) && (
                  <RunnerBadge lab={lab} />
                )}
                {lab.least_role !== "guest" && <Badge>For {AUDIENCES[lab.least_role]}</Badge>}
              </Row>
            ))}
          </ul>
        )}
      </Loaded>
    </Page>
  );
}
