package parlour.rules;

import java.util.List;

/**
 * Why something was not done: the key of a sentence in the resource bundle, and its arguments. A string argument is
 * taken to be a user's text and is escaped wherever it is shown.
 */
public record Refusal(String key, List<Object> arguments) {
    public Refusal {
        arguments = List.copyOf(arguments);
    }

    public static Refusal of(String key, Object... arguments) {
        return new Refusal(key, List.of(arguments));
    }

    /** Leaves out the arguments, which may quote a secret code. */
    @Override
    public String toString() {
        return key;
    }
}
