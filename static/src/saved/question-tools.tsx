import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSession } from "../accounts/session";
import { hasStatus } from "../api/client";
import { useResource } from "../api/resource";
import { useShortcut } from "../keyboard/shortcuts";
import { announce } from "../lib/announce";
import { useStore } from "../lib/store";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { LongText } from "../ui/long-text";
import { ErrorNotice, Notice } from "../ui/notice";
import { Loading, Pending } from "../ui/states";
import { getSavedQuestion, type SavedChanges } from "./api";
import { edit, edits, isShown, saveNow, settle } from "./edits";

const NOTE_LIMIT = 20_000;
const NOTHING_SAVED = { bookmarked: false, note: "" };

const ReportPanel = lazy(
  async () => (await import("../reports/report-panel")).ReportPanel,
  <Loading what="the form" />,
);

async function readSaved(question: string): Promise<SavedChanges> {
  try {
    return await getSavedQuestion(question);
  } catch (error) {
    if (hasStatus(error, 401, 404)) return NOTHING_SAVED;
    throw error;
  }
}

function useSaved(question: string) {
  const user = useSession().data;
  const known = useStore(edits).get(question);
  const resource = useResource(`me/${user?.id ?? user}/saved/${question}`, async () => {
    if (!user) return user === null ? NOTHING_SAVED : undefined;
    const before = edits.value.get(question);
    return { ...(await readSaved(question)), includes: before };
  });
  const read = resource.data;
  useEffect(() => {
    if (read && "includes" in read) settle(question, read.includes);
  }, [read]);
  const own = known && isShown(known, user ?? null) ? known : undefined;
  return {
    resource,
    bookmarked: own?.changes.bookmarked ?? read?.bookmarked ?? false,
    note: own?.changes.note ?? read?.note,
    unsaved: own?.unsaved,
    error: own?.error,
    wasMerged: own?.wasMerged,
    change: (changes: SavedChanges) => edit(question, user ?? null, changes),
  };
}

interface QuestionToolsProps {
  question: string;
  /** Whether a note starts open. Before an answer it could give the key away. */
  showNote?: boolean;
}

/** The learner's bookmark, note and reports on a question. Key it by the question. */
export function QuestionTools({ question, showNote = false }: QuestionToolsProps) {
  const saved = useSaved(question);
  const [chosen, choose] = useState<"note" | "report" | null>();
  const panel = chosen === undefined && showNote && saved.note ? "note" : chosen;
  const opens = (name: "note" | "report") => ({
    "aria-expanded": panel === name,
    onClick: () => choose(panel === name ? null : name),
  });
  useEffect(() => () => void saveNow(question), []);
  const toggleBookmark = () => saved.change({ bookmarked: !saved.bookmarked });
  useShortcut("bookmark", () => {
    toggleBookmark();
    announce(saved.bookmarked ? "The bookmark is removed." : "Bookmarked.");
  });

  return (
    <div class="tools">
      <div class="actions">
        <Button variant="quiet" aria-pressed={saved.bookmarked} onClick={toggleBookmark}>
          <Icon name="bookmark" /> {saved.bookmarked ? "Bookmarked" : "Bookmark"}
        </Button>
        <Button variant="quiet" {...opens("note")}>
          <Icon name="pencil" /> {saved.note ? "Your note" : "Add a note"}
        </Button>
        <Button variant="quiet" {...opens("report")}>
          <Icon name="report" /> Report
        </Button>
      </div>
      {panel === "note" &&
        (saved.note === undefined ? (
          <Pending resource={saved.resource} what="your note" />
        ) : (
          <NoteEditor
            {...{ question, saved }}
            takeFocus={chosen === "note"}
            keepOpen={() => choose("note")}
          />
        ))}
      {panel === "report" && <ReportPanel question={question} />}
      {saved.error && (
        <ErrorNotice
          title={`Your ${saved.unsaved?.note === undefined ? "bookmark" : "note"} is not saved yet`}
          error={saved.error}
          retry={() => saveNow(question)}
        />
      )}
    </div>
  );
}

interface NoteEditorProps {
  question: string;
  saved: ReturnType<typeof useSaved>;
  takeFocus: boolean;
  keepOpen(): void;
}

function NoteEditor({ question, saved, takeFocus, keepOpen }: NoteEditorProps) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (takeFocus) root.current?.querySelector("textarea")?.focus();
  }, []);
  const waiting = saved.error ? "Not saved" : "Saving…";
  const state = saved.unsaved?.note === undefined ? saved.note && "Saved" : waiting;
  return (
    <div ref={root} class="card stack" onFocusOut={() => saveNow(question)}>
      {saved.wasMerged && (
        <Notice alert>This note was also changed on another device. Both texts are kept.</Notice>
      )}
      <LongText
        label="Private note"
        hint="Saved as you type, for you alone."
        status={state}
        limit={NOTE_LIMIT}
        value={saved.note ?? ""}
        onChange={(note) => {
          keepOpen();
          saved.change({ note, base_note: saved.note });
        }}
      />
    </div>
  );
}
