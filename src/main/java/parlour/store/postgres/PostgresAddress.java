package parlour.store.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jdbi.v3.core.Handle;
import parlour.store.DatabaseAddress;
import parlour.store.Engine;
import parlour.store.Shards;
import parlour.store.UnusableDatabaseException;

/**
 * A PostgreSQL database. The driver is never given the text that was typed, since it logs one that it cannot read.
 *
 * @param hosts one or more, with commas between them, each with or without its port
 * @param properties the driver's, such as {@code user}, {@code password} and {@code sslmode}
 */
public record PostgresAddress(String hosts, String name, Map<String, String> properties) implements DatabaseAddress {
    private static final String HOST = "(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(?:[1-5]?\\d{1,4}|6[0-5]\\d{3}))?";
    private static final String PLACE = "(?<hosts>" + HOST + "(?:," + HOST + ")*)/(?<name>[^/?@]+)(?:\\?(?<query>.*))?";

    /** A password may hold an unescaped at sign. It ends at the first one that a host and a database follow. */
    private static final Pattern URL = Pattern.compile(
            "(?:jdbc:)?postgres(?:ql)?://(?:(?<user>[^:/]*?)(?::(?<password>.*?))?@)??" + PLACE,
            Pattern.CASE_INSENSITIVE);

    /**
     * Matches anything like a server's address, even in quotes or in libpq's keyword form. If one were taken for a
     * path, its password would be printed.
     */
    private static final Pattern ANY_URL =
            Pattern.compile("(?is)(jdbc:|postgres(ql)?(:|//.*@)|.*[a-z0-9+]{2}://|(.*[\\s;])?password\\s*=).*");

    private static final Pattern LONE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    public PostgresAddress {
        properties = Map.copyOf(properties);
    }

    /** Whether the text is meant as the address of some server, and not as a path. */
    public static boolean looksLikeOne(String text) {
        return ANY_URL.matcher(text).matches();
    }

    /** Reads {@code postgres://user:password@host/name} or a JDBC URL. Empty if it is neither. */
    public static Optional<PostgresAddress> parse(String text) {
        Matcher url = URL.matcher(text);
        if (!url.matches()) {
            return Optional.empty();
        }
        Map<String, String> properties = new HashMap<>();
        for (String part : List.of("user", "password")) {
            Optional.ofNullable(url.group(part)).ifPresent(value -> properties.put(part, decoded(value)));
        }
        for (String pair : StringUtils.split(StringUtils.defaultString(url.group("query")), '&')) {
            properties.put(StringUtils.substringBefore(pair, '='), decoded(StringUtils.substringAfter(pair, '=')));
        }
        return Optional.of(new PostgresAddress(url.group("hosts"), decoded(url.group("name")), properties));
    }

    /** Adds default options, which the address's own override. */
    public PostgresAddress withDefaults(Map<String, String> defaults) {
        Map<String, String> all = new HashMap<>(defaults);
        all.putAll(properties);
        return new PostgresAddress(hosts, name, all);
    }

    /** Decodes percent escapes. A plus, or a percent sign that begins no escape, stands for itself. */
    private static String decoded(String text) {
        return URLDecoder.decode(LONE_PERCENT.matcher(text).replaceAll("%25").replace("+", "%2B"), UTF_8);
    }

    @Override
    public Engine open(Shards shards) throws UnusableDatabaseException {
        return PostgresEngine.open(this, shards);
    }

    @Override
    public String check(Shards shards) throws UnusableDatabaseException {
        return PostgresCheckup.of(this, shards);
    }

    @Override
    public <T> Optional<T> inspect(Function<Handle, T> queries) throws UnusableDatabaseException {
        return PostgresCheckup.read(this, queries);
    }

    /** The address for the driver, without the properties. */
    public String jdbcUrl() {
        return "jdbc:postgresql://" + hosts + "/" + URLEncoder.encode(name, UTF_8);
    }

    @Override
    public String toString() {
        return "postgres://" + hosts + "/" + name;
    }
}
