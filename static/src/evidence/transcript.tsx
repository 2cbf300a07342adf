/** What a lab typed and saw. Its lines do not wrap, so that tables keep their columns. */
export function Transcript({ text }: { text: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <pre class="code-block transcript" tabIndex={0}>
      {text}
    </pre>
  );
}
