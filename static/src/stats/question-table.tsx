import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { announce } from "../lib/announce";
import { authoredHref } from "../links";
import { excerpt } from "../rich-text/excerpt";
import { Button } from "../ui/button";

const ROWS_AT_ONCE = 100;

export interface Column<Item> {
  title: string;
  value(item: Item): number | null;
  format(value: number | null): string;
}

interface Order {
  title: string;
  direction: "ascending" | "descending";
}

interface QuestionTableProps<Item> {
  items: Item[];
  columns: Column<Item>[];
  badges?(item: Item): ComponentChildren;
}

/** A question with no figure comes last, whichever the direction. */
function sortBy<Item>(items: Item[], { value }: Column<Item>, { direction }: Order) {
  const sign = direction === "ascending" ? 1 : -1;
  return [...items].sort((one, other) => {
    const [a, b] = [value(one), value(other)];
    return a === null || b === null ? Number(a === null) - Number(b === null) : sign * (a - b);
  });
}

/** A row for each question, sorted by any column of figures. */
export function QuestionTable<Item extends { question: string; stem_html: string }>(
  props: QuestionTableProps<Item>,
) {
  const { items, columns, badges } = props;
  const [order, setOrder] = useState<Order>();
  const [length, setLength] = useState(ROWS_AT_ONCE);
  const sortedColumn = columns.find(({ title }) => title === order?.title);
  const sorted = order && sortedColumn ? sortBy(items, sortedColumn, order) : items;
  const directionOf = (title: string) => (order?.title === title ? order.direction : undefined);
  function sort(title: string) {
    const direction = directionOf(title) === "ascending" ? "descending" : "ascending";
    setOrder({ title, direction });
    announce(`Sorted by ${title}, ${direction}.`);
  }
  return (
    <>
      <div class="table-frame stats-table">
        <table>
          <caption class="visually-hidden">Questions</caption>
          <thead>
            <tr>
              <th scope="col">Question</th>
              {columns.map(({ title }) => (
                <th key={title} scope="col" aria-sort={directionOf(title)}>
                  <button type="button" onClick={() => sort(title)}>
                    {title}
                    <span aria-hidden="true">
                      {{ ascending: "↑", descending: "↓", none: "↕" }[directionOf(title) ?? "none"]}
                    </span>
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted.slice(0, length).map((item) => (
              <tr key={item.question}>
                <th scope="row">
                  <a href={authoredHref(item.question)}>
                    {excerpt(item.stem_html, 80) || item.question}
                  </a>
                  <div class="meta">{badges?.(item)}</div>
                </th>
                {columns.map(({ title, value, format }) => (
                  <td key={title}>{format(value(item))}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {length < items.length && (
        <div class="actions">
          <Button onClick={() => setLength(length + ROWS_AT_ONCE)}>Show more</Button>
        </div>
      )}
    </>
  );
}
