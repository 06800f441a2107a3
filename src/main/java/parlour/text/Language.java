package parlour.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;

/** The sentences of one language, from {@code parlour/messages*.properties}, in {@link MessageFormat} syntax. */
public final class Language {
    private static final Map<Locale, Language> READ = new ConcurrentHashMap<>();

    public static final Language ENGLISH = of(Locale.ENGLISH);

    private final Locale locale;
    private final ResourceBundle sentences;
    private final Map<String, MessageFormat> formats = new ConcurrentHashMap<>();

    private Language(Locale locale, ResourceBundle sentences) {
        this.locale = locale;
        this.sentences = sentences;
    }

    /** The language that has a file for this locale, or else English. */
    public static Language of(Locale wanted) {
        ResourceBundle sentences = ResourceBundle.getBundle(
                "parlour.messages",
                wanted,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
        Locale found = sentences.getLocale().equals(Locale.ROOT) ? Locale.ENGLISH : sentences.getLocale();
        return READ.computeIfAbsent(found, locale -> new Language(locale, sentences));
    }

    /** Such as {@code hu} or {@code pt-BR}. */
    public String tag() {
        return locale.toLanguageTag();
    }

    /** What the language calls itself. */
    public String name() {
        return say("language.name");
    }

    /** Fills in a sentence. The arguments go in as they are, so a user's text must already be escaped. */
    public String say(String key, Object... arguments) {
        MessageFormat format = formats.computeIfAbsent(key, it -> new MessageFormat(sentences.getString(it), locale));
        synchronized (format) {
            return format.format(arguments);
        }
    }

    public boolean has(String key) {
        return sentences.containsKey(key);
    }
}
