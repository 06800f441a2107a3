package parlour.text;

import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The sentences of one language, from {@code parlour/messages*.properties}, in {@link MessageFormat} syntax. */
public final class Language {
    private static final Map<Locale, Language> READ = new ConcurrentHashMap<>();

    public static final Language ENGLISH = of(Locale.ENGLISH);

    private final Locale locale;
    private final ResourceBundle sentences;
    private final Map<String, Function<Object[], String>> formats = new ConcurrentHashMap<>();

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

    public static Language ofTag(String tag) {
        return of(Locale.forLanguageTag(tag));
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
        return formats.computeIfAbsent(key, it -> compile(sentences.getString(it)))
                .apply(arguments);
    }

    private Function<Object[], String> compile(String pattern) {
        MessageFormat format = new MessageFormat(pattern, locale);
        boolean plain = Arrays.stream(format.getFormats()).allMatch(Objects::isNull);
        return arguments -> {
            Object[] values = plain ? withSmallNumbersAsText(arguments) : arguments;
            synchronized (format) {
                return format.format(values);
            }
        };
    }

    /** MessageFormat would build a new number format for each, which is a good part of the cost of a board. */
    private static Object[] withSmallNumbersAsText(Object[] arguments) {
        Object[] values = Arrays.copyOf(arguments, arguments.length, Object[].class);
        Arrays.setAll(
                values,
                at -> values[at] instanceof Integer number && number >= 0 && number < 1_000
                        ? number.toString()
                        : values[at]);
        return values;
    }

    public boolean has(String key) {
        return sentences.containsKey(key);
    }
}
