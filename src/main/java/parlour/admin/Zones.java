package parlour.admin;

import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import parlour.game.Decision;

/** The time zones that an admin can choose. */
final class Zones {
    private static final List<String> ALL = ZoneId.getAvailableZoneIds().stream()
            .filter(zone -> zone.equals("UTC") || (zone.contains("/") && !zone.matches("(Etc|SystemV)/.*")))
            .sorted()
            .toList();

    private Zones() {}

    static List<String> like(String typed) {
        String part = typed.strip().replace(' ', '_').toLowerCase(Locale.ROOT);
        return ALL.stream()
                .filter(zone -> zone.toLowerCase(Locale.ROOT).contains(part))
                .toList();
    }

    /** Takes a zone's name in any case, or a part of it that only one zone has. */
    static Decision<ZoneId> read(String typed) {
        List<String> like = like(typed);
        Optional<String> meant = like.stream()
                .filter(zone -> like.size() == 1 || zone.equalsIgnoreCase(typed.strip()))
                .findFirst();
        return Decision.require(meant, "settings.unknown-zone", typed).map(ZoneId::of);
    }
}
