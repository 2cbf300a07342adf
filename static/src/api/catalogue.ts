// The short lists that many pages share.

import { listExams, listLabs, listSets } from "./operations";
import { listAll } from "./paging";
import { useResource } from "./resource";
import type { Lab } from "./types";

export const useExams = () => useResource("exams", () => listAll(listExams));
export const useSets = () => useResource("sets", () => listAll(listSets));
export const useLabs = () => useResource("labs", () => listAll(listLabs));

export const needsGpu = (lab: Lab) => lab.requires.includes("gpu");
