import { withQuery } from "../lib/url";

export const EXAM_LIST_HREF = "/admin/exams";
export const NEW_EXAM_HREF = "/admin/new-exam";
export const NEW_SET_HREF = "/admin/new-set";

export const examEditorHref = (id: string) => `/admin/exams/${encodeURIComponent(id)}`;

export const setEditorHref = (id: string) => `/admin/sets/${encodeURIComponent(id)}`;

export const exportHref = (exam?: string) => withQuery("/admin/export", { exam });
