import { hasStatus } from "../api/client";
import { count } from "../lib/format";
import { newMockHref, printedSetHref } from "../links";
import { StartButton } from "../practice/start-button";
import { ButtonLink } from "../ui/button";
import { NotFoundPage, Page } from "../ui/page";
import { Loaded } from "../ui/states";
import { QuestionRows } from "./question-rows";
import { useSet } from "./resources";

export function SetPage({ id }: { id: string }) {
  const resource = useSet(id);
  if (hasStatus(resource.error, 404)) return <NotFoundPage what="set" />;
  return (
    <Page title={resource.data?.title}>
      <Loaded resource={resource} what="the set">
        {({ title, questions }) => (
          <>
            <header class="page-header">
              <p class="eyebrow">Set</p>
              <h1>{title}</h1>
              <p class="muted">{count(questions.length, "question")}</p>
            </header>
            {questions.length > 0 && (
              <div class="actions">
                <StartButton run={{ set: id }} variant="primary">
                  Practise this set
                </StartButton>
                <ButtonLink href={newMockHref({ set: id })}>Sit as a mock</ButtonLink>
                <ButtonLink href={printedSetHref(id)} variant="quiet">
                  Print
                </ButtonLink>
              </div>
            )}
            <QuestionRows filters={{ set: id }} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
