// Each takes a rig that has yet to be started, and how many times to do its harm. The longest are
// first, since several run at once.
import { brokenLease, sabotage } from "./scenarios/controls.js";
import { cutCommit, cutPipeline, cutReply } from "./scenarios/cuts.js";
import { fullDisk } from "./scenarios/full-disk.js";
import { killImport, killMigration } from "./scenarios/interrupted.js";
import {
  freezeRunner,
  killLab,
  killPostgres,
  killRunner,
  killServer,
  restartPostgres,
} from "./scenarios/processes.js";
import { allLeave, crowdedOut, readyAtOnce, slowClients } from "./scenarios/sockets.js";
import { underLoad } from "./under-load.js";

export const scenarios = {
  "kill-import": killImport,
  mixed: underLoad(killServer, killPostgres, killLab, cutReply, cutCommit),
  "freeze-runner": underLoad(freezeRunner),
  "kill-migration": killMigration,
  "slow-clients": slowClients,
  "crowded-out": crowdedOut,
  sabotage,
  "full-disk": fullDisk,
  "kill-runner": underLoad(killRunner),
  "kill-lab": underLoad(killLab),
  "kill-postgres": underLoad(killPostgres),
  "restart-postgres": underLoad(restartPostgres),
  "broken-lease": brokenLease,
  "kill-server": underLoad(killServer),
  "cut-reply": underLoad(cutReply),
  "cut-commit": underLoad(cutCommit),
  "cut-pipeline": underLoad(cutPipeline),
  "128-sockets": readyAtOnce,
  "all-leave": allLeave,
};
