import { Copyable } from "../ui/copyable";
import { tokenCommands } from "./curl";

export function GettingAToken() {
  const commands = tokenCommands(location.origin);
  return (
    <>
      <p>
        Paste one of these into bash or zsh. Each leaves a token in <code>ASSAY_TOKEN</code>, where
        the commands on this page and the <code>assay</code> program look for it.
      </p>
      <p>
        <strong>As a guest</strong>, who can practise with no account. A private bank has no guests.
      </p>
      <Copyable what="the guest’s command" text={commands.guest} />
      <p>
        <strong>By signing in</strong>, with your own role and history. It asks for your username
        and password.
      </p>
      <Copyable what="the sign-in command" text={commands.signIn} />
      <p>
        <strong>For a program</strong>, good for a year. Sign in as an admin first. It asks for the
        account that the program is to act as. On the server’s own machine,{" "}
        <code>assay-server token</code> prints an admin’s token.
      </p>
      <Copyable what="the program’s command" text={commands.program} />
    </>
  );
}
