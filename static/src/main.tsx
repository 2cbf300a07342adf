import { render } from "preact";
import { App } from "./app/app";
import { startRouter } from "./lib/router";
import { resumeSaving } from "./mocks/resume";
import { resumeEdits } from "./saved/resume";

document.getElementById("without-script")?.remove();
startRouter();
resumeSaving();
resumeEdits();
render(<App />, document.getElementById("app") as HTMLElement);
