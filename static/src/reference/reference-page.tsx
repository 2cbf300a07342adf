import { useEffect } from "preact/hooks";
import { useResource } from "../api/resource";
import { count } from "../lib/format";
import { navigate, useAddress } from "../lib/router";
import { withQuery } from "../lib/url";
import { TypedFilter } from "../questions/filter-form";
import { ButtonLink } from "../ui/button";
import { Disclosure } from "../ui/disclosure";
import { SelectField } from "../ui/field";
import { Page } from "../ui/page";
import { Empty, Loaded } from "../ui/states";
import { DESCRIPTION_PATH, type Description, loadDescription, type Operation } from "./description";
import { OperationView } from "./operation";
import { Prose } from "./prose";
import { GettingAToken } from "./tokens";

function matches(operation: Operation, words: string, role: string): boolean {
  const { method, path, operationId, summary, description, tags } = operation;
  const text = [method, path, operationId, summary, description, ...tags].join(" ").toLowerCase();
  const wanted = words.toLowerCase().split(/\s+/);
  return (
    wanted.every((word) => text.includes(word)) && (!role || operation["x-roles"].includes(role))
  );
}

function changeFilters(changes: { q?: string; role?: string }) {
  const current = Object.fromEntries(new URLSearchParams(location.search));
  navigate(withQuery("/reference", { ...current, ...changes }), { replace: true });
}

function Reference({ introduction, tags, operations }: Description) {
  const { searchParams, hash } = useAddress();
  const q = searchParams.get("q") ?? "";
  const role = searchParams.get("role") ?? "";
  const roles = [...new Set(operations.flatMap((operation) => operation["x-roles"]))];
  const shown = operations.filter((operation) => matches(operation, q, role));
  const groups = tags
    .map((tag) => ({ ...tag, members: shown.filter((one) => one.tags.includes(tag.name)) }))
    .filter((group) => group.members.length > 0);

  // The browser looked for the link's target before there was one.
  useEffect(() => {
    const target = document.getElementById(hash.slice(1));
    target?.scrollIntoView();
    target?.focus({ preventScroll: true });
  }, [hash]);

  return (
    <div class="with-sidebar">
      <div class="api-side stack">
        <search class="stack">
          <TypedFilter
            name="q"
            label="Filter"
            example="post mocks"
            filters={{ q }}
            change={changeFilters}
          />
          <SelectField
            label="Callable by"
            none="Any role"
            choices={roles.map((id) => ({ id, title: id }))}
            value={role}
            onChange={(role) => changeFilters({ role })}
          />
        </search>
        <p class="small muted" role="status">
          {shown.length < operations.length && `${shown.length} of `}
          {count(operations.length, "operation")}
        </p>
        <nav class="api-groups" aria-label="Groups of operations">
          {groups.map(({ name, members }) => (
            <a key={name} href={`#${name}`}>
              {name} <span class="muted">{members.length}</span>
            </a>
          ))}
        </nav>
      </div>
      <div class="stack">
        <Disclosure title="How to get a token">
          <GettingAToken />
        </Disclosure>
        <Disclosure title="Tokens, errors and safe retries">
          <Prose text={introduction} />
        </Disclosure>
        {groups.map(({ name, description, members }) => (
          <section key={name} class="section" aria-labelledby={name}>
            <h2 id={name} tabIndex={-1}>
              {name}
            </h2>
            <Prose text={description} />
            <div class="rows">
              {members.map((one) => (
                <OperationView
                  key={one.operationId}
                  operation={one}
                  linked={hash === `#${one.operationId}`}
                />
              ))}
            </div>
          </section>
        ))}
        {groups.length === 0 && (
          <Empty title="No operation matches">
            <ButtonLink href="/reference">Clear filters</ButtonLink>
          </Empty>
        )}
      </div>
    </div>
  );
}

export function ReferencePage() {
  const description = useResource("reference", loadDescription);
  return (
    <Page title="API reference" width="wide">
      <header class="page-header">
        <h1>API reference</h1>
        <p class="lead">
          Everything that this site does, a program can do. This page is made from the server’s own{" "}
          <a href={DESCRIPTION_PATH}>openapi.yaml</a>.
        </p>
      </header>
      <Loaded resource={description} what="the API’s description">
        {(data) => <Reference {...data} />}
      </Loaded>
    </Page>
  );
}
