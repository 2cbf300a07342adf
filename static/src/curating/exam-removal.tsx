import { useState } from "preact/hooks";
import { useAction } from "../api/action";
import { hasCode, hasStatus } from "../api/client";
import type { AuthoredExam } from "../api/types";
import { announce } from "../lib/announce";
import { navigate } from "../lib/router";
import { EXAM_LIST_HREF, exportHref } from "../links";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/notice";
import { Section } from "../ui/section";
import { removeExam } from "./api";
import { FateField, type Refiled, RefiledList } from "./fates";
import { Interruption } from "./parts";
import { examSource, useAuthoredExams } from "./sources";

export function ExamRemoval({
  exam,
  onStale,
}: {
  exam: AuthoredExam;
  onStale(): Promise<unknown>;
}) {
  const [plan, setPlan] = useState<{ fate: string; revision: string; refiled: Refiled }>();
  const others = (useAuthoredExams().data ?? []).filter(({ id }) => id !== exam.id);
  const targets = others.flatMap((other) => {
    const { title, domains } = examSource(other);
    return domains.map((one) => ({ id: `${other.id}/${one.id}`, title: `${title}: ${one.title}` }));
  });

  const step = useAction(async (perform: () => Promise<void>) => {
    try {
      await perform();
    } catch (error) {
      if (hasCode(error, "edit_conflict")) {
        setPlan(undefined);
        await onStale();
      }
      throw error;
    }
  });

  async function preview(fate: string) {
    const { revision } = exam;
    const { refiled } = await removeExam(exam.id, { revision, fate, dry_run: true });
    setPlan({ fate, revision, refiled });
  }

  async function remove({ fate, revision, refiled }: NonNullable<typeof plan>) {
    await removeExam(exam.id, { revision, fate, expected_total: refiled.total }).catch((error) => {
      if (!hasStatus(error, 404)) throw error;
    });
    announce("The exam is removed.");
    navigate(EXAM_LIST_HREF);
  }

  return (
    <Section title="Remove this exam">
      <p class="muted">
        Learners keep their answers and their mocks, but lose its progress page. You can{" "}
        <a href={exportHref(exam.id)}>export it</a> first.
      </p>
      {step.error && <ErrorNotice title="The exam was not removed" error={step.error} />}
      {plan ? (
        <Interruption title={`Remove ${examSource(exam).title}?`}>
          <div class="stack">
            {plan.refiled.total > plan.refiled.elsewhere && (
              <FateField
                label="The questions that no other exam has"
                targets={targets}
                value={plan.fate}
                onChange={(fate) => step.run(() => preview(fate))}
              />
            )}
            <RefiledList refiled={plan.refiled} />
            <div class="actions">
              <Button
                variant="danger"
                busy={step.busy}
                disabled={plan.refiled.undecided > 0}
                onClick={() => step.run(() => remove(plan))}
              >
                Remove the exam
              </Button>
              <Button onClick={() => setPlan(undefined)}>Keep it</Button>
            </div>
          </div>
        </Interruption>
      ) : (
        <div class="actions">
          <Button busy={step.busy} onClick={() => step.run(() => preview(""))}>
            Remove…
          </Button>
        </div>
      )}
    </Section>
  );
}
