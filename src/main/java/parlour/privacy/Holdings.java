package parlour.privacy;

import java.util.List;

/** Where members' and servers' ids are stored. A test holds these lists to the schema. */
final class Holdings {
    /**
     * A column that names a member.
     *
     * @param title what its rows are called in an export
     * @param shown the columns that an export has beside the server, which name no other member
     */
    record OfMember(String table, String column, String title, String shown) {}

    /** All but {@code seat}, whose rows stay so that games do. */
    static final List<OfMember> OF_MEMBERS = List.of(
            new OfMember("standing", "member_id", "standings", "kind, period, since, points, games, wins"),
            new OfMember("career", "member_id", "careers", "kind, role, won, score, games, chance"),
            new OfMember("streak", "member_id", "streaks", "kind, wins, best"),
            new OfMember("pairing", "maker_id", "last_counted_as_maker", "kind, day"),
            new OfMember("pairing", "winner_id", "last_counted_as_winner", "kind, day"),
            new OfMember("daily_attempt", "member_id", "daily_attempts", "kind, day, game_id"));

    /** The tables with a {@code game_id} that are part of that game, in the order in which they can be deleted. */
    static final List<String> OF_GAMES = List.of("uncounted", "result", "seat", "fact");

    /** The tables in which a server's first row can be. All others follow from a game or a calendar. */
    static final List<String> SERVERS_BEGIN_IN = List.of("game", "server_setting", "server_word", "daily_calendar");

    /** The tables with a {@code guild_id}, but for {@code game}. */
    static final List<String> OF_SERVERS = List.of(
            "standing",
            "career",
            "streak",
            "pairing",
            "daily_attempt",
            "daily_puzzle",
            "daily_post",
            "daily_calendar",
            "server_word",
            "server_setting",
            "removal");

    private Holdings() {}
}
