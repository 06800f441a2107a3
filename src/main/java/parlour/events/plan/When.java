package parlour.events.plan;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.events.plan.WhenPhrase.Day;
import parlour.rules.Decision;
import parlour.text.Plain;

/** The time of a planned event, as a member types it in English or Hungarian. What is ambiguous is never guessed. */
public final class When {
    private static final int LONGEST_QUOTE = 40;
    private static final int LONGEST_TEXT = 100;
    private static final int EVENINGS = 4;
    private static final int USUAL_HOUR = 20;
    private static final List<Integer> EVENING_HOURS = List.of(18, 19, 20, 21);
    private static final Pattern ZONED = Pattern.compile("(\\D*)(\\d.*)\\(([^()]+)\\)");
    private static final DateTimeFormatter WITH_ZONE = DateTimeFormatter.ofPattern("EEEE uuuu-MM-dd HH:mm (VV)");
    private static final DateTimeFormatter WITH_OFFSET =
            DateTimeFormatter.ofPattern("EEEE uuuu-MM-dd HH:mm ('UTC'xxx)");

    private final WhenPhrase phrase;

    /** The present, in the zone that the phrase is meant in. */
    private final ZonedDateTime now;

    private When(WhenPhrase phrase, ZonedDateTime now) {
        this.phrase = phrase;
        this.now = now;
    }

    /**
     * The one moment within the coming year that the text means, in the given zone. The text is read in that zone too,
     * unless it ends with another in brackets. A refusal's argument is the text.
     */
    public static Decision<ZonedDateTime> read(String typed, Instant now, ZoneId zone) {
        String quote = Plain.shorten(typed.strip(), LONGEST_QUOTE);
        return Decision.require(parse(typed, now.atZone(zone)), "night.when.unreadable", quote)
                .then(when -> when.decide(quote))
                .map(time -> time.withZoneSameInstant(zone));
    }

    /**
     * What the text may mean, soonest first, each written so that {@link #read} accepts it. Unfinished text gets some
     * coming evenings. A date that is past or too far gets nothing, so that sending it brings the refusal.
     */
    public static List<String> suggest(String typed, Instant now, ZoneId zone, Locale locale) {
        ZonedDateTime present = now.atZone(zone);
        return parse(typed, present)
                .map(When::readings)
                .orElseGet(() -> evenings(typed, present))
                .map(time -> time.withZoneSameInstant(zone))
                .filter(time -> time.isAfter(present) && !isTooFar(time, present))
                .distinct()
                .sorted()
                .limit(EVENINGS)
                .map(time -> (isClockChange(time.toLocalDateTime(), zone) ? WITH_OFFSET : WITH_ZONE)
                        .withLocale(locale)
                        .format(time))
                .toList();
    }

    private static Optional<When> parse(String typed, ZonedDateTime now) {
        if (typed.length() > LONGEST_TEXT) {
            return Optional.empty();
        }
        Matcher zoned = ZONED.matcher(typed.strip());
        if (!zoned.matches()) {
            return parseLocal(typed, now);
        }
        // A suggestion may begin with a weekday in a language that we do not read. Its date says as much.
        String weekday = zoned.group(1).strip();
        boolean isForeign = zoned.group(2).matches("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d ")
                && (weekday.contains(" ")
                        || WhenPhrase.dayIn(weekday, now.toLocalDate()).isEmpty());
        String local = (isForeign ? "" : zoned.group(1)) + zoned.group(2);
        return zoneNamed(zoned.group(3)).flatMap(zone -> parseLocal(local, now.withZoneSameInstant(zone)));
    }

    private static Optional<When> parseLocal(String typed, ZonedDateTime now) {
        return WhenPhrase.parse(typed, now.toLocalDate()).map(phrase -> new When(phrase, now));
    }

    private static Optional<ZoneId> zoneNamed(String name) {
        try {
            return Optional.of(ZoneId.of(ZoneId.getAvailableZoneIds().stream()
                    .filter(name::equalsIgnoreCase)
                    .findFirst()
                    .orElseGet(() -> name.toUpperCase(Locale.ROOT))));
        } catch (DateTimeException unknown) {
            return Optional.empty();
        }
    }

    private Decision<ZonedDateTime> decide(String quote) {
        if (phrase.days().size() > 1) {
            return Decision.refuse("night.when.day-or-month", quote);
        }
        if (phrase.times().size() > 1) {
            return Decision.refuse("night.when.morning-or-evening", quote);
        }
        LocalDateTime local = next(phrase.days().get(0), phrase.times().get(0));
        ZonedDateTime time = local.atZone(now.getZone());
        if (!isToCome(local)) {
            return Decision.refuse("night.when.past", quote);
        }
        if (isTooFar(time, now)) {
            return Decision.refuse("night.when.too-far", quote);
        }
        return isClockChange(local, now.getZone())
                ? Decision.refuse("night.when.clock-change", quote)
                : Decision.accept(time);
    }

    /** A time that the clocks repeat has two readings, and one that they skip is moved on by the length of the gap. */
    private Stream<ZonedDateTime> readings() {
        return phrase.days().stream()
                .flatMap(day -> phrase.times().stream().map(time -> next(day, time)))
                .map(local -> phrase.namesDay() || isToCome(local) ? local : local.plusDays(1))
                .map(local -> local.atZone(now.getZone()))
                .flatMap(time -> Stream.of(time, time.withLaterOffsetAtOverlap()));
    }

    /** The first of the day's dates on which that time is still to come, or else the last. */
    private LocalDateTime next(Day day, Duration time) {
        List<LocalDateTime> times =
                day.dates().stream().map(date -> date.atStartOfDay().plus(time)).toList();
        return times.stream().filter(this::isToCome).findFirst().orElse(times.get(times.size() - 1));
    }

    private boolean isToCome(LocalDateTime local) {
        return local.atZone(now.getZone()).withLaterOffsetAtOverlap().isAfter(now);
    }

    /** The evening of the day that the text has named so far, or else the next few. */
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

    private static boolean isClockChange(LocalDateTime local, ZoneId zone) {
        return zone.getRules().getValidOffsets(local).size() != 1;
    }
}
