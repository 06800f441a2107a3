package parlour.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The sentences of one language, from {@code parlour/messages.properties}, in {@link MessageFormat} syntax. */
public final class Language {
    public static final Language ENGLISH = new Language(Locale.ENGLISH);

    private final Locale locale;
    private final ResourceBundle sentences;

    private Language(Locale locale) {
        this.locale = locale;
        this.sentences = ResourceBundle.getBundle(
                "parlour.messages",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    /** Fills in a sentence. The arguments go in as they are, so a user's text must already be escaped. */
    public String say(String key, Object... arguments) {
        return new MessageFormat(sentences.getString(key), locale).format(arguments);
    }

    public boolean has(String key) {
        return sentences.containsKey(key);
    }
}
