package parlour.events.plan;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import parlour.events.plan.WhenPhrase.Day;
import parlour.rules.Decision;
import parlour.text.Plain;
import parlour.zones.Zones;

/** The time of a planned event, as a member types it in English or Hungarian. What is ambiguous is never guessed. */
public final class When {
    private static final int LONGEST_QUOTE = 40;
    private static final int LONGEST_TEXT = 100;
    private static final int EVENINGS = 4;
    private static final int USUAL_HOUR = 20;
    private static final List<Integer> EVENING_HOURS = List.of(18, 19, 20, 21);
    private static final int MOST_READINGS = 8;
    private static final int MOST_SUGGESTIONS = 25;
    private static final int LONGEST_ZONE_IN_WORDS = 4;
    private static final Pattern TIMESTAMP = Pattern.compile("<t:(\\d{1,12})(?::[a-zA-Z])?>");
    private static final Pattern SUGGESTION = Pattern.compile("(\\D+) (\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d \\(.+)");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[ ()]+|(?<=\\d)(?=Z$)");
    private static final DateTimeFormatter WITH_ZONE = DateTimeFormatter.ofPattern("EEEE uuuu-MM-dd HH:mm (VV)");
    private static final DateTimeFormatter WITH_OFFSET =
            DateTimeFormatter.ofPattern("EEEE uuuu-MM-dd HH:mm ('UTC'xxx)");

    private When() {}

    /**
     * The moments within the coming year that the text may mean, soonest first. Each is in the zone that the text ends
     * with, or else in the given one. A refusal's argument is the text.
     */
    public static Decision<List<ZonedDateTime>> read(String typed, Instant now, ZoneId zone) {
        String quote = Plain.shorten(typed.strip(), LONGEST_QUOTE);
        ZonedDateTime present = now.atZone(zone);
        List<Meant> all = parse(typed, present);
        List<Meant> coming = all.stream().filter(it -> it.time.isAfter(present)).toList();
        List<Meant> near =
                coming.stream().filter(it -> !isTooFar(it.time, present)).toList();
        if (near.isEmpty()) {
            return Decision.refuse(
                    all.isEmpty()
                            ? "night.when.unreadable"
                            : coming.isEmpty() ? "night.when.past" : "night.when.too-far",
                    quote);
        }
        if (near.stream().distinct().count() > MOST_READINGS) {
            return Decision.refuse("night.when.many-zones", quote);
        }
        return near.stream().allMatch(Meant::isSkipped)
                ? Decision.refuse("night.when.clock-change", quote)
                : Decision.accept(
                        near.stream().map(Meant::time).distinct().sorted().toList());
    }

    /**
     * Whether the text relies on the server's time zone. An autocomplete suggestion does too: it names a zone, but the
     * member did not choose that.
     */
    public static boolean usesServersZone(String typed, Instant now) {
        Function<ZoneId, ?> moments = zone -> parse(typed, now.atZone(zone)).stream()
                .map(it -> it.time.toInstant())
                .toList();
        return SUGGESTION.matcher(typed).matches()
                || !moments.apply(ZoneOffset.UTC).equals(moments.apply(ZoneOffset.ofHours(1)));
    }

    /**
     * What the text may mean, soonest first, each written so that {@link #read} takes it in one way. Unfinished text
     * gets some coming evenings. A date that is past or too far gets nothing, so that sending it brings the refusal.
     */
    public static List<String> suggest(String typed, Instant now, ZoneId zone, Locale locale) {
        ZonedDateTime present = now.atZone(zone);
        List<Meant> meant = parse(typed, present);
        return (meant.isEmpty() ? evenings(typed, present) : meant.stream().map(Meant::time))
                .map(time -> time.truncatedTo(ChronoUnit.MINUTES))
                .filter(time -> time.isAfter(present) && !isTooFar(time, present))
                .distinct()
                .sorted()
                .limit(meant.isEmpty() ? EVENINGS : MOST_SUGGESTIONS)
                .map(time -> written(time, locale))
                .toList();
    }

    /**
     * Writes a time with its weekday, date and zone. A time that a clock change repeats gets its UTC offset instead of
     * the zone.
     */
    public static String written(ZonedDateTime time, Locale locale) {
        boolean comesTwice = time.getZone()
                        .getRules()
                        .getValidOffsets(time.toLocalDateTime())
                        .size()
                > 1;
        return (comesTwice ? WITH_OFFSET : WITH_ZONE).withLocale(locale).format(time);
    }

    /** The message key of the question that asks which of these readings was meant. */
    public static String doubtBetween(List<ZonedDateTime> times) {
        if (differ(times, ZonedDateTime::getZone)) {
            return "night.when.which-zone";
        }
        if (!differ(times, ZonedDateTime::toLocalDateTime)) {
            return "night.when.comes-twice";
        }
        return differ(times, ZonedDateTime::toLocalTime) ? "night.when.morning-or-evening" : "night.when.which-day";
    }

    /** Names one of several readings, briefly enough for a button. */
    public static String label(ZonedDateTime time, List<ZonedDateTime> all, Locale locale) {
        String day = locale.getLanguage().equals("hu") ? "MMM d. EEE" : "EEE d MMM";
        String label = DateTimeFormatter.ofPattern(day + " HH:mm", locale).format(time);
        if (differ(all, ZonedDateTime::getZone)) {
            return label + " "
                    + StringUtils.substringAfterLast("/" + time.getZone().getId(), "/")
                            .replace('_', ' ');
        }
        return differ(all, ZonedDateTime::toLocalDateTime) ? label : label + " UTC" + time.getOffset();
    }

    private static boolean differ(List<ZonedDateTime> times, Function<ZonedDateTime, ?> part) {
        return times.stream().map(part).distinct().count() > 1;
    }

    /**
     * One moment that a text may mean.
     *
     * @param isSkipped whether the clocks jump over the time that was typed, so that this is later by the jump */
    private record Meant(ZonedDateTime time, boolean isSkipped) {}

    private static List<Meant> parse(String typed, ZonedDateTime now) {
        String text = typed.strip();
        if (text.length() > LONGEST_TEXT) {
            return List.of();
        }
        Matcher stamp = TIMESTAMP.matcher(text);
        Optional<Instant> absolute = stamp.matches()
                ? Optional.of(Instant.ofEpochSecond(Long.parseLong(stamp.group(1))))
                : TimeWords.delay(text).map(delay -> later(now, delay));
        if (absolute.isPresent()) {
            return List.of(new Meant(absolute.get().atZone(now.getZone()), false));
        }
        List<Meant> local = onTheClock(text, now);
        return local.isEmpty() ? withZone(text, now) : local;
    }

    /** Adds a delay to {@code now}. Whole days, as in "in 2 days", keep the time of day across a clock change. */
    private static Instant later(ZonedDateTime now, Duration delay) {
        boolean wholeDays = delay.equals(Duration.ofDays(delay.toDays()));
        return (wholeDays ? now.plusDays(delay.toDays()) : now.plus(delay))
                .toInstant()
                .truncatedTo(ChronoUnit.SECONDS);
    }

    /**
     * Reads a text that names a time zone. The zone is the longest run of words whose removal leaves a complete time.
     */
    private static List<Meant> withZone(String text, ZonedDateTime now) {
        // A suggestion may begin with a weekday in a language that we do not read. Its date is enough without it.
        Matcher suggestion = SUGGESTION.matcher(text);
        boolean isForeign = suggestion.matches()
                && (suggestion.group(1).contains(" ")
                        || WhenPhrase.dayIn(suggestion.group(1), now.toLocalDate())
                                .isEmpty());
        String phrase = isForeign ? suggestion.group(2) : text;
        List<String> words = List.of(BETWEEN_WORDS.split(phrase));
        for (int length = Math.min(LONGEST_ZONE_IN_WORDS, words.size() - 1); length > 0; length--) {
            for (int from = 0; from + length <= words.size(); from++) {
                String time = String.join(" ", words.subList(0, from)) + " "
                        + String.join(" ", words.subList(from + length, words.size()));
                List<ZoneId> zones = WhenPhrase.parse(time, now.toLocalDate()).isEmpty()
                        ? List.of()
                        : zonesNamed(String.join(" ", words.subList(from, from + length)));
                if (!zones.isEmpty()) {
                    return zones.stream()
                            .flatMap(zone -> onTheClock(time, now.withZoneSameInstant(zone)).stream())
                            .toList();
                }
            }
        }
        return List.of();
    }

    /**
     * The zones that a name may mean. Any id that a server's zone can have is accepted too, since suggestions end with
     * one.
     */
    private static List<ZoneId> zonesNamed(String name) {
        List<ZoneId> zones = Zones.named(name);
        return zones.isEmpty() && ZoneId.getAvailableZoneIds().contains(name) ? List.of(ZoneId.of(name)) : zones;
    }

    /**
     * Reads a text as a wall-clock time in the zone of {@code now}. A time that a clock change repeats has two
     * readings.
     */
    private static List<Meant> onTheClock(String text, ZonedDateTime now) {
        return WhenPhrase.parse(text, now.toLocalDate()).stream()
                .flatMap(phrase -> phrase.days().stream()
                        .flatMap(day -> phrase.times().stream().map(time -> next(day, time, now))))
                .flatMap(local -> {
                    ZonedDateTime time = local.atZone(now.getZone());
                    return Stream.of(time, time.withLaterOffsetAtOverlap())
                            .map(it -> new Meant(it, !it.toLocalDateTime().equals(local)));
                })
                .toList();
    }

    /** The first of the day's dates on which that time is still to come, or else the last. */
    private static LocalDateTime next(Day day, Duration time, ZonedDateTime now) {
        List<LocalDateTime> times =
                day.dates().stream().map(date -> date.atStartOfDay().plus(time)).toList();
        return times.stream()
                .filter(local ->
                        local.atZone(now.getZone()).withLaterOffsetAtOverlap().isAfter(now))
                .findFirst()
                .orElse(times.get(times.size() - 1));
    }

    /** Suggests evening hours on the day typed so far, or the next few evenings if no day is typed. */
    private static Stream<ZonedDateTime> evenings(String typed, ZonedDateTime now) {
        LocalDate today = now.toLocalDate();
        List<ZonedDateTime> named = WhenPhrase.dayIn(Plain.shorten(typed, LONGEST_TEXT), today).stream()
                .flatMap(day -> day.dates().stream())
                .flatMap(date -> EVENING_HOURS.stream().map(hour -> date.atTime(hour, 0)))
                .map(local -> local.atZone(now.getZone()))
                .filter(time -> time.isAfter(now) && !isTooFar(time, now))
                .toList();
        return named.isEmpty()
                ? today.datesUntil(today.plusDays(EVENINGS + 1L))
                        .map(date -> date.atTime(USUAL_HOUR, 0).atZone(now.getZone()))
                : named.stream();
    }

    private static boolean isTooFar(ZonedDateTime time, ZonedDateTime now) {
        return time.isAfter(now.plusYears(1));
    }
}
