// The server's route table against api/openapi.yaml, and against callers of every role.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { run } from "../support/programs.js";
import { useSite } from "../support/site.js";
import {
  assertIsSchema,
  assertReplyMatchesSpec,
  operations,
  resolve,
  specText,
} from "../support/spec.js";

const routeTable = async () => JSON.parse((await run("assay-server", ["routes"])).stdout);
const byName = (a, b) => a.name.localeCompare(b.name);
const keyed = (routes) => Object.fromEntries(routes.map((r) => [`${r.method} ${r.path}`, r]));

/** An operation in the route table's shape. */
function describeOperation({ method, path, parameters = [], requestBody, "x-roles": roles }) {
  const query = parameters
    .map(resolve)
    .filter((parameter) => parameter.in === "query")
    .map(({ name, required = false }) => ({ name, required }));
  // A body that is a file, or a named schema such as a bank, has a reader of its own.
  const schema = requestBody?.content["application/json"]?.schema;
  const body = Object.keys(schema?.properties ?? {}).map((name) => ({
    name,
    required: schema.required?.includes(name) ?? false,
  }));
  return { method, path, roles, query: query.sort(byName), body: body.sort(byName) };
}

describe("the route table", () => {
  const site = useSite();

  it("has the spec's paths, roles, parameters and fields, and no others", async () => {
    const routes = (await routeTable()).map((route) => ({
      ...route,
      query: route.query.sort(byName),
      body: (route.body ?? []).sort(byName),
    }));
    assert.deepEqual(keyed(routes), keyed(operations.map(describeOperation)));
  });

  it("admits to each route exactly the roles that it declares", async () => {
    const callers = {
      anonymous: () => site.anonymous,
      guest: () => site.guest(),
      learner: () => site.user("learner"),
      author: () => site.user("author"),
      admin: () => site.user("admin"),
      runner: () => site.user("runner"),
    };
    const routes = await routeTable();
    for (const [role, newCaller] of Object.entries(callers)) {
      for (const { method, path, roles } of routes) {
        const caller = await newCaller(); // one route signs its caller out
        const body = method === "GET" ? undefined : {};
        const reply = await caller.request(method, `/${path.replace(/\{\w+\}/g, "none")}`, body);
        const what = `${role}: ${method} ${path}: ${reply.text}`;
        if (roles.includes(role)) {
          assert.ok(![401, 403].includes(reply.status) && reply.status < 500, what);
        } else {
          assert.equal(reply.status, role === "anonymous" ? 401 : 403, what);
        }
      }
    }
  });

  it("serves the spec itself", async () => {
    assert.equal(await site.anonymous.get("/openapi.yaml"), specText);
  });

  it("names an unknown route, and the methods that a known path has", async () => {
    assertProblem(await site.anonymous.request("GET", "/nothing"), 404, "not_found", /nothing/);
    const reply = await site.anonymous.request("DELETE", "/exams");
    assertProblem(reply, 405, "method_not_allowed");
    assert.equal(reply.headers.get("allow"), "GET");
  });
});

describe("the check of replies against the spec", () => {
  const headers = new Headers({ "content-type": "application/json" });
  const check = (status, body) => () =>
    assertReplyMatchesSpec("GET", "/api/v1/sets/x", { status, headers, body });
  const set = { id: "x", title: "X", questions: [] };

  it("refuses a missing, mistyped or undescribed field, and an undescribed status", () => {
    assert.doesNotThrow(check(200, set));
    assert.throws(check(200, { id: "x", title: "X" }), /differs/);
    assert.throws(check(200, { ...set, id: 1 }), /differs/);
    assert.throws(check(200, { ...set, extra: true }), /differs/);
    assert.throws(check(201, set), /not in the spec/);
  });

  it("rests on schemas that are valid", () => {
    assert.throws(() => assertIsSchema({ required: "id" }, "a mistake"), /must be array/);
    for (const { operationId, responses } of operations) {
      const contents = Object.values(responses).map((response) => resolve(response).content ?? {});
      for (const { schema } of contents.flatMap(Object.values)) assertIsSchema(schema, operationId);
    }
  });
});
