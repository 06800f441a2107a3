package parlour.discord.ui;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.discord.message.Markup;
import parlour.rules.Team;
import parlour.rules.TeamScore;
import parlour.text.Language;

/** Puts teams and their scores into words. */
public record Teams(List<Team> teams, Language language) {
    private static final List<String> MARKS = List.of("🦊", "🦉", "🐻", "🐺", "🐯", "🐸", "🐙", "🐝");

    /** The team's name as plain text, for a button or a file. Empty for a member who plays for themselves. */
    public String plainName(int team) {
        if (team < 1) {
            return "";
        }
        return Team.areRoles(teams) ? teams.get(team - 1).name() : language.say("teams.name." + team);
    }

    public String name(int team) {
        return Team.areRoles(teams) || team < 1
                ? Markup.fitted(plainName(team))
                : MARKS.get(team - 1) + " " + plainName(team);
    }

    /** The team's name, to follow a member's line. Empty if they have no team. */
    public String after(int team) {
        return team < 1 ? "" : " · " + name(team);
    }

    /** Tells a member whom they play for. Empty if there are no teams. */
    public String own(int team) {
        if (teams.isEmpty()) {
            return "";
        }
        return team < 1 ? language.say("teams.alone") : language.say("teams.own", name(team));
    }

    /** A line on how the teams are formed, for a lobby or a plan. Empty if there are no teams. */
    public String summary() {
        if (Team.areRoles(teams)) {
            return language.say(
                    "teams.of-roles",
                    IntStream.rangeClosed(1, teams.size()).mapToObj(this::name).collect(Collectors.joining(", ")));
        }
        return teams.isEmpty() ? "" : language.say("teams.dealt", teams.size());
    }

    public String line(TeamScore score) {
        return language.say("teams.line", "`" + score.place() + "`", name(score.team()), score.points());
    }

    /** The heading of a podium. Empty if no team has scored. */
    public String winners(List<TeamScore> table) {
        return sayLeaders("teams.winners", table);
    }

    /** The sentence {@code key}, given the leading teams' names and their number. Empty if no team has scored. */
    public String sayLeaders(String key, List<TeamScore> table) {
        List<String> names = table.stream()
                .filter(TeamScore::leads)
                .map(score -> name(score.team()))
                .toList();
        return names.isEmpty() ? "" : language.say(key, String.join(", ", names), names.size());
    }
}
