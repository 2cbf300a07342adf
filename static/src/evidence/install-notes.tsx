import { Disclosure } from "../ui/disclosure";

/** What a runner needs for a plug-in. It is folded, since a learner can do nothing with it. */
export function InstallNotes({ text }: { text: string }) {
  return (
    <Disclosure title="For the site’s operator: what to install">
      <p class="small plain">{text}</p>
    </Disclosure>
  );
}
