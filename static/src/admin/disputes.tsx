import { useLabs } from "../api/catalogue";
import { usePagedList } from "../api/paging";
import { ClaimView } from "../claims/claim";
import { describeContradiction } from "../claims/notices";
import { editorHref, labHref, questionHref } from "../links";
import { excerpt } from "../rich-text/excerpt";
import { RowList } from "../ui/row-list";
import { Empty } from "../ui/states";
import { listDisputes } from "./api";

export function Disputes() {
  const labs = useLabs().data;
  const disputes = usePagedList("me/admin/disputes", listDisputes);
  const empty = (
    <Empty title="No question is disputed">
      <p>No measurement contradicts a key.</p>
    </Empty>
  );
  return (
    <>
      <p class="muted">
        Questions whose key a measurement contradicts. To settle one, correct its key, its claim or
        its lab’s parameters.
      </p>
      <RowList list={disputes} what="disputed questions" empty={empty}>
        {({ question, version, stem_html, lab, result_id, options }) => (
          <li key={question} class="row">
            <h2 class="row-title">
              <a href={questionHref(question)}>{excerpt(stem_html) || question}</a>
            </h2>
            <div class="meta">
              <code>{question}</code>
              <span>Version {version}</span>
              <a href={labHref(lab, result_id)}>The measurement</a>
              <a href={editorHref(question)}>Edit the question</a>
            </div>
            {options.map((option) => (
              <div key={option.id}>
                <p>{describeContradiction(option)}</p>
                <ClaimView option={option} lab={labs?.find(({ name }) => name === lab)} />
              </div>
            ))}
          </li>
        )}
      </RowList>
    </>
  );
}
