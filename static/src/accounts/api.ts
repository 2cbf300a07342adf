// As api/operations.ts, for the operations that only the account pages load.

import { request, requestFile } from "../api/client";
import type { Body, Query, Reply } from "../api/types";

export const changePassword = (body: Body<"changePassword">) =>
  request<Reply<"changePassword">>("PUT", "/me/password", { body });

export const resetPassword = (body: Body<"resetPassword">) =>
  request<Reply<"resetPassword">>("POST", "/password-resets", { body });

export const checkLink = (body: Body<"checkLink">) =>
  request<Reply<"checkLink">>("POST", "/link-checks", { body });

export const listSignIns = (query: Query<"listSignIns">) =>
  request<Reply<"listSignIns">>("GET", "/me/sessions", { query });

export const endSignIn = (id: string) =>
  request<Reply<"endSignIn">>("DELETE", `/me/sessions/${encodeURIComponent(id)}`);

export const deleteAccount = (body: Body<"deleteAccount">) =>
  request<Reply<"deleteAccount">>("POST", "/me/deletion", { body });

export const exportOwnData = (query: Query<"exportOwnData">) =>
  requestFile("/me/export", { query });
