package parlour.features.admin;

import static java.util.stream.Collectors.toMap;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.rules.Decision;

/** The time zones that an admin can choose: by name, by abbreviation, or as an offset from UTC. */
final class Zones {
    private static final List<String> ALL = ZoneId.getAvailableZoneIds().stream()
            .filter(zone -> zone.equals("UTC") || (zone.contains("/") && !zone.matches("(Etc|SystemV)/.*")))
            .sorted()
            .toList();

    /**
     * Abbreviations, and the zone that they mean, followed by others to suggest. People say EST all year round, so each
     * is a region with its daylight saving, where Java's own short ids are fixed offsets or other places.
     */
    private static final Map<String, List<String>> CLEAR = table("""
            utc gmt z: UTC Europe/London
            est edt et: America/New_York
            cst cdt ct: America/Chicago Asia/Shanghai
            mst mdt mt: America/Denver America/Phoenix
            pst pdt pt: America/Los_Angeles
            akst akdt: America/Anchorage
            hst: Pacific/Honolulu
            adt: America/Halifax
            nst ndt: America/St_Johns
            brt: America/Sao_Paulo
            art: America/Argentina/Buenos_Aires
            bst: Europe/London
            wet west: Europe/Lisbon
            cet cest: Europe/Berlin Europe/Budapest Europe/Paris
            eet eest: Europe/Athens Europe/Bucharest Europe/Helsinki
            msk: Europe/Moscow
            trt: Europe/Istanbul
            idt: Asia/Jerusalem
            wat: Africa/Lagos
            cat: Africa/Maputo
            eat: Africa/Nairobi
            sast: Africa/Johannesburg
            gst: Asia/Dubai
            pkt: Asia/Karachi
            npt: Asia/Kathmandu
            ict: Asia/Bangkok
            wib: Asia/Jakarta
            sgt: Asia/Singapore
            hkt: Asia/Hong_Kong
            pht: Asia/Manila
            jst: Asia/Tokyo
            kst: Asia/Seoul
            awst: Australia/Perth
            acst acdt: Australia/Adelaide Australia/Darwin
            aest aedt aet: Australia/Sydney Australia/Brisbane
            nzst nzdt nzt: Pacific/Auckland
            """);

    /** Abbreviations with no usual meaning, and their candidates. */
    private static final Map<String, List<String>> AMBIGUOUS = table("""
            ist: Asia/Kolkata Europe/Dublin Asia/Jerusalem
            ast: America/Halifax America/Puerto_Rico Asia/Riyadh
            amt: America/Manaus Asia/Yerevan
            sst: Asia/Singapore Pacific/Pago_Pago
            """);

    private static final Pattern OFFSET = Pattern.compile("(?:utc|gmt)?([+-])(\\d\\d??)(?::?([0-5]\\d))?");
    private static final Pattern START_OF_OFFSET = Pattern.compile("(?:utc|gmt)?([+-])(\\d{0,2})(?::\\d?)?");
    private static final int HOURS_WEST = 12;
    private static final int HOURS_EAST = 14;

    private Zones() {}

    /** What to suggest, the likeliest first. {@link #read} takes each of them. */
    static List<String> like(String typed) {
        String key = key(typed);
        return Stream.of(
                        meant(key).map(ZoneId::getId).stream(),
                        CLEAR.getOrDefault(key, List.of()).stream(),
                        AMBIGUOUS.getOrDefault(key, List.of()).stream(),
                        offsetsLike(key),
                        named(key).stream())
                .flatMap(zones -> zones)
                .distinct()
                .toList();
    }

    /** Takes a zone's name in any case, the start of a word that only one zone has, an abbreviation or an offset. */
    static Decision<ZoneId> read(String typed) {
        return Decision.require(meant(key(typed)), "settings.unknown-zone", typed);
    }

    private static Optional<ZoneId> meant(String key) {
        if (AMBIGUOUS.containsKey(key)) {
            return Optional.empty();
        }
        if (CLEAR.containsKey(key)) {
            return Optional.of(ZoneId.of(CLEAR.get(key).get(0)));
        }
        List<String> named = named(key);
        return offset(key)
                .or(() -> named.stream()
                        .filter(zone -> named.size() == 1 || zone.equalsIgnoreCase(key))
                        .findFirst()
                        .map(ZoneId::of));
    }

    private static List<String> named(String key) {
        Pattern atAWord = Pattern.compile("(?<![a-z])" + Pattern.quote(key), Pattern.CASE_INSENSITIVE);
        return ALL.stream().filter(zone -> atAWord.matcher(zone).find()).toList();
    }

    /** East is plus, as people say it, whereas the ids under {@code Etc/} have it the other way round. */
    private static Optional<ZoneId> offset(String key) {
        Matcher parts = OFFSET.matcher(key.replace("_", ""));
        if (!parts.matches()) {
            return Optional.empty();
        }
        boolean isEast = parts.group(1).equals("+");
        int minutes =
                60 * Integer.parseInt(parts.group(2)) + (parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)));
        return minutes > 60 * (isEast ? HOURS_EAST : HOURS_WEST)
                ? Optional.empty()
                : Optional.of(ZoneId.ofOffset("UTC", ZoneOffset.ofTotalSeconds((isEast ? 60 : -60) * minutes)));
    }

    /** For an offset that is still being typed: every hour after a sign, and the usual minutes after a colon. */
    private static Stream<String> offsetsLike(String key) {
        Matcher parts = START_OF_OFFSET.matcher(key.replace("_", ""));
        if (!parts.matches()) {
            return Stream.empty();
        }
        Stream<String> endings = parts.group(2).isEmpty()
                ? IntStream.rangeClosed(1, HOURS_EAST).mapToObj(Integer::toString)
                : Stream.of(":00", ":30", ":45").filter(minutes -> key.contains(":"));
        return endings.flatMap(ending -> offset(parts.group(1) + parts.group(2) + ending).stream())
                .map(ZoneId::getId);
    }

    private static String key(String typed) {
        return typed.strip()
                .replace(' ', '_')
                .replace('−', '-')
                .replace('–', '-')
                .toLowerCase(Locale.ROOT);
    }

    private static Map<String, List<String>> table(String lines) {
        return lines.lines()
                .map(line -> line.split(": ", 2))
                .flatMap(sides -> Stream.of(sides[0].split(" "))
                        .map(abbreviation -> Map.entry(abbreviation, List.of(sides[1].split(" ")))))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
