package parlour.terminal;

import com.fasterxml.jackson.databind.ObjectMapper;
import parlour.rules.Decision;
import parlour.rules.Refusal;
import parlour.text.Language;
import parlour.text.Plain;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Where a command prints, and how it ends. */
public final class Terminal {
    public static final int DONE = 0;

    /** The question was sound, and has no answer. */
    public static final int NO_ANSWER = 1;

    public static final int BAD_INPUT = 2;

    private final CommandLine commandLine;

    public Terminal(CommandSpec command) {
        this.commandLine = command.root().commandLine();
    }

    public void print(String text) {
        commandLine.getOut().print(text);
        commandLine.getOut().flush();
    }

    /** Prints one line of JSON: a record, with its components in order. */
    public void printJson(Record value) {
        print(new ObjectMapper().valueToTree(value) + "\n");
    }

    /** Says something beside the output, where it does not disturb a pipe. */
    public void remark(String line) {
        commandLine.getErr().println(line);
        commandLine.getErr().flush();
    }

    /** Shows a line that the next replaces, or with none, clears it. Only a person at a terminal sees these. */
    public void progress(String line) {
        if (CommandLine.Help.Ansi.AUTO.enabled()) {
            commandLine.getErr().print("\r\033[K" + line);
            commandLine.getErr().flush();
        }
    }

    public void remark(Refusal refusal) {
        remark(Plain.line(
                Language.ENGLISH.say(refusal.key(), refusal.arguments().toArray())));
    }

    /** The exit status. A refusal is explained, and counts as bad input. */
    public int exit(Decision<Integer> status) {
        status.whyNot().ifPresent(this::remark);
        return status.fold(accepted -> accepted, refusal -> BAD_INPUT);
    }
}
