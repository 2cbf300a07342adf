import { listQuestions } from "../api/operations";
import { type Resource, useResource } from "../api/resource";
import type { Question } from "../api/types";
import { navigate } from "../lib/router";
import { questionHref } from "../links";
import { AnswerForm } from "../questions/answer-form";
import { LabBadge } from "../questions/question-badges";
import { ButtonLink } from "../ui/button";
import { Empty, Loaded } from "../ui/states";
import { Catalogue } from "./catalogue";

async function loadFirstQuestion() {
  const [backed] = (await listQuestions({ has_lab: true, limit: 1 })).items;
  return backed ?? (await listQuestions({ limit: 1 })).items[0] ?? null;
}

export const useFirstQuestion = () => useResource("first-question", loadFirstQuestion);

interface WelcomeProps {
  first: Resource<Question | null>;
  isMember: boolean;
}

/** The home page for someone who has answered nothing. */
export function Welcome({ first, isMember }: WelcomeProps) {
  return (
    <>
      <div class="hero">
        <header class="page-header">
          <h1>Practice questions with measured explanations</h1>
          <p class="lead">
            Study for NVIDIA’s AI certifications. Every option comes with its reason, and where an
            experiment can settle a question, Assay runs it and shows you the curves.
          </p>
          <div class="actions">
            <ButtonLink href="/practice">Practise</ButtonLink>
            <ButtonLink href="/mocks">Sit a mock exam</ButtonLink>
          </div>
          {!isMember && <p class="muted">No sign-up is needed.</p>}
        </header>
        <FirstQuestion first={first} />
      </div>
      {(first.data !== undefined || first.error) && <Catalogue />}
    </>
  );
}

function FirstQuestion({ first }: Pick<WelcomeProps, "first">) {
  return (
    <section class="card stack first-question" aria-labelledby="try-one">
      <div class="spread">
        <h2 id="try-one" class="eyebrow">
          Try a question
        </h2>
        <LabBadge question={first.data} />
      </div>
      <Loaded resource={first} what="a question">
        {(question) =>
          question ? (
            <AnswerForm
              question={question}
              brief
              reload={first.reload}
              onAnswered={(answer) => navigate(questionHref(question.id, {}, answer.id))}
            />
          ) : (
            <Empty title="The bank is empty">
              <p>
                An author can <a href="/admin/upload">upload questions</a>, or publish them with{" "}
                <code>assay import FILE</code>.
              </p>
            </Empty>
          )
        }
      </Loaded>
    </section>
  );
}
